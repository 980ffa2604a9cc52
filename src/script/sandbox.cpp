#include "xylos/script/sandbox.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/math.hpp"
#include "xylos/core/text.hpp"

#include <lua.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace xylos::script {
namespace {

constexpr std::string_view prelude =
#include "prelude.lua.inc"
    ;

constexpr int steps_per_hook = 200;
/// Making this many bytes costs as much as one step.
constexpr std::size_t bytes_per_step = 32;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

int call_function(lua_State* lua) {
    std::string message;
    try {
        return (*static_cast<Sandbox::Function*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
    } catch (const std::exception& error) {
        message = error.what();
    }
    return luaL_error(lua, "%s", message.c_str());
}

int print(lua_State* lua) {
    std::string line;
    for (int i = 1; i <= lua_gettop(lua) && line.size() < Sandbox::longest_string; ++i) {
        const bool by_address = lua_topointer(lua, i) != nullptr && lua_type(lua, i) != LUA_TSTRING;
        line.append(i > 1 ? "\t" : "").append(by_address ? luaL_typename(lua, i) : luaL_tolstring(lua, i, nullptr));
        lua_pop(lua, by_address ? 0 : 1);
    }
    Sandbox::charge(lua, line.size());
    core::print_error(line);
    return 0;
}

} // namespace

void Sandbox::Close::operator()(lua_State* lua) const {
    lua_close(lua);
}

Sandbox::Sandbox(Allowance& allowance) : allowance_(allowance), lua_(lua_newstate(allocate, this)) {
    if (!lua_) {
        throw std::bad_alloc();
    }
    open_libraries();
}

Sandbox::~Sandbox() = default;

Sandbox& Sandbox::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    // For a new block, Lua passes the type of thing in place of a size.
    const bool too_long = block == nullptr && old_size == LUA_TSTRING && new_size > longest_string;
    const std::size_t held = block != nullptr ? old_size : 0;
    if (new_size > held) {
        sandbox.allowance_.steps -=
            static_cast<std::int64_t>(std::min(new_size - held, Allowance::most_bytes) / bytes_per_step);
        if (sandbox.limited_ &&
            (too_long || new_size - held >
                             Allowance::most_bytes - std::min(sandbox.allowance_.bytes_used, Allowance::most_bytes))) {
            return nullptr;
        }
    }
    if (new_size == 0) {
        std::free(block);
        sandbox.allowance_.bytes_used -= held;
        return nullptr;
    }
    void* moved = std::realloc(block, new_size);
    sandbox.allowance_.bytes_used += moved != nullptr ? new_size - held : 0;
    return moved;
}

void Sandbox::spend(lua_State* thread, double steps) {
    allowance_.steps -= static_cast<std::int64_t>(std::min(std::max(0.0, steps), 2.0 * Allowance::most_steps));
    if (allowance_.steps < 0) {
        lua_pushliteral(thread, "the script ran for too long; is there an endless loop?");
        lua_error(thread);
    }
}

