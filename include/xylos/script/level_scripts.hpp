#pragma once

#include "xylos/core/error.hpp"
#include "xylos/world/script_host.hpp"

#include <map>
#include <memory>

namespace xylos::world {
class World;
}

namespace xylos::script {

class SceneScript;

/// The scripts of a level's scenes, each in a sandbox of its own. A script that fails in play raises a
/// ScriptError event, and the game goes on.
class LevelScripts final : public world::ScriptHost {
public:
    /// Runs each script, and checks that every trigger has its function.
    LevelScripts(world::World& world, core::Diagnostics& diagnostics);
    LevelScripts(const LevelScripts&) = delete;
    LevelScripts& operator=(const LevelScripts&) = delete;
    ~LevelScripts() override;

    void call(std::size_t scene, std::string_view function) override;
    void notify(std::size_t scene, Hook hook) override;
    void restart(std::size_t puzzle) override;

private:
    SceneScript* script_for(std::size_t scene) const;
    void check_triggers(core::Diagnostics& diagnostics) const;

    world::World& world_;
    std::map<std::size_t, std::unique_ptr<SceneScript>> scripts_;
};

} // namespace xylos::script
