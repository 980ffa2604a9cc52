#include "xylos/collision/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace xylos::collision {
namespace {

constexpr float tiny = 1e-6F;

/// A point of the capsule's axis and a point of a shape.
struct Pair {
    Vec3 on_axis;
    Vec3 on_shape;

    float distance_squared() const { return glm::dot(on_axis - on_shape, on_axis - on_shape); }
};

Vec3 nearest_on_segment(Vec3 point, Vec3 a, Vec3 b) {
    const Vec3 along = b - a;
    return a +
           along * std::clamp(glm::dot(point - a, along) / std::max(glm::dot(along, along), tiny * tiny), 0.0F, 1.0F);
}

/// The axis is vertical, so the nearest place on an edge's line is found from above, and then kept within both.
Pair nearest_to_edge(Vec3 low, Vec3 high, Vec3 a, Vec3 b) {
    const Vec2 along = core::flat(b - a);
    const float length = glm::dot(along, along);
    const float t = length > tiny * tiny ? std::clamp(glm::dot(core::flat(low - a), along) / length, 0.0F, 1.0F) : 0;
    const Vec3 on_axis = glm::clamp(a + (b - a) * t, low, high);
    const Vec3 on_edge = nearest_on_segment(on_axis, a, b);
    return {glm::clamp(on_edge, low, high), on_edge};
}

bool lies_over(const Triangle& triangle, Vec3 normal, Vec3 point) {
    const auto inside = [&](Vec3 from, Vec3 to) { return glm::dot(glm::cross(to - from, point - from), normal) >= 0; };
    return inside(triangle.a, triangle.b) && inside(triangle.b, triangle.c) && inside(triangle.c, triangle.a);
}

/// The point of a segment nearest to a box about the origin. Distance is convex along it, so its slope is bisected.
Vec3 nearest_to_box(Vec3 low, Vec3 high, Vec3 half) {
    if (low.x == high.x && low.z == high.z) {
        return glm::clamp(Vec3(0), glm::min(low, high), glm::max(low, high));
    }
    const auto slope = [&](Vec3 point) { return glm::dot(point - glm::clamp(point, -half, half), high - low); };
    if (slope(low) >= 0) {
        return low;
    }
    if (slope(high) <= 0) {
        return high;
    }
    Vec3 from = low;
    Vec3 to = high;
    for (int i = 0; i < 14; ++i) {
        const Vec3 middle = (from + to) * 0.5F;
        (slope(middle) < 0 ? from : to) = middle;
    }
    return to;
}

/// The shortest way out, for a capsule whose axis is within the box.
Contact way_out(const Capsule& capsule, const Box& box, Vec3 low, Vec3 high) {
    Contact best{.gap = -core::infinity};
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {1.0F, -1.0F}) {
            const float gap = std::min(low[axis] * side, high[axis] * side) - box.half[axis] - capsule.radius;
            if (gap > best.gap) {
                const Vec3 normal = box.axes[axis] * side;
                best = {gap, capsule.low() - normal * (gap + capsule.radius), normal, normal};
            }
        }
    }
    return best;
}

} // namespace

bool Box::contains(Vec3 point) const {
    const Vec3 out = glm::abs(to_local(point)) - half;
    return out.x <= 0 && out.y <= 0 && out.z <= 0;
}

Contact nearest(const Capsule& capsule, const Box& box) {
    const Vec3 low = box.to_local(capsule.low());
    const Vec3 high = box.to_local(capsule.high());
    const Vec3 on_axis = nearest_to_box(low, high, box.half);
    const Vec3 on_box = glm::clamp(on_axis, -box.half, box.half);
    const Vec3 apart = on_axis - on_box;
    const float distance = glm::length(apart);
    if (distance < tiny) {
        return way_out(capsule, box, low, high);
    }
    Vec3 face(0, -2, 0);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 side = apart[axis] > 0 ? box.axes[axis] : -box.axes[axis];
        if (apart[axis] != 0 && side.y > face.y) {
            face = side;
        }
    }
    return {distance - capsule.radius, box.to_world(on_box), box.axes * (apart / distance), face};
}

Contact nearest(const Capsule& capsule, const Triangle& triangle) {
    const Vec3 low = capsule.low();
    const Vec3 high = capsule.high();
    const Vec3 normal = core::unit_or(triangle.normal(), core::up);
    const float low_side = glm::dot(low - triangle.a, normal);
    const float high_side = glm::dot(high - triangle.a, normal);

    // The end of the axis that is nearer to the plane, or where the axis passes through it.
    const bool crosses = low_side * high_side < 0;
    const bool low_nearer = std::abs(low_side) <= std::abs(high_side);
    const float side = low_nearer ? low_side : high_side;
    const Vec3 end = low_nearer ? low : high;
    const Vec3 over = crosses ? glm::mix(low, high, low_side / (low_side - high_side)) : end;
    if (lies_over(triangle, normal, over)) {
        const Vec3 outward = (low_side + high_side) >= 0 ? normal : -normal;
        return {(crosses ? -std::abs(side) : std::abs(side)) - capsule.radius, end - normal * side, outward, outward};
    }

    Pair best = nearest_to_edge(low, high, triangle.a, triangle.b);
    for (const Pair& pair :
         {nearest_to_edge(low, high, triangle.b, triangle.c), nearest_to_edge(low, high, triangle.c, triangle.a)}) {
        if (pair.distance_squared() < best.distance_squared()) {
            best = pair;
        }
    }
    const Vec3 apart = best.on_axis - best.on_shape;
    const Vec3 face = glm::dot(apart, normal) >= 0 ? normal : -normal;
    return {glm::length(apart) - capsule.radius, best.on_shape, core::unit_or(apart, face), face};
}

std::optional<float> height_at(const Triangle& triangle, Vec2 place) {
    const Vec3 normal = triangle.normal();
    if (std::abs(normal.y) < tiny || !lies_over(triangle, {0, normal.y, 0}, core::raised(place))) {
        return std::nullopt;
    }
    return triangle.a.y - glm::dot(core::flat(normal), place - core::flat(triangle.a)) / normal.y;
}

float penetration(const Box& a, const Box& b) {
    float least = core::infinity;
    const auto measure = [&](Vec3 direction) {
        const float length = glm::length(direction);
        if (length > 1e-3F) {
            const float reach =
                glm::dot(glm::abs(direction * a.axes), a.half) + glm::dot(glm::abs(direction * b.axes), b.half);
            least = std::min(least, (reach - std::abs(glm::dot(b.centre - a.centre, direction))) / length);
        }
    };
    for (int i = 0; i < 3; ++i) {
        measure(a.axes[i]);
        measure(b.axes[i]);
        for (int j = 0; j < 3; ++j) {
            measure(glm::cross(a.axes[i], b.axes[j]));
        }
    }
    return least;
}

} // namespace xylos::collision
