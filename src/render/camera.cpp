#include "xylos/render/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace xylos::render {

Mat4 Camera::matrix(float aspect) const {
    // A cutscene may look straight down, or at the very point where it stands.
    const Vec3 forward = core::unit_or(target - position, Vec3(0, 0, 1));
    const Vec3 above = std::abs(forward.y) > 0.999F ? Vec3(0, 0, 1) : core::up;
    return glm::perspective(field_of_view, aspect, near_plane, far_plane) *
           glm::lookAt(position, position + forward, above);
}

std::optional<Vec2> Camera::project(Vec3 point, float aspect) const {
    const Vec4 clip = matrix(aspect) * Vec4(point, 1);
    return clip.w > near_plane ? std::optional(Vec2(clip) / clip.w) : std::nullopt;
}

Frustum::Frustum(const Mat4& matrix) {
    const Mat4 rows = glm::transpose(matrix);
    for (int i = 0; i < 6; ++i) {
        const Vec4 plane = rows[3] + (i % 2 == 0 ? rows[i / 2] : -rows[i / 2]);
        planes_[i] = plane / glm::length(Vec3(plane));
    }
}

bool Frustum::sees(const Sphere& sphere) const {
    return std::ranges::all_of(
        planes_, [&](Vec4 plane) { return glm::dot(Vec3(plane), sphere.centre) + plane.w > -sphere.radius; });
}

} // namespace xylos::render
