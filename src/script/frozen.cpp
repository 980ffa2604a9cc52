#include "xylos/script/frozen.hpp"

#include "xylos/script/sandbox.hpp"

#include <lua.hpp>

namespace xylos::script {
namespace {

bool has_contents(lua_State* lua, int index) {
    return lua_istable(lua, index) || (lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0);
}

/// Pushes a table of a table's fields, or of a function's upvalues by number.
void push_contents(lua_State* lua, int subject) {
    lua_newtable(lua);
    if (lua_istable(lua, subject)) {
        for (lua_pushnil(lua); lua_next(lua, subject) != 0;) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, -4);
        }
        return;
    }
    for (int n = 1; lua_getupvalue(lua, subject, n) != nullptr; ++n) {
        lua_rawseti(lua, -2, n);
    }
}

bool same(lua_State* lua, int a, int b) {
    const auto is_nan = [&](int index) { return lua_rawequal(lua, index, index) == 0; };
    return lua_rawequal(lua, a, b) != 0 || (is_nan(a) && is_nan(b));
}

/// For each key of `keys` at which the subject's contents differ from the copy, puts the copy's value back.
void put_back(lua_State* lua, int subject, int copy, int current, int keys, std::optional<std::string>& changed) {
    for (lua_pushnil(lua); lua_next(lua, keys) != 0; lua_settop(lua, current + 1)) {
        const int key = current + 1;
        for (const int table : {current, copy}) {
            lua_pushvalue(lua, key);
            lua_rawget(lua, table);
        }
        if (same(lua, -1, -2)) {
            continue;
        }
        std::string name = "a field of a table";
        if (lua_istable(lua, subject)) {
            name = lua_type(lua, key) == LUA_TSTRING ? lua_tostring(lua, key) : name;
            lua_pushvalue(lua, key);
            lua_insert(lua, -2);
            lua_rawset(lua, subject);
        } else {
            name = lua_setupvalue(lua, subject, static_cast<int>(lua_tointeger(lua, key)));
        }
        // Tables are walked in no fixed order, so the first name in the alphabet is the one told.
        changed = std::min(changed.value_or(name), name);
    }
}

int copy_all(lua_State* lua) {
    const int top = lua_gettop(lua);
    const int copies = top + 1;
    const int waiting = top + 2;
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_rawseti(lua, waiting, 1);
    for (lua_Integer count = 1; count > 0; lua_settop(lua, waiting)) {
        const int subject = waiting + 1;
        lua_rawgeti(lua, waiting, count--);
        lua_pushvalue(lua, subject);
        if (lua_rawget(lua, copies) != LUA_TNIL) {
            continue;
        }
        push_contents(lua, subject);
        const int copy = lua_gettop(lua);
        for (lua_pushnil(lua); lua_next(lua, copy) != 0; lua_pop(lua, 1)) {
            for (const int index : {copy + 1, copy + 2}) {
                if (has_contents(lua, index)) {
                    lua_pushvalue(lua, index);
                    lua_rawseti(lua, waiting, ++count);
                }
            }
        }
        lua_pushvalue(lua, subject);
        lua_pushvalue(lua, copy);
        lua_rawset(lua, copies);
    }
    lua_settop(lua, copies);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

} // namespace

Frozen::Frozen(Sandbox& sandbox) : sandbox_(sandbox), copies_(copy_all(sandbox.lua())) {}

std::optional<std::string> Frozen::restore() const {
    lua_State* lua = sandbox_.lua();
    std::optional<std::string> changed;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, copies_);
    const int copies = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, copies) != 0; lua_settop(lua, copies + 1)) {
        const int subject = copies + 1;
        const int copy = copies + 2;
        const int current = copies + 3;
        push_contents(lua, subject);
        put_back(lua, subject, copy, current, current, changed);
        put_back(lua, subject, copy, current, copy, changed);
    }
    lua_settop(lua, copies - 1);
    return changed;
}

} // namespace xylos::script
