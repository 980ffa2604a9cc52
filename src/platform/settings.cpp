#include "xylos/platform/settings.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace xylos::platform {
namespace {

constexpr core::XmlFormat format{"settings", 1};
constexpr std::string_view window_sizes = "960x540 1280x720 1600x900 1920x1080 2560x1440";
constexpr std::string_view frame_caps = "screen 30 60 120 144 240";
/// In the order of Device.
constexpr std::array device_names{"keyboard", "gamepad"};

constexpr auto table = std::to_array<Option>({
    {"picture", "full_screen", &Settings::full_screen, "off on"},
    {"picture", "window_size", &Settings::window_size, window_sizes},
    {"picture", "quality", &Settings::quality, "auto low medium high"},
    {"picture", "frame_cap", &Settings::frame_cap, frame_caps},
    {"picture", "field_of_view", &Settings::field_of_view, "", 40, 90, 5, "°"},
    {"sound", "music_volume", &Settings::music_volume, "", 0, 100, 10, "%"},
    {"sound", "effects_volume", &Settings::effects_volume, "", 0, 100, 10, "%"},
    {"sound", "voice_volume", &Settings::voice_volume, "", 0, 100, 10, "%"},
    {"controls", "camera_speed", &Settings::camera_speed, "", 20, 300, 20, "%"},
    {"controls", "invert_camera", &Settings::invert_camera, "off on"},
    {"controls", "invert_turning", &Settings::invert_turning, "off on"},
    {"controls", "swap_sticks", &Settings::swap_sticks, "off on"},
    {"controls", "dead_zone", &Settings::dead_zone, "", 5, 50, 5, "%"},
    {"controls", "rumble", &Settings::rumble, "off on"},
    {"comfort", "text_size", &Settings::text_size, "", 100, 150, 10, "%"},
    {"comfort", "text_waits", &Settings::text_waits, "off on"},
    {"comfort", "reduced_motion", &Settings::reduced_motion, "off on"},
    {"comfort", "game_speed", &Settings::game_speed, "", 50, 100, 10, "%"},
    {"comfort", "rewind_toggle", &Settings::rewind_toggle, "off on"},
    {"comfort", "endless_energy", &Settings::endless_energy, "off on"},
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

/// An action's elements for a device take the place of its defaults there. An empty one leaves it with none.
void read_binding(const tinyxml2::XMLElement& element, Device device, const core::Source& where,
                  std::set<std::pair<world::Action, Device>>& replaced, Bindings& bindings) {
    const std::string_view name = core::attribute(element, "action").value_or("");
    const auto action = world::find_action(name);
    const std::string text = core::text_of(element);
    const auto control = Control::named(device, text);
    if (!action) {
        throw core::FileError(
            where, fmt::format("there is no action '{}'; {}", name, core::suggestion(name, world::action_names())));
    }
    if (!control && !text.empty()) {
        throw core::FileError(where, fmt::format("the {} has no control '{}'", core::name_of(element), text));
    }
    if (replaced.emplace(*action, device).second) {
        std::erase_if(bindings,
                      [&](const Binding& old) { return old.action == action && old.control.device() == device; });
    }
    if (control) {
        bindings.push_back({*action, *control});
    }
}

} // namespace

glm::ivec2 Settings::window_points() const {
    const auto sides = core::split(core::words(window_sizes)[window_size], 'x');
    return {*core::parse_integer(sides.front()), *core::parse_integer(sides.back())};
}

std::optional<int> Settings::frames_a_second() const {
    return core::parse_integer(core::words(frame_caps)[frame_cap]);
}

std::string Option::text(const Settings& settings) const {
    return choices.empty() ? std::to_string(settings.*value) : std::string(core::words(choices)[settings.*value]);
}

void Option::turn(Settings& settings, int direction) const {
    const int next = settings.*value + direction * step;
    const auto count = static_cast<int>(core::words(choices).size());
    settings.*value = choices.empty() ? std::clamp(next, least, most) : (next + count) % count;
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
    std::set<std::pair<world::Action, Device>> replaced;
    for (const auto* element : core::children(xml.root())) {
        const core::Source where{core::to_text(file), element->GetLineNum()};
        const std::string name = core::name_of(*element);
        const auto option = std::ranges::find(table, name, &Option::name);
        if (option != table.end()) {
            settings.*option->value = read_value(*option, core::lowered(core::text_of(*element)), where);
        } else if (name == "language") {
            settings.language = core::lowered(core::text_of(*element));
        } else if (name == device_names[0] || name == device_names[1]) {
            read_binding(*element, name == device_names[0] ? Device::Keyboard : Device::Gamepad, where, replaced,
                         settings.bindings);
        } else {
            std::vector<std::string_view> names{"language", device_names[0], device_names[1]};
            std::ranges::transform(table, std::back_inserter(names), &Option::name);
            throw core::FileError(where,
                                  fmt::format("there is no setting '{}'; {}", name, core::suggestion(name, names)));
        }
    }
    return settings;
}

void save_settings(const Settings& settings, const Path& file) {
    core::XmlWriter xml(format);
    // The writer holds on to each tag until it is done.
    std::array<std::string, table.size()> tags;
    for (std::size_t i = 0; i < table.size(); ++i) {
        xml.add((tags[i] = table[i].name).c_str()).set_text(table[i].text(settings));
    }
    xml.add("language").set_text(settings.language);
    const Bindings defaults = default_bindings();
    for (std::size_t i = 0; i < world::action_names().size(); ++i) {
        for (const Device device : {Device::Keyboard, Device::Gamepad}) {
            const auto controls = controls_of(settings.bindings, static_cast<world::Action>(i), device);
            const bool changed = controls != controls_of(defaults, static_cast<world::Action>(i), device);
            for (std::size_t k = 0; changed && k < std::max<std::size_t>(controls.size(), 1); ++k) {
                xml.add(device_names[static_cast<std::size_t>(device)]).set("action", world::action_names()[i]);
                xml.set_text(controls.empty() ? "" : controls[k].name());
            }
        }
    }
    core::write_file(file, xml.text());
}

} // namespace xylos::platform
