// Reads a cutscene's tables.

#include "scene_script.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/parts/npc.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

#include <algorithm>

namespace xylos::script {
namespace {

constexpr lua_Integer most_shots = 100;
constexpr lua_Integer most_roles = 24;
/// In the order of Shot::Effect.
constexpr auto effects = std::to_array<std::string_view>({"", "fade_in", "fade_out", "leave", "arrive"});
constexpr auto sounds =
    std::to_array<std::string_view>({"", "fanfare", "journey", "travel", "heal", "book", "grow", "splash", "crumble",
                                     "topple", "unlock", "guard_alert", "puzzle_won"});

/// Reads the fields of the table on top of the stack.
class Fields {
public:
    Fields(lua_State* lua, SceneScript& script, std::string_view what)
        : lua_(lua), script_(script), table_(lua_gettop(lua)), what_(what) {
        if (!lua_istable(lua, table_)) {
            throw core::Error("a {} must be a table", what);
        }
    }

    std::string text(const char* key) { return push(key, LUA_TSTRING) ? std::string(check_text(lua_, -1)) : ""; }
    std::optional<float> number(const char* key) {
        return push(key, LUA_TNUMBER) ? std::optional(bounded(key)) : std::nullopt;
    }
    std::optional<bool> truth(const char* key) {
        return push(key, LUA_TBOOLEAN) ? std::optional(lua_toboolean(lua_, -1) != 0) : std::nullopt;
    }

    /// Its place among the choices, of which the first is for none.
    std::size_t choice(const char* key, std::span<const std::string_view> choices) {
        const std::string given = core::lowered(text(key));
        const auto found = std::ranges::find(choices, given);
        return found != choices.end() ? static_cast<std::size_t>(found - choices.begin())
                                      : throw core::Error("there is no {} '{}'; {}", key, given,
                                                          core::suggestion(given, choices.subspan(1)));
    }

    /// In the world. A name gives the place of that node, or of Xylos, raised by `lift`.
    std::optional<Vec3> point(const char* key, const core::Frame& around, float lift = 0) {
        lua_settop(lua_, table_);
        if (lua_getfield(lua_, table_, key) == LUA_TSTRING) {
            return frame_of(text(key)).origin + core::up * lift;
        }
        if (!push(key, LUA_TTABLE)) {
            return std::nullopt;
        }
        Vec3 point(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (lua_rawgeti(lua_, table_ + 1, axis + 1) != LUA_TNUMBER &&
                lua_getfield(lua_, table_ + 1, std::array{"x", "y", "z"}[axis]) != LUA_TNUMBER) {
                throw core::Error("'{}' must be three numbers, {{x, y, z}}, or a node's name", key);
            }
            point[axis] = bounded(key);
        }
        return around.to_world(point);
    }

    core::Frame frame_of(std::string_view name) const {
        return core::lowered(name) == "xylos" ? script_.world().whereabouts() : script_.nearest(name).frame();
    }

    /// Leaves it on top of the stack.
    bool list(const char* key) { return push(key, LUA_TTABLE); }

