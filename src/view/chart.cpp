#include "xylos/view/chart.hpp"

#include "survey.hpp"
#include "theme.hpp"
#include "xylos/world/kind.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

constexpr int side = 720;

/// The highest surface over each pixel.
class Relief {
public:
    explicit Relief(const Chart& chart) : chart_(chart), cells_(std::size_t{side} * side) {}

    struct Cell {
        float height = -core::infinity;
        Vec3 color{0};
        /// For land, which takes paths and zones, the node that it is.
        const world::Node* land = nullptr;
    };

    const Cell& at(int x, int y) const {
        return cells_[std::clamp(y, 0, side - 1) * side + std::clamp(x, 0, side - 1)];
    }
    Vec2 middle_of(int x, int y) const {
        return chart_.centre + ((Vec2(x, y) + 0.5F) / float{side} - 0.5F) * chart_.span;
    }

    void add(const collision::Triangle& triangle, Vec3 color, const world::Node* land) {
        const core::Bounds bounds = triangle.bounds();
        const glm::ivec2 low = glm::max(glm::ivec2(glm::round((chart_.place_of(bounds.low) + 0.5F) * float{side})), 0);
        const glm::ivec2 high =
            glm::min(glm::ivec2(glm::round((chart_.place_of(bounds.high) + 0.5F) * float{side})), side);
        // A level of many great floors, one over another, gets a map of the first of them.
        constexpr std::int64_t most_tests = 30'000'000;
        tests_ += std::int64_t{std::max(0, high.x - low.x)} * std::max(0, high.y - low.y);
        for (int y = low.y; y < high.y && tests_ < most_tests; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                Cell& cell = cells_[y * side + x];
                if (const auto height = height_at(triangle, middle_of(x, y)); height > cell.height) {
                    cell = {*height, color, land};
                }
            }
        }
    }

    void add(const world::Piece& piece, const world::Node& node) {
        const world::Node* land = piece.finish == world::Finish::Land ? &node : nullptr;
        const bool tree = !piece.species.empty();
        const world::Form form{tree ? piece.transform * core::compose(core::up * 4.0F, Mat3(1), Vec3(3.6F))
                                    : piece.transform,
                               tree ? world::Shape::Cylinder : piece.shape};
        for (const collision::Triangle& triangle : triangles_of(form)) {
            add(triangle, tree ? core::rgb(0x3f9a4a) : piece.color, land);
        }
        for (std::size_t i = 0; piece.mesh != nullptr && i < piece.mesh->indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return piece.mesh->vertices[piece.mesh->indices[i + k]]; };
            const auto placed = [&](std::size_t k) { return core::transformed(piece.transform, corner(k).position); };
            add({placed(0), placed(1), placed(2)},
                corner(0).color * glm::mix(Vec3(1), piece.color, corner(0).material.x), land);
        }
    }

private:
    const Chart& chart_;
    std::vector<Cell> cells_;
    std::int64_t tests_ = 0;
};

} // namespace

Chart chart_of(const world::World& world) {
    core::Bounds extent;
    for (const world::Node& node : world.level().nodes) {
        extent.add(node.kind->name == "solid" ? node.box.bounds() : core::Bounds{node.frame.origin, node.frame.origin});
    }
    Chart chart{{side, side}, core::flat(extent.centre()), 1.04F * std::max({extent.size().x, extent.size().z, 20.0F})};
    Relief relief(chart);
    for (const auto& object : world.objects()) {
        world::Look look;
        if (object->present() &&
            std::max(object->node().box.half.x, object->node().box.half.z) * side > 0.5F * chart.span) {
            object->show_fixed(look);
        }
        for (const world::Piece& piece : look) {
            relief.add(piece, object->node());
        }
    }
    const Survey survey(world);
    const Vec3 sand = theme_of(world.level().theme).atmosphere.sand;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Relief::Cell& cell = relief.at(x, y);
            const Vec3 point = core::raised(relief.middle_of(x, y), cell.height);
            Vec3 color = cell.color;
            if (cell.land != nullptr) {
                color =
                    cell.land->form.shape == world::Shape::None ? ground_at(world.level(), point, {color}).turf : color;
                color = survey.sand(point) > 0 ? sand : color;
            }
            // It is lit from the top left.
            const float rise = cell.height - std::max(relief.at(x - 1, y - 1).height, cell.height - 3);
            const bool is_land = cell.height > world.level().entrance(0).origin.y - 16;
            const Vec3 shown = glm::sqrt(color) * (is_land ? 1 + std::clamp(0.16F * rise, -0.35F, 0.1F) : 0);
            for (const float channel : {shown.r, shown.g, shown.b, is_land ? 1.0F : 0.0F}) {
                chart.image.rgba.push_back(static_cast<std::uint8_t>(255 * std::clamp(channel, 0.0F, 1.0F)));
            }
        }
    }
    return chart;
}

} // namespace xylos::view
