#pragma once

#include "xylos/core/math.hpp"

#include <array>
#include <optional>

namespace xylos::render {

/// In pixels, from the bottom left.
struct Viewport {
    glm::ivec2 corner{0};
    glm::ivec2 size{1};

    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

struct Camera {
    static constexpr float near_plane = 0.2F;
    static constexpr float far_plane = 600;

    Vec3 position{0};
    Vec3 target{0, 0, 1};
    /// From the bottom of the picture to the top, in radians.
    float field_of_view = core::radians(55);

    Mat4 matrix(float aspect) const;
    /// Where a point appears, from -1 to 1 each way with +Y up; nothing if it is behind the camera.
    std::optional<Vec2> project(Vec3 point, float aspect) const;
};

struct Sphere {
    Vec3 centre{0};
    float radius = 0;
};

/// What a view-projection matrix takes in.
class Frustum {
public:
    explicit Frustum(const Mat4& matrix);
    bool sees(const Sphere& sphere) const;

private:
    std::array<Vec4, 6> planes_{};
};

} // namespace xylos::render
