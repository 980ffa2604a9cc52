#include "scene_script.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

#include <algorithm>
#include <cmath>

namespace xylos::script {
namespace {

using world::Event;

/// Reads the fields of the table on top of the stack.
class Fields {
public:
    explicit Fields(lua_State* lua) : lua_(lua), table_(lua_gettop(lua)) {}

    std::string text(const char* key) {
        return push(key, LUA_TSTRING) ? std::string(check_text(lua_, -1)) : std::string();
    }
    std::optional<float> number(const char* key) {
        return push(key, LUA_TNUMBER) ? std::optional(bounded(key)) : std::nullopt;
    }
    std::optional<bool> truth(const char* key) {
        return push(key, LUA_TBOOLEAN) ? std::optional(lua_toboolean(lua_, -1) != 0) : std::nullopt;
    }
    std::optional<Vec3> point(const char* key) {
        if (!push(key, LUA_TTABLE)) {
            return std::nullopt;
        }
        Vec3 point(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (lua_rawgeti(lua_, table_ + 1, axis + 1) != LUA_TNUMBER) {
                throw core::Error("'{}' must be three numbers, {{x, y, z}}", key);
            }
            point[axis] = bounded(key);
        }
        return point;
    }

    /// Refuses whatever was not asked for.
    void close() {
        lua_settop(lua_, table_);
        for (lua_pushnil(lua_); lua_next(lua_, table_) != 0; lua_pop(lua_, 1)) {
            const std::string_view key =
                lua_type(lua_, -2) == LUA_TSTRING ? check_text(lua_, -2) : "a value with no name";
            if (std::ranges::count(known_, key) == 0) {
                throw core::Error("'{}' is not part of a shot; {}", key, core::suggestion(key, known_));
            }
        }
    }

private:
    bool push(const char* key, int type) {
        known_.emplace_back(key);
        lua_settop(lua_, table_);
        const int found = lua_getfield(lua_, table_, key);
        if (found != type && found != LUA_TNIL) {
            throw core::Error("'{}' must be a {}", key, lua_typename(lua_, type));
        }
        return found == type;
    }
    float bounded(const char* key) const {
        constexpr double largest = 1e4;
        const double value = lua_tonumber(lua_, -1);
        return std::abs(value) <= largest ? static_cast<float>(value)
                                          : throw core::Error("'{}' must be within {}", key, largest);
    }

    lua_State* lua_;
    int table_;
    std::vector<std::string_view> known_;
};

} // namespace

SceneScript::SceneScript(world::World& world, std::size_t scene)
    : world_(world), scene_(scene), variables_(world.store(), most_variables) {
    define_state();
    define_functions();
    const world::Scene& source = world.level().scenes[scene];
    Sandbox::load(sandbox_.lua(), source.script, source.script_file);
    sandbox_.call();
    if (lua_getglobal(sandbox_.lua(), "state") != LUA_TUSERDATA) {
        throw core::Error("{}: 'state' is given by the game; set its fields, as in state.count = 0",
                          source.script_file);
    }
    lua_pop(sandbox_.lua(), 1);
    find_functions();
    frozen_.emplace(sandbox_);
    mark_beginning();
}

void SceneScript::mark_beginning() {
    beginning_.clear();
    variables_.for_each(world_.store(),
                        [&](auto slot, const Variable& value) { beginning_.emplace_back(slot, value); });
}

void SceneScript::restart() {
    variables_.for_each(world_.store(), [&](auto slot, const Variable& /*value*/) { world_.store().erase(slot); });
    for (const auto& [slot, value] : beginning_) {
        world_.store().write(slot, value);
    }
}

void SceneScript::find_functions() {
    lua_State* lua = sandbox_.lua();
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_Debug info{};
        if (lua_type(lua, -2) != LUA_TSTRING || !lua_isfunction(lua, -1)) {
            lua_pop(lua, 1);
            continue;
        }
        lua_getinfo(lua, ">S", &info);
        const std::string name(check_text(lua, -1));
        if (info.source[0] == '@' && !functions_.emplace(core::lowered(name), name).second) {
            throw core::Error("{}: two functions are named '{}' but for letter case", info.source + 1,
                              core::lowered(name));
        }
    }
    lua_pop(lua, 1);
}

std::vector<std::string_view> SceneScript::functions() const {
    std::vector<std::string_view> names;
    names.reserve(functions_.size());
    for (const auto& [name, spelling] : functions_) {
        names.push_back(name);
    }
    return names;
}

void SceneScript::call(std::string_view function) {
    lua_State* lua = sandbox_.lua();
    const std::string& name = functions_.find(function)->second;
    lua_getglobal(lua, name.c_str());
    lua_Debug info{};
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &info);
    const std::string where = fmt::format("{}:{}", info.source + 1, info.linedefined);

    std::string failure;
    try {
        sandbox_.call();
    } catch (const core::Error& error) {
        failure = error.what();
    }
    const auto changed = frozen_ ? frozen_->restore() : std::nullopt;
    if (!failure.empty()) {
        throw core::Error("{}{}", failure.starts_with(info.source + 1) ? "" : where + ": ", failure);
    }
    if (changed) {
        throw core::Error("{}: {}() changed '{}', which would not rewind; keep it in 'state'", where, name, *changed);
    }
}