void Sandbox::open_libraries() {
    lua_State* lua = lua_.get();
    for (const auto& [name, open] : {std::pair{LUA_GNAME, &luaopen_base},
                                     {LUA_MATHLIBNAME, &luaopen_math},
                                     {LUA_STRLIBNAME, &luaopen_string},
                                     {LUA_TABLIBNAME, &luaopen_table}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    luaL_loadbuffer(lua, prelude.data(), prelude.size(), "=sandbox");
    push([this](lua_State* thread) {
        spend(thread, lua_tonumber(thread, 1));
        return 0;
    });
    push([this](lua_State* thread) {
        // Lua raises this very string when an allocation fails for good.
        const bool out_of_memory = lua_type(thread, 1) == LUA_TSTRING && check_text(thread, 1) == "not enough memory";
        lua_pushboolean(thread, allowance_.steps < 0 || out_of_memory ? 1 : 0);
        return 1;
    });
    // The game's own prelude is not the script's work.
    const std::int64_t steps = std::exchange(allowance_.steps, Allowance::most_steps);
    call(2);
    allowance_.steps = steps;

    define("print", [this](lua_State* thread) {
        spend(thread, 5000);
        return print(thread);
    });
    lua_getglobal(lua, LUA_MATHLIBNAME);
    const auto add = [&](const char* name, double (*function)(double, double)) {
        push([function](lua_State* thread) {
            lua_pushnumber(thread, function(luaL_checknumber(thread, 1), luaL_optnumber(thread, 2, 1)));
            return 1;
        });
        lua_setfield(lua, -2, name);
    };
    add("sin", [](double angle, double) { return core::sin(angle); });
    add("cos", [](double angle, double) { return core::cos(angle); });
    add("atan", [](double y, double x) { return core::atan2(y, x); });
    lua_pop(lua, 1);
    lua_sethook(
        lua, [](lua_State* thread, lua_Debug*) { of(thread).spend(thread, steps_per_hook); }, LUA_MASKCOUNT,
        steps_per_hook);
}

void Sandbox::push(Function function) {
    lua_pushlightuserdata(lua(), &functions_.emplace_back(std::move(function)));
    lua_pushcclosure(lua(), call_function, 1);
}

void Sandbox::define(const char* name, Function function) {
    push(std::move(function));
    lua_setglobal(lua(), name);
}

void Sandbox::load(lua_State* thread, std::string_view text, const std::string& file) {
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    if (text.find('\0') != std::string_view::npos || text.starts_with(LUA_SIGNATURE[0])) {
        throw core::Error("{}: this is not UTF-8 text; save it as UTF-8", file);
    }
    if (luaL_loadbufferx(thread, text.data(), text.size(), ("@" + file).c_str(), "t") != LUA_OK) {
        const std::string message = lua_tostring(thread, -1);
        lua_pop(thread, 1);
        throw core::Error("{}", message);
    }
}

void Sandbox::call(int arguments, int results) {
    lua_State* lua = lua_.get();
    const int handler = lua_gettop(lua) - arguments;
    lua_Debug function{};
    lua_pushvalue(lua, handler);
    lua_getinfo(lua, ">S", &function);
    const std::string beginning = fmt::format("{}:{}: ", function.source + 1, std::max(1, function.linedefined));
    lua_pushcfunction(lua, [](lua_State* thread) {
        lua_pushstring(thread, explain(thread, 1).c_str());
        return 1;
    });
    lua_insert(lua, handler);
    limited_ = true;
    const int status = lua_pcall(lua, arguments, results, handler);
    limited_ = false;
    lua_remove(lua, handler);
    if (status != LUA_OK) {
        const std::string message = explain(lua, 0);
        lua_pop(lua, 1);
        // Lua calls no handler when memory runs out, so only the function that was called can be named.
        throw core::Error("{}{}", status == LUA_ERRMEM ? beginning : "", message);
    }
}

bool Sandbox::resume(lua_State* thread, int arguments) {
    int results = 0;
    limited_ = true;
    const int status = lua_resume(thread, nullptr, arguments, &results);
    limited_ = false;
    if (status != LUA_OK && status != LUA_YIELD) {
        throw core::Error("{}", explain(thread, 0));
    }
    lua_pop(thread, results);
    return status == LUA_YIELD;
}

std::string Sandbox::position(lua_State* thread, int level) {
    for (lua_Debug frame{}; lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] == '@' && frame.currentline > 0) {
            return fmt::format("{}:{}: ", frame.source + 1, frame.currentline);
        }
    }
    return {};
}

std::string Sandbox::explain(lua_State* thread, int level) {
    std::string message =
        lua_isstring(thread, -1) != 0 ? lua_tostring(thread, -1) : "the script raised an error with no message";
    if (message == "not enough memory") {
        message = fmt::format("the script is over its limit of {} MB, or of {} kB for one string",
                              Allowance::most_bytes >> 20U, longest_string >> 10U);
    }
    const std::string where = position(thread, level);
    if (where.empty()) {
        return message;
    }
    // Lua's own prefix is cut short for a long path, may be the sandbox's line, and `assert` adds none.
    for (std::size_t colon = message.find(':'); colon != std::string::npos; colon = message.find(':', colon + 1)) {
        const std::size_t end = message.find(": ", colon + 1);
        const std::string_view file = std::string_view(message).substr(0, colon);
        if (end != std::string::npos && core::parse_integer(message.substr(colon + 1, end - colon - 1)) &&
            (file == "sandbox" || where.find(file.substr(file.starts_with("...") ? 3 : 0)) != std::string::npos)) {
            return where + message.substr(end + 2);
        }
    }
    return where + message;
}

std::string_view check_text(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    Sandbox::charge(lua, 2 * size);
    return {text, size};
}

void push_point(lua_State* lua, Vec3 point) {
    lua_createtable(lua, 0, 3);
    for (const auto& [key, value] : {std::pair{"x", point.x}, {"y", point.y}, {"z", point.z}}) {
        lua_pushnumber(lua, value);
        lua_setfield(lua, -2, key);
    }
}

} // namespace xylos::script
