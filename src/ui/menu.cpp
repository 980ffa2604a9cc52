#include "xylos/ui/menu.hpp"

#include <algorithm>

namespace xylos::ui {
namespace {

using world::Action;

constexpr float most_height = 540;
/// From a row's right end to the middle of its value, and from there to each arrow.
constexpr float value_inset = 105;
constexpr float arrow_reach = 78;

} // namespace

Menu::Menu(std::vector<MenuItem> items, Vec2 centre, float width)
    : items_(std::move(items)), centre_(centre), width_(width),
      pitch_(std::min(68.0F, most_height / static_cast<float>(items_.size()))) {}

Rect Menu::row(std::size_t index) const {
    const float down = static_cast<float>(index) - static_cast<float>(items_.size() - 1) / 2;
    return Rect::around(centre_ + Vec2(0, down * pitch_), {width_, pitch_ * 0.84F - 5});
}

Menu::Response Menu::update(const world::Input& input) {
    ++age_;
    ++settled_;
    const std::size_t before = selected_;
    selected_ += input.presses(Action::MenuDown) ? 1 : 0;
    selected_ = (selected_ + (input.presses(Action::MenuUp) ? items_.size() - 1 : 0)) % items_.size();
    const Vec2 cursor(input.cursor_x, input.cursor_y);
    bool clicked = false;
    for (std::size_t i = 0; i < items_.size() && input.points(); ++i) {
        if (row(i).grown(5).contains(cursor)) {
            selected_ = i;
            clicked = input.presses(Action::Click);
        }
    }
    settled_ = selected_ != before ? 0 : settled_;

    const MenuItem& item = items_[selected_];
    const float along = cursor.x - (row(selected_).high.x - value_inset);
    const bool down = input.presses(Action::MenuLeft) || (clicked && along < 0 && along > -1.5F * arrow_reach);
    const bool chosen = clicked || input.presses(Action::Confirm);
    if (item.value ? chosen || down || input.presses(Action::MenuRight) : chosen) {
        const int turn = down ? -1 : 1;
        item.act(item.value ? turn : 0);
        return Response::Chose;
    }
    return selected_ != before ? Response::Moved : Response::None;
}

void Menu::draw(Canvas& canvas, const Words& words) const {
    const float whole = canvas.opacity;
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const MenuItem& item = items_[i];
        const bool chosen = i == selected_;
        const float arrived = std::clamp((static_cast<float>(age_ + 3) - static_cast<float>(i)) / 12, 0.0F, 1.0F);
        const Rect rect = row(i).moved({0, 26 * (1 - spring(arrived))});
        const float swell = chosen ? spring(static_cast<float>(settled_) / 10) : 0;
        const float height = rect.size().y;
        const float middle = rect.centre().y;
        const Pen pen{height * 0.3F + 11};
        canvas.opacity = whole * std::min(1.0F, arrived * 2);
        canvas.card({rect.low - Vec2(12, 1) * swell, rect.high + Vec2(12, 1) * swell}, height * 0.42F,
                    chosen ? color(0xffe978) : cream, chosen ? amber : parchment);
        if (!item.icon.empty()) {
            canvas.icon(item.icon, {rect.low.x + height * 0.72F, middle}, height * 0.86F, white, 1 + 0.2F * swell);
        }
        write(canvas, words(item.label), {rect.low.x + height * (item.icon.empty() ? 0.6F : 1.45F), middle}, pen);
        if (item.value) {
            const float x = rect.high.x - value_inset;
            canvas.panel(Rect::around({x, middle}, {2 * arrow_reach - 34, height - 9}), height, ink);
            write(canvas, item.value(), {x, middle}, {pen.size - 3, white, 0.5F});
            canvas.text(U"‹", {x - arrow_reach, middle - 4}, {40, faded(ink, chosen ? 1 : 0.35F), 0.5F});
            canvas.text(U"›", {x + arrow_reach, middle - 4}, {40, faded(ink, chosen ? 1 : 0.35F), 0.5F});
        }
    }
    canvas.opacity = whole;
}

} // namespace xylos::ui
