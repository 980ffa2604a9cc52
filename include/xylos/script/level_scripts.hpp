#pragma once

#include "xylos/core/error.hpp"
#include "xylos/script/sandbox.hpp"
#include "xylos/world/script_host.hpp"

#include <deque>
#include <map>
#include <memory>

namespace xylos::world {
class World;
}

namespace xylos::script {

class SceneScript;

/// The scripts of a level's scenes, each in a sandbox of its own, on one allowance between them. A script that fails
/// in play raises a ScriptError event, and the game goes on.
class LevelScripts final : public world::ScriptHost {
public:
    /// Runs each script, and checks that every trigger has its function.
    LevelScripts(world::World& world, core::Diagnostics& diagnostics);
    LevelScripts(const LevelScripts&) = delete;
    LevelScripts& operator=(const LevelScripts&) = delete;
    ~LevelScripts() override;

    void call(world::ObjectId caller) override;
    void notify(std::size_t scene, Hook hook, world::ObjectId subject) override;
    void run() override;
    const world::Interlude* interlude() const override;
    void answer(std::size_t reply) override;
    void restart(std::size_t puzzle) override;
    world::Guidance guidance(std::size_t puzzle) override;

    /// A call of one of a script's functions.
    struct Call {
        SceneScript* script = nullptr;
        std::string_view function;
        /// Its arguments, if any.
        std::string text;
        std::optional<bool> on;
        world::ObjectId caller = world::nobody;
    };

private:
    SceneScript* script_for(std::size_t scene) const;
    void check_triggers(core::Diagnostics& diagnostics) const;
    /// Makes the calls that are due, after going on with the first if it was waiting for this reply.
    void pump(std::optional<std::size_t> reply);

    world::World& world_;
    Allowance allowance_;
    std::map<std::size_t, std::unique_ptr<SceneScript>> scripts_;
    /// The first may be waiting on an interlude.
    std::deque<Call> due_;
};

} // namespace xylos::script
