#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// What buttons and levers share: links to responders, and the cables and the sign that show them.
class Control {
public:
    virtual ~Control() = default;
    virtual bool on() const = 0;

protected:
    /// Tells the responders and whoever is watching that it has changed.
    static void switched(World& world, const StaticObject& control);
    static Vec3 color(const World& world, const Node& control);
    void show_links(const World& world, const Node& control, Look& look) const;

private:
    /// For each link, the studs of a cable laid over the ground. Worked out when first shown.
    mutable std::vector<std::vector<Vec3>> cables_;
};

} // namespace xylos::world
