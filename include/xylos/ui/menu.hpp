#pragma once

#include "xylos/ui/prose.hpp"
#include "xylos/world/input.hpp"

#include <functional>

namespace xylos::ui {

struct MenuItem {
    /// What a plan calls it.
    std::string id;
    /// A string table's key, or the words themselves.
    std::string label;
    std::string_view icon;
    /// Is told 0 when it is chosen, and for an item with a value, -1 or 1 when that is turned.
    std::function<void(int)> act;
    std::function<std::string()> value;
    /// Small words at its right end.
    std::function<std::string()> note;
};

/// A column of buttons that works with the keyboard, the mouse or a gamepad alone. Where its buttons are does not
/// depend on the window, so a replay's clicks land on the same ones.
class Menu {
public:
    enum class Response : std::uint8_t { None, Moved, Chose };

    /// It is centred on a point of the canvas, and scrolls if its items do not fit the height.
    Menu(std::vector<MenuItem> items, Vec2 centre, float width, float height = 540);

    Response update(const world::Input& input);
    void draw(Canvas& canvas, const Words& words) const;

    const std::vector<MenuItem>& items() const { return items_; }
    std::size_t selected() const { return selected_; }
    Rect bounds() const { return {row(first_).low, row(first_ + shown_ - 1).high}; }

private:
    Rect row(std::size_t index) const;
    Rect scroll_bar() const;
    void draw_scroll_bar(Canvas& canvas) const;

    std::vector<MenuItem> items_;
    Vec2 centre_;
    float width_;
    /// How many items are in view, and the first of them.
    std::size_t shown_;
    std::size_t first_ = 0;
    float pitch_;
    std::size_t selected_ = 0;
    /// Updates since it opened, and since the selection moved.
    int age_ = 0;
    int settled_ = 0;
};

} // namespace xylos::ui