    /// Refuses whatever was not asked for.
    void close() {
        lua_settop(lua_, table_);
        for (lua_pushnil(lua_); lua_next(lua_, table_) != 0; lua_pop(lua_, 1)) {
            const std::string_view key =
                lua_type(lua_, -2) == LUA_TSTRING ? check_text(lua_, -2) : "a value with no name";
            if (std::ranges::count(known_, key) == 0) {
                throw core::Error("'{}' is not part of a {}; {}", key, what_, core::suggestion(key, known_));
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
    SceneScript& script_;
    int table_;
    std::string_view what_;
    std::vector<std::string_view> known_;
};

/// Reads each entry of the list on top of the stack.
template <class Read>
auto read_list(lua_State* lua, lua_Integer most, Read read) {
    const int list = lua_gettop(lua);
    std::vector<decltype(read())> all;
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; ++i, lua_settop(lua, list)) {
        Sandbox::charge(lua, 500);
        all.push_back(i <= most ? read() : throw core::Error("this list may hold at most {}", most));
    }
    return all;
}

std::string checked_act(const world::Figure& figure, std::string act, std::string_view otherwise) {
    const auto acts = core::words(figure.acts);
    if (!act.empty() && std::ranges::count(acts, act) == 0) {
        throw core::Error("{} cannot act '{}'; {}", figure.name, act, core::suggestion(act, acts));
    }
    if (!act.empty() || acts.empty()) {
        return act;
    }
    return std::string(std::ranges::count(acts, otherwise) > 0 ? otherwise : acts.front());
}

world::Role read_role(lua_State* lua, SceneScript& script, const core::Frame& around) {
    Fields fields(lua, script, "role");
    const std::string who = core::folded(fields.text("who"));
    world::Role role{.figure = world::find_figure(who), .color = who == "worf" ? Vec3(1) : core::rgb(0x6fa8ff)};
    core::Frame home = who == "xylos" ? fields.frame_of(who) : around;
    if (who.starts_with("npc_")) {
        const auto& npc = dynamic_cast<const world::Npc&>(script.nearest(who));
        role = {.figure = &npc.figure(), .replaces = npc.id(), .color = npc.color()};
        home = npc.frame();
    } else if (role.figure == nullptr) {
        std::vector<std::string_view> names(world::figures().size());
        std::ranges::transform(world::figures(), names.begin(), &world::Figure::name);
        throw core::Error("'{}' is neither a figure nor an npc's name; {}", who, core::suggestion(who, names));
    }
    role.from = fields.point("at", around).value_or(home.origin);
    role.to = fields.point("to", around).value_or(role.from);
    const Vec3 facing = fields.point("face", around).value_or(role.to) - role.from;
    role.yaw = glm::length(core::flat(facing)) > 0.01F ? core::yaw_of(facing) : home.yaw;
    role.scale = std::clamp(fields.number("scale").value_or(1), 0.05F, 20.0F);
    const std::string_view going = who == "xylos" || who == "guard" ? "run" : "walk";
    role.act = checked_act(*role.figure, fields.text("act"), role.from != role.to ? going : "idle");
    if (const std::string color = fields.text("color"); !color.empty()) {
        const auto parsed = core::parse_color(color);
        role.color = parsed ? *parsed : throw core::Error("'{}' is not a colour such as #8fce6a", color);
    }
    fields.close();
    return role;
}

world::Shot read_shot(lua_State* lua, SceneScript& script) {
    constexpr float eye_level = 0.8F;
    Fields fields(lua, script, "shot");
    const std::string anchor = fields.text("around");
    const core::Frame around = anchor.empty() ? script.place() : fields.frame_of(anchor);
    const auto from = fields.point("from", around);
    const auto to = fields.point("to", around);
    const auto look = fields.point("look", around, eye_level);
    const auto look_to = fields.point("look_to", around, eye_level);
    const std::string who = fields.text("who");
    const std::string text = fields.text("say");
    world::Shot shot{.seconds = std::max(0.1F, fields.number("seconds").value_or(3)),
                     .line = who.empty() ? world::Line{.text = text} : script.line(text, who),
                     .act = checked_act(*world::find_figure("xylos"), fields.text("act"), "idle"),
                     .with_kron = fields.truth("kron").value_or(true),
                     .effect = static_cast<world::Shot::Effect>(fields.choice("effect", effects)),
                     .sound = sounds[fields.choice("sound", sounds)]};
    if (fields.list("cast")) {
        shot.cast = read_list(lua, most_roles, [&] { return read_role(lua, script, around); });
    }
    fields.close();
    if (!from || !look) {
        throw core::Error("a shot needs 'from' and 'look'");
    }
    shot.from = *from;
    shot.to = to.value_or(*from);
    shot.look_from = *look;
    shot.look_to = look_to.value_or(*look);
    return shot;
}

} // namespace

std::vector<world::Shot> read_shots(lua_State* lua, SceneScript& script) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    luaL_checkstack(lua, 32, nullptr);
    auto shots = read_list(lua, most_shots, [&] { return read_shot(lua, script); });
    return shots.empty() ? throw core::Error("a cutscene needs at least one shot") : shots;
}

} // namespace xylos::script
