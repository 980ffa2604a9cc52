#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Clean water is swum on. Polluted water kills, except near a self whose Osei is at work.
class Water final : public StaticObject {
public:
    explicit Water(const Spawn& spawn);

    void touch(const Self& self) override;
    bool endangers(Vec3 /*point*/) const override { return polluted_; }
    std::optional<float> water_level(Vec3 point) const override;
    void show_fixed(Look& look) const override;

private:
    bool polluted_;
};

} // namespace xylos::world
