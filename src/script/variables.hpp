#pragma once

#include "xylos/script/sandbox.hpp"
#include "xylos/time/state_store.hpp"

#include <array>
#include <map>

namespace xylos::script {

/// What lies behind a script's `state` table: numbers and booleans in the store, so that they rewind.
class Variables {
public:
    static constexpr std::size_t most = 128;
    static constexpr std::size_t longest_name = 100;

    explicit Variables(time::StateStore& store) : store_(store), pool_(store, most) {}

    /// As Lua's `__index` and `__newindex`.
    int read(lua_State* lua) const;
    void write(lua_State* lua);

    /// Remembers them as they are, and puts them back.
    void mark_beginning();
    void restart();

private:
    struct Variable {
        enum class Type : std::uint32_t { Boolean, Integer, Real };
        Type type{};
        std::array<std::uint32_t, 2> bits{};
    };

    time::StateStore& store_;
    time::Pool<Variable> pool_;
    std::vector<std::pair<time::Slot<Variable>, Variable>> beginning_;
    std::map<std::string, std::size_t, std::less<>> names_;
};

} // namespace xylos::script
