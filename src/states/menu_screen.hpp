#pragma once

#include "xylos/states/services.hpp"
#include "xylos/states/state.hpp"
#include "xylos/time/tick.hpp"
#include "xylos/ui/menu.hpp"

namespace xylos::states {

/// A heading, perhaps some text, and a menu, over whatever lies beneath.
class MenuScreen final : public State {
public:
    /// Its heading is the string `screen.<name>`. Back and Pause close it.
    MenuScreen(Services& services, Stack& stack, std::string_view name, std::vector<ui::MenuItem> items,
               float width = 380, std::string text = {});

    std::string_view name() const override { return name_; }
    /// It then ignores the player's hands for a moment, or a jump could choose its first item.
    void arrive_unasked() { deaf_until_ = ticks_in(0.7); }

    void set_aside() { aside_ = true; }
    bool is_aside() const override { return aside_; }
    world::Input read(const platform::Hands& hands) override {
        return age_ < deaf_until_ ? world::Input{} : hands.input;
    }
    void update(const world::Input& input) override;
    void draw(Picture& picture) override;
    plan::MenuView menu() const override;

private:
    Services& services_;
    Stack& stack_;
    std::string_view name_;
    std::string text_;
    ui::Menu menu_;
    int age_ = 0;
    int deaf_until_ = 0;
    bool aside_ = false;
};

/// Updates a menu, with its sounds. Returns whether an item was chosen.
bool operate(ui::Menu& menu, const world::Input& input, const Services& services);
plan::MenuView view_of(const ui::Menu& menu);

/// An item that closes its screen.
ui::MenuItem closing_item(Stack& stack, std::string id, std::string_view icon);
/// An item labelled with the string `menu.<id>`.
ui::MenuItem item(std::string id, std::string_view icon, std::function<void()> act);

ui::MenuItem title_item(Services& services, Stack& stack);
/// Tints all that has been drawn, so that a menu stands out from it.
void dim(ui::Canvas& canvas);
/// Such as 1:05, or 2:01:05.
std::string clock_text(int seconds);

} // namespace xylos::states
