#include "xylos/convert/names.hpp"
#include "xylos/core/text.hpp"
#include "xylos/plan/plan.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

#include <algorithm>
#include <cmath>

// The part of Plan that gives Lua its functions.

namespace xylos::plan {
namespace {

using script::check_text;
using world::Action;
using world::Input;

float check_coordinate(lua_State* lua, int index) {
    const double value = luaL_checknumber(lua, index);
    return std::abs(value) <= 1e6 ? static_cast<float>(value) : throw core::Error("{} is too large a number", value);
}

int check_ticks(lua_State* lua, int index) {
    const double seconds = luaL_checknumber(lua, index);
    constexpr double longest = 1e6;
    return seconds >= 0 ? ticks_in(std::min(seconds, longest))
                        : throw core::Error("seconds must be 0 or more, not {}", seconds);
}

/// One control, or several joined by `+`.
Input check_controls(lua_State* lua) {
    Input input;
    for (const std::string_view name : core::split(check_text(lua, 1), '+')) {
        const auto action = world::find_action(name);
        if (!action) {
            throw core::Error("there is no control '{}'; {}", name, core::suggestion(name, world::action_names()));
        }
        if (*action <= Action::Right) {
            throw core::Error("'{}' depends on the camera; use move(dx, dz, seconds)", name);
        }
        input.hold(*action);
    }
    return input;
}

} // namespace

const world::World& Plan::world() const {
    const world::World* world = stage_.world();
    return world != nullptr ? *world : throw core::Error("no level is being played on the {} screen", stage_.screen());
}

const world::StaticObject& Plan::object_named(std::string_view name) const {
    return world().nearest_of(world().level().nodes_named(convert::normal_name(name), runs_.back().scene));
}

Target Plan::target(lua_State* lua) const {
    if (lua_type(lua, 1) != LUA_TSTRING) {
        const Vec3 point = runs_.back().place.to_world({check_coordinate(lua, 1), 0, check_coordinate(lua, 2)});
        return {[point] { return core::flat(point); }};
    }
    const world::StaticObject& object = object_named(check_text(lua, 1));
    // He can come no nearer to the middle of a crate than this.
    constexpr float beside_crate = 1.05F;
    return {[&object] { return core::flat(object.frame().origin); }, object.cargo() ? beside_crate : 0, object.id()};
}

void Plan::play(std::string_view file) {
    const Path path = runs_.back().file.parent_path() / core::path_from(file);
    const auto puzzle_name = [](const Path& any) {
        const std::string name = core::lowered(core::to_text(any.filename()));
        return name.substr(0, name.find('.'));
    };
    const world::Level& level = world().level();
    const auto distance = [&](const world::Scene& scene) {
        const bool fits = scene.entrance && puzzle_name(core::path_from(scene.file)) == puzzle_name(path);
        return fits ? glm::distance(scene.entrance->origin, world().player().pose().position) : core::infinity;
    };
    const auto scene = std::ranges::min_element(level.scenes, {}, distance);
    if (distance(*scene) == core::infinity) {
        throw core::Error("this level holds no puzzle named '{}' for {} to play", puzzle_name(path), file);
    }
    const auto index = static_cast<std::size_t>(scene - level.scenes.begin());
    begin(path, index, scene->place);
    move_ = walk_to(world(), {[entrance = core::flat(level.entrance(index).origin)] { return entrance; }});
}

void Plan::define_moves() {
    const auto define = [&](const char* name, auto make) {
        sandbox_.define(name, [this, make](lua_State* lua) {
            move_ = make(lua);
            return lua_yield(lua, 0);
        });
    };
    define("walk_to", [this](lua_State* lua) { return walk_to(world(), target(lua)); });
    define("jump_to", [this](lua_State* lua) { return jump_to(world(), target(lua)); });
    define("rewind", [this](lua_State* lua) { return rewind(world(), check_ticks(lua, 1)); });
    define("wait", [this](lua_State* lua) { return hold(stage_, {}, check_ticks(lua, 1)); });
    define("move", [this](lua_State* lua) {
        const Vec3 way =
            core::rotation_y(runs_.back().place.yaw) * Vec3(check_coordinate(lua, 1), 0, check_coordinate(lua, 2));
        return hold(stage_, {.move = world::Stick::from(core::flat(way))}, check_ticks(lua, 3));
    });
    define("press", [this](lua_State* lua) { return hold(stage_, check_controls(lua), 1); });
    define("hold", [this](lua_State* lua) {
        const Input input = check_controls(lua);
        aim_ = input.holds(Action::CameraLeft) || input.holds(Action::CameraRight) ? world::Stick{} : aim_;
        return hold(stage_, input, check_ticks(lua, 2));
    });
    for (const auto& [name, action] :
         {std::pair{"interact", Action::Interact}, {"gadget", Action::Gadget}, {"dismiss", Action::Dismiss}}) {
        define(name, [this, input = Input{}.hold(action)](lua_State*) { return hold(stage_, input, 1); });
    }
    define("choose", [this](lua_State* lua) { return choose(stage_, core::folded(check_text(lua, 1))); });
    define("skip", [this](lua_State*) { return leave_screen(stage_, "cutscene", Action::Back); });
    define("talk", [this](lua_State*) {
        return leave_screen(stage_, stage_.screen() == "cutscene" ? "cutscene" : "conversation", Action::Confirm);
    });
    sandbox_.define("include", [this](lua_State* lua) {
        const Run outer = runs_.back();
        begin(outer.file.parent_path() / core::path_from(check_text(lua, 1)), outer.scene, outer.place);
        runs_.back().began = outer.began;
        return lua_yield(lua, 0);
    });
    sandbox_.define("play", [this](lua_State* lua) {
        play(check_text(lua, 1));
        return lua_yield(lua, 0);
    });
    sandbox_.define("aim", [this](lua_State* lua) {
        aim_ = world::Stick::from(
            core::unit_or(target(lua).place() - core::flat(world().player().pose().position), Vec2(0)));
        return 0;
    });
    sandbox_.define("screenshot", [this](lua_State* lua) {
        const Path file = core::path_from(check_text(lua, 1));
        if (core::extension_of(file) != ".png") {
            throw core::Error("a screenshot's name must end in .png");
        }
        stage_.screenshot(file);
        return 0;
    });
}

void Plan::push_point(lua_State* lua, Vec3 point) const {
    script::push_point(lua, runs_.back().place.to_local(point));
}

void Plan::define_readings() {
    const auto define = [&](const char* name, auto push) {
        sandbox_.define(name, [push](lua_State* lua) {
            push(lua);
            return 1;
        });
    };
    define("screen", [this](lua_State* lua) { lua_pushstring(lua, stage_.screen().c_str()); });
    define("now", [this](lua_State* lua) {
        lua_pushnumber(lua,
                       static_cast<double>(world().now() - runs_.back().began.value_or(Tick{})) / ticks_per_second);
    });
    define("position", [this](lua_State* lua) {
        push_point(lua, lua_isnoneornil(lua, 1) ? world().player().pose().position
                                                : object_named(check_text(lua, 1)).frame().origin);
    });
    define("echoes", [this](lua_State* lua) {
        lua_newtable(lua);
        lua_Integer count = 0;
        for (const world::Self& self : world().selves()) {
            if (self.is_echo) {
                push_point(lua, self.pose.position);
                lua_rawseti(lua, -2, ++count);
            }
        }
    });
    define("seeds", [this](lua_State* lua) { lua_pushinteger(lua, world().timeless().seeds - runs_.back().seeds); });
    define("deaths",
           [this](lua_State* lua) { lua_pushinteger(lua, world().timeless().tally.deaths - runs_.back().deaths); });
    define("broken", [this](lua_State* lua) {
        lua_pushinteger(lua, world().timeless().tally.echoes_broken - runs_.back().broken);
    });
    define("story", [this](lua_State* lua) {
        const world::Facts& facts = world().timeless().facts;
        const auto found = facts.find(core::folded(check_text(lua, 1)));
        const int* number = found != facts.end() ? std::get_if<int>(&found->second) : nullptr;
        number != nullptr ? lua_pushinteger(lua, *number) : lua_pushboolean(lua, found != facts.end() ? 1 : 0);
    });
    define("story_steps", [this](lua_State* lua) { lua_pushinteger(lua, world().timeless().tally.story_steps); });
    define("goal", [this](lua_State* lua) {
        const world::Guidance guidance = world().guidance();
        guidance.place ? push_point(lua, *guidance.place) : lua_newtable(lua);
        lua_pushstring(lua, guidance.goal.c_str());
        lua_setfield(lua, -2, "text");
    });
    define("is_on", [this](lua_State* lua) { lua_pushboolean(lua, object_named(check_text(lua, 1)).is_on() ? 1 : 0); });
    define("energy", [this](lua_State* lua) { lua_pushnumber(lua, world().timeless().energy); });
    define("won", [this](lua_State* lua) { lua_pushboolean(lua, world().is_won(runs_.back().scene) ? 1 : 0); });
}

} // namespace xylos::plan
