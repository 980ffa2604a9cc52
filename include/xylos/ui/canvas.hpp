#pragma once

#include "xylos/core/files.hpp"
#include "xylos/core/image.hpp"
#include "xylos/render/overlay.hpp"
#include "xylos/ui/style.hpp"

#include <memory>

namespace xylos::ui {

class Atlas;

struct Rect {
    Vec2 low{0};
    Vec2 high{0};

    static Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2.0F, centre + size / 2.0F}; }
    Vec2 centre() const { return (low + high) / 2.0F; }
    Vec2 size() const { return high - low; }
    Rect grown(float by) const { return {low - by, high + by}; }
    Rect moved(Vec2 by) const { return {low + by, high + by}; }
    bool contains(Vec2 point) const { return glm::clamp(point, low, high) == point; }
};

struct Pen {
    float size = 24;
    Color color = ink;
    /// The share of the text's width that lies left of its place.
    float align = 0;
    /// The width of a dark line round each letter, for text that stands on the picture itself.
    float outline = 0;
};

/// Pixels to one of a canvas's units. A canvas is 720 units high, or more if it would be under 1000 wide.
float canvas_scale(glm::ivec2 pixels);

/// Flat things to draw over a picture. Places are from its middle, with +Y down.
class Canvas {
public:
    Canvas(const core::DataFolder& data, render::Shaders& shaders);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void begin(glm::ivec2 pixels);
    void finish(const render::Target& target) { overlay_.draw(corners_, target); }
    /// The bottom right corner.
    Vec2 corner() const { return middle_ / scale_; }

    /// With round corners, and a gradient from top to bottom.
    void panel(const Rect& rect, float radius, Color top, Color bottom);
    void panel(const Rect& rect, float radius, Color fill) { panel(rect, radius, fill, fill); }
    /// A panel with a dark line round it and a lip beneath.
    void card(const Rect& rect, float radius, Color top, Color bottom);
    /// `swell` scales it about its centre.
    void icon(std::string_view name, Vec2 centre, float height, Color tint = white, float swell = 1);
    /// A square picture that the game has made. The canvas keeps it, and shows the same one until told to forget it.
    void picture(const core::Image& image, Vec2 centre, float side);
    void forget_picture();
    /// One line, with the middle of its height at `place`. Only so many letters are shown.
    void text(std::u32string_view line, Vec2 place, const Pen& pen, std::size_t letters = std::u32string_view::npos);
    float width(std::u32string_view line, float size);

    /// Multiplies the opacity of all that is drawn.
    float opacity = 1;
    /// Since it began: the lines that were cut short, or that ran off the canvas.
    std::vector<std::u32string> overflows;

private:
    void quad(Vec2 low, Vec2 size, Vec2 texel, Vec2 texels, Color tint);

    render::Overlay overlay_;
    std::unique_ptr<Atlas> atlas_;
    std::vector<render::Overlay::Corner> corners_;
    Vec2 middle_{0};
    float scale_ = 1;
};

} // namespace xylos::ui
