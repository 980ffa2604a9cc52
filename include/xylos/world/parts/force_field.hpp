#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

/// Solid unless active. It does not close on a self or a crate.
class ForceField final : public Stateful<OpeningState, ButtonResponder> {
public:
    using Stateful::Stateful;

    bool tick() override;
    void refresh() override;
    void show(Look& look) const override;

private:
    void show_posts(float glow, Look& look) const;
};

} // namespace xylos::world
