#pragma once

#include "variables.hpp"
#include "xylos/script/frozen.hpp"
#include "xylos/script/level_scripts.hpp"
#include "xylos/time/tick.hpp"

namespace xylos::world {
class StaticObject;
}

namespace xylos::script {

/// One scene's script, with the functions that it may call.
class SceneScript {
public:
    /// Throws an Error with the file and line.
    SceneScript(world::World& world, std::size_t scene, Allowance& allowance);

    /// Names are in lower case, as in nodes.
    bool has(std::string_view function) const { return functions_.contains(function); }
    std::vector<std::string_view> functions() const;
    /// The file and line at which a function begins.
    const std::string& where(std::string_view function) const { return functions_.find(function)->second.where; }

    /// Each runs until the function ends or waits on an interlude. They throw an Error with the file and line.
    void begin(const LevelScripts::Call& call);
    void resume(std::size_t reply);
    const world::Interlude* interlude() const { return interlude_ ? &*interlude_ : nullptr; }
    std::vector<std::string_view> take_due_timers();
    /// Fills in the parts that it has a function for. Throws an Error with the file and line.
    void add_guidance(world::Guidance& guidance);

    void mark_beginning() { variables_.mark_beginning(); }
    void restart();

    // For the readers of its tables.

    const world::World& world() const;
    const core::Frame& place() const;
    /// Of those with that name in its scene, the nearest to Xylos. Throws an Error if there is none.
    const world::StaticObject& nearest(std::string_view name);
    /// `who` may name an `npc`. With none, it is said by the one who is being talked to, or else by Kron.
    world::Line line(std::string text, std::string_view who);

private:
    enum class Mode : std::uint8_t { Loading, Acting, Reading };
    struct Function {
        std::string spelling;
        std::string where;
    };
    struct Timer {
        Tick due{};
        /// Its place among the functions.
        std::uint32_t function = 0;
    };

    void define_table(const char* name, Sandbox::Function read, Sandbox::Function write);
    void find_functions();
    void run(int arguments);
    /// Undoes what a function changed outside `state`, and throws an Error if there was any.
    void require_unchanged(std::string_view function);
    /// Calls a function that may only read, and leaves its results on the stack. Returns false if there is none.
    bool consult(std::string_view function, int results);
    /// Throws an Error unless the script may change things just now.
    world::World& stage();

    // script_calls.cpp
    void define_story();
    void define_speech();
    void define_readings();
    void define_actions();
    const std::vector<std::size_t>& nodes_named(std::string_view name);
    int wait_on(lua_State* lua, world::Interlude interlude);
    void set_timer(lua_State* lua);
    /// Does it now and, if `on_start` is asking, at each restart too.
    void set_up(const std::function<void()>& deed);

    world::World& world_;
    std::size_t scene_;
    Allowance& allowance_;
    Sandbox sandbox_;
    Variables variables_;
    time::Pool<Timer> timers_;
    bool has_timers_ = false;
    std::vector<std::function<void()>> setting_up_;
    /// By their names in lower case.
    std::map<std::string, Function, std::less<>> functions_;
    std::map<std::string, std::vector<std::size_t>> named_;
    std::optional<Frozen> frozen_;
    Mode mode_ = Mode::Loading;

    /// The call that is running or waiting.
    lua_State* thread_ = nullptr;
    std::string_view function_;
    world::ObjectId partner_ = world::nobody;
    std::optional<world::Interlude> interlude_;
};

/// Reads the list of shots that is a call's first argument.
std::vector<world::Shot> read_shots(lua_State* lua, SceneScript& script);

} // namespace xylos::script
