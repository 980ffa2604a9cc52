#include "survey.hpp"

#include "xylos/world/kind.hpp"

#include <algorithm>
#include <utility>

namespace xylos::view {
namespace {

/// How far above or below its nodes a path still marks the ground.
constexpr float path_height = 2.5F;
constexpr float usual_path_width = 2.2F;
constexpr float beach_height = 0.45F;

} // namespace

std::optional<collision::Hit> ground_below(const collision::Space& space, Vec3 point, float within) {
    return space.sweep(collision::Capsule::sphere(point, 0.03F), core::up * -within, {.bodies = false});
}

Survey::Survey(const world::World& world) : world_(world) {
    std::uint32_t cleared = 0;
    for (const world::Node& node : world.level().nodes) {
        const std::string_view kind = node.kind->name;
        const bool scenery = node.kind->placement == world::Placement::Mesh || kind == "prop" || kind == "forest";
        extent_.add(scenery ? node.box.bounds() : core::Bounds{node.frame.origin, node.frame.origin});
        const bool massive = node.form.shape == world::Shape::Box || node.form.shape == world::Shape::Cylinder;
        if (kind == "solid" && massive && node.form.opacity >= 1) {
            mass_grid_.place(static_cast<std::uint32_t>(&node - world.level().nodes.data()), node.box.bounds());
        }
        if (node.form.shape != world::Shape::None && scenery && !node.form.trim && node.box.half.y < 0.3F) {
            // Paving.
            clear_grid_.place(cleared++, node.box.bounds().grown(0.35F));
        } else if (kind == "path") {
            add_path(node);
        } else if (kind == "water") {
            waters_.push_back(node.box);
            clear_grid_.place(cleared++, node.box.bounds());
        } else if (!scenery && kind != "trigger" && kind != "blight" && kind != "npc" && kind != "marker" &&
                   kind != "themezone") {
            const bool box = node.kind->placement == world::Placement::Box;
            clear_grid_.place(cleared++, box ? node.box.bounds().grown(0.4F)
                                             : core::Bounds::around(node.frame.origin, Vec3(1.45F)));
        }
    }
    floor_ = std::min(world.level().entrance(0).origin.y - 19, extent_.low.y - 5);
}

void Survey::add_path(const world::Node& first) {
    // Only a path's first node lists the others. A width holds until the next that gives one.
    Vec3 from = first.frame.origin;
    float width = usual_path_width;
    for (const std::size_t index : first.partners) {
        const world::Node& node = world_.level().nodes[index];
        const Vec3 to = node.frame.origin;
        width = node.property("width", width);
        const core::Bounds bounds{glm::min(from, to), glm::max(from, to)};
        path_grid_.place(static_cast<std::uint32_t>(paths_.size()), bounds.grown(width / 2 + path_height));
        paths_.push_back({std::exchange(from, to), to, width / 2});
    }
}

float Survey::sand(Vec3 point) const {
    float depth = -margin;
    path_grid_.find({point, point}, found_);
    for (const std::uint32_t index : found_) {
        const auto& [from, to, radius] = paths_[index];
        const Vec2 span = core::flat(to - from);
        const float along = glm::dot(core::flat(point - from), span) / std::max(glm::dot(span, span), 1e-6F);
        const Vec3 away = point - glm::mix(from, to, std::clamp(along, 0.0F, 1.0F));
        depth = std::max(depth, std::abs(away.y) < path_height ? radius - glm::length(core::flat(away)) : -margin);
    }
    for (const collision::Box& water : waters_) {
        const Vec3 local = water.to_local(point);
        const Vec2 inside = core::flat(water.half - glm::abs(local)) + 1.0F;
        depth = std::max(depth, std::min({inside.x, inside.y, 2 * (water.half.y + beach_height - local.y)}));
    }
    return std::min(depth, margin);
}

bool Survey::has_sand(const core::Bounds& bounds) const {
    path_grid_.find(bounds, found_);
    return !found_.empty() || std::ranges::any_of(waters_, [&](const collision::Box& water) {
        return water.bounds().grown(margin).overlaps(bounds);
    });
}

void Survey::drop_buried(core::Mesh& mesh, const collision::Box& own) const {
    constexpr std::size_t most_neighbours = 24;
    mass_grid_.find(own.bounds(), found_);
    found_.resize(std::min(found_.size(), most_neighbours));
    const auto buried = [&](std::span<const std::uint32_t> corners) {
        return std::ranges::any_of(found_, [&](std::uint32_t index) {
            const world::Node& mass = world_.level().nodes[index];
            // Its rock is not drawn quite where it is solid.
            const Vec3 half = mass.box.half - Vec3(0.35F, 0.02F, 0.35F);
            return mass.box != own && std::ranges::all_of(corners, [&](std::uint32_t corner) {
                       const Vec3 share =
                           glm::abs(mass.box.to_local(mesh.vertices[corner].position)) / glm::max(half, 1e-4F);
                       const bool round = mass.form.shape == world::Shape::Cylinder;
                       return share.y < 1 && (round ? glm::length(core::flat(share)) : std::max(share.x, share.z)) < 1;
                   });
        });
    };
    std::vector<std::uint32_t> kept;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (const auto corners = std::span(mesh.indices).subspan(first, 3); !buried(corners)) {
            kept.insert(kept.end(), corners.begin(), corners.end());
        }
    }
    mesh.indices = std::move(kept);
}

bool Survey::is_kept_clear(Vec3 point) const {
    clear_grid_.find({point, point}, found_);
    return !found_.empty();
}

} // namespace xylos::view
