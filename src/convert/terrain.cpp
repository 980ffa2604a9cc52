#include "terrain.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/random.hpp"

#include <glm/gtc/noise.hpp>

#include <algorithm>

namespace xylos::convert {

Terrain::Terrain(core::GreyImage heights, const core::Frame& centre, Vec3 size, bool holes)
    : heights_(std::move(heights)), centre_(centre), size_(size), holes_(holes) {
    if (std::min(heights_.width, heights_.height) < 2 ||
        std::max(heights_.width, heights_.height) > most_points_a_side) {
        throw core::Error("it is {}x{}, and must be from 2 to {} pixels a side", heights_.width, heights_.height,
                          most_points_a_side);
    }
}

core::GreyImage Terrain::hills(std::uint32_t seed, Vec2 size, int terraces) {
    constexpr float cell = 1.6F;
    const glm::ivec2 cells(glm::clamp(size / cell, 4.0F, 256.0F));
    core::Random random(seed);
    const float shift_x = random.between(0, 200);
    const Vec2 shift(shift_x, random.between(0, 200));
    const float wavelength = std::clamp(std::min(size.x, size.y) * 0.7F, 12.0F, 70.0F);

    core::GreyImage image{cells.x + 1, cells.y + 1};
    for (int z = 0; z <= cells.y; ++z) {
        for (int x = 0; x <= cells.x; ++x) {
            const Vec2 across = Vec2(x, z) / Vec2(cells) * 2.0F - 1.0F;
            const Vec2 at = across * size / (2 * wavelength) + shift;
            const float noise = glm::simplex(at) + 0.4F * glm::simplex(at * 2.1F) + 0.12F * glm::simplex(at * 4.7F);
            const Vec2 cubed = glm::abs(across * across * across);
            const float inland = std::max(0.0F, 1 - cubed.x - cubed.y);
            float height =
                std::clamp(0.72F + 0.22F * noise, 0.0F, 1.0F) * glm::smoothstep(0.0F, 0.9F + 0.2F * noise, inland);
            if (terraces > 0) {
                const float steps = height * static_cast<float>(terraces);
                height = (glm::floor(steps) + 0.1F * glm::fract(steps) +
                          0.9F * glm::smoothstep(0.6F, 1.0F, glm::fract(steps))) /
                         static_cast<float>(terraces);
            }
            image.values.push_back(height);
        }
    }
    return image;
}

Vec3 Terrain::corner(int x, int z) const {
    const glm::ivec2 cells(heights_.width - 1, heights_.height - 1);
    const glm::ivec2 at = glm::clamp({x, z}, glm::ivec2(0), cells);
    return (core::raised(Vec2(at) / Vec2(cells), heights_.values[at.y * heights_.width + at.x]) - 0.5F) * size_;
}

bool Terrain::is_hole(int x, int z) const {
    const float floor = -size_.y / 2;
    return holes_ &&
           std::max({corner(x, z).y, corner(x + 1, z).y, corner(x, z + 1).y, corner(x + 1, z + 1).y}) <= floor;
}

std::shared_ptr<const core::Mesh> Terrain::square(glm::ivec2 low, glm::ivec2 high) const {
    auto mesh = std::make_shared<core::Mesh>();
    const auto row = static_cast<std::uint32_t>(high.x - low.x + 1);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const auto here = static_cast<std::uint32_t>(mesh->vertices.size());
            const Vec3 normal = glm::cross(corner(x, z + 1) - corner(x, z - 1), corner(x + 1, z) - corner(x - 1, z));
            mesh->vertices.push_back(
                {.position = corner(x, z), .normal = core::unit_or(normal, core::up), .material = {1, 0, 0, 0}});
            if (x < high.x && z < high.y && !is_hole(x, z)) {
                mesh->indices.insert(mesh->indices.end(),
                                     {here, here + row, here + 1, here + 1, here + row, here + row + 1});
            }
        }
    }
    return mesh;
}

core::Model Terrain::model() const {
    constexpr int side = 16;
    const glm::ivec2 cells(heights_.width - 1, heights_.height - 1);
    core::Model model;
    for (int z = 0; z < cells.y; z += side) {
        for (int x = 0; x < cells.x; x += side) {
            model.push_back(square({x, z}, glm::min({x + side, z + side}, cells)));
        }
    }
    std::erase_if(model, [](const auto& mesh) { return mesh->indices.empty(); });
    if (model.empty()) {
        throw core::Error("it is all black, and so all hole");
    }
    return model;
}

std::optional<Terrain::Spot> Terrain::spot(Vec3 point) const {
    const Vec2 share = core::flat(centre_.to_local(point) / size_) + 0.5F;
    if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1)) {
        return std::nullopt;
    }
    const Vec2 at = share * Vec2(heights_.width - 1, heights_.height - 1);
    const glm::ivec2 cell(at);
    if (is_hole(cell.x, cell.y)) {
        return std::nullopt;
    }
    // Each cell is two triangles, and the second is the first turned half round.
    const bool second = glm::fract(at.x) + glm::fract(at.y) > 1;
    const Vec2 along = second ? 1.0F - glm::fract(at) : glm::fract(at);
    const glm::ivec2 from = cell + (second ? 1 : 0);
    const int way = second ? -1 : 1;
    const Vec3 origin = corner(from.x, from.y);
    const Vec3 to_x = corner(from.x + way, from.y) - origin;
    const Vec3 to_z = corner(from.x, from.y + way) - origin;
    return Spot{centre_.origin.y + origin.y + to_x.y * along.x + to_z.y * along.y,
                core::unit_or(glm::cross(to_z, to_x), core::up)};
}

} // namespace xylos::convert
