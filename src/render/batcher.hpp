#pragma once

#include "xylos/render/gl.hpp"
#include "xylos/render/renderer.hpp"
#include "xylos/render/shaders.hpp"

#include <span>

namespace xylos::render {

/// An item that is to be drawn, at one of its levels of detail.
struct Entry {
    const Item* item = nullptr;
    std::size_t level = 0;
    float distance = 0;
    bool mirrored = false;
    /// Whether shadows fall on it.
    bool shadowed = false;

    /// `error` is how far its surface may stray, in metres.
    static Entry of(const Item& item, float distance, float error);
};

/// Draws lists of entries, with one call for each run that shares a mesh and a material.
class Batcher {
public:
    enum class Pass : std::uint8_t { Depth, Color };

    explicit Batcher(Shaders& shaders) : shaders_(shaders) {}

    void begin_frame(std::span<const Mat4> joints, Quality quality);
    /// Makes the runs as long as they can be. They are put in an order in which the first hide work from the rest.
    static void group(std::vector<Entry>& entries);
    void draw(std::span<const Entry> entries, Pass pass);
    const Counts& counts() const { return counts_; }

private:
    /// As mesh.vert reads it.
    struct Instance {
        std::array<Vec4, 3> rows;
        Vec4 color_and_opacity;
        Vec4 trim_and_glow;
    };

    void draw_run(std::span<const Entry> run, std::size_t first_instance, Pass pass);

    Shaders& shaders_;
    GlObject buffer_{GlKind::Buffer};
    std::vector<Instance> instances_;
    std::span<const Mat4> joints_;
    Quality quality_ = Quality::Low;
    Counts counts_;
};

} // namespace xylos::render
