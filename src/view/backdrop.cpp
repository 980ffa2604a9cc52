#include "backdrop.hpp"

#include "ground_cover.hpp"
#include "horizon.hpp"
#include "land.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/objects.hpp"

namespace xylos::view {
namespace {

using render::Material;
using world::Shape;

/// A thick piece of land goes on down into the haze, and a thin one floats. One that stands on something has no root.
Landform landform_of(const world::Piece& piece, const collision::Box& box, const Survey& survey) {
    Landform land{piece.shape, box};
    const float width = std::min(box.half.x, box.half.z);
    const Vec3 underside = box.centre - core::up * box.half.y;
    const bool thick = box.half.y > 2.4F;
    const float root = thick ? underside.y - survey.floor() : std::min(1.3F * width, 7.0F);
    const collision::Capsule beneath{underside - core::up * (root + 2.5F), 0.3F * width, root + 2.4F};
    if (box.axes[1].y > 0.99F && root > 0 && beneath.height > 2 * beneath.radius &&
        !survey.space().overlap(beneath, {.bodies = false})) {
        land.root = root;
        land.taper = thick ? 0.8F : 0;
    }
    return land;
}

/// The land in one square of the map. It is joined into a few meshes, since each costs a draw.
struct District {
    static constexpr float side = 26;
    /// Beyond this distance it is drawn coarsely.
    static constexpr float near = 62;

    core::Mesh turf;
    core::Mesh rock;
    core::Mesh skirts;
    core::Mesh distant;

    void add(Landform land, Vec3 color, Vec3 trim, const Survey& survey) {
        const LandMeshes fine = land_meshes(land, &survey);
        append(fine.turf, color, trim, turf);
        append(fine.rock, color, trim, rock);
        land.grain *= 3;
        const LandMeshes coarse = land_meshes(land, &survey);
        append(coarse.turf, color, trim, distant);
        append(coarse.rock, color, trim, distant);
    }

    void emit(Kit& kit, std::vector<render::Item>& items) const {
        const core::Bounds bounds = turf.indices.empty() ? skirts.bounds() : turf.bounds();
        // All of them change over at once, and a vast lawn never does while Xylos is on it.
        render::Sphere sphere{bounds.centre(), 0};
        const float change = near + 1.5F * std::max(0.0F, glm::length(bounds.size()) / 2 - side);
        for (const core::Mesh* mesh : {&turf, &rock, &skirts}) {
            for (const core::Vertex& vertex : mesh->vertices) {
                sphere.radius = std::max(sphere.radius, glm::distance(vertex.position, sphere.centre));
            }
        }
        const auto add_mesh = [&](const core::Mesh& mesh, render::Item item) {
            if (!mesh.indices.empty()) {
                item.geometry = &kit.keep(mesh);
                item.bounds = sphere;
                items.push_back(item);
            }
        };
        add_mesh(turf, {.material = Material::Turf, .furthest = change});
        add_mesh(rock, {.material = Material::Rock, .furthest = change});
        add_mesh(skirts, {.trim = contact_shade, .opacity = 0.42F, .material = Material::Decal, .furthest = change});
        add_mesh(distant, {.material = Material::Rock, .casts_shadow = false, .nearest = change});
    }
};

void add_shade_under(const world::Node& node, const Survey& survey, Kit& kit, std::vector<render::Item>& items) {
    const float size = node.kind->name == "forest" ? 0.8F : std::min(node.box.half.x, node.box.half.z);
    const float radius = 1.25F * size + 0.35F;
    // Shade that overhung an edge would float.
    for (const float yaw : {0.0F, 1.57F, 3.14F, 4.71F}) {
        const Vec3 edge = node.frame.origin + core::heading(yaw) * (0.8F * radius);
        if (size < 0.25F || !ground_below(survey.space(), edge + core::up * 0.2F, 0.4F)) {
            return;
        }
    }
    items.push_back(decal(kit.soft_disc, node.frame.origin, core::up, radius, contact_shade, 0.3F));
}

} // namespace

render::Scene backdrop_of(const world::World& world, Kit& kit, Painter& painter) {
    const Survey survey(world);
    render::Scene scene{.atmosphere = theme_of(world.level().theme).atmosphere};
    scene.atmosphere.haze_floor = survey.floor();
    std::vector<render::Item>& items = scene.moving;
    std::vector<Plot> plots;

    std::map<std::pair<int, int>, District> districts;
    const auto district_of = [&](const world::Node& node) -> District& {
        const glm::ivec2 square(glm::floor(core::flat(node.box.centre) / District::side));
        return districts[{square.x, square.y}];
    };
    const auto add_mesh = [&](const core::Mesh& mesh, Material material, const world::Piece& piece) {
        items.push_back(render::bounded({.geometry = &kit.keep(mesh),
                                         .color = piece.color,
                                         .trim = piece.trim.value_or(world::palette::rock),
                                         .opacity = piece.opacity,
                                         .material = material}));
    };

    for (const auto& object : world.objects()) {
        const world::Node& node = object->node();
        const std::size_t first_item = items.size();
        world::Look look;
        object->show_fixed(look);
        for (const world::Piece& piece : look) {
            const bool land = piece.finish == world::Finish::Land;
            const bool upright =
                piece.shape == Shape::Box || piece.shape == Shape::Cylinder || piece.shape == Shape::Ramp;
            if (land && piece.mesh != nullptr) {
                add_mesh(terrain_mesh(*piece.mesh, piece.transform, survey), Material::Turf, piece);
                plots.push_back({object->id(), items.back().geometry->bounds(), piece.color});
            } else if (land && upright) {
                district_of(node).add(landform_of(piece, node.box, survey), piece.color,
                                      piece.trim.value_or(world::palette::rock), survey);
                plots.push_back({object->id(), node.box.bounds(), piece.color});
            } else if (piece.finish == world::Finish::Water) {
                add_mesh(water_mesh(node.box, world.space(), 0.9F), Material::Water, piece);
                const float change = items.back().furthest = 50 + 2 * items.back().bounds.radius;
                add_mesh(water_mesh(node.box, world.space(), 5), Material::Water, piece);
                items.back().nearest = change;
            } else {
                painter.paint(piece, Vec3(0), scene);
            }
            if (upright && node.kind->name == "solid" && piece.opacity >= 1) {
                add_skirt({piece.shape, node.box}, world.space(), district_of(node).skirts);
            }
        }
        if (node.kind->name == "prop" || node.kind->name == "forest") {
            for (render::Item& item : std::span(items).subspan(first_item)) {
                item.furthest = std::min(item.furthest, 50 + 26 * item.bounds.radius);
            }
            add_shade_under(node, survey, kit, items);
        }
    }
    for (auto& [square, district] : districts) {
        std::exchange(district, {}).emit(kit, items);
    }
    add_ground_cover(plots, survey, kit, items);
    add_horizon(world.level(), survey, kit, items);
    scene.fixed = std::make_shared<std::vector<render::Item>>(std::exchange(items, {}));
    return scene;
}

} // namespace xylos::view
