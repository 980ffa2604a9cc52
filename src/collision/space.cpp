#include "xylos/collision/space.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace xylos::collision {
namespace {

/// A sweep stops within this of a surface.
constexpr float precision = 2e-4F;
/// A motion that closes in on a surface by less than this for each metre is sliding along it.
constexpr float parallel = 1e-3F;
/// One that closes in by more than this is sure to go deeper than the slop.
constexpr float head_on = 0.25F;
constexpr int most_steps = 24;

struct Approach {
    float distance;
    Contact contact;
};

/// Advances until the gap is `target`. The gap is convex along a line, so Newton's method cannot overshoot.
template <class Shape>
std::optional<Approach> advance(const Capsule& capsule, Vec3 direction, const Shape& shape, float target, float from,
                                float to) {
    Approach at{from, {}};
    for (int step = 0; step < most_steps; ++step) {
        at.contact = nearest(capsule.moved(direction * at.distance), shape);
        const float closing = -glm::dot(at.contact.normal, direction);
        if (closing < parallel) {
            return std::nullopt;
        }
        if (at.contact.gap <= target + precision) {
            break;
        }
        at.distance += (at.contact.gap - target) / closing;
        if (at.distance > to) {
            return std::nullopt;
        }
    }
    return at;
}

template <class Shape>
std::optional<Approach> run_into(const Capsule& capsule, Vec3 direction, float length, const Shape& shape) {
    const auto touch = advance(capsule, direction, shape, 0, 0, length);
    if (!touch || -glm::dot(touch->contact.normal, direction) > head_on) {
        return touch;
    }
    // The edge of a flush neighbour is touched in passing but never entered, and must not snag.
    return advance(capsule, direction, shape, -slop, touch->distance, core::infinity) ? touch : std::nullopt;
}

void add_edges(const Triangle& triangle, std::vector<Vec3>& lines) {
    lines.insert(lines.end(), {triangle.a, triangle.b, triangle.b, triangle.c, triangle.c, triangle.a});
}

void add_edges(const Box& box, std::vector<Vec3>& lines) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
            Vec3 local(0);
            local[(axis + 1) % 3] = corner.x;
            local[(axis + 2) % 3] = corner.y;
            for (const float end : {-1.0F, 1.0F}) {
                local[axis] = end;
                lines.push_back(box.to_world(local * box.half));
            }
        }
    }
}

} // namespace

void Space::add(const Box& box, Owner owner) {
    solid_grid_.place(static_cast<std::uint32_t>(solids_.size()), box.bounds());
    solids_.push_back({box, owner});
}

void Space::add(std::span<const Triangle> triangles, Owner owner) {
    for (const Triangle& triangle : triangles) {
        if (glm::length(triangle.normal()) > 1e-6F) {
            solid_grid_.place(static_cast<std::uint32_t>(solids_.size()), triangle.bounds());
            solids_.push_back({triangle, owner});
        }
    }
}

BodyId Space::add_body(Owner owner) {
    bodies_.push_back({std::nullopt, owner});
    return BodyId{static_cast<std::uint32_t>(bodies_.size() - 1)};
}

void Space::place(BodyId body, const std::optional<Box>& box) {
    bodies_[static_cast<std::size_t>(body)].box = box;
    body_grid_.place(static_cast<std::uint32_t>(body), box ? box->bounds() : core::Bounds{});
}

void Space::set_absent(Owner owner, bool absent) {
    const auto index = static_cast<std::size_t>(owner);
    absent_.resize(std::max(absent_.size(), index + 1));
    absent_[index] = absent;
}

template <class Visit>
void Space::for_each_in(const core::Bounds& bounds, Filter filter, Visit visit) const {
    const auto present = [this](Owner owner) {
        return static_cast<std::size_t>(owner) >= absent_.size() || !absent_[static_cast<std::size_t>(owner)];
    };
    if (filter.fixed) {
        solid_grid_.find(bounds, found_);
        for (const std::uint32_t index : found_) {
            if (const Solid& solid = solids_[index]; solid.owner != filter.except && present(solid.owner)) {
                std::visit([&](const auto& shape) { visit(shape, solid.owner, false); }, solid.shape);
            }
        }
    }
    if (filter.bodies) {
        body_grid_.find(bounds, found_);
        for (const std::uint32_t index : found_) {
            if (const Body& body = bodies_[index]; body.box && body.owner != filter.except && present(body.owner)) {
                visit(*body.box, body.owner, true);
            }
        }
    }
}

std::optional<Hit> Space::sweep(const Capsule& capsule, Vec3 motion, Filter filter) const {
    const float length = glm::length(motion);
    if (length < 1e-7F) {
        return std::nullopt;
    }
    const Vec3 direction = motion / length;
    core::Bounds bounds = capsule.bounds();
    bounds.add(capsule.moved(motion).bounds());

    std::optional<Hit> first;
    float reach = length;
    for_each_in(bounds.grown(slop), filter, [&](const auto& shape, Owner owner, bool movable) {
        const float tie = 2 * precision;
        const auto met = run_into(capsule, direction, std::min(length, reach + tie), shape);
        if (!met) {
            return;
        }
        // Where shapes share an edge, the one with ground to stand on answers for it.
        const auto footing = [](const Contact& contact) { return contact.face.y + contact.normal.y; };
        if (!first || met->distance < reach - tie || footing(met->contact) > footing(*first)) {
            first = Hit{met->contact, 0, owner, movable};
        }
        reach = std::min(reach, met->distance);
        first->fraction = reach / length;
    });
    return first;
}

std::optional<Hit> Space::overlap(const Capsule& capsule, Filter filter, float depth) const {
    std::optional<Hit> deepest;
    for_each_in(capsule.bounds(), filter, [&](const auto& shape, Owner owner, bool movable) {
        const Contact contact = nearest(capsule, shape);
        if (contact.gap < (deepest ? deepest->gap : -depth)) {
            deepest = Hit{contact, 0, owner, movable};
        }
    });
    return deepest;
}

std::optional<float> Space::surface_above(Vec3 point) const {
    // Inside a mesh, its nearest face above looks up and its nearest face below looks down.
    struct Nearest {
        float distance = core::infinity;
        bool faces_away = false;
    };
    std::map<Owner, std::array<Nearest, 2>> meshes;
    const core::Bounds column{{point.x, -core::infinity, point.z}, {point.x, core::infinity, point.z}};
    for_each_in(column, {.bodies = false}, [&]<class Shape>(const Shape& shape, Owner owner, bool) {
        if constexpr (std::is_same_v<Shape, Triangle>) {
            if (const auto height = height_at(shape, core::flat(point))) {
                const bool above = *height > point.y;
                Nearest& side = meshes[owner][above ? 0 : 1];
                if (std::abs(*height - point.y) < side.distance) {
                    side = {std::abs(*height - point.y), (shape.normal().y > 0) == above};
                }
            }
        }
    });
    for (const auto& [owner, sides] : meshes) {
        if (sides[0].faces_away && sides[1].faces_away) {
            return point.y + sides[0].distance;
        }
    }
    return std::nullopt;
}

std::vector<Owner> Space::bodies_in(const core::Bounds& bounds) const {
    std::vector<Owner> owners;
    for_each_in(bounds, {.fixed = false}, [&](const auto&, Owner owner, bool) { owners.push_back(owner); });
    return owners;
}

void Space::outline(const core::Bounds& bounds, std::vector<Vec3>& lines) const {
    for_each_in(bounds, {}, [&](const auto& shape, Owner, bool) { add_edges(shape, lines); });
}

} // namespace xylos::collision
