#include "xylos/collision/grid.hpp"

#include <algorithm>

namespace xylos::collision {
namespace {

constexpr float finest_cell = 2;
constexpr std::int64_t most_cells_per_item = 25;
/// Keeps cell numbers within an int, however far something strays.
constexpr float farthest = 1e6F;

} // namespace

Grid::Cells Grid::Cells::covering(const core::Bounds& bounds, int layer) {
    const float per_metre = 1 / (finest_cell * static_cast<float>(1U << (2U * layer)));
    const auto cell = [&](Vec3 point) {
        return glm::ivec2(glm::floor(glm::clamp(core::flat(point), -farthest, farthest) * per_metre));
    };
    return {layer, cell(bounds.low), cell(bounds.high)};
}

template <class Visit>
void Grid::Cells::for_each(Visit visit) const {
    for (int x = low.x; x <= high.x; ++x) {
        for (int z = low.y; z <= high.y; ++z) {
            visit((std::uint64_t{static_cast<std::uint32_t>(x)} << 32U) | static_cast<std::uint32_t>(z));
        }
    }
}

void Grid::place(std::uint32_t item, const core::Bounds& bounds) {
    Cells cells;
    for (int layer = 0; layer < layer_count && !bounds.empty(); ++layer) {
        cells = Cells::covering(bounds, layer);
        if (cells.count() <= most_cells_per_item) {
            break;
        }
    }
    if (item >= items_.size()) {
        items_.resize(item + 1);
    }
    const Cells before = items_[item].cells;
    items_[item] = {bounds, cells};
    if (cells == before) {
        return;
    }
    before.for_each([&](std::uint64_t key) {
        const auto cell = layers_[before.layer].find(key);
        std::erase(cell->second, item);
        if (cell->second.empty()) {
            layers_[before.layer].erase(cell);
        }
    });
    cells.for_each([&](std::uint64_t key) { layers_[cells.layer][key].push_back(item); });
}

void Grid::find(const core::Bounds& bounds, std::vector<std::uint32_t>& found) const {
    found.clear();
    const auto gather = [&](const std::vector<std::uint32_t>& cell) {
        for (const std::uint32_t item : cell) {
            if (items_[item].bounds.overlaps(bounds)) {
                found.push_back(item);
            }
        }
    };
    for (int index = 0; index < layer_count && !bounds.empty(); ++index) {
        const Layer& layer = layers_[index];
        if (layer.empty()) {
            continue;
        }
        const Cells cells = Cells::covering(bounds, index);
        if (cells.count() > static_cast<std::int64_t>(layer.size())) {
            for (const auto& [key, cell] : layer) {
                gather(cell);
            }
            continue;
        }
        cells.for_each([&](std::uint64_t key) {
            if (const auto cell = layer.find(key); cell != layer.end()) {
                gather(cell->second);
            }
        });
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
}

} // namespace xylos::collision
