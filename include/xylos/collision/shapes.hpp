#pragma once

#include "xylos/core/math.hpp"

#include <optional>

namespace xylos::collision {

/// An upright capsule. It is a sphere when its height is twice its radius.
struct Capsule {
    Vec3 foot{0};
    float radius = 0;
    float height = 0;

    static Capsule sphere(Vec3 centre, float radius) { return {centre - core::up * radius, radius, 2 * radius}; }
    /// The ends of its axis.
    Vec3 low() const { return {foot.x, foot.y + radius, foot.z}; }
    Vec3 high() const { return {foot.x, foot.y + height - radius, foot.z}; }
    Capsule moved(Vec3 by) const { return {foot + by, radius, height}; }
    core::Bounds bounds() const { return {foot - Vec3(radius, 0, radius), foot + Vec3(radius, height, radius)}; }
    /// From its axis.
    float distance_to(Vec3 point) const { return glm::distance(point, glm::clamp(point, low(), high())); }
};

struct Box {
    Vec3 centre{0};
    Vec3 half{0.5F};
    /// Its own axes: unit length and at right angles.
    Mat3 axes{1};

    Vec3 to_local(Vec3 point) const { return (point - centre) * axes; }
    Vec3 to_world(Vec3 local) const { return centre + axes * local; }
    bool contains(Vec3 point) const;
    Box moved(Vec3 by) const { return {centre + by, half, axes}; }
    /// Takes the unit cube about the origin to this box.
    Mat4 matrix() const { return core::compose(centre, axes, half * 2.0F); }
    core::Bounds bounds() const { return core::Bounds::around(Vec3(0), Vec3(0.5F)).under(matrix()); }
    bool operator==(const Box&) const = default;
};

/// Solid from both sides.
struct Triangle {
    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};

    /// Not of unit length.
    Vec3 normal() const { return glm::cross(b - a, c - a); }
    core::Bounds bounds() const { return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}; }
};

/// Where a capsule comes nearest to a shape.
struct Contact {
    /// Between the surfaces; negative when they overlap.
    float gap = 0;
    /// On the shape.
    Vec3 point{0};
    /// From the shape toward the capsule.
    Vec3 normal{0};
    /// The normal of the most upward face that holds the point. It differs from `normal` on an edge, and tells
    /// the edge of a step from a steep slope.
    Vec3 face{0};
};

Contact nearest(const Capsule& capsule, const Box& box);
Contact nearest(const Capsule& capsule, const Triangle& triangle);

/// The height at which a vertical line meets the triangle, if it does.
std::optional<float> height_at(const Triangle& triangle, Vec2 place);
/// How deeply two boxes overlap; not positive if they are apart.
float penetration(const Box& a, const Box& b);

} // namespace xylos::collision
