#include "shapes.hpp"

#include "xylos/core/random.hpp"

#include <map>

namespace xylos::view {
namespace {

using core::Mesh;
using core::up;
using core::Vertex;
using world::Shape;

constexpr float bevel = 0.09F;
constexpr float rim = 0.3F;
constexpr Vec4 takes_color{1, 0, 0, 0};
constexpr Vec4 takes_trim{2, 0, 0, 0};

/// Corners, and faces that list them anticlockwise. The first face is the top, and the second the bottom.
struct Solid {
    std::vector<Vec3> corners;
    std::vector<std::vector<int>> faces;
};

Solid solid_of(Shape shape) {
    constexpr float h = 0.5F;
    Solid solid{{{-h, -h, -h}, {h, -h, -h}, {h, -h, h}, {-h, -h, h}}};
    if (shape == Shape::Pyramid) {
        solid.corners.emplace_back(0, h, 0);
        solid.faces = {{0, 1, 2, 3}, {1, 0, 4}, {2, 1, 4}, {3, 2, 4}, {0, 3, 4}};
    } else if (shape == Shape::Ramp) {
        solid.corners.insert(solid.corners.end(), {{h, h, h}, {-h, h, h}});
        solid.faces = {{1, 0, 5, 4}, {0, 1, 2, 3}, {3, 2, 4, 5}, {2, 1, 4}, {0, 3, 5}};
    } else {
        solid.corners.insert(solid.corners.end(), {{-h, h, -h}, {h, h, -h}, {h, h, h}, {-h, h, h}});
        solid.faces = {{7, 6, 5, 4}, {0, 1, 2, 3}, {1, 0, 4, 5}, {2, 1, 5, 6}, {3, 2, 6, 7}, {0, 3, 7, 4}};
    }
    return solid;
}

Vec3 gradient(float height) {
    return glm::mix(Vec3(0.66F, 0.62F, 0.76F), Vec3(1), height + 0.5F);
}

std::uint32_t next_index(const Mesh& mesh) {
    return static_cast<std::uint32_t>(mesh.vertices.size());
}

void add_fan(Mesh& mesh, const std::vector<std::uint32_t>& around) {
    for (std::size_t i = 2; i < around.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {around[0], around[i - 1], around[i]});
    }
}

/// A face's corners, drawn in by `inset` metres.
std::vector<std::uint32_t> add_outline(Mesh& mesh, const Solid& solid, const std::vector<int>& face, float inset,
                                       Vec4 material) {
    std::vector<std::uint32_t> added;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const Vec3 here = solid.corners[face[i]];
        const Vec3 onward = glm::normalize(solid.corners[face[(i + 1) % face.size()]] - here);
        const Vec3 back = glm::normalize(solid.corners[face[(i + face.size() - 1) % face.size()]] - here);
        added.push_back(next_index(mesh));
        mesh.vertices.push_back(
            {here, glm::normalize(glm::cross(onward, back)), gradient(here.y), material, (onward + back) * inset});
    }
    return added;
}

Mesh bevelled_solid(Shape shape) {
    const Solid solid = solid_of(shape);
    Mesh mesh;
    // For each edge, as its face runs along it: that face's vertices at its ends, and the corner before it.
    struct Edge {
        std::uint32_t from;
        std::uint32_t to;
        int before;
    };
    std::map<std::pair<int, int>, Edge> edges;
    for (const auto& face : solid.faces) {
        const auto outer = add_outline(mesh, solid, face, bevel, takes_trim);
        // A drawbridge shows its underside, so a box has a rim there too.
        const bool rimmed = shape == Shape::Box && &face - solid.faces.data() < 2;
        const auto inner = rimmed ? add_outline(mesh, solid, face, rim, takes_trim) : outer;
        for (std::size_t i = 0; i < face.size(); ++i) {
            const std::size_t next = (i + 1) % face.size();
            edges[{face[i], face[next]}] = {outer[i], outer[next], face[(i + face.size() - 1) % face.size()]};
            if (rimmed) {
                add_fan(mesh, {outer[i], outer[next], inner[next], inner[i]});
            }
        }
        const bool top = rimmed || &face == &solid.faces.front();
        add_fan(mesh, top ? add_outline(mesh, solid, face, rimmed ? rim : bevel, takes_color) : outer);
    }
    std::vector<bool> capped(solid.corners.size());
    for (const auto& [ends, edge] : edges) {
        const auto [corner, other] = ends;
        if (const Edge& twin = edges.at({other, corner}); corner < other) {
            add_fan(mesh, {edge.to, edge.from, twin.to, twin.from});
        }
        std::vector<std::uint32_t> cap;
        for (int toward = other; !capped[corner]; capped[corner] = toward == other) {
            cap.push_back(edges.at({corner, toward}).from);
            toward = edges.at({corner, toward}).before;
        }
        add_fan(mesh, cap);
    }
    return mesh;
}

/// Turns vertices in the plane of +Z and +Y, from the top down, about the vertical.
Mesh lathe(const std::vector<Vertex>& profile, std::size_t sides) {
    Mesh mesh;
    for (const Vertex& point : profile) {
        for (std::size_t side = 0; side < sides; ++side) {
            const Mat3 turn = core::rotation_y(2 * core::pi * static_cast<float>(side) / static_cast<float>(sides));
            mesh.vertices.push_back({turn * point.position, turn * point.normal, point.color, point.material,
                                     turn * point.inset, point.uv});
        }
    }
    join_rings(mesh, 0, sides);
    return mesh;
}

