#include "interlude_screen.hpp"

#include "menu_screen.hpp"
#include "options_menu.hpp"

namespace xylos::states {

using world::Action;

world::Input InterludeScreen::read(const platform::Hands& hands) {
    return hands.interrupted ? world::Input{}.press(Action::Pause) : hands.input;
}

void InterludeScreen::update(const world::Input& input) {
    // Some controls are bound to two of these, and each does only the first.
    const bool paging = input.presses(Action::Confirm) || input.presses(Action::Click);
    if (!paging && input.presses(Action::Pause)) {
        std::vector items{closing_item(stack_, "resume", "play"), options_item(services_, stack_),
                          title_item(services_, stack_)};
        if (const auto skipping = skip()) {
            items.insert(items.begin() + 1, item("skip", "forward", [this, skipping] {
                             stack_.pop();
                             skipping();
                         }));
        }
        stack_.push(std::make_unique<MenuScreen>(services_, stack_, "pause", std::move(items)));
        return;
    }
    level_.linger();
    ++age_;
    if (!speech_.speaker.empty()) {
        babble(services_, speech_.portrait, services_.words(speech_.line), speech_.age);
    }
    ++speech_.age;
    advance(input, paging);
}

} // namespace xylos::states
