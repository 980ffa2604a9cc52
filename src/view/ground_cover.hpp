#pragma once

#include "kit.hpp"
#include "survey.hpp"
#include "xylos/render/scene.hpp"

#include <map>

namespace xylos::view {

/// Grass, flowers and pebbles over whatever land is open to the sky. Each square of the map is sown when the camera
/// first comes near it, and the same way every time.
class GroundCover {
public:
    GroundCover(const world::World& world, const Survey& survey, Kit& kit);

    /// Land that plants and stones may lie on.
    struct Plot {
        world::ObjectId owner;
        core::Bounds bounds;
        Vec3 color;
    };
    void add(const Plot& plot);
    void draw(Vec3 eye, render::Scene& scene);

private:
    std::vector<render::Item> sow(glm::ivec2 square) const;

    const world::World& world_;
    const Survey& survey_;
    Kit& kit_;
    std::vector<Plot> plots_;
    collision::Grid grid_;
    std::map<std::pair<int, int>, std::vector<render::Item>> squares_;
    Vec3 last_eye_{core::infinity};
};

} // namespace xylos::view
