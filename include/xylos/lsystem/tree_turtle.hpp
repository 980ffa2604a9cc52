#pragma once

#include "xylos/core/math.hpp"

#include <string_view>
#include <vector>

namespace xylos::lsystem {

/// A tree's shape, with its foot at the origin.
struct Skeleton {
    /// A stretch that the turtle went. One that it only moved along has no radius.
    struct Branch {
        /// The branch that it grows from, which comes before it, or -1.
        int parent = -1;
        Vec3 span{0};
        float radius = 0;
        /// Along the branches from the foot to its beginning.
        float distance = 0;
    };
    struct Leaf {
        /// It sits at the end of this branch, or at the foot if that is -1.
        int branch = -1;
        /// The second is the way that it points.
        Mat3 axes{1};
        /// The turtle's length there.
        float size = 1;
    };

    std::vector<Branch> branches;
    std::vector<Leaf> leaves;

    /// Where each branch ends when growth has gone that share of the longest way from foot to tip.
    std::vector<Vec3> ends(float growth = 1) const;
};

/// Turns a string into a skeleton. It starts at the origin, heading up +Y, with a length of 1.
struct TreeTurtle {
    static constexpr std::string_view symbols = "FIL[]^v<>+-#%_~";
    static constexpr std::size_t most_pieces = 100'000;
    static constexpr std::size_t deepest = 1'000;

    /// In radians, for each turn.
    float angle = core::radians(25);
    float radius = 0.1F;
    /// What `#` and `_` multiply the radius and the length by. `%` and `~` divide by them.
    float thinning = 0.7F;
    float shortening = 0.8F;
    /// The share by which each turn and length may differ from its usual size.
    float wobble = 0;

    /// Other symbols do nothing. Throws an Error if the brackets do not balance, or past a limit.
    Skeleton read(std::string_view text, std::uint32_t seed = 0) const;
};

} // namespace xylos::lsystem
