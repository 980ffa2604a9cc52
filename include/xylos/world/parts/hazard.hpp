#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Kills on touch.
class Hazard final : public StaticObject {
public:
    explicit Hazard(const Spawn& spawn);

    void touch(const Self& self) override;
    bool endangers(Vec3 /*point*/) const override { return true; }
    void show_fixed(Look& look) const override;
};

} // namespace xylos::world
