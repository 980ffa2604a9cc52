#include "xylos/platform/settings.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"

#include <algorithm>
#include <array>

namespace xylos::platform {
namespace {

constexpr core::XmlFormat format{"settings", 1};

constexpr auto table = std::to_array<Option>({
    {"full_screen", &Settings::full_screen, "off on"},
    {"quality", &Settings::quality, "auto low medium high", 0, 3},
    {"field_of_view", &Settings::field_of_view, "", 40, 90, 5},
    {"music_volume", &Settings::music_volume, "", 0, 100, 10},
    {"effects_volume", &Settings::effects_volume, "", 0, 100, 10},
    {"camera_speed", &Settings::camera_speed, "", 20, 300, 20},
    {"invert_camera", &Settings::invert_camera, "off on"},
    {"dead_zone", &Settings::dead_zone, "", 5, 50, 5},
    {"rumble", &Settings::rumble, "off on"},
    {"endless_energy", &Settings::endless_energy, "off on"},
});

int read_value(const Option& option, const std::string& text, const core::Source& where) {
    const auto choices = core::words(option.choices);
    if (const auto chosen = std::ranges::find(choices, text); chosen != choices.end()) {
        return static_cast<int>(chosen - choices.begin());
    }
    if (!choices.empty()) {
        throw core::FileError(where,
                              fmt::format("{} cannot be '{}'; {}", option.name, text, core::suggestion(text, choices)));
    }
    const auto number = core::parse_integer(text);
    if (!number || *number < option.least || *number > option.most) {
        throw core::FileError(where, fmt::format("{} must be a whole number from {} to {}, not '{}'", option.name,
                                                 option.least, option.most, text));
    }
    return *number;
}

} // namespace

std::string Option::text(const Settings& settings) const {
    return choices.empty() ? std::to_string(settings.*value) : std::string(core::words(choices)[settings.*value]);
}

void Option::turn(Settings& settings, int direction) const {
    const int next = settings.*value + direction * step;
    settings.*value = choices.empty() ? std::clamp(next, least, most) : (next + most + 1) % (most + 1);
}

std::span<const Option> options() {
    return table;
}

Settings load_settings(const Path& file) {
    Settings settings;
    if (std::error_code ignored; !exists(file, ignored)) {
        return settings;
    }
    const core::XmlFile xml(file, format);
    for (const auto* element : core::children(xml.root())) {
        const core::Source where{core::to_text(file), element->GetLineNum()};
        const std::string name = core::name_of(*element);
        const auto* option = std::ranges::find(table, name, &Option::name);
        if (option == table.end()) {
            std::array<std::string_view, table.size()> names;
            std::ranges::transform(table, names.begin(), &Option::name);
            throw core::FileError(where,
                                  fmt::format("there is no setting '{}'; {}", name, core::suggestion(name, names)));
        }
        settings.*option->value = read_value(*option, core::lowered(core::text_of(*element)), where);
    }
    return settings;
}

void save_settings(const Settings& settings, const Path& file) {
    std::string text = fmt::format("<{} version=\"{}\">\n", format.root, format.version);
    for (const Option& option : table) {
        text += fmt::format("  <{0}>{1}</{0}>\n", option.name, option.text(settings));
    }
    core::write_file(file, text + fmt::format("</{}>\n", format.root));
}

} // namespace xylos::platform
