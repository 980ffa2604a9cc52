#include "scene_script.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/parts/npc.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

#include <algorithm>

namespace xylos::script {
namespace {

constexpr std::size_t most_timers = 16;
/// What a call costs beyond its own steps, so that scripts cannot set one another off for ever.
constexpr int steps_per_call = 500;

float share_at(lua_State* lua, int index) {
    return static_cast<float>(std::min(1.0, std::max(0.0, lua_tonumber(lua, index))));
}

} // namespace

SceneScript::SceneScript(world::World& world, std::size_t scene, Allowance& allowance)
    : world_(world), scene_(scene), allowance_(allowance), sandbox_(allowance), variables_(world.store()),
      timers_(world.store(), most_timers) {
    define_table(
        "state", [this](lua_State* lua) { return variables_.read(lua); },
        [this](lua_State* lua) {
            mode_ == Mode::Loading ? void() : void(stage());
            variables_.write(lua);
            return 0;
        });
    define_story();
    define_speech();
    define_readings();
    define_actions();
    for (const world::Script& source : world.level().scenes[scene].scripts) {
        Sandbox::load(sandbox_.lua(), source.text, source.file);
        sandbox_.call();
        for (const char* name : {"state", "story"}) {
            if (lua_getglobal(sandbox_.lua(), name) != LUA_TUSERDATA) {
                throw core::Error("{0}: '{1}' is given by the game; set its fields, as in {1}.count = 0", source.file,
                                  name);
            }
            lua_pop(sandbox_.lua(), 1);
        }
    }
    find_functions();
    frozen_.emplace(sandbox_);
    mark_beginning();
    mode_ = Mode::Acting;
}

void SceneScript::define_table(const char* name, Sandbox::Function read, Sandbox::Function write) {
    lua_State* lua = sandbox_.lua();
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    sandbox_.push(std::move(read));
    lua_setfield(lua, -2, "__index");
    sandbox_.push(std::move(write));
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

void SceneScript::find_functions() {
    lua_State* lua = sandbox_.lua();
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        if (lua_type(lua, -2) != LUA_TSTRING || !lua_isfunction(lua, -1)) {
            lua_pop(lua, 1);
            continue;
        }
        lua_Debug info{};
        lua_getinfo(lua, ">S", &info);
        const std::string name(check_text(lua, -1));
        const Function function{name, fmt::format("{}:{}", info.source + 1, info.linedefined)};
        if (info.source[0] == '@' && !functions_.emplace(core::folded(name), function).second) {
            throw core::Error("{}: two functions are named '{}' but for letter case", info.source + 1,
                              core::folded(name));
        }
    }
    lua_pop(lua, 1);
}

std::vector<std::string_view> SceneScript::functions() const {
    std::vector<std::string_view> names;
    names.reserve(functions_.size());
    for (const auto& [name, function] : functions_) {
        names.push_back(name);
    }
    return names;
}

void SceneScript::restart() {
    variables_.restart();
    for (const time::Record timer : timers_.slots()) {
        world_.store().erase(timer);
    }
    for (const auto& deed : setting_up_) {
        deed();
    }
}

void SceneScript::set_up(const std::function<void()>& deed) {
    deed();
    if (function_ == "on_start") {
        setting_up_.push_back(deed);
    }
}

const world::World& SceneScript::world() const {
    return mode_ != Mode::Loading
               ? world_
               : throw core::Error("the game is not running yet; call this from a function such as on_start()");
}

world::World& SceneScript::stage() {
    world();
    return mode_ == Mode::Acting ? world_ : throw core::Error("this function may only read, and change nothing");
}

const core::Frame& SceneScript::place() const {
    return world_.level().scenes[scene_].place;
}

void SceneScript::begin(const LevelScripts::Call& call) {
    allowance_.steps -= steps_per_call;
    function_ = call.function;
    if (function_ == "on_start") {
        setting_up_.clear();
    }
    const bool talking =
        call.caller != world::nobody && dynamic_cast<world::Npc*>(&world_.object(call.caller)) != nullptr;
    partner_ = talking ? call.caller : world::nobody;
    // The registry holds the thread until the next call takes its place.
    thread_ = lua_newthread(sandbox_.lua());
    lua_rawsetp(sandbox_.lua(), LUA_REGISTRYINDEX, this);
    lua_getglobal(thread_, functions_.find(function_)->second.spelling.c_str());
    if (!call.text.empty()) {
        lua_pushlstring(thread_, call.text.data(), call.text.size());
    }
    if (call.on) {
        lua_pushboolean(thread_, *call.on ? 1 : 0);
    }
    run(lua_gettop(thread_) - 1);
}

void SceneScript::resume(std::size_t reply) {
    const auto* exchange = std::get_if<world::Exchange>(&*interlude_);
    const std::size_t replies = exchange != nullptr ? exchange->replies.size() : 0;
    interlude_.reset();
    if (replies > 0) {
        lua_pushinteger(thread_, static_cast<lua_Integer>(std::min(reply + 1, replies)));
    }
    run(replies > 0 ? 1 : 0);
}

void SceneScript::run(int arguments) {
    try {
        // A wait that Lua refused, as inside `gsub`, may have been caught.
        if (!sandbox_.resume(thread_, arguments)) {
            interlude_.reset();
        }
        require_unchanged(function_);
    } catch (const core::Error&) {
        interlude_.reset();
        frozen_->restore();
        throw;
    }
}

void SceneScript::require_unchanged(std::string_view function) {
    if (const auto changed = frozen_->restore()) {
        throw core::Error("{}: {}() changed '{}', which would not rewind; keep it in 'state'", where(function),
                          function, *changed);
    }
}

std::vector<std::string_view> SceneScript::take_due_timers() {
    std::vector<std::string_view> due;
    if (has_timers_) {
        timers_.for_each(world_.store(), [&](time::Record slot, const Timer& timer) {
            if (timer.due <= world_.now()) {
                due.push_back(std::next(functions_.begin(), timer.function)->first);
                world_.store().erase(slot);
            }
        });
    }
    return due;
}

bool SceneScript::consult(std::string_view function, int results) {
    lua_settop(sandbox_.lua(), 0);
    if (!has(function)) {
        return false;
    }
    lua_getglobal(sandbox_.lua(), functions_.find(function)->second.spelling.c_str());
    mode_ = Mode::Reading;
    try {
        sandbox_.call(0, results);
        mode_ = Mode::Acting;
    } catch (const core::Error&) {
        mode_ = Mode::Acting;
        frozen_->restore();
        throw;
    }
    require_unchanged(function);
    return true;
}

void SceneScript::add_guidance(world::Guidance& guidance) {
    lua_State* lua = sandbox_.lua();
    const auto text_at = [&](int index) { return lua_type(lua, index) == LUA_TSTRING ? check_text(lua, index) : ""; };
    const auto count_at = [&](int index) {
        return static_cast<int>(std::clamp<lua_Integer>(lua_tointeger(lua, index), 0, 9999));
    };
    if (consult("current_goal", 4)) {
        guidance.goal = text_at(1);
        guidance.count = count_at(3);
        guidance.total = count_at(4);
        try {
            guidance.place = text_at(2).empty() ? std::nullopt : std::optional(nearest(text_at(2)).frame().origin);
        } catch (const core::Error& error) {
            throw core::Error("{}: {}", where("current_goal"), error.what());
        }
    }
    if (consult("current_need", 2) && !text_at(1).empty()) {
        static constexpr auto needs = std::to_array<std::string_view>({"hunger", "thirst", "sickness"});
        const auto need = std::ranges::find(needs, text_at(1));
        if (need == needs.end()) {
            throw core::Error("{}: there is no need '{}'; {}", where("current_need"), text_at(1),
                              core::suggestion(text_at(1), needs));
        }
        guidance.need = *need;
        guidance.need_left = share_at(lua, 2);
    }
    if (consult("current_color", 1) && lua_type(lua, 1) == LUA_TNUMBER) {
        guidance.color = share_at(lua, 1);
    }
}

} // namespace xylos::script
