#pragma once

#include "xylos/audio/sounds.hpp"
#include "xylos/platform/settings.hpp"
#include "xylos/story/shelf.hpp"
#include "xylos/ui/prose.hpp"

#include <functional>

namespace xylos::world {
struct Level;
}

namespace xylos::states {

/// What every state shares, and what it may ask of the program round it.
struct Services {
    explicit Services(const core::DataFolder& folder) : data(folder), words(folder) {}

    void play(std::string_view sound, float speed = 1) const {
        if (sounds) {
            sounds->play(sound, speed);
        }
    }

    /// Brings the words up to date with the settings. Throws an Error if the language's file is damaged.
    void apply_settings();

    core::DataFolder data;
    /// Those that the player's system prefers.
    std::vector<std::string> system_languages;
    ui::Words words;
    platform::Settings settings;
    story::Shelf shelf;
    /// The folder of the player's own levels.
    std::optional<Path> custom_levels;
    /// Empty if nothing can be heard. A level shares it, and lets go when this no longer holds it.
    std::shared_ptr<audio::Sounds> sounds;
    /// Whether every frame is drawn, so that a level's scenery is worth making as it loads.
    bool draws = false;

    std::function<void(float strength)> rumble = [](float) {};
    std::function<void(const world::Level&)> level_begun = [](const world::Level&) {};
    /// Whether a level whose files have changed may be loaded again just now.
    std::function<bool()> may_reload = [] { return false; };
    /// For a level's warnings, and for its script's errors.
    std::function<void(std::string_view)> warn = [](std::string_view) {};
    std::function<void(std::string_view)> script_failed = [](std::string_view) {};
    /// Throws an Error if they cannot be kept.
    std::function<void()> settings_changed = [] {};
};

} // namespace xylos::states
