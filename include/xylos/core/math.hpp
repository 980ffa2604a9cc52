#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <limits>
#include <numbers>

namespace xylos {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;

} // namespace xylos

namespace xylos::core {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Vec3 up{0, 1, 0};

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}
constexpr float squared(float x) {
    return x * x;
}

// The C library's trigonometry differs between platforms and processors. These use only + - * / and sqrt.
double sin(double angle);
double cos(double angle);
double atan2(double y, double x);
inline float sin(float angle) {
    return static_cast<float>(sin(double{angle}));
}
inline float cos(float angle) {
    return static_cast<float>(cos(double{angle}));
}
inline float atan2(float y, float x) {
    return static_cast<float>(atan2(double{y}, double{x}));
}

/// The same direction, between -pi and pi.
float wrap_angle(float angle);

/// The horizontal part of a vector, as (x, z), and back.
inline Vec2 flat(Vec3 v) {
    return {v.x, v.z};
}
inline Vec3 raised(Vec2 v, float y = 0) {
    return {v.x, y, v.y};
}

/// Yaw is anticlockwise about +Y seen from above, and 0 faces +Z.
inline Vec3 heading(float yaw) {
    return {sin(yaw), 0, cos(yaw)};
}
inline float yaw_of(Vec3 direction) {
    return atan2(direction.x, direction.z);
}
Mat3 rotation_x(float angle);
Mat3 rotation_y(float angle);
Mat3 rotation_z(float angle);

/// Scales, then rotates, then moves.
Mat4 compose(Vec3 position, const Mat3& rotation = Mat3(1), Vec3 scale = Vec3(1));
/// Stretches a mesh that is 1 across and goes from the origin to +Y, so that it joins two points.
Mat4 along(Vec3 from, Vec3 to, float width);
inline Vec3 transformed(const Mat4& matrix, Vec3 point) {
    return {matrix * Vec4(point, 1)};
}

template <class V>
V unit_or(V v, V fallback) {
    const float length = glm::length(v);
    return length > 1e-6F ? v / length : fallback;
}

/// Moves by at most `step`, and lands on the target exactly.
template <class V>
V approach(V from, V to, float step) {
    const float distance = glm::length(to - from);
    return distance <= step ? to : from + (to - from) / distance * step;
}
float approach_angle(float from, float to, float step);

/// A position and a turn about the vertical.
struct Frame {
    Vec3 origin{0};
    float yaw = 0;

    Vec3 to_world(Vec3 local) const { return origin + (yaw == 0 ? local : rotation_y(yaw) * local); }
    Vec3 to_local(Vec3 point) const { return yaw == 0 ? point - origin : rotation_y(-yaw) * (point - origin); }
    Mat4 matrix() const { return compose(origin, rotation_y(yaw)); }
    bool operator==(const Frame&) const = default;
};

/// An axis-aligned box; empty until something is added.
struct Bounds {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    static Bounds around(Vec3 centre, Vec3 half) { return {centre - half, centre + half}; }
    bool empty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) * 0.5F; }
    Vec3 size() const { return high - low; }
    Bounds grown(float margin) const { return {low - margin, high + margin}; }
    void add(Vec3 point) { add({point, point}); }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.z <= other.high.z && high.z >= other.low.z &&
               low.y <= other.high.y && high.y >= other.low.y;
    }
    bool contains(Vec3 point) const { return overlaps({point, point}); }
    Bounds under(const Mat4& matrix) const;
};

} // namespace xylos::core