void SceneScript::define_state() {
    lua_State* lua = sandbox_.lua();
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    sandbox_.push([this](lua_State* thread) { return read_variable(thread); });
    lua_setfield(lua, -2, "__index");
    sandbox_.push([this](lua_State* thread) { return write_variable(thread); });
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "state");
}

int SceneScript::read_variable(lua_State* lua) const {
    const auto named = variable_names_.find(check_text(lua, 2));
    if (named == variable_names_.end() || !world_.store().exists(variables_.slots()[named->second])) {
        return 0;
    }
    const Variable variable = world_.store().read(variables_.slots()[named->second]);
    switch (variable.type) {
    case Variable::Type::Boolean: lua_pushboolean(lua, static_cast<int>(variable.bits[0])); break;
    case Variable::Type::Integer: lua_pushinteger(lua, std::bit_cast<lua_Integer>(variable.bits)); break;
    case Variable::Type::Real: lua_pushnumber(lua, std::bit_cast<lua_Number>(variable.bits)); break;
    }
    return 1;
}

int SceneScript::write_variable(lua_State* lua) {
    const std::string_view name = check_text(lua, 2);
    if (!variable_names_.contains(name) && variable_names_.size() == most_variables) {
        throw core::Error("'state' holds at most {} names", most_variables);
    }
    const auto slot = variables_.slots()[variable_names_.emplace(name, variable_names_.size()).first->second];
    using Bits = decltype(Variable::bits);
    if (lua_isnil(lua, 3)) {
        world_.store().erase(slot);
    } else if (lua_isboolean(lua, 3)) {
        world_.store().write(slot, {Variable::Type::Boolean, {static_cast<std::uint32_t>(lua_toboolean(lua, 3))}});
    } else if (lua_isinteger(lua, 3) != 0) {
        world_.store().write(slot, {Variable::Type::Integer, std::bit_cast<Bits>(lua_tointeger(lua, 3))});
    } else if (lua_type(lua, 3) == LUA_TNUMBER) {
        world_.store().write(slot, {Variable::Type::Real, std::bit_cast<Bits>(lua_tonumber(lua, 3))});
    } else {
        throw core::Error("state.{} can hold a number or a boolean, not a {}", name, luaL_typename(lua, 3));
    }
    return 0;
}

world::World& SceneScript::running_world() const {
    return frozen_ ? world_
                   : throw core::Error("the game is not running yet; call this from a function such as on_start()");
}

world::Shot SceneScript::read_shot(lua_State* lua) const {
    if (!lua_istable(lua, -1)) {
        throw core::Error("a cutscene is a list of shots, each a table");
    }
    Fields fields(lua);
    const auto from = fields.point("from");
    const auto to = fields.point("to");
    const auto look = fields.point("look");
    const auto look_to = fields.point("look_to");
    world::Shot shot{.seconds = std::max(0.1F, fields.number("seconds").value_or(3)),
                     .speaker = fields.text("who"),
                     .line = fields.text("say"),
                     .act = fields.text("act"),
                     .with_kron = fields.truth("kron").value_or(true)};
    fields.close();
    if (!from || !look) {
        throw core::Error("a shot needs 'from' and 'look'");
    }
    if (!shot.act.empty() && std::ranges::count(world::Shot::acts, shot.act) == 0) {
        throw core::Error("Xylos cannot act '{}'; {}", shot.act, core::suggestion(shot.act, world::Shot::acts));
    }
    const core::Frame& place = world_.level().scenes[scene_].place;
    shot.from = place.to_world(*from);
    shot.to = place.to_world(to.value_or(*from));
    shot.look_from = place.to_world(*look);
    shot.look_to = place.to_world(look_to.value_or(*look));
    return shot;
}

void SceneScript::define_functions() {
    const auto action = [&](const char* name, auto act) {
        sandbox_.define(name, [this, act](lua_State* lua) {
            act(running_world(), lua);
            return 0;
        });
    };
    action("say", [](world::World& world, lua_State* lua) {
        world.emit({.type = Event::Type::Remark, .text = std::string(check_text(lua, 1))});
    });
    action("story_step", [](world::World& world, lua_State*) { world.raise_wall(); });
    action("finish", [](world::World& world, lua_State*) { world.emit({Event::Type::Finished}); });
    action("cutscene", [this](world::World& world, lua_State* lua) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        Event event{Event::Type::Cutscene};
        for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; ++i, lua_settop(lua, 1)) {
            event.shots.push_back(read_shot(lua));
        }
        if (event.shots.empty()) {
            throw core::Error("a cutscene needs at least one shot");
        }
        // Like any step in the story, it is never replayed.
        world.raise_wall();
        world.emit(std::move(event));
    });

    const auto reading = [&](const char* name, auto read) {
        sandbox_.define(name, [this, read](lua_State* lua) {
            read(running_world(), lua);
            return 1;
        });
    };
    reading("now", [](const world::World& world, lua_State* lua) {
        lua_pushnumber(lua, static_cast<double>(world.now() - Tick{}) / ticks_per_second);
    });
    reading("seeds", [](const world::World& world, lua_State* lua) { lua_pushinteger(lua, world.timeless().seeds); });
    reading("echo_count",
            [](const world::World& world, lua_State* lua) { lua_pushinteger(lua, world.cast().unfinished()); });
    reading("won", [this](const world::World& world, lua_State* lua) {
        lua_pushboolean(lua, world.is_won(world.level().scenes[scene_].puzzle) ? 1 : 0);
    });
}

} // namespace xylos::script
