#pragma once

#include "xylos/core/math.hpp"

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace xylos::collision {

/// Finds numbered items by their bounds. It is a uniform grid on the ground plane at each of a few cell sizes,
/// and an item goes into the finest where it spans few cells, so a pebble and a plain both cost little.
class Grid {
public:
    /// Adds or moves an item. Empty bounds take it out.
    void place(std::uint32_t item, const core::Bounds& bounds);
    /// Replaces `found` with the items that overlap `bounds`, in rising order whatever their history.
    void find(const core::Bounds& bounds, std::vector<std::uint32_t>& found) const;

private:
    static constexpr int layer_count = 6;

    /// A rectangle of cells; empty by default.
    struct Cells {
        int layer = 0;
        glm::ivec2 low{0};
        glm::ivec2 high{-1};

        static Cells covering(const core::Bounds& bounds, int layer);
        std::int64_t count() const { return (std::int64_t{high.x} - low.x + 1) * (std::int64_t{high.y} - low.y + 1); }
        template <class Visit>
        void for_each(Visit visit) const;
        bool operator==(const Cells&) const = default;
    };
    struct Item {
        core::Bounds bounds;
        Cells cells;
    };
    using Layer = std::unordered_map<std::uint64_t, std::vector<std::uint32_t>>;

    std::vector<Item> items_;
    std::array<Layer, layer_count> layers_;
};

} // namespace xylos::collision
