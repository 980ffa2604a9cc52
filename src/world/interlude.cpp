#include "xylos/world/interlude.hpp"

#include <algorithm>
#include <array>

namespace xylos::world {
namespace {

constexpr auto table = std::to_array<Figure>({
    {"xylos", "characters/xylos", "idle run jump fall land swim carry carry_run use cheer dig surprise", true},
    {"kron", "characters/kron", "idle talk rewind", true},
    {"villager", "characters/villager", "idle walk talk cheer wave sit sick", true},
    {"child", "characters/child", "idle walk talk cheer wave sit sick", true},
    {"ancient", "characters/ancient", "idle walk talk cheer wave sit", true},
    {"ploo", "characters/ploo", "idle walk talk cheer wave sit", true},
    {"worf", "characters/worf", "idle walk talk cheer laugh shock slump", true},
    {"guard", "characters/guard_chained", "idle run strain sleep"},
    {"shieldbearer", "characters/guard_shield", "idle alert topple"},
    {"deme", "parts/deme"},
    {"osei", "parts/osei"},
    {"acea", "parts/acea"},
    {"seed", "parts/seed"},
    {"book", "parts/book"},
    {"throne", "parts/throne"},
});

} // namespace

std::span<const Figure> figures() {
    return table;
}

const Figure* find_figure(std::string_view name) {
    const auto found = std::ranges::find(table, name, &Figure::name);
    return found == table.end() ? nullptr : &*found;
}

} // namespace xylos::world
