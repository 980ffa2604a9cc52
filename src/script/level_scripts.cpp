#include "xylos/script/level_scripts.hpp"

#include "scene_script.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>
#include <array>

namespace xylos::script {
namespace {

/// The first are in the order of Hook.
constexpr auto hook_names =
    std::to_array<std::string_view>({"on_start", "on_echo", "on_echoes_end", "on_won", "on_solved", "on_switch",
                                     "on_toppled", "current_goal", "current_need", "current_color"});

void check_hooks(const SceneScript& script, const std::string& file, core::Diagnostics& diagnostics) {
    for (const std::string_view function : script.functions()) {
        const auto meant =
            std::ranges::count(hook_names, function) > 0 ? std::nullopt : core::near_miss(function, hook_names);
        if (meant) {
            diagnostics.warning({file}, fmt::format("the game never calls '{}'; did you mean '{}'?", function, *meant));
        }
    }
}

} // namespace

LevelScripts::LevelScripts(world::World& world, core::Diagnostics& diagnostics) : world_(world) {
    const auto& scenes = world.level().scenes;
    for (std::size_t scene = 0; scene < scenes.size() && allowance_.steps > 0; ++scene) {
        try {
            if (!scenes[scene].scripts.empty()) {
                scripts_[scene] = std::make_unique<SceneScript>(world, scene, allowance_);
                check_hooks(*scripts_[scene], scenes[scene].scripts.front().file, diagnostics);
            }
        } catch (const core::Error& error) {
            diagnostics.error({scenes[scene].file}, fmt::format("its script fails: {}", error.what()));
        }
    }
    if (allowance_.steps <= 0 && !diagnostics.failed()) {
        diagnostics.error({scenes.front().file}, "its scripts take too long to load");
    }
    check_triggers(diagnostics);
    world.attach(*this);
}

LevelScripts::~LevelScripts() = default;

SceneScript* LevelScripts::script_for(std::size_t scene) const {
    const auto scripted = world_.level().scripted_scene(scene);
    const auto found = scripted ? scripts_.find(*scripted) : scripts_.end();
    return found == scripts_.end() ? nullptr : found->second.get();
}

void LevelScripts::check_triggers(core::Diagnostics& diagnostics) const {
    for (const world::Node& node : world_.level().nodes) {
        if (node.kind->fields != world::Fields::Function || diagnostics.full()) {
            continue;
        }
        const SceneScript* script = script_for(node.scene);
        if (!world_.level().scripted_scene(node.scene)) {
            // A scene from Blender has no script until an XML file includes it.
            diagnostics.warning(node.source, "it does nothing, since the level has no <script>");
        } else if (script != nullptr && !script->has(node.id)) {
            diagnostics.error(node.source, fmt::format("the script has no function '{}' (a '_' ends the name); {}",
                                                       node.id, core::suggestion(node.id, script->functions())));
        }
    }
}

void LevelScripts::call(world::ObjectId caller) {
    const world::Node& node = world_.object(caller).node();
    if (SceneScript* script = script_for(node.scene); script != nullptr && script->has(node.id)) {
        due_.push_back({script, node.id, node.label, std::nullopt, caller});
    }
}

void LevelScripts::notify(std::size_t scene, Hook hook, world::ObjectId subject) {
    const world::Level& level = world_.level();
    const SceneScript* answering = script_for(scene);
    Call call{.function = hook_names[static_cast<std::size_t>(hook)]};
    if (subject != world::nobody) {
        const world::StaticObject& object = world_.object(subject);
        call.text =
            hook == Hook::Solved ? level.scenes[level.scenes[object.node().scene].puzzle].name() : object.node().name;
        call.on = hook == Hook::Switch ? std::optional(object.is_on()) : std::nullopt;
    }
    for (const auto& [own, script] : scripts_) {
        call.script = script.get();
        const bool concerned = hook == Hook::Start || call.script == answering || level.scenes[own].puzzle == scene ||
                               (hook >= Hook::Switch && level.is_within(scene, own));
        if (concerned && script->has(call.function)) {
            due_.push_back(call);
        }
    }
}

void LevelScripts::run() {
    for (const auto& [scene, script] : scripts_) {
        for (const std::string_view function : script->take_due_timers()) {
            due_.push_back({script.get(), function});
        }
    }
    pump(std::nullopt);
}

void LevelScripts::answer(std::size_t reply) {
    pump(reply);
}

void LevelScripts::pump(std::optional<std::size_t> reply) {
    allowance_.refill();
    for (; !due_.empty() && allowance_.steps > 0; due_.pop_front(), reply.reset()) {
        const Call& call = due_.front();
        try {
            reply ? call.script->resume(*reply) : call.script->begin(call);
        } catch (const core::Error& error) {
            world_.emit({.type = world::Event::Type::ScriptError, .text = error.what()});
        }
        if (interlude() != nullptr) {
            return;
        }
        if (call.function == hook_names.front()) {
            call.script->mark_beginning();
        }
    }
    if (!due_.empty()) {
        world_.emit({.type = world::Event::Type::ScriptError,
                     .text = fmt::format("{}: the scripts ran for too long in one tick; do they set one another off?",
                                         due_.front().script->where(due_.front().function))});
        due_.clear();
    }
}

const world::Interlude* LevelScripts::interlude() const {
    return due_.empty() ? nullptr : due_.front().script->interlude();
}

void LevelScripts::restart(std::size_t puzzle) {
    for (const auto& [scene, script] : scripts_) {
        if (world_.level().scenes[scene].puzzle == puzzle) {
            script->restart();
        }
    }
}

world::Guidance LevelScripts::guidance(std::size_t puzzle) {
    allowance_.refill();
    world::Guidance guidance;
    SceneScript* outer = script_for(0);
    if (outer != nullptr) {
        outer->add_guidance(guidance);
    }
    // Inside a puzzle, the goal is the puzzle's own.
    if (puzzle != 0 && !world_.prizes_of(puzzle).empty()) {
        guidance = {.need = guidance.need, .need_left = guidance.need_left, .color = guidance.color};
    }
    if (SceneScript* inner = script_for(puzzle); inner != nullptr && inner != outer) {
        inner->add_guidance(guidance);
    }
    return guidance;
}

} // namespace xylos::script
