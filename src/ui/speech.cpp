#include "xylos/ui/speech.hpp"

namespace xylos::ui {

float reading_seconds(std::string_view text) {
    return 3.5F + 0.075F * static_cast<float>(std::min<std::size_t>(text.size(), 400));
}

void Speech::draw(Canvas& canvas, const Words& words, Vec2 foot, float text_size) const {
    const std::string text = words(line);
    const bool lengthy = text.size() > 400;
    const Prose prose(canvas, text, {lengthy ? 15 : text_size}, lengthy ? 780 : 25 * text_size);
    const float face = portrait.empty() ? 0 : 3.5F * text_size;
    const Vec2 size(std::max(prose.size().x, 120.0F) + 48 + face * 0.55F, prose.size().y + 24);
    const float rising = 24 * (1 - spring(static_cast<float>(age) / 12));
    const Rect bubble = Rect::around(foot + Vec2(face * 0.2F, rising - size.y / 2), size);
    const float left = bubble.low.x + 24 + face * 0.55F;
    canvas.card(bubble, 22, white, cream);
    if (!speaker.empty()) {
        const Prose name(canvas, words(speaker), {18, white}, 400);
        const Rect tag{{left - 10, bubble.low.y - 18}, {left + name.size().x + 10, bubble.low.y + 7}};
        canvas.panel(tag, 12, ink);
        name.draw({left, tag.centre().y});
    }
    prose.draw({left, bubble.centre().y + 1}, letters_shown());
    if (face > 0) {
        const bool talking = letters_shown() < text.size();
        const float nod = talking ? 0.05F * std::sin(static_cast<float>(age) * 0.7F) : 0;
        canvas.icon(portrait, {bubble.low.x + 8, bubble.centre().y - 6}, face, white, 1 + nod);
    }
}

} // namespace xylos::ui