Mesh cylinder() {
    constexpr Vec3 top{0, 0.5F, 0.5F};
    constexpr Vec3 foot{0, -0.5F, 0.5F};
    constexpr Vec3 out{0, 0, 1};
    const Vec3 low = gradient(foot.y);
    return lathe({{up * 0.5F, up, Vec3(1), takes_color},
                  {top, up, Vec3(1), takes_color, -out * rim},
                  {top, up, Vec3(1), takes_trim, -out * rim},
                  {top, up, Vec3(1), takes_trim, -out * bevel},
                  {top, out, Vec3(1), takes_trim, -up * bevel},
                  {foot, out, low, takes_trim, up * bevel},
                  {foot, -up, low, takes_trim, -out * bevel},
                  {up * -0.5F, -up, low, takes_trim}},
                 28);
}

Mesh ball(int rings, std::size_t sides) {
    std::vector<Vertex> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const Vec3 out = core::rotation_x(core::pi * static_cast<float>(ring) / static_cast<float>(rings)) * up;
        profile.push_back({out * 0.5F, out, gradient(std::min(0.5F, 0.2F + out.y * 0.5F)), takes_color});
    }
    return lathe(profile, sides);
}

/// From pairs of a radius and an opacity.
Mesh decal(const std::vector<Vec2>& rings, std::size_t sides) {
    std::vector<Vertex> profile;
    profile.reserve(rings.size());
    for (const Vec2 ring : rings) {
        profile.push_back({.position = {0, 0, ring.x}, .material = takes_color, .uv = {ring.y, 0}});
    }
    return lathe(profile, sides);
}

} // namespace

void join_rings(Mesh& mesh, std::size_t first, std::size_t columns) {
    const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
        const auto same = [&](std::size_t i, std::size_t j) {
            return glm::distance(mesh.vertices[i].position + mesh.vertices[i].inset,
                                 mesh.vertices[j].position + mesh.vertices[j].inset) < 1e-5F;
        };
        for (const std::size_t index : {a, b, c}) {
            if (!same(a, b) && !same(b, c) && !same(c, a)) {
                mesh.indices.push_back(static_cast<std::uint32_t>(index));
            }
        }
    };
    for (std::size_t here = first; here + columns < mesh.vertices.size(); ++here) {
        const std::size_t next = (here - first + 1) % columns == 0 ? here + 1 - columns : here + 1;
        add(here, here + columns, next);
        add(next, here + columns, next + columns);
    }
}

Mesh unbevelled(Shape shape) {
    // It must have some inset, to be shaded as a bevelled one is.
    constexpr float trace = 1e-4F;
    if (shape == Shape::Cylinder) {
        constexpr Vec3 out{0, 0, 1};
        return lathe({{up * 0.5F, up, Vec3(1), takes_color},
                      {(up + out) * 0.5F, up, Vec3(1), takes_color, out * trace},
                      {(up + out) * 0.5F, out, Vec3(1), takes_trim},
                      {(out - up) * 0.5F, out, gradient(-0.5F), takes_trim},
                      {up * -0.5F, -up, gradient(-0.5F), takes_trim}},
                     14);
    }
    const Solid solid = solid_of(shape);
    Mesh mesh;
    for (const auto& face : solid.faces) {
        add_fan(mesh, add_outline(mesh, solid, face, trace, &face == &solid.faces.front() ? takes_color : takes_trim));
    }
    return mesh;
}

Mesh bevelled(Shape shape) {
    switch (shape) {
    case Shape::Cylinder: return cylinder();
    case Shape::Sphere: return ball(12, 20);
    default: return bevelled_solid(shape);
    }
}

Mesh cube() {
    const Solid solid = solid_of(Shape::Box);
    Mesh mesh;
    for (const auto& face : solid.faces) {
        add_fan(mesh, add_outline(mesh, solid, face, 0, takes_color));
    }
    return mesh;
}

Mesh puff() {
    return ball(5, 8);
}

Mesh shard() {
    return ball(2, 4);
}

Mesh disc(float solid) {
    return decal({{0, 1}, {solid, 1}, {1, 0}}, 14);
}

Mesh halo() {
    return decal({{0.78F, 0}, {0.96F, 1}, {1, 0}}, 40);
}

Mesh blades() {
    constexpr int count = 6;
    core::Random random(3);
    Mesh mesh;
    for (int blade = 0; blade < count; ++blade) {
        const Vec3 out = core::heading(static_cast<float>(blade) * 2.4F);
        const Vec3 root = out * (0.3F * std::sqrt((static_cast<float>(blade) + 0.3F) / count));
        const Vec3 across = core::heading(static_cast<float>(blade) * 2.4F + random.between(0.8F, 2.3F)) * 0.085F;
        const Vec3 tip = root + out * 0.16F + up * random.between(0.22F, 0.36F);
        const Vec3 waist = glm::mix(root, tip, 0.68F) + up * 0.02F;
        const std::uint32_t i = next_index(mesh);
        mesh.vertices.push_back({root - up * 0.1F, up, {0.3F, 0.52F, 0.62F}, takes_color});
        mesh.vertices.push_back({waist + across, up, {1.15F, 1.12F, 1}, {1, 0, 0, 1.3F}});
        mesh.vertices.push_back({tip, up, {1.45F, 1.28F, 1}, {1, 0, 0, 2}});
        mesh.vertices.push_back({waist - across, up, {1.0F, 1.05F, 1}, {1, 0, 0, 1.3F}});
        add_fan(mesh, {i, i + 1, i + 2, i + 3});
        add_fan(mesh, {i, i + 3, i + 2, i + 1});
    }
    return mesh;
}

} // namespace xylos::view
