#include "xylos/lsystem/tree_turtle.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/random.hpp"

#include <algorithm>

namespace xylos::lsystem {

std::vector<Vec3> Skeleton::ends(float growth) const {
    float longest = 0;
    for (const Branch& branch : branches) {
        longest = std::max(longest, branch.distance + glm::length(branch.span));
    }
    std::vector<Vec3> result;
    result.reserve(branches.size());
    for (const Branch& branch : branches) {
        const float length = std::max(glm::length(branch.span), 1e-6F);
        const float share = growth >= 1 ? 1 : std::clamp((growth * longest - branch.distance) / length, 0.0F, 1.0F);
        result.push_back((branch.parent < 0 ? Vec3(0) : result[branch.parent]) + branch.span * share);
    }
    return result;
}

Skeleton TreeTurtle::read(std::string_view text, std::uint32_t seed) const {
    struct Place {
        Mat3 axes{1};
        int branch = -1;
        float distance = 0;
        float length = 1;
        float radius = 0;
    };
    Skeleton tree;
    Place now{.radius = radius};
    std::vector<Place> stack;
    core::Random random(seed);
    const auto about = [&](float usual) { return usual * random.between(1 - wobble, 1 + wobble); };
    const auto go = [&](float thickness) {
        const float length = about(now.length);
        tree.branches.push_back({now.branch, now.axes[1] * length, thickness, now.distance});
        now.branch = static_cast<int>(tree.branches.size()) - 1;
        now.distance += length;
    };
    for (const char symbol : text) {
        switch (symbol) {
        case 'F': go(now.radius); break;
        case 'I': go(0); break;
        case 'L': tree.leaves.push_back({now.branch, now.axes, now.length}); break;
        case '^': now.axes *= core::rotation_x(about(angle)); break;
        case 'v': now.axes *= core::rotation_x(about(-angle)); break;
        case '<': now.axes *= core::rotation_z(about(angle)); break;
        case '>': now.axes *= core::rotation_z(about(-angle)); break;
        case '+': now.axes *= core::rotation_y(about(angle)); break;
        case '-': now.axes *= core::rotation_y(about(-angle)); break;
        case '#': now.radius *= thinning; break;
        case '%': now.radius /= thinning; break;
        case '_': now.length *= shortening; break;
        case '~': now.length /= shortening; break;
        case '[': stack.push_back(now); break;
        case ']':
            now = !stack.empty() ? stack.back() : throw core::Error("a ']' has no '[' before it");
            stack.pop_back();
            break;
        default: break;
        }
        if (stack.size() > deepest || tree.branches.size() + tree.leaves.size() > most_pieces) {
            throw core::Error("a tree may have at most {} branches and leaves, in brackets {} deep", most_pieces,
                              deepest);
        }
    }
    return stack.empty() ? tree : throw core::Error("a '[' has no ']' after it");
}

} // namespace xylos::lsystem
