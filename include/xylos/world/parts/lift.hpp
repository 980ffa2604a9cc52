#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

struct LiftState {
    /// Ticks of travel from the start.
    std::int32_t travelled = 0;
};

/// Moves to its stop while active, and otherwise back.
class Lift final : public Stateful<LiftState, ButtonResponder> {
public:
    explicit Lift(const Spawn& spawn);

    core::Frame frame() const override { return {node().frame.origin + offset(state().travelled), node().frame.yaw}; }
    bool tick() override;
    void refresh() override { place(box()); }
    void show_fixed(Look& look) const override;
    void show(Look& look) const override;

private:
    Vec3 offset(int travelled) const {
        return travel_ * (static_cast<float>(travelled) / static_cast<float>(duration_));
    }
    collision::Box box() const { return node().box.moved(offset(state().travelled)); }

    Vec3 travel_;
    int duration_;
};

/// The ticks that a journey takes at a node's `speed`; at least one.
int travel_ticks(const Node& machine, float distance);

} // namespace xylos::world
