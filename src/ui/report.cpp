#include "xylos/ui/report.hpp"

#include "xylos/core/text.hpp"
#include "xylos/ui/prose.hpp"

namespace xylos::ui {

void Report::draw(Canvas& canvas) const {
    constexpr std::size_t most_lines = 7;
    constexpr std::size_t longest_line = 240;
    if (heading.empty()) {
        return;
    }
    const auto lines = core::split(core::trimmed(text), '\n');
    std::string shown;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        shown.append(i > 0 ? "\n" : "").append(lines[i].substr(0, longest_line));
    }
    shown += lines.size() > most_lines ? "\n…" : "";
    const Prose title(canvas, heading, {22, grave ? alarm : ink});
    const Prose body(canvas, shown, {17}, 860);
    const Vec2 size(std::max(title.size().x + 46, body.size().x) + 44, 58 + (shown.empty() ? 0 : body.size().y + 6));
    const Vec2 low(-size.x / 2, 96 - canvas.corner().y);
    canvas.card({low, low + size}, 20, white, cream);
    canvas.icon(grave || !shown.empty() ? "warning" : "restart", low + Vec2(38, 29), 38);
    title.draw(low + Vec2(66, 29));
    body.draw(low + Vec2(22, 52 + body.size().y / 2));
}

} // namespace xylos::ui
