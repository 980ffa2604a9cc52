#include "grove.hpp"

#include "xylos/core/random.hpp"

#include <fmt/format.h>

namespace xylos::view {
namespace {

using core::up;

/// Beyond these distances, a tree of round leaves is a trunk and a few clumps.
constexpr float wild_range = 40;
constexpr float planted_range = 12.5F;
constexpr float planted_shadow_range = 17;
constexpr std::size_t clumps = 3;
/// The most that a quality preset stretches a range by.
constexpr float most_reach = 1.8F;
constexpr float fruit_width = 0.3F;
constexpr float most_fruit = 11;

} // namespace

/// One tree at one age.
class Grove::Drawing {
public:
    Drawing(const Tree& tree, const world::Piece& piece, Kit& kit, std::vector<render::Item>& items)
        : tree_(tree), species_(*tree.species), piece_(piece), kit_(kit), items_(items),
          growth_(glm::smoothstep(0.0F, 1.0F, piece.growth.value_or(1))),
          ripeness_(species_.fruit ? glm::smoothstep(0.8F, 1.0F, piece.growth.value_or(1)) : 0),
          ends_(tree.skeleton.ends(growth_)),
          foliage_(piece.trim.value_or(species_.foliage) * Vec3(core::Random(tree.seed).between(0.8F, 1.25F), 1, 1)) {}

    /// What is added from now on is seen between these distances.
    void seen(float nearest, float furthest) { range_ = {nearest, furthest}; }

    /// Only those at least that share of the trunk's width.
    void add_branches(float thinnest) {
        const render::Geometry& mesh = kit_.model("parts/tree:branch");
        for (std::size_t i = 0; i < ends_.size(); ++i) {
            const lsystem::Skeleton::Branch& branch = tree_.skeleton.branches[i];
            const Vec3 from = end_of(branch.parent) - up * (branch.parent < 0 ? 0.2F : 0);
            if (branch.radius > thinnest * species_.turtle.radius && glm::distance(from, ends_[i]) > 0.01F) {
                add(mesh, core::along(from, ends_[i], 2 * branch.radius * (0.25F + 0.75F * growth_)), species_.bark);
            }
        }
    }

    void add_leaves() {
        for (const lsystem::Skeleton::Leaf& leaf : tree_.skeleton.leaves) {
            // A bud is too small to show its shape.
            const bool bud = species_.leaf == "round" && size_of(leaf).x < 1;
            add_leaf(bud ? kit_.model("parts/tree:clump") : *tree_.leaf, end_of(leaf.branch), size_of(leaf),
                     species_.upright ? std::nullopt : std::optional(leaf.axes));
        }
    }

    /// Leaves that follow one another in the string share a bough, so each run of them makes one clump.
    void add_clumps() {
        const auto& leaves = tree_.skeleton.leaves;
        std::array<core::Bounds, clumps> bounds;
        for (std::size_t i = 0; i < leaves.size(); ++i) {
            bounds[i * clumps / leaves.size()].add(
                core::Bounds::around(end_of(leaves[i].branch), size_of(leaves[i]) / 2.0F));
        }
        for (const core::Bounds& clump : bounds) {
            if (!clump.empty()) {
                if (!piece_.growth) {
                    add(kit_.model("parts/tree:branch"), core::along(end_of(0), clump.centre(), species_.turtle.radius),
                        species_.bark);
                }
                add_leaf(kit_.model("parts/tree:clump"), clump.centre(), clump.size() * 0.88F, Mat3(1));
            }
        }
    }

    /// One unseen ball casts the shadow of all its leaves.
    void add_shadow() {
        const Vec3 size =
            Vec3(1.5F * species_.width, 0.6F * species_.height, 1.5F * species_.width) * (growth_ * growth_);
        const Mat4 ball = core::compose(up * (0.85F * species_.height * growth_), Mat3(1), size + 0.01F);
        items_.push_back(render::bounded({.geometry = &kit_.model("parts/tree:clump"),
                                          .transform = piece_.transform * ball,
                                          .nearest = core::infinity}));
    }

private:
    Vec3 end_of(int branch) const { return branch < 0 || ends_.empty() ? Vec3(0) : ends_[branch]; }
    Vec3 size_of(const lsystem::Skeleton::Leaf& leaf) const {
        return species_.leaf_size * leaf.size * (0.05F + 0.95F * growth_ * growth_);
    }

    void add(const render::Geometry& mesh, const Mat4& local, Vec3 color) {
        // All its pieces share one sphere, and so change from near to far together.
        const float radius = glm::length(piece_.transform[1]) * (0.6F * species_.height + 0.5F * species_.width + 1.5F);
        items_.push_back({.geometry = &mesh,
                          .transform = piece_.transform * local,
                          .color = color,
                          .casts_shadow = !piece_.growth && range_.y < core::infinity,
                          .takes_shadow = !piece_.growth,
                          .nearest = range_.x,
                          .furthest = range_.y,
                          .bounds = {core::transformed(piece_.transform, up * (0.6F * species_.height)), radius}});
    }

    void add_leaf(const render::Geometry& mesh, Vec3 at, Vec3 size, const std::optional<Mat3>& axes) {
        const float yaw = random_.between(0, 2 * core::pi);
        const bool fruits = random_.chance(most_fruit / static_cast<float>(tree_.skeleton.leaves.size()));
        const float sunny = 0.62F + 0.5F * at.y / species_.height + random_.between(0, 0.1F);
        add(mesh, core::compose(at, axes ? *axes : core::rotation_y(yaw), size),
            foliage_ * Vec3(sunny * sunny, sunny, 1));
        if (ripeness_ > 0 && fruits) {
            const Vec3 outward = core::unit_or(core::raised(core::flat(at)), core::heading(yaw));
            add(kit_.model("parts/tree:fruit"),
                core::compose(at + (outward * 0.44F - up * 0.14F) * size, Mat3(1), Vec3(fruit_width * ripeness_)),
                species_.fruit.value_or(Vec3(1)));
        }
    }

    const Tree& tree_;
    const lsystem::Species& species_;
    const world::Piece& piece_;
    Kit& kit_;
    std::vector<render::Item>& items_;
    float growth_;
    float ripeness_;
    std::vector<Vec3> ends_;
    Vec3 foliage_;
    Vec2 range_{0, core::infinity};
    core::Random random_{tree_.seed};
};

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

void Grove::draw(const world::Piece& piece, Vec3 eye, std::vector<render::Item>& items) {
    if (piece.growth == 0) {
        return;
    }
    const Tree& tree = tree_for(piece);
    Drawing drawing(tree, piece, kit_, items);
    const float range = piece.growth ? planted_range : wild_range;
    const float distance = glm::distance(Vec3(piece.transform[3]), eye);
    if (!piece.growth || distance < most_reach * range) {
        drawing.seen(0, range);
        // Round leaves hide the twigs once they are out.
        drawing.add_branches(tree.species->leaf == "round" ? 0.45F * piece.growth.value_or(0.6F) : 0);
        // A camera that is in among its leaves would see nothing else.
        drawing.seen(0.5F * tree.species->width + 1.2F, range);
        drawing.add_leaves();
    }
    drawing.seen(range, core::infinity);
    drawing.add_branches(tree.species->leaf == "frond" ? 0 : 0.7F);
    tree.species->leaf == "round" ? drawing.add_clumps() : drawing.add_leaves();
    if (piece.growth > 0.4F && distance < planted_shadow_range) {
        drawing.add_shadow();
    }
}

} // namespace xylos::view
