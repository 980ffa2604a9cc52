#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct SpringState {
    Tick fired_at{};
};

/// Throws a self to the height in its name. An echo's flight is in its recording already.
class Spring final : public Stateful<SpringState> {
public:
    explicit Spring(const Spawn& spawn);

    Phase phase() const override { return Phase::Controls; }
    bool tick() override { return false; }
    void touch(const Self& self) override;
    bool endangers(Vec3 /*point*/) const override { return true; }
    void show(Look& look) const override;
};

} // namespace xylos::world
