#include "xylos/ui/menu.hpp"

#include "xylos/core/text.hpp"

#include <algorithm>

namespace xylos::ui {
namespace {

using world::Action;

constexpr float least_pitch = 48;
/// From a row's right end to the middle of its value, and from there to each arrow.
constexpr float value_inset = 120;
constexpr float arrow_reach = 93;

/// One line that is no wider than `room`: first smaller, and then cut short. Returns its width.
float write_within(Canvas& canvas, std::string_view text, Vec2 place, Pen pen, float room) {
    constexpr std::size_t longest = 200;
    std::u32string line = core::decode_utf8(text).substr(0, longest);
    std::ranges::replace_if(line, [](char32_t letter) { return letter < U' '; }, U' ');
    for (pen.size = std::round(pen.size); pen.size > 16 && canvas.width(line, pen.size) > room;) {
        pen.size -= 2;
    }
    if (canvas.width(line, pen.size) > room) {
        canvas.overflows.push_back(line);
    }
    while (line.size() > 2 && canvas.width(line, pen.size) > room) {
        line.replace(line.size() - 2, 2, U"…");
    }
    canvas.text(line, place, pen);
    return canvas.width(line, pen.size);
}

} // namespace

Menu::Menu(std::vector<MenuItem> items, Vec2 centre, float width, float height)
    : items_(std::move(items)), centre_(centre), width_(width),
      shown_(std::min(items_.size(), static_cast<std::size_t>(height / least_pitch))),
      pitch_(std::min(68.0F, height / static_cast<float>(shown_))) {}

Rect Menu::row(std::size_t index) const {
    const float down = static_cast<float>(index - first_) - static_cast<float>(shown_ - 1) / 2;
    return Rect::around(centre_ + Vec2(0, down * pitch_), {width_, pitch_ * 0.84F - 5});
}

Menu::Response Menu::update(const world::Input& input) {
    ++age_;
    ++settled_;
    const std::size_t before = selected_;
    selected_ += input.presses(Action::MenuDown) ? 1 : 0;
    selected_ = (selected_ + (input.presses(Action::MenuUp) ? items_.size() - 1 : 0)) % items_.size();
    // The keys keep an item in view beyond the selection, and the wheel moves the view itself.
    if (selected_ != before && shown_ < items_.size()) {
        first_ = std::clamp(first_, std::max(selected_ + 2, shown_) - shown_, std::max<std::size_t>(selected_, 1) - 1);
    }
    const Vec2 cursor(input.cursor_x, input.cursor_y);
    if (input.holds(Action::Click) && input.points() && scroll_bar().grown(12).contains(cursor)) {
        const float share = std::clamp((cursor.y - scroll_bar().low.y) / scroll_bar().size().y, 0.0F, 1.0F);
        first_ = static_cast<std::size_t>(
            std::max(0.0F, share * static_cast<float>(items_.size()) - static_cast<float>(shown_) / 2));
    }
    first_ -= input.presses(Action::ZoomIn) && first_ > 0 ? 1 : 0;
    first_ = std::min(first_ + (input.presses(Action::ZoomOut) ? 1 : 0), items_.size() - shown_);
    selected_ = std::clamp(selected_, first_, first_ + shown_ - 1);

    bool clicked = false;
    for (std::size_t i = first_; i < first_ + shown_ && input.points(); ++i) {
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

Rect Menu::scroll_bar() const {
    return {{bounds().high.x + 22, bounds().low.y}, bounds().high + Vec2(34, 0)};
}

void Menu::draw_scroll_bar(Canvas& canvas) const {
    const Rect track = scroll_bar();
    const auto at = [&](std::size_t index) {
        return track.low.y + track.size().y * static_cast<float>(index) / static_cast<float>(items_.size());
    };
    canvas.panel(track.grown(2), 8, faded(ink, 0.7F));
    canvas.panel({{track.low.x, at(first_)}, {track.high.x, std::max(at(first_ + shown_), at(first_) + 12)}}, 6, gold,
                 amber);
}

void Menu::draw(Canvas& canvas, const Words& words) const {
    const float whole = canvas.opacity;
    if (shown_ < items_.size()) {
        draw_scroll_bar(canvas);
    }
    for (std::size_t i = first_; i < first_ + shown_; ++i) {
        const MenuItem& item = items_[i];
        const bool chosen = i == selected_;
        const float arrived =
            std::clamp((static_cast<float>(age_ + 3) - static_cast<float>(i - first_)) / 12, 0.0F, 1.0F);
        const Rect rect = row(i).moved({0, 26 * (1 - spring(arrived))});
        const float swell = chosen ? spring(static_cast<float>(settled_) / 10) : 0;
        const float height = rect.size().y;
        const float middle = rect.centre().y;
        const Pen pen{std::min((height * 0.3F + 11) * words.text_scale, height * 0.74F)};
        canvas.opacity = whole * std::min(1.0F, arrived * 2);
        canvas.card({rect.low - Vec2(12, 1) * swell, rect.high + Vec2(12, 1) * swell}, height * 0.42F,
                    chosen ? color(0xffe978) : cream, chosen ? amber : parchment);
        if (!item.icon.empty()) {
            canvas.icon(item.icon, {rect.low.x + height * 0.72F, middle}, height * 0.86F, white, 1 + 0.2F * swell);
        }
        const float left = rect.low.x + height * (item.icon.empty() ? 0.6F : 1.45F);
        float right = rect.high.x - 16 - (item.value ? value_inset + arrow_reach : 0);
        if (item.note) {
            right -= 14 + write_within(canvas, item.note(), {right, middle}, {pen.size - 3, dusk, 1}, 0.56F * width_);
        }
        write_within(canvas, words(item.label), {left, middle}, pen, right - left);
        if (item.value) {
            const float x = rect.high.x - value_inset;
            canvas.panel(Rect::around({x, middle}, {2 * arrow_reach - 34, height - 9}), height, ink);
            write_within(canvas, item.value(), {x, middle}, {pen.size - 3, white, 0.5F}, 2 * arrow_reach - 48);
            canvas.text(U"‹", {x - arrow_reach, middle - 4}, {40, faded(ink, chosen ? 1 : 0.35F), 0.5F});
            canvas.text(U"›", {x + arrow_reach, middle - 4}, {40, faded(ink, chosen ? 1 : 0.35F), 0.5F});
        }
    }
    canvas.opacity = whole;
}

} // namespace xylos::ui
