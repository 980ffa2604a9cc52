#include "land.hpp"

#include "shapes.hpp"
#include "xylos/core/random.hpp"
#include "xylos/world/kind.hpp"

#include <algorithm>
#include <utility>

namespace xylos::view {
namespace {

using core::Mesh;
using core::up;
using core::Vertex;

constexpr Vec4 takes_color{1, 0, 0, 0};
constexpr Vec4 takes_trim{2, 0, 0, 0};
constexpr Vec2 turf{-Survey::margin, -1};
constexpr Vec2 rock{-Survey::margin, 1};
constexpr float most_facets_a_side = 40;

/// A point on the edge of a landform's top, in its own space.
struct Rim {
    Vec3 at;
    Vec3 out;
};

float grain_of(const Landform& land) {
    return std::max(land.grain, 2 * std::max(land.box.half.x, land.box.half.z) / most_facets_a_side);
}

std::vector<Rim> rim_of(const Landform& land) {
    const Vec3 half = land.box.half;
    std::vector<Rim> rim;
    if (land.shape == world::Shape::Cylinder) {
        const int sides = std::max(14, static_cast<int>(core::pi * (half.x + half.z) / grain_of(land)));
        for (int side = 0; side < sides; ++side) {
            const Vec3 out = core::heading(2 * core::pi * static_cast<float>(side) / static_cast<float>(sides));
            rim.push_back({(out + up) * half, glm::normalize(out / half)});
        }
        return rim;
    }
    const float corner = std::min({0.3F, half.x / 2, half.z / 2});
    for (int side = 0; side < 4; ++side) {
        const Vec3 out = glm::round(core::heading(static_cast<float>(side) * core::pi / 2));
        const Vec3 along = glm::cross(up, out);
        const float reach = std::abs(glm::dot(along, half)) - corner;
        const int facets = std::max(1, static_cast<int>(2 * reach / grain_of(land)));
        for (int i = 0; i <= facets; ++i) {
            const float share = 2 * static_cast<float>(i) / static_cast<float>(facets) - 1;
            Vec3 at = (out + up) * half + along * (reach * share);
            at.y *= land.shape == world::Shape::Ramp ? at.z / half.z : 1;
            rim.push_back({at, glm::normalize(out + along * (i == 0 || i == facets ? 0.41F * share : 0))});
        }
    }
    return rim;
}

/// The top and the lip that hangs over the edge. Returns the lip's lowest ring, tucked in against the rock.
std::vector<Vec3> add_turf(const Landform& land, const std::vector<Rim>& rim, int rings, core::Random& random,
                           Mesh& mesh) {
    const Vec3 half = land.box.half;
    const bool ramp = land.shape == world::Shape::Ramp;
    const Vec3 normal = ramp ? glm::normalize(Vec3(0, half.z, -half.y)) : up;
    const Vec3 centre = ramp ? Vec3(0) : up * half.y;
    // The taller it stands, the heavier its lip.
    const float depth =
        std::min(half.y * 2, glm::mix(1.0F, 1.7F, glm::smoothstep(2.0F, 7.0F, half.y))) * std::sqrt(land.grain / 1.5F);
    for (int ring = 0; ring <= rings; ++ring) {
        for (const Rim& point : rim) {
            const Vec3 edge = point.at - glm::cross(normal, glm::cross(point.out, normal)) * 0.07F;
            const Vec3 at = glm::mix(centre, edge, static_cast<float>(ring) / static_cast<float>(rings));
            mesh.vertices.push_back({at, normal, Vec3(1), takes_color, {}, turf});
        }
    }
    for (const Rim& point : rim) {
        mesh.vertices.push_back({point.at + point.out * (0.13F * depth) - up * (0.13F * depth),
                                 glm::normalize(point.out + up * 0.5F),
                                 Vec3(1),
                                 takes_color,
                                 {},
                                 turf});
    }
    std::vector<Vec3> tucked;
    for (const Rim& point : rim) {
        const float drop = (tucked.size() % 2 == 0 ? 0.5F : 0.3F) + random.between(0, 0.14F);
        const Vec3 at = point.at - up * (drop * depth);
        mesh.vertices.push_back(
            {at + point.out * (0.1F * depth), point.out, {0.66F, 0.76F, 0.78F}, takes_color, {}, turf});
        tucked.push_back(at + up * (0.1F * depth) - point.out * 0.05F);
    }
    join_rings(mesh, 0, rim.size());
    return tucked;
}

/// Flat faces from one ring down to the next.
void add_facets(const std::vector<Vec3>& upper, const std::vector<Vec3>& lower, Vec3 upper_tone, Vec3 lower_tone,
                Mesh& mesh) {
    for (std::size_t i = 0; i < upper.size(); ++i) {
        const std::size_t next = (i + 1) % upper.size();
        const Vec3 normal = core::unit_or(glm::cross(lower[i] - upper[next], lower[next] - upper[i]), up);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const Vec3 worn(0.96F + 0.05F * static_cast<float>(i * 7 % 3));
        mesh.vertices.insert(mesh.vertices.end(), {{upper[i], normal, upper_tone * worn, takes_trim, {}, rock},
                                                   {lower[i], normal, lower_tone * worn, takes_trim, {}, rock},
                                                   {lower[next], normal, lower_tone * worn, takes_trim, {}, rock},
                                                   {upper[next], normal, upper_tone * worn, takes_trim, {}, rock}});
        mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
}

void add_rock(const Landform& land, const std::vector<Rim>& rim, std::vector<Vec3> upper, core::Random& random,
              Mesh& mesh) {
    const Vec3 half = land.box.half;
    // The rock stays within a hand's breadth of what is solid, so that nobody sinks into it or stands on air.
    const float relief = std::min({0.21F * land.grain, half.x / 4, half.z / 4});
    const int courses = std::clamp(static_cast<int>(0.6F * half.y / land.grain), 1, 6);
    const float course = 2 * half.y / static_cast<float>(courses);
    Vec3 tone(0.36F, 0.32F, 0.46F);
    const auto descend = [&](Vec3 lower_tone, const auto& place) {
        std::vector<Vec3> lower;
        lower.reserve(rim.size());
        for (std::size_t i = 0; i < rim.size(); ++i) {
            lower.push_back(place(rim[i], upper[i]));
        }
        add_facets(upper, lower, tone, lower_tone, mesh);
        upper = std::move(lower);
        tone = lower_tone;
    };
    const auto crag = [&](const Rim& point, float height) {
        return core::raised(core::flat(point.at + point.out * (relief * random.between(-1.3F, 0.35F))), height);
    };
    if (half.y > 1) {
        descend(Vec3(1), [&](const Rim& point, Vec3 above) { return crag(point, above.y - 0.9F); });
    }
    for (int done = 1; done <= courses; ++done) {
        const float sunk = std::min(1.0F, static_cast<float>(done) * course / 12);
        descend(glm::mix(Vec3(1), Vec3(0.74F, 0.64F, 0.76F), sunk), [&](const Rim& point, Vec3 above) {
            const float wander = done < courses ? random.between(-0.3F, 0.3F) : 0;
            return crag(point, std::min(above.y - 0.02F, half.y - (static_cast<float>(done) + wander) * course));
        });
    }
    for (const float share : {0.45F, 1.0F}) {
        const float width = glm::mix(1.0F, land.taper, share * (0.5F + 0.5F * share));
        if (land.root > 0) {
            descend(tone * 0.9F, [&](const Rim& point, Vec3 /*above*/) {
                const float height = -half.y - land.root * share * (share < 1 ? random.between(0.7F, 1.3F) : 1);
                return crag(point, height) * Vec3(width, 1, width);
            });
        }
    }
    if (land.root <= 0) {
        descend(tone, [&](const Rim& /*point*/, Vec3 /*above*/) { return -up * half.y; });
    }
}

} // namespace

void append(const Mesh& part, Vec3 color, Vec3 trim, Mesh& whole) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (Vertex vertex : part.vertices) {
        vertex.color *= std::exchange(vertex.material.x, 0) == takes_trim.x ? trim : color;
        whole.vertices.push_back(vertex);
    }
    for (const std::uint32_t index : part.indices) {
        whole.indices.push_back(first + index);
    }
}

LandMeshes land_meshes(const Landform& land, const Survey* survey) {
    const collision::Box& box = land.box;
    core::Random random(static_cast<std::uint32_t>(std::abs(glm::dot(box.centre, Vec3(131, 17, 71)))));
    const std::vector<Rim> rim = rim_of(land);
    const bool sandy = survey != nullptr && survey->has_sand(box.bounds());
    const int rings = sandy ? 1 + static_cast<int>(1.2F * std::max(box.half.x, box.half.z) / grain_of(land)) : 1;
    LandMeshes meshes;
    add_rock(land, rim, add_turf(land, rim, rings, random, meshes.turf), random, meshes.rock);
    for (Mesh* mesh : {&meshes.turf, &meshes.rock}) {
        for (Vertex& vertex : mesh->vertices) {
            vertex.position = box.to_world(vertex.position);
            vertex.normal = box.axes * vertex.normal;
            vertex.uv.x = sandy && mesh == &meshes.turf ? survey->sand(vertex.position) : vertex.uv.x;
        }
        if (survey != nullptr) {
            survey->drop_buried(*mesh, box);
        }
    }
    return meshes;
}

void append_outline(const Landform& land, const Ground& ground, Mesh& whole) {
    const collision::Box& box = land.box;
    const bool round = land.shape == world::Shape::Cylinder;
    const std::uint32_t sides = round ? 7 : 4;
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    const float lip = std::min(box.half.y, 0.5F);
    const auto add_ring = [&](float depth, float width, Vec3 color, float upness) {
        for (std::uint32_t side = 0; side < sides; ++side) {
            const Vec3 out =
                core::heading(2 * core::pi * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides));
            Vec3 at = (out * (round ? 1.04F : std::numbers::sqrt2_v<float>)*width + up) * box.half;
            at.y = (land.shape == world::Shape::Ramp && out.z < 0 ? -at.y : at.y) - depth;
            whole.vertices.push_back({box.to_world(at),
                                      box.axes * glm::normalize(out + up * upness),
                                      color,
                                      {},
                                      {},
                                      upness > 0 ? turf : rock});
        }
    };
    add_ring(0, 1, ground.turf, 50);
    add_ring(lip, 1, ground.rock, 0);
    add_ring(2 * box.half.y + land.root, land.root > 0 ? std::max(land.taper, 0.3F) : 1,
             ground.rock * Vec3(0.74F, 0.64F, 0.76F), 0);
    for (std::uint32_t side = 2; side < sides; ++side) {
        whole.indices.insert(whole.indices.end(), {first, first + side - 1, first + side});
    }
    for (std::uint32_t here = first; here < first + 2 * sides; ++here) {
        const std::uint32_t next = (here - first + 1) % sides == 0 ? here + 1 - sides : here + 1;
        whole.indices.insert(whole.indices.end(), {here, here + sides, next + sides, here, next + sides, next});
    }
}

