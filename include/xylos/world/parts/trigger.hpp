#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Calls the level's script when Xylos enters its box or, if it names a gadget, uses that there. Echoes do not set
/// it off.
class TriggerObject final : public StaticObject {
public:
    explicit TriggerObject(const Spawn& spawn);
    void touch(const Self& self) override;
};

} // namespace xylos::world
