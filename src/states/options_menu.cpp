#include "options_menu.hpp"

#include "menu_screen.hpp"

#include <algorithm>

namespace xylos::states {
namespace {

ui::MenuItem option_item(Services& services, Stack& stack, const platform::Option& option) {
    const auto turn = [&](int direction) {
        option.turn(services.settings, direction);
        commit_settings(services, stack);
    };
    const auto value = [&] {
        const std::string text = option.text(services.settings);
        return text.front() <= '9' ? text + std::string(option.unit) : services.words("choice." + text);
    };
    return {std::string(option.name), fmt::format("option.{}", option.name), {}, turn, value};
}

ui::MenuItem language_item(Services& services, Stack& stack) {
    const auto turn = [&](int direction) {
        const std::vector<std::string> all = services.words.languages();
        const auto count = std::ssize(all);
        const auto now = std::ranges::find(all, services.words.language()) - all.begin();
        services.settings.language = all[(now + direction + count) % count];
        commit_settings(services, stack);
    };
    return {"language", "option.language", "book", turn, [&] { return services.words("language.name"); }};
}

ui::MenuItem group_item(Services& services, Stack& stack, std::string_view group, std::string_view icon) {
    return item(std::string(group), icon, [&services, &stack, group] {
        std::vector<ui::MenuItem> items;
        if (group == "controls") {
            items = {bindings_item(services, stack, platform::Device::Keyboard),
                     bindings_item(services, stack, platform::Device::Gamepad)};
        }
        for (const platform::Option& option : platform::options()) {
            if (option.group == group) {
                items.push_back(option_item(services, stack, option));
            }
        }
        items.push_back(closing_item(stack, "back", "door"));
        stack.push(std::make_unique<MenuScreen>(services, stack, group, std::move(items), 680));
    });
}

} // namespace

void commit_settings(Services& services, Stack& stack) {
    try {
        services.apply_settings();
        services.settings_changed();
    } catch (const core::Error& error) {
        services.warn(error.what());
        stack.push(aside(services, stack, services.words("notice.not_saved", error.what())));
    }
}

ui::MenuItem options_item(Services& services, Stack& stack) {
    return item("options", "gear", [&] {
        stack.push(std::make_unique<MenuScreen>(
            services, stack, "options",
            std::vector{
                group_item(services, stack, "picture", "picture"), group_item(services, stack, "sound", "sound"),
                group_item(services, stack, "controls", "gamepad"), group_item(services, stack, "comfort", "sickness"),
                language_item(services, stack), closing_item(stack, "back", "door")},
            560));
    });
}

} // namespace xylos::states
