#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct TurretState {
    float facing = 0;
    /// For how many ticks it has had a self in its sights.
    std::int32_t aiming = 0;
    Tick fired_at{};
    Tick toppled_at{};
};

/// Stands still and fires slow shots at a self in sight, with a pause between them. A touch topples it.
class Turret final : public Stateful<TurretState> {
public:
    explicit Turret(const Spawn& spawn);

    Phase phase() const override { return Phase::Guards; }
    bool endangers(Vec3 point) const override;
    bool tick() override;
    bool is_on() const override { return state().toppled_at != Tick{}; }
    bool owns(std::size_t word) const override;
    void restart() override;
    void show(Look& look) const override;

private:
    /// Where it is follows from when it was fired, so a shot in flight adds nothing to history.
    struct Bolt {
        Vec3 direction{0};
        Tick fired_at{};
    };

    Vec3 muzzle() const { return node().frame.origin + core::up * 0.7F; }
    Vec3 position_of(const Bolt& bolt, Tick tick) const;
    /// Returns whether any is still in flight.
    bool move_bolts();
    bool stops(const Bolt& bolt);
    /// Worf throws them himself, from his throne.
    void show_worf(Look& look) const;

    int pause_;
    time::Pool<Bolt> bolts_;
};

} // namespace xylos::world
