#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// A mist that Xylos can cross but that breaks echoes, except where Acea has cleared it.
class Blight final : public StaticObject {
public:
    explicit Blight(const Spawn& spawn);

    void touch(const Self& self) override;
    void show(Look& look) const override;
};

} // namespace xylos::world
