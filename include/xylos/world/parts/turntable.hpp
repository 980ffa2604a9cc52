#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

struct TurntableState {
    /// Ticks into a whole turn.
    std::int32_t turned = 0;
};

/// Turns about its vertical axis while active.
class Turntable final : public Stateful<TurntableState, ButtonResponder> {
public:
    explicit Turntable(const Spawn& spawn);

    core::Frame frame() const override { return {node().box.centre, node().frame.yaw + angle(state().turned)}; }
    bool tick() override;
    void refresh() override { place(box(state().turned)); }
    void show(Look& look) const override;

private:
    bool active_with_no_links() const override { return true; }
    float angle(int turned) const { return 2 * core::pi * static_cast<float>(turned) / static_cast<float>(period_); }
    collision::Box box(int turned) const;

    int period_;
};

} // namespace xylos::world
