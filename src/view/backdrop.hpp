#pragma once

#include "ground_cover.hpp"
#include "painter.hpp"
#include "xylos/world/world.hpp"

namespace xylos::view {

/// All that changes only with the story, dressed with plants, shade and a horizon, in each place's own light.
class Backdrop {
public:
    Backdrop(const world::World& world, Kit& kit, Painter& painter);

    /// Sets the scene's fixed items and its air.
    void draw(Vec3 eye, render::Scene& scene);

private:
    struct District;
    /// Land goes into `district`, and all else into `items`.
    void add(const world::StaticObject& object, District& district, std::vector<render::Item>& items);

    const world::World& world_;
    Kit& kit_;
    Painter& painter_;
    Survey survey_;
    GroundCover cover_;
    std::vector<render::Item> lasting_;
    /// Of each object that comes and goes.
    std::vector<std::pair<const world::StaticObject*, std::vector<render::Item>>> passing_;
    int scenery_changes_ = -1;
};

} // namespace xylos::view
