#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// A designer's own shape or mesh, or a prop from the kit.
class Scenery final : public StaticObject {
public:
    enum class Role : std::uint8_t { Solid, Terrain, Decor, Invisible };

    Scenery(const Spawn& spawn, Role role);
    void show_fixed(Look& look) const override;

private:
    Role role_;
};

/// A tree that was always there.
class WildTree final : public StaticObject {
public:
    explicit WildTree(const Spawn& spawn);
    void show_fixed(Look& look) const override;

private:
    Vec3 scale() const { return node().form.empty() ? node().form.scale : Vec3(1); }
};

/// The mark on the ground where a puzzle begins.
class Entrance final : public StaticObject {
public:
    using StaticObject::StaticObject;
    void show_fixed(Look& look) const override;
};

} // namespace xylos::world
