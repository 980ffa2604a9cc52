#pragma once

#include "xylos/plan/moves.hpp"
#include "xylos/script/sandbox.hpp"
#include "xylos/time/tick.hpp"
#include "xylos/world/objects.hpp"

namespace xylos::plan {

/// A Lua file that plays the game, by producing the same inputs as a player's hands.
class Plan final : public Driver {
public:
    /// Throws an Error if the file cannot be read or compiled.
    Plan(const Path& file, Stage& stage);

    std::optional<world::Input> next() override;

private:
    /// A plan that is running: the first, or one that `play` has begun where its puzzle stands.
    struct Run {
        lua_State* thread = nullptr;
        int reference = 0;
        Path file;
        std::size_t scene = 0;
        core::Frame place;
        /// What the counts stood at when it began, so that its own start from nothing.
        std::optional<Tick> began;
        int seeds = 0;
        int deaths = 0;
        int broken = 0;
    };

    void begin(const Path& file, std::size_t scene, const core::Frame& place);
    /// The input that the game's state calls for before the move may go on, if any.
    std::optional<world::Input> interruption();
    /// Runs the Lua until it asks for a move or ends.
    void resume();

    // plan_calls.cpp
    void define_moves();
    void define_readings();
    const world::World& world() const;
    const world::StaticObject& object_named(std::string_view name) const;
    /// It changes when Xylos is put somewhere else, which ends the move that he was making.
    std::pair<int, int> stay() const;
    Target target(lua_State* lua) const;
    void play(std::string_view file);
    void push_point(lua_State* lua, Vec3 point) const;

    Stage& stage_;
    script::Allowance allowance_;
    script::Sandbox sandbox_{allowance_};
    std::vector<Run> runs_;
    std::optional<Move> move_;
    std::pair<int, int> move_stay_;
    world::Stick aim_;
};

} // namespace xylos::plan
