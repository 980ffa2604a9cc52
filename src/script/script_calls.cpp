// The part of SceneScript that gives Lua its functions.

#include "scene_script.hpp"
#include "xylos/core/files.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/npc.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

#include <algorithm>
#include <utility>

namespace xylos::script {
namespace {

using world::Event;
using world::World;

constexpr std::size_t most_facts = 1000;
constexpr std::size_t longest_fact = 100;
constexpr lua_Integer most_replies = 4;
/// What a call costs that makes the game do or show something.
constexpr int steps_per_action = 2000;

std::string_view optional_text(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? "" : check_text(lua, index);
}

world::Gadget check_gadget(lua_State* lua) {
    const auto names = std::span(world::gadget_names).subspan(1);
    const std::string name = core::lowered(check_text(lua, 1));
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? static_cast<world::Gadget>(found - names.begin() + 1)
                                : throw core::Error("there is no gadget '{}'; {}", name, core::suggestion(name, names));
}

world::Fact check_fact(lua_State* lua, const std::string& name) {
    const auto is_plain = [](char c) { return static_cast<unsigned char>(c) > ' '; };
    if (name.empty() || name.size() > longest_fact || !std::ranges::all_of(name, is_plain)) {
        throw core::Error("a name in 'story' is one word of at most {} bytes", longest_fact);
    }
    if (lua_isnil(lua, 3) || lua_isboolean(lua, 3)) {
        return lua_toboolean(lua, 3) != 0;
    }
    int whole = 0;
    const lua_Integer value = lua_type(lua, 3) == LUA_TNUMBER ? lua_tointegerx(lua, 3, &whole) : 0;
    return whole != 0 && std::in_range<int>(value)
               ? static_cast<int>(value)
               : throw core::Error("story.{} can hold a whole number or a boolean", name);
}

/// How many of the puzzles in the scenes with this file's name are won, and how many there are.
std::pair<int, int> count_solved(const World& world, std::string_view name) {
    const world::Level& level = world.level();
    std::vector<bool> within(level.scenes.size());
    std::pair counts(0, 0);
    for (std::size_t i = 0; i < level.scenes.size(); ++i) {
        const world::Scene& scene = level.scenes[i];
        within[i] = (scene.parent && within[*scene.parent]) || scene.name() == name;
        counts.first += within[i] && scene.entrance && world.is_won(i) ? 1 : 0;
        counts.second += within[i] && scene.entrance ? 1 : 0;
    }
    return counts.second > 0 ? counts : throw core::Error("this level holds no puzzle in a file named '{}'", name);
}

} // namespace

const std::vector<std::size_t>& SceneScript::nodes_named(std::string_view name) {
    const std::string wanted = core::folded(core::trimmed(name));
    auto found = named_.find(wanted);
    if (found == named_.end()) {
        allowance_.steps -= std::ssize(world_.level().nodes);
        found = named_.emplace(wanted, world_.level().nodes_named(wanted, scene_)).first;
    }
    allowance_.steps -= std::ssize(found->second);
    return found->second;
}

const world::StaticObject& SceneScript::nearest(std::string_view name) {
    return world().nearest_of(nodes_named(name));
}

world::Line SceneScript::line(std::string text, std::string_view who) {
    const bool named = core::lowered(who).starts_with("npc_");
    const world::ObjectId speaker = named ? nearest(who).id() : partner_;
    const auto* npc = speaker != world::nobody ? &dynamic_cast<const world::Npc&>(world_.object(speaker)) : nullptr;
    const world::Figure* figure = world::find_figure(who.empty() && npc == nullptr ? "kron" : core::lowered(who));
    if (figure != nullptr && figure->speaks) {
        return {fmt::format("name.{}", figure->name), std::move(text), figure->name};
    }
    if (npc == nullptr || (!who.empty() && !named)) {
        return {std::string(who), std::move(text)};
    }
    const std::string& title = npc->node().title;
    return {title.empty() ? fmt::format("name.{}", npc->figure().name) : title, std::move(text), npc->figure().name};
}

int SceneScript::wait_on(lua_State* lua, world::Interlude interlude) {
    stage();
    if (lua_isyieldable(lua) == 0) {
        throw core::Error("the game cannot wait for the player from inside this call");
    }
    interlude_ = std::move(interlude);
    return lua_yield(lua, 0);
}

void SceneScript::define_story() {
    const auto read = [this](lua_State* lua) {
        const world::Facts& facts = world().timeless().facts;
        const auto found = facts.find(core::folded(check_text(lua, 2)));
        if (found == facts.end()) {
            return 0;
        }
        const int* number = std::get_if<int>(&found->second);
        number != nullptr ? lua_pushinteger(lua, *number) : lua_pushboolean(lua, 1);
        return 1;
    };
    const auto write = [this](lua_State* lua) {
        const std::string name = core::folded(check_text(lua, 2));
        const world::Facts& facts = world().timeless().facts;
        if (facts.size() >= most_facts && !facts.contains(name)) {
            throw core::Error("'story' holds at most {} names", most_facts);
        }
        allowance_.steps -= steps_per_action + std::ssize(world_.level().nodes);
        stage().set_fact(name, check_fact(lua, name));
        return 0;
    };
    define_table("story", read, write);
}

void SceneScript::define_speech() {
    sandbox_.define("say", [this](lua_State* lua) {
        allowance_.steps -= steps_per_action;
        world::Line said = line(std::string(check_text(lua, 1)), optional_text(lua, 2));
        stage().emit({.type = Event::Type::Remark, .text = said.text, .detail = said.speaker, .face = said.face});
        return 0;
    });
    sandbox_.define("talk", [this](lua_State* lua) {
        return wait_on(lua,
                       world::Exchange{line(std::string(check_text(lua, 1)), optional_text(lua, 2)), {}, partner_});
    });
    sandbox_.define("ask", [this](lua_State* lua) {
        world::Exchange exchange{line(std::string(check_text(lua, 1)), optional_text(lua, 3)), {}, partner_};
        luaL_checktype(lua, 2, LUA_TTABLE);
        for (lua_Integer i = 1; i <= most_replies && lua_rawgeti(lua, 2, i) == LUA_TSTRING; ++i) {
            exchange.replies.emplace_back(check_text(lua, -1));
        }
        if (exchange.replies.empty() || exchange.replies.size() != lua_rawlen(lua, 2)) {
            throw core::Error("a question needs a list of 1 to {} replies, as in {{ \"Yes\", \"No\" }}", most_replies);
        }
        return wait_on(lua, std::move(exchange));
    });
    sandbox_.define("cutscene", [this](lua_State* lua) {
        std::vector<world::Shot> shots = read_shots(lua, *this);
        // Like any step in the story, it is never replayed.
        stage().step_story();
        return wait_on(lua, std::move(shots));
    });
}

void SceneScript::define_readings() {
    const auto define = [&](const char* name, auto push) {
        sandbox_.define(name, [this, push](lua_State* lua) {
            const int arguments = lua_gettop(lua);
            push(world(), lua);
            return lua_gettop(lua) - arguments;
        });
    };
    define("now", [](const World& world, lua_State* lua) {
        lua_pushnumber(lua, static_cast<double>(world.now() - Tick{}) / ticks_per_second);
    });
    define("seeds", [](const World& world, lua_State* lua) { lua_pushinteger(lua, world.timeless().seeds); });
    define("echo_count", [](const World& world, lua_State* lua) { lua_pushinteger(lua, world.cast().unfinished()); });
    define("won", [this](const World& world, lua_State* lua) {
        lua_pushboolean(lua, world.is_won(world.level().scenes[scene_].puzzle) ? 1 : 0);
    });
    define("solved", [this](const World& world, lua_State* lua) {
        allowance_.steps -= 50 * std::ssize(world.level().scenes);
        const auto [won, all] = count_solved(world, core::folded(check_text(lua, 1)));
        lua_pushinteger(lua, won);
        lua_pushinteger(lua, all);
    });
    define("has", [](const World& world, lua_State* lua) {
        lua_pushboolean(lua, world.timeless().gadgets[static_cast<std::size_t>(check_gadget(lua))] ? 1 : 0);
    });
    define("position", [this](const World& world, lua_State* lua) {
        push_point(lua, place().to_local(lua_isnoneornil(lua, 1) ? world.whereabouts().origin
                                                                 : nearest(check_text(lua, 1)).frame().origin));
    });
    define("is_on", [this](const World& world, lua_State* lua) {
        const auto is_on = [&](std::size_t node) { return world.objects()[node]->is_on(); };
        lua_pushboolean(lua, std::ranges::all_of(nodes_named(check_text(lua, 1)), is_on) ? 1 : 0);
    });
    define("selves_in", [this](const World& world, lua_State* lua) {
        const collision::Box& box = nearest(check_text(lua, 1)).node().box;
        allowance_.steps -= 10 * std::ssize(world.selves());
        lua_pushinteger(lua, std::ranges::count_if(world.selves(), [&](const world::Self& self) {
                            return collision::nearest(self.pose.capsule(), box).gap < 0;
                        }));
    });
}

void SceneScript::set_timer(lua_State* lua) {
    constexpr double longest = 3600;
    const double seconds = luaL_checknumber(lua, 1);
    const std::string name = core::folded(check_text(lua, 2));
    const auto function = functions_.find(name);
    const auto slot = timers_.vacancy(world_.store());
    if (function == functions_.end()) {
        throw core::Error("the script has no function '{}'; {}", name, core::suggestion(name, functions()));
    }
    if (!(seconds >= 0 && seconds <= longest) || !slot) {
        throw core::Error("at most {} calls can wait, each for 0 to {} seconds", timers_.slots().size(), longest);
    }
    has_timers_ = true;
    const auto index = static_cast<std::uint32_t>(std::distance(functions_.begin(), function));
    set_up(
        [this, slot, index, ticks = ticks_in(seconds)] { world_.store().write(*slot, {world_.now() + ticks, index}); });
}

void SceneScript::define_actions() {
    const auto define = [&](const char* name, auto act) {
        sandbox_.define(name, [this, act](lua_State* lua) {
            allowance_.steps -= steps_per_action;
            act(stage(), lua);
            return 0;
        });
    };
    define("story_step", [](World& world, lua_State*) { world.step_story(); });
    define("finish", [](World& world, lua_State*) { world.emit({Event::Type::Finished}); });
    define("give", [](World& world, lua_State* lua) { world.give(check_gadget(lua)); });
    define("after", [this](World&, lua_State* lua) { set_timer(lua); });
    define("put_at", [this](World& world, lua_State* lua) { world.put_at(nearest(check_text(lua, 1)).frame()); });
    define("drive", [this](World& world, lua_State* lua) {
        luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isboolean(lua, 2), 2, "true, false or nil");
        const auto on = lua_isnil(lua, 2) ? std::nullopt : std::optional(lua_toboolean(lua, 2) != 0);
        for (const std::size_t node : nodes_named(check_text(lua, 1))) {
            allowance_.steps -= steps_per_action / 10;
            if (!world.objects()[node]->drive(on)) {
                throw core::Error("a {} cannot be driven; a lever or anything that takes links can",
                                  world.level().nodes[node].kind->name);
            }
            set_up([&object = *world.objects()[node], on] { object.drive(on); });
        }
    });
    define("journey", [](World& world, lua_State* lua) {
        const Path folder = std::filesystem::absolute(core::path_from(world.level().scenes.front().file)).parent_path();
        const Path name = core::path_from(check_text(lua, 1));
        if (std::error_code ignored; name.has_parent_path() || core::extension_of(name) != ".xml" ||
                                     !core::is_within(folder / name, folder) ||
                                     !is_regular_file(folder / name, ignored)) {
            throw core::Error("there is no XML level '{}' in the same folder as this one", check_text(lua, 1));
        }
        world.step_story();
        world.emit(
            {.type = Event::Type::Journey, .text = core::to_text(name), .detail = core::folded(optional_text(lua, 2))});
    });
}

} // namespace xylos::script
