#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

/// A door that opens for good when a self comes to it while its key is held.
class Lock final : public Stateful<OpeningState> {
public:
    explicit Lock(const Spawn& spawn);

    Phase phase() const override { return Phase::Machines; }
    void touch(const Self& self) override;
    bool tick() override;
    bool is_on() const override { return state().latched != 0; }
    void refresh() override { place(state().latched != 0 ? std::nullopt : std::optional(node().box)); }
    void show(Look& look) const override;
};

} // namespace xylos::world
