#pragma once

#include "xylos/core/files.hpp"
#include "xylos/core/math.hpp"
#include "xylos/platform/bindings.hpp"

#include <span>

namespace xylos::platform {

/// What the player has chosen. A choice among words is held as its place in the option's list.
struct Settings {
    int full_screen = 0;
    int window_size = 1;
    /// 0 until a first start has measured what the machine can do, and then low, medium or high.
    int quality = 0;
    int frame_cap = 0;
    /// In degrees.
    int field_of_view = 55;
    /// These are in percent.
    int camera_speed = 100;
    int dead_zone = 20;
    int music_volume = 80;
    int effects_volume = 80;
    int voice_volume = 80;
    int text_size = 100;
    int game_speed = 100;

    int invert_camera = 0;
    int invert_turning = 0;
    int swap_sticks = 0;
    int rumble = 1;
    int text_waits = 1;
    int reduced_motion = 0;
    int rewind_toggle = 0;
    int endless_energy = 0;
    /// The name of a string table. Until one is chosen, the system's language is used if the game has it.
    std::string language;
    Bindings bindings = default_bindings();

    glm::ivec2 window_points() const;
    /// None leaves it to the screen's own rate.
    std::optional<int> frames_a_second() const;

    bool operator==(const Settings&) const = default;
};

/// One row of the table that the settings file and the Options menus are both made from.
struct Option {
    std::string_view group;
    std::string_view name;
    int Settings::* value = nullptr;
    /// Words separated by spaces, or else none, for a number.
    std::string_view choices;
    int least = 0;
    int most = 0;
    int step = 1;
    std::string_view unit;

    std::string text(const Settings& settings) const;
    /// To the next value up or down. Choices go round, and numbers stop at their ends.
    void turn(Settings& settings, int direction) const;
};

std::span<const Option> options();

/// The defaults if there is no file. Throws an Error that names the line and the cause.
Settings load_settings(const Path& file);
void save_settings(const Settings& settings, const Path& file);

} // namespace xylos::platform
