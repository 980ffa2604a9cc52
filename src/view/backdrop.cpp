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

/// The land in one square of the map. It is joined into a few meshes, since each costs a draw.
struct Backdrop::District {
    static constexpr float side = 26;
    /// Beyond the first distance it is drawn coarsely, and beyond the second in outline.
    static constexpr float near = 62;
    static constexpr float far = 135;

    core::Mesh turf;
    core::Mesh rock;
    core::Mesh skirts;
    core::Mesh distant;
    core::Mesh outline;

    void add(Landform land, Vec3 color, Vec3 trim, const Survey& survey) {
        const LandMeshes fine = land_meshes(land, &survey);
        append(fine.turf, color, trim, turf);
        append(fine.rock, color, trim, rock);
        append_outline(land, {color, trim}, outline);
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
        add_mesh(
            distant,
            {.material = Material::Rock, .casts_shadow = false, .nearest = change, .furthest = change + far - near});
        add_mesh(outline, {.material = Material::Rock, .casts_shadow = false, .nearest = change + far - near});
    }
};

Backdrop::Backdrop(const world::World& world, Kit& kit, Painter& painter)
    : world_(world), kit_(kit), painter_(painter), survey_(world), cover_(world, survey_, kit) {
    std::map<std::pair<int, int>, District> districts;
    for (const auto& object : world.objects()) {
        if (object->node().conditions.empty()) {
            const glm::ivec2 square(glm::floor(core::flat(object->node().box.centre) / District::side));
            add(*object, districts[{square.x, square.y}], lasting_);
        } else {
            District own;
            auto& items = passing_.emplace_back(object.get(), std::vector<render::Item>()).second;
            add(*object, own, items);
            own.emit(kit, items);
        }
    }
    for (auto& [square, district] : districts) {
        std::exchange(district, {}).emit(kit, lasting_);
    }
    add_horizon(world.level(), survey_, kit, lasting_);
}

void Backdrop::add(const world::StaticObject& object, District& district, std::vector<render::Item>& items) {
    const world::Node& node = object.node();
    const std::size_t first_item = items.size();
    const auto add_mesh = [&](const core::Mesh& mesh, Material material, const world::Piece& piece) {
        items.push_back(render::bounded({.geometry = &kit_.keep(mesh),
                                         .color = piece.color,
                                         .trim = Vec3(material == Material::Water ? piece.glow : 1),
                                         .opacity = piece.opacity,
                                         .material = material}));
    };
    world::Look look;
    object.show_fixed(look);
    for (const world::Piece& piece : look) {
        const bool land = piece.finish == world::Finish::Land;
        const bool upright = piece.shape == Shape::Box || piece.shape == Shape::Cylinder || piece.shape == Shape::Ramp;
        const Ground ground{piece.color, piece.trim.value_or(world::palette::rock)};
        if (land && piece.mesh != nullptr) {
            const core::Mesh mesh = terrain_mesh(*piece.mesh, piece.transform, ground, survey_);
            add_mesh(mesh, Material::Turf, {});
            // Simplifying it loses its paths, so that waits until they are too thin to miss.
            render::Item distant = items.back();
            distant.nearest = items.back().furthest = 80 + 2 * distant.bounds.radius;
            distant.geometry = &kit_.keep(mesh, render::Geometry::Detail::Tile);
            distant.casts_shadow = false;
            items.push_back(distant);
            cover_.add({object.id(), items.back().geometry->bounds(), piece.color});
        } else if (land && upright) {
            district.add(landform_of(piece, node.box, survey_), ground.turf, ground.rock, survey_);
            cover_.add({object.id(), node.box.bounds(), piece.color});
        } else if (piece.finish == world::Finish::Water) {
            add_mesh(water_mesh(node.box, world_, 0.9F), Material::Water, piece);
            const float change = items.back().furthest = 50 + 1.7F * items.back().bounds.radius;
            add_mesh(water_mesh(node.box, world_, 5), Material::Water, piece);
            items.back().nearest = change;
        } else {
            render::Scene painted;
            painter_.paint(piece, Vec3(0), painted);
            items.insert(items.end(), painted.moving.begin(), painted.moving.end());
            if (piece.shape != Shape::None && piece.shape != Shape::Sphere && piece.opacity >= 1 &&
                painted.moving.size() == 1) {
                render::Item distant = items.back();
                distant.geometry = &kit_.distant_shape(piece.shape);
                distant.nearest = items.back().furthest = 20 + 6 * distant.bounds.radius;
                distant.furthest = 90 + 40 * distant.bounds.radius;
                items.back().casts_shadow = false;
                items.push_back(distant);
            }
        }
        if (upright && node.kind->name == "solid" && piece.opacity >= 1) {
            add_skirt({piece.shape, node.box}, world_.space(), district.skirts);
        }
    }
    if (node.kind->placement != world::Placement::Mesh && node.kind->name != "water") {
        for (render::Item& item : std::span(items).subspan(first_item)) {
            item.furthest = std::min(item.furthest, 50 + 26 * item.bounds.radius);
        }
    }
    if (node.kind->name == "prop" || node.kind->name == "forest") {
        add_shade_under(node, survey_, kit_, items);
    }
}

void Backdrop::draw(Vec3 eye, render::Scene& scene) {
    if (std::exchange(scenery_changes_, world_.scenery_changes()) != world_.scenery_changes()) {
        auto fixed = std::make_shared<std::vector<render::Item>>(lasting_);
        for (const auto& [object, items] : passing_) {
            fixed->insert(fixed->end(), items.begin(), object->present() ? items.end() : items.begin());
        }
        scene.fixed = std::move(fixed);
    }
    scene.atmosphere = atmosphere_at(world_.level(), eye);
    scene.atmosphere.haze_floor = survey_.floor();
    cover_.draw(eye, scene);
}

} // namespace xylos::view
