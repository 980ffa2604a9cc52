#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct ShieldBearerState {
    float facing = 0;
    /// It knows its self by where that stood last tick, which holds good when a rewind turns Xylos into an echo.
    Flag watching = 0;
    Vec3 watched{0};
    Tick toppled_at{};
};

/// Bars the way, and keeps facing the first self that it saw. Only a touch from behind topples it.
class ShieldBearer final : public Stateful<ShieldBearerState> {
public:
    explicit ShieldBearer(const Spawn& spawn);

    Phase phase() const override { return Phase::Machines; }
    bool tick() override;
    bool is_on() const override { return state().toppled_at != Tick{}; }
    void refresh() override { place(state().toppled_at == Tick{} ? std::optional(body()) : std::nullopt); }
    void show(Look& look) const override;

private:
    collision::Box body() const;
    const Self* watched_self(const ShieldBearerState& state) const;
};

} // namespace xylos::world
