#pragma once

#include "kit.hpp"
#include "xylos/render/scene.hpp"
#include "xylos/view/direction.hpp"
#include "xylos/view/moments.hpp"
#include "xylos/view/posture.hpp"
#include "xylos/world/pose.hpp"

namespace xylos::view {

/// Draws Xylos, Kron and the echoes. How a self moves its limbs follows from its pose and the time, so it rewinds.
class Actors {
public:
    Actors(const world::World& world, const Moments& moments, Kit& kit) : world_(world), moments_(moments), kit_(kit) {}

    /// Call it after each of the world's updates.
    void capture();
    /// `ticks` is story time, and `blend` how far that is from the capture before the last to the last.
    void draw(Direction direction, float ticks, float blend, render::Scene& scene) const;

private:
    struct Actor {
        world::Self self;
        /// As at the capture before.
        core::Frame before;
        /// An echo's last tick.
        Tick end{};
    };

    Posture posture_of(const world::Self& self, float ticks) const;
    void draw_self(const Actor& actor, const core::Frame& place, const Direction& direction, float ticks,
                   render::Scene& scene) const;
    void draw_kron(const core::Frame& place, const Direction& direction, render::Scene& scene) const;
    /// During a rewind, fading copies of Xylos show the way that he has just undone.
    void draw_wake(render::Scene& scene) const;
    void draw_gadget_work(render::Scene& scene) const;

    const world::World& world_;
    const Moments& moments_;
    Kit& kit_;
    std::vector<Actor> actors_;
    /// Where the newest echoes are about to go.
    std::vector<render::Item> paths_;
};

} // namespace xylos::view
