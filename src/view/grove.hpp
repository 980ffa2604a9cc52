#pragma once

#include "kit.hpp"
#include "xylos/render/scene.hpp"
#include "xylos/world/look.hpp"

namespace xylos::view {

/// Draws trees as instances of a few meshes. A tree's shape comes from its species and from where it stands, so it is
/// the same tree however often it shrinks and grows again.
class Grove {
public:
    explicit Grove(Kit& kit) : kit_(kit) {}

    /// `eye` is where the camera is. It matters only to a planted tree, which is drawn afresh in every frame.
    void draw(const world::Piece& piece, Vec3 eye, std::vector<render::Item>& items);

private:
    struct Tree {
        const lsystem::Species* species = nullptr;
        const render::Geometry* leaf = nullptr;
        lsystem::Skeleton skeleton;
        std::uint32_t seed = 0;
    };
    class Drawing;

    const Tree& tree_for(const world::Piece& piece);

    Kit& kit_;
    std::map<std::pair<const lsystem::Species*, std::uint32_t>, Tree> trees_;
};

} // namespace xylos::view
