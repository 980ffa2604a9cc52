#pragma once

#include "xylos/world/parts/responder.hpp"

namespace xylos::world {

/// While active, slides out from its back edge, or swings down about it.
class Bridge final : public Stateful<OpeningState, ButtonResponder> {
public:
    enum class Motion : std::uint8_t { Slides, Swings };

    Bridge(const Spawn& spawn, Motion motion) : Stateful(spawn), motion_(motion) {}

    bool tick() override;
    void refresh() override;
    void show_fixed(Look& look) const override;
    void show(Look& look) const override;

private:
    collision::Box box(int open) const;

    Motion motion_;
};

} // namespace xylos::world
