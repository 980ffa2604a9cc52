#include "xylos/ui/speech.hpp"

namespace xylos::ui {

float reading_seconds(std::string_view text) {
    return 3.5F + 0.075F * static_cast<float>(std::min<std::size_t>(text.size(), 400));
}

void Speech::draw(Canvas& canvas, const Words& words, Vec2 foot, float text_size) const {
    const std::string text = words(line);
    constexpr float tallest = 180;
    constexpr float widest = 800;
    float lettering = std::round(text_size * words.text_scale);
    while (lettering > 15 && Prose(canvas, text, {lettering}, widest).size().y > tallest) {
        lettering -= 2;
    }
    const Prose prose(canvas, text, {lettering}, lettering < text_size ? widest : std::min(widest, 25 * lettering));
    const float face = portrait.empty() ? 0 : 3.5F * text_size;
    const Vec2 size(std::max(prose.size().x, 120.0F) + 48 + face * 0.55F, prose.size().y + 24);
    const float rising = 24 * (1 - spring(static_cast<float>(age) / 12));
    const Rect bubble = Rect::around(foot + Vec2(face * 0.2F, rising - size.y / 2), size);
    const float left = bubble.low.x + 24 + face * 0.55F;
    canvas.card(bubble, 22, white, cream);
    if (!speaker.empty()) {
        const Prose name(canvas, words(speaker), {std::min(23.0F, 18 * words.text_scale), white}, 600);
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
