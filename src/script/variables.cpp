#include "variables.hpp"

#include "xylos/core/error.hpp"

#include <lua.hpp>

#include <bit>

namespace xylos::script {

int Variables::read(lua_State* lua) const {
    const auto named = names_.find(check_text(lua, 2));
    if (named == names_.end() || !store_.exists(pool_.slots()[named->second])) {
        return 0;
    }
    const Variable variable = store_.read(pool_.slots()[named->second]);
    switch (variable.type) {
    case Variable::Type::Boolean: lua_pushboolean(lua, static_cast<int>(variable.bits[0])); break;
    case Variable::Type::Integer: lua_pushinteger(lua, std::bit_cast<lua_Integer>(variable.bits)); break;
    case Variable::Type::Real: lua_pushnumber(lua, std::bit_cast<lua_Number>(variable.bits)); break;
    }
    return 1;
}

void Variables::write(lua_State* lua) {
    const std::string_view name = check_text(lua, 2);
    if (!names_.contains(name) && (names_.size() == most || name.size() > longest_name)) {
        throw core::Error("'state' holds at most {} names, of up to {} bytes", most, longest_name);
    }
    const auto slot = pool_.slots()[names_.emplace(name, names_.size()).first->second];
    using Bits = decltype(Variable::bits);
    if (lua_isnil(lua, 3)) {
        store_.erase(slot);
    } else if (lua_isboolean(lua, 3)) {
        store_.write(slot, {Variable::Type::Boolean, {static_cast<std::uint32_t>(lua_toboolean(lua, 3))}});
    } else if (lua_isinteger(lua, 3) != 0) {
        store_.write(slot, {Variable::Type::Integer, std::bit_cast<Bits>(lua_tointeger(lua, 3))});
    } else if (lua_type(lua, 3) == LUA_TNUMBER) {
        store_.write(slot, {Variable::Type::Real, std::bit_cast<Bits>(lua_tonumber(lua, 3))});
    } else {
        throw core::Error("state.{} can hold a number or a boolean, not a {}", name, luaL_typename(lua, 3));
    }
}

void Variables::mark_beginning() {
    beginning_.clear();
    pool_.for_each(store_, [&](auto slot, const Variable& value) { beginning_.emplace_back(slot, value); });
}

void Variables::restart() {
    pool_.for_each(store_, [&](auto slot, const Variable& /*value*/) { store_.erase(slot); });
    for (const auto& [slot, value] : beginning_) {
        store_.write(slot, value);
    }
}

} // namespace xylos::script