Mesh terrain_mesh(const Mesh& part, const Mat4& matrix, const Ground& ground, const Survey& survey) {
    const Mat3 undo = glm::inverse(Mat3(matrix));
    Mesh mesh = part;
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = core::transformed(matrix, vertex.position);
        vertex.normal = glm::normalize(vertex.normal * undo);
        vertex.uv = {survey.sand(vertex.position), 4 * (0.78F - vertex.normal.y)};
        const Ground here = ground_at(survey.level(), vertex.position, ground);
        vertex.inset = vertex.color * (here.rock - here.turf);
        vertex.color *= here.turf;
    }
    return mesh;
}

void add_skirt(const Landform& land, const collision::Space& space, Mesh& skirt) {
    constexpr float width = 0.9F;
    const std::vector<Rim> rim = rim_of(land);
    const auto foot = [&](const Rim& point, float out) -> std::optional<Vec3> {
        const Vec3 top = land.box.to_world(point.at + point.out * out);
        const auto hit = ground_below(space, top - up * 0.2F, point.at.y + land.box.half.y);
        const bool level = hit && hit->fraction > 0 && hit->normal.y > 0.9F;
        return level ? std::optional(Vec3(top.x, hit->point.y, top.z)) : std::nullopt;
    };
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const Rim& next = rim[(i + 1) % rim.size()];
        const auto a = foot(rim[i], width);
        const auto b = foot(next, width);
        if (a && b && std::abs(a->y - b->y) < 0.12F) {
            const auto first = static_cast<std::uint32_t>(skirt.vertices.size());
            const Mat3 inward = land.box.axes * -(width + 0.3F);
            skirt.vertices.insert(skirt.vertices.end(), {{.position = *a + inward * rim[i].out, .uv = {1, 0}},
                                                         {*a},
                                                         {*b},
                                                         {.position = *b + inward * next.out, .uv = {1, 0}}});
            skirt.indices.insert(skirt.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
    }
}

Mesh water_mesh(const collision::Box& box, const world::World& world, float grain) {
    const collision::Space& space = world.space();
    std::vector<bool> buried;
    constexpr float open_water = 3;
    const glm::ivec2 cells(glm::clamp(core::flat(box.half) * 2.0F / grain, 2.0F, 64.0F));
    const auto row = static_cast<std::uint32_t>(cells.x + 3);
    Mesh mesh;
    // A border of cells is folded down to make the sides.
    for (int z = -1; z <= cells.y + 1; ++z) {
        for (int x = -1; x <= cells.x + 1; ++x) {
            const glm::ivec2 cell = glm::clamp({x, z}, glm::ivec2(0), cells);
            const bool side = cell != glm::ivec2(x, z);
            const Vec3 at =
                box.to_world(core::raised(Vec2(cell) / Vec2(cells) * 2.0F - 1.0F, side ? -1 : 1) * box.half);
            const auto shore = space.overlap(collision::Capsule::sphere(at, open_water), {.bodies = false});
            const float distance = shore && !side ? open_water + shore->gap : open_water;
            const bool ashore = !side && shore && glm::dot(shore->face, at - shore->point) < 0 && shore->face.y > 0.3F;
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back({.position = at, .material = takes_color, .uv = {ashore ? 0 : distance * 1.5F, 0}});
            const auto cover = ground_below(space, at + up * 16.0F, 15.8F);
            buried.push_back(cover && world.object(cover->owner).node().kind->name == "terrain");
            if (x >= 0 && z >= 0 &&
                !(grain < 2 && buried[here] && buried[here - 1] && buried[here - row] && buried[here - row - 1])) {
                mesh.indices.insert(mesh.indices.end(),
                                    {here - row - 1, here - 1, here - row, here - row, here - 1, here});
            }
        }
    }
    return mesh;
}

} // namespace xylos::view
