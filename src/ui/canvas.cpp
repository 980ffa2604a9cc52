#include "xylos/ui/canvas.hpp"

#include "atlas.hpp"

#include <algorithm>

namespace xylos::ui {
namespace {

using Corner = render::Overlay::Corner;

int whole_pixels(float pixels) {
    return static_cast<int>(std::ceil(pixels - 0.3F));
}

} // namespace

float canvas_scale(glm::ivec2 pixels) {
    return std::max(0.05F, std::min(static_cast<float>(pixels.y) / 720, static_cast<float>(pixels.x) / 1000));
}

Canvas::Canvas(const core::DataFolder& data, render::Shaders& shaders)
    : overlay_(shaders), atlas_(std::make_unique<Atlas>(data, overlay_)) {}

Canvas::~Canvas() = default;

void Canvas::begin(glm::ivec2 pixels) {
    overflows.clear();
    atlas_->tidy();
    corners_.clear();
    middle_ = Vec2(pixels) / 2.0F;
    scale_ = canvas_scale(pixels);
    opacity = 1;
}

void Canvas::panel(const Rect& rect, float radius, Color top, Color bottom) {
    const Rect box{middle_ + rect.low * scale_, middle_ + rect.high * scale_};
    const float round = std::min({radius * scale_, box.size().x / 2, box.size().y / 2});
    if (box.size().x <= 0 || box.size().y <= 0) {
        return;
    }
    const auto corner_at = [&](Vec2 position, float cover) {
        const float down = std::clamp((position.y - box.low.y) / box.size().y, 0.0F, 1.0F);
        return Corner{.position = position, .color = faded(glm::mix(top, bottom, down), cover * opacity)};
    };
    // The outline runs clockwise. Each point is doubled a pixel further out and clear, which smooths the edge.
    const int steps = std::clamp(static_cast<int>(std::sqrt(round) * 1.2F), 1, 10);
    std::vector<std::pair<Corner, Corner>> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 side(quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1);
        const Vec2 centre = box.centre() + side * (box.size() / 2.0F - round);
        for (int step = 0; step <= steps; ++step) {
            const float angle = core::pi / 2 * static_cast<float>(quarter * steps + step) / static_cast<float>(steps);
            const Vec2 out(std::cos(angle), std::sin(angle));
            outline.emplace_back(corner_at(centre + out * std::max(0.0F, round - 0.5F), 1),
                                 corner_at(centre + out * (round + 0.5F), 0));
        }
    }
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto& [inner, outer] = outline[i];
        const auto& [next_inner, next_outer] = outline[(i + 1) % outline.size()];
        corners_.insert(corners_.end(), {inner, outer, next_outer, inner, next_outer, next_inner});
        // Level strips fill it. Without a graphics card they cost less than a fan's slivers.
        if (const std::size_t half = outline.size() / 2; i % half + 1 < half / 2) {
            const std::size_t mirror = i / half * half + half - 1 - i % half;
            corners_.insert(corners_.end(), {inner, next_inner, outline[mirror].first, next_inner,
                                             outline[mirror - 1].first, outline[mirror].first});
        }
    }
    const std::size_t half = outline.size() / 2;
    corners_.insert(corners_.end(), {outline[0].first, outline[half - 1].first, outline[half].first, outline[0].first,
                                     outline[half].first, outline.back().first});
}

void Canvas::card(const Rect& rect, float radius, Color top, Color bottom) {
    panel({rect.low - 3.0F, rect.high + Vec2(3, 7)}, radius + 3, faded(ink, top.a));
    panel(rect, radius, top, bottom);
}

void Canvas::quad(Vec2 low, Vec2 size, Vec2 texel, Vec2 texels, Color tint) {
    for (const Vec2 unit : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(1, 0)}) {
        corners_.push_back({low + unit * size, texel + unit * texels, faded(tint, opacity)});
    }
}

void Canvas::icon(std::string_view name, Vec2 centre, float height, Color tint, float swell) {
    const int pixels = whole_pixels(height * scale_);
    const Atlas::Sprite& sprite = atlas_->icon(name, pixels);
    const Vec2 size = sprite.size * (swell * static_cast<float>(pixels) / std::max(1.0F, sprite.size.y));
    const Vec2 low = middle_ + centre * scale_ - size / 2.0F;
    quad(swell == 1 ? glm::round(low) : low, size, sprite.texel, sprite.size, tint);
}

void Canvas::picture(const core::Image& image, Vec2 centre, float side) {
    const Atlas::Sprite& sprite = atlas_->picture(image);
    quad(middle_ + (centre - side / 2) * scale_, Vec2(side * scale_), sprite.texel, sprite.size, white);
}

void Canvas::forget_picture() {
    atlas_->forget_picture();
}

float Canvas::width(std::u32string_view line, float size) {
    float pixels = 0;
    for (const char32_t letter : line) {
        pixels += atlas_->glyph(letter, whole_pixels(size * scale_), 0).advance;
    }
    return pixels / scale_;
}

void Canvas::text(std::u32string_view line, Vec2 place, const Pen& pen, std::size_t letters) {
    const float across = width(line, pen.size);
    if (std::abs(place.x + across * (0.5F - pen.align)) + across / 2 > corner().x ||
        std::abs(place.y) + pen.size / 2 > corner().y) {
        overflows.emplace_back(line);
    }
    const Vec2 start = middle_ + (place + Vec2(-pen.align * width(line, pen.size), 0.34F * pen.size)) * scale_;
    const auto write = [&](float outline, float drop, Color tint) {
        Vec2 at = start + Vec2(0, drop * scale_);
        for (const char32_t letter : line.substr(0, letters)) {
            const auto& sprite = atlas_->glyph(letter, whole_pixels(pen.size * scale_), whole_pixels(outline * scale_));
            quad(glm::round(at) + sprite.offset, sprite.size, sprite.texel, sprite.size, tint);
            at.x += sprite.advance;
        }
    };
    if (pen.outline > 0) {
        write(pen.outline, pen.outline * 0.35F, faded(ink, pen.color.a));
    }
    write(0, 0, pen.color);
}

} // namespace xylos::ui
