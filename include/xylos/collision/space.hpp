#pragma once

#include "xylos/collision/grid.hpp"
#include "xylos/collision/shapes.hpp"

#include <span>
#include <variant>

namespace xylos::collision {

/// Whatever the user of a Space numbers its solids by. 0 is nobody.
enum class Owner : std::uint32_t {};
enum class BodyId : std::uint32_t {};

/// An overlap this shallow counts as touching. Too low, and rounding snags a capsule on flush seams; too high,
/// and it visibly sinks.
constexpr float slop = 0.004F;

struct Hit : Contact {
    /// How much of a sweep's motion was free.
    float fraction = 0;
    Owner owner{};
    /// Whether it is a body rather than a fixed solid.
    bool movable = false;
};

/// Which solids a query sees.
struct Filter {
    bool fixed = true;
    bool bodies = true;
    Owner except{};
};

/// All that is solid: fixed boxes and triangles, and bodies, which are boxes that move, come and go.
/// A query's answer depends only on where things are now.
class Space {
public:
    void add(const Box& box, Owner owner);
    void add(std::span<const Triangle> triangles, Owner owner);
    /// A body is nowhere until it is placed.
    BodyId add_body(Owner owner);
    void place(BodyId body, const std::optional<Box>& box);
    const std::optional<Box>& box(BodyId body) const { return bodies_[static_cast<std::size_t>(body)].box; }

    /// While an owner is absent, no query sees its solids or bodies.
    void set_absent(Owner owner, bool absent);

    /// The first solid that the capsule runs into. One that it only grazes, or is leaving, does not stop it.
    std::optional<Hit> sweep(const Capsule& capsule, Vec3 motion, Filter filter = {}) const;
    /// The solid that the capsule is deepest in, if that is deeper than `depth`.
    std::optional<Hit> overlap(const Capsule& capsule, Filter filter = {}, float depth = slop) const;
    /// If the point is inside a closed mesh, the height of that mesh's surface above it.
    std::optional<float> surface_above(Vec3 point) const;
    /// The owners of the bodies whose bounds overlap `bounds`.
    std::vector<Owner> bodies_in(const core::Bounds& bounds) const;
    /// Appends the outlines of the solids in `bounds`, as pairs of points.
    void outline(const core::Bounds& bounds, std::vector<Vec3>& lines) const;

private:
    struct Solid {
        std::variant<Triangle, Box> shape;
        Owner owner;
    };
    struct Body {
        std::optional<Box> box;
        Owner owner{};
    };

    template <class Visit>
    void for_each_in(const core::Bounds& bounds, Filter filter, Visit visit) const;

    std::vector<Solid> solids_;
    std::vector<Body> bodies_;
    std::vector<bool> absent_;
    Grid solid_grid_;
    Grid body_grid_;
    /// Saves an allocation in each query, at the price that a Space serves one thread at a time.
    mutable std::vector<std::uint32_t> found_;
};

} // namespace xylos::collision
