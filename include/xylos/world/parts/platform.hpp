#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

struct PlatformState {
    /// Ticks into its timetable.
    std::int32_t progress = 0;
};

/// While active, follows its waypoints there and back, round a loop, or once.
class Platform final : public Stateful<PlatformState, ButtonResponder> {
public:
    explicit Platform(const Spawn& spawn);

    core::Frame frame() const override { return {node().frame.origin + offset(state().progress), node().frame.yaw}; }
    bool tick() override;
    void refresh() override { place(node().box.moved(offset(state().progress))); }
    void show_fixed(Look& look) const override;
    void show(Look& look) const override { show_deck(node().box.moved(offset(state().progress)), look); }

private:
    struct Stop {
        int tick;
        Vec3 offset;
    };

    bool active_with_no_links() const override { return true; }
    Vec3 offset(int progress) const;

    std::vector<Stop> timetable_;
    bool once_;
};

} // namespace xylos::world
