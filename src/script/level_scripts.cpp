#include "xylos/script/level_scripts.hpp"

#include "scene_script.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/world.hpp"

namespace xylos::script {

namespace {

/// In the order of Hook.
constexpr std::array<std::string_view, 4> hook_names{"on_start", "on_echo", "on_echoes_end", "on_won"};

void check_hooks(const SceneScript& script, const std::string& file, core::Diagnostics& diagnostics) {
    for (const std::string_view function : script.functions()) {
        if (const auto meant = core::near_miss(function, hook_names); meant && meant != function) {
            diagnostics.warning({file}, fmt::format("the game never calls '{}'; did you mean '{}'?", function, *meant));
        }
    }
}

} // namespace

LevelScripts::LevelScripts(world::World& world, core::Diagnostics& diagnostics) : world_(world) {
    const auto& scenes = world.level().scenes;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        try {
            if (!scenes[scene].script_file.empty()) {
                scripts_[scene] = std::make_unique<SceneScript>(world, scene);
                check_hooks(*scripts_[scene], scenes[scene].script_file, diagnostics);
            }
        } catch (const core::Error& error) {
            diagnostics.error({scenes[scene].file}, fmt::format("its script fails: {}", error.what()));
        }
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
        if (node.kind->fields != world::Fields::Function) {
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

void LevelScripts::call(std::size_t scene, std::string_view function) {
    try {
        if (SceneScript* script = script_for(scene); script != nullptr && script->has(function)) {
            script->call(function);
        }
    } catch (const core::Error& error) {
        world_.emit({.type = world::Event::Type::ScriptError, .text = error.what()});
    }
}

void LevelScripts::notify(std::size_t scene, Hook hook) {
    const SceneScript* answering = script_for(scene);
    for (const auto& [own, script] : scripts_) {
        if (hook == Hook::Start || script.get() == answering || world_.level().scenes[own].puzzle == scene) {
            call(own, hook_names[static_cast<std::size_t>(hook)]);
        }
        if (hook == Hook::Start) {
            script->mark_beginning();
        }
    }
}

void LevelScripts::restart(std::size_t puzzle) {
    for (const auto& [scene, script] : scripts_) {
        if (world_.level().scenes[scene].puzzle == puzzle) {
            script->restart();
        }
    }
}

} // namespace xylos::script
