#pragma once

#include "xylos/core/files.hpp"
#include "xylos/lsystem/lsystem.hpp"
#include "xylos/lsystem/tree_turtle.hpp"

#include <optional>

namespace xylos::lsystem {

/// A kind of tree, as its data file gives it. Lengths are metres and colours linear light.
struct Species {
    Grammar grammar;
    /// Of that grammar.
    std::shared_ptr<const LSystem> system;
    TreeTurtle turtle;
    /// A tree takes steps until it has this many leaves, and is then fitted to this height and width.
    int leaves = 1;
    float height = 1;
    float width = 1;

    /// The name of its leaf's mesh, and that mesh's size where the turtle's length is 1.
    std::string leaf;
    Vec3 leaf_size{1};
    /// Whether its leaves point up rather than along their branch.
    bool upright = false;
    Vec3 bark{1};
    Vec3 foliage{1};
    std::optional<Vec3> fruit;

    /// Throws an Error that names the file, the line and the cause.
    static Species load(const Path& file);
    /// The same seed gives the same tree.
    Skeleton grow(std::uint32_t seed) const;
};

} // namespace xylos::lsystem
