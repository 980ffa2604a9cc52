#pragma once

#include "xylos/core/math.hpp"

#include <map>
#include <string>
#include <vector>

namespace xylos::convert {

/// A character's skeleton and clips, as plain data.
struct Rig {
    static constexpr std::size_t most_joints = 32;

    struct Joint {
        std::string name;
        /// Parents come first.
        int parent = -1;
        /// From the mesh to the joint, at rest.
        Mat4 inverse_bind{1};
    };
    /// A joint's place within its parent. The rotation is a quaternion, x y z w.
    struct Placing {
        Vec3 position{0};
        Vec4 rotation{0, 0, 0, 1};
        Vec3 scale{1};
    };
    struct Clip {
        static constexpr float frames_per_second = 30;

        float seconds = 0;
        /// Whether it ends as it began.
        bool loops = false;
        /// Evenly spaced from its start to its end, each with a placing for every joint.
        std::vector<std::vector<Placing>> frames;
    };

    std::vector<Joint> joints;
    std::map<std::string, Clip, std::less<>> clips;
};

} // namespace xylos::convert
