#pragma once

#include "xylos/core/files.hpp"

#include <span>
#include <string>

namespace xylos::platform {

/// What the player has chosen. A choice among words is held as its place in the option's list.
struct Settings {
    int full_screen = 0;
    /// 0 until a first start has measured what the machine can do, and then low, medium or high.
    int quality = 0;
    /// In degrees.
    int field_of_view = 55;
    /// These are in percent.
    int camera_speed = 100;
    int dead_zone = 20;
    int music_volume = 80;
    int effects_volume = 80;
    int invert_camera = 0;
    int rumble = 1;
    int endless_energy = 0;

    bool operator==(const Settings&) const = default;
};

/// One row of the table that the settings file and the Options menu are both made from.
struct Option {
    std::string_view name;
    int Settings::* value = nullptr;
    /// Words separated by spaces, or else none, for a number.
    std::string_view choices;
    int least = 0;
    int most = 1;
    int step = 1;

    std::string text(const Settings& settings) const;
    /// To the next value up or down. Choices go round, and numbers stop at their ends.
    void turn(Settings& settings, int direction) const;
};

std::span<const Option> options();

/// The defaults if there is no file. Throws an Error that names the line and the cause.
Settings load_settings(const Path& file);
void save_settings(const Settings& settings, const Path& file);

} // namespace xylos::platform
