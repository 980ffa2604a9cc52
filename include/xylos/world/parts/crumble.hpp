#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct CrumbleState {
    /// Ticks since it was first stood on.
    std::int32_t age = 0;
};

/// Ground that falls away a second after it is stood on.
class Crumble final : public Stateful<CrumbleState> {
public:
    explicit Crumble(const Spawn& spawn);

    Phase phase() const override { return Phase::Machines; }
    void touch(const Self& self) override;
    bool tick() override;
    void refresh() override { place(state().age <= tuning::crumble_ticks ? std::optional(node().box) : std::nullopt); }
    void show(Look& look) const override;
};

} // namespace xylos::world
