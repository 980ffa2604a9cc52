#pragma once

#include "xylos/render/camera.hpp"
#include "xylos/ui/prose.hpp"
#include "xylos/world/script_host.hpp"

namespace xylos::world {
class Gate;
class World;
struct Scene;
} // namespace xylos::world

namespace xylos::ui {

/// Where a point of the world lies on the canvas, if it is before the camera.
std::optional<Vec2> on_canvas(const Canvas& canvas, const render::Camera& camera, Vec3 point);
/// A scene's title, or else its file's name.
std::string title_of(const world::Scene& scene);
/// The goal in words, with its count.
std::string describe(const world::Guidance& guidance, const Words& words);

/// What tells the player where they are and where to go: the place, the goal and its flag, the village's need, and
/// the names on gates.
class Signposts {
public:
    Signposts(const world::World& world, const Words& words);

    void draw(Canvas& canvas, const render::Camera& camera, const world::Guidance& guidance) const;

private:
    void draw_heading(Canvas& canvas, const world::Guidance& guidance) const;
    void draw_flag(Canvas& canvas, const render::Camera& camera, Vec3 goal) const;
    void draw_gates(Canvas& canvas, const render::Camera& camera) const;

    const world::World& world_;
    const Words& words_;
    std::vector<const world::Gate*> gates_;
};

} // namespace xylos::ui
