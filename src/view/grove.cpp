#include "grove.hpp"

#include "xylos/core/random.hpp"

#include <fmt/format.h>

namespace xylos::view {
namespace {

/// A branch or a fruit is drawn out to this many times its width.
constexpr float visible_widths = 260;

} // namespace

const Grove::Tree& Grove::tree_for(const world::Piece& piece) {
    const glm::uvec3 place(glm::ivec3(Vec3(piece.transform[3]) * 16.0F));
    const std::uint32_t seed = place.x * 73856093U ^ place.y * 19349663U ^ place.z * 83492791U;
    const lsystem::Species& species = kit_.species(piece.species);
    Tree& tree = trees_[{&species, seed}];
    if (tree.species == nullptr) {
        tree = {&species, &kit_.model(fmt::format("parts/tree:leaf_{}", species.leaf)), species.grow(seed), seed};
    }
    return tree;
}

void Grove::draw(const world::Piece& tree, std::vector<render::Item>& items) {
    const float age = tree.growth.value_or(1);
    if (age <= 0) {
        return;
    }
    const auto& [species, leaf_mesh, skeleton, seed] = tree_for(tree);
    const float growth = glm::smoothstep(0.0F, 1.0F, age);
    const std::vector<Vec3> ends = skeleton.ends(growth);
    const auto end_of = [&](int branch) { return branch < 0 ? Vec3(0) : ends[branch]; };
    const auto add = [&](const render::Geometry& mesh, const Mat4& local, Vec3 color, float furthest, bool shadow) {
        items.push_back(render::bounded({.geometry = &mesh,
                                         .transform = tree.transform * local,
                                         .color = color,
                                         .casts_shadow = shadow && !tree.growth,
                                         .takes_shadow = !tree.growth,
                                         .furthest = furthest}));
    };

    if (tree.growth) {
        // Its shadow is drawn afresh in every frame, so one unseen ball stands in for all of its leaves.
        const Vec3 size =
            Vec3(1.5F * species->width, 0.6F * species->height, 1.5F * species->width) * (growth * growth);
        items.push_back(
            render::bounded({.geometry = &kit_.puff,
                             .transform = tree.transform * core::compose(core::up * (0.85F * species->height * growth),
                                                                         Mat3(1), size + 0.01F),
                             .nearest = core::infinity}));
    }

    const render::Geometry& branch_mesh = kit_.model("parts/tree:branch");
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const lsystem::Skeleton::Branch& branch = skeleton.branches[i];
        const float width = 2 * branch.radius * (0.25F + 0.75F * growth);
        const bool trunk = branch.parent < 0;
        if (width > 0 && glm::distance(end_of(branch.parent), ends[i]) > 0.01F) {
            add(branch_mesh, core::along(end_of(branch.parent) - core::up * (trunk ? 0.2F : 0), ends[i], width),
                species->bark, trunk ? core::infinity : width * visible_widths, trunk);
        }
    }

    core::Random random(seed);
    const Vec3 foliage = tree.trim.value_or(species->foliage) * Vec3(random.between(0.8F, 1.25F), 1, 1);
    const float ripeness = glm::smoothstep(0.8F, 1.0F, age);
    for (const lsystem::Skeleton::Leaf& leaf : skeleton.leaves) {
        const Vec3 at = end_of(leaf.branch);
        const Vec3 size = species->leaf_size * leaf.size * (0.05F + 0.95F * growth * growth);
        const float yaw = random.between(0, 2 * core::pi);
        const float sunny = 0.62F + 0.5F * at.y / species->height + random.between(0, 0.1F);
        add(*leaf_mesh, core::compose(at, species->upright ? core::rotation_y(yaw) : leaf.axes, size),
            foliage * Vec3(sunny * sunny, sunny, 1), core::infinity, true);
        if (species->fruit && ripeness > 0) {
            constexpr float width = 0.26F;
            const Vec3 outward = core::unit_or(core::raised(core::flat(at)), core::heading(yaw));
            add(kit_.model("parts/tree:fruit"),
                core::compose(at + (outward * 0.44F - core::up * 0.14F) * size, Mat3(1), Vec3(width * ripeness)),
                *species->fruit, width * visible_widths / 2, false);
        }
    }
}

} // namespace xylos::view
