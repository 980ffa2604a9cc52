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

constexpr Vec3 plain_rock = core::rgb(0xcf9a68);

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

    const auto add_mesh = [&](const core::Mesh& mesh, Material material, Vec3 color, Vec3 trim, float opacity) {
        if (!mesh.indices.empty()) {
            items.push_back(render::bounded(
                {.geometry = &kit.keep(mesh), .color = color, .trim = trim, .opacity = opacity, .material = material}));
        }
    };
    const auto add_land = [&](const core::Mesh& mesh, const world::Piece& piece, world::ObjectId owner) {
        add_mesh(mesh, Material::Ground, piece.color, piece.trim.value_or(plain_rock), 1);
        plots.push_back({owner, mesh.bounds(), piece.color});
    };

    for (const auto& object : world.objects()) {
        const world::Node& node = object->node();
        world::Look look;
        object->show_fixed(look);
        for (const world::Piece& piece : look) {
            const bool land = piece.finish == world::Finish::Land;
            const bool upright =
                piece.shape == Shape::Box || piece.shape == Shape::Cylinder || piece.shape == Shape::Ramp;
            if (land && piece.mesh != nullptr) {
                add_land(terrain_mesh(*piece.mesh, piece.transform, survey), piece, object->id());
            } else if (land && upright) {
                add_land(land_mesh(landform_of(piece, node.box, survey), &survey), piece, object->id());
            } else if (piece.finish == world::Finish::Water) {
                add_mesh(water_mesh(node.box, world.space()), Material::Water, piece.color, piece.color, piece.opacity);
            } else {
                painter.paint(piece, Vec3(0), scene);
            }
            if (upright && node.kind->name == "solid" && piece.opacity >= 1) {
                core::Mesh skirt;
                add_skirt({piece.shape, node.box}, world.space(), skirt);
                add_mesh(skirt, Material::Decal, Vec3(1), contact_shade, 0.42F);
            }
        }
        if (node.kind->name == "prop" || node.kind->name == "forest") {
            add_shade_under(node, survey, kit, items);
        }
    }
    add_ground_cover(plots, survey, kit, items);
    add_horizon(world.level(), survey, kit, items);
    scene.fixed = std::make_shared<std::vector<render::Item>>(std::exchange(items, {}));
    return scene;
}

} // namespace xylos::view
