#pragma once

#include "xylos/script/frozen.hpp"
#include "xylos/script/sandbox.hpp"
#include "xylos/time/state_store.hpp"
#include "xylos/world/event.hpp"

#include <map>

namespace xylos::world {
class World;
}

namespace xylos::script {

/// One scene's script, with the functions that it may call and its `state` table, which rewinds.
class SceneScript {
public:
    static constexpr std::size_t most_variables = 128;

    /// Throws an Error with the file and line.
    SceneScript(world::World& world, std::size_t scene);

    /// Names are in lower case, as in nodes.
    bool has(std::string_view function) const { return functions_.contains(function); }
    std::vector<std::string_view> functions() const;
    /// Throws an Error with the file and line.
    void call(std::string_view function);
    /// Remembers its variables, and puts them back.
    void mark_beginning();
    void restart();

private:
    struct Variable {
        enum class Type : std::uint32_t { Boolean, Integer, Real };
        Type type{};
        std::array<std::uint32_t, 2> bits{};
    };

    void define_state();
    void define_functions();
    int read_variable(lua_State* lua) const;
    int write_variable(lua_State* lua);
    world::Shot read_shot(lua_State* lua) const;
    void find_functions();
    /// Some functions act on the game, which is not yet running while the script loads.
    world::World& running_world() const;

    world::World& world_;
    std::size_t scene_;
    Sandbox sandbox_;
    time::Pool<Variable> variables_;
    std::vector<std::pair<time::Slot<Variable>, Variable>> beginning_;
    std::map<std::string, std::size_t, std::less<>> variable_names_;
    /// From lower case to the script's own spelling.
    std::map<std::string, std::string, std::less<>> functions_;
    std::optional<Frozen> frozen_;
};

} // namespace xylos::script
