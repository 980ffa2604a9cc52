#include "xylos/world/level.hpp"

namespace xylos::world {
namespace {

using collision::Triangle;

void add_quad(std::vector<Triangle>& out, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    out.push_back({a, b, c});
    out.push_back({a, c, d});
}

/// Turns a profile of (radius, height), from bottom to top, about the vertical.
std::vector<Triangle> lathe(const std::vector<Vec2>& profile, int sides) {
    std::vector<Triangle> out;
    for (int side = 0; side < sides; ++side) {
        const auto at = [&](int corner, Vec2 ring) {
            const float turn = (static_cast<float>(corner % sides) + 0.5F) / static_cast<float>(sides);
            return core::heading(2 * core::pi * turn) * ring.x + core::up * ring.y;
        };
        for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
            add_quad(out, at(side, profile[i]), at(side + 1, profile[i]), at(side + 1, profile[i + 1]),
                     at(side, profile[i + 1]));
        }
    }
    return out;
}

} // namespace

std::vector<Triangle> unit_triangles(Shape shape) {
    constexpr float h = 0.5F;
    constexpr float corner = std::numbers::sqrt2_v<float> / 2;
    switch (shape) {
    case Shape::None: return {};
    case Shape::Box: return lathe({{0, -h}, {corner, -h}, {corner, h}, {0, h}}, 4);
    case Shape::Cylinder: return lathe({{0, -h}, {h, -h}, {h, h}, {0, h}}, 32);
    case Shape::Pyramid: return lathe({{0, -h}, {corner, -h}, {0, h}}, 4);
    case Shape::Sphere: {
        std::vector<Vec2> profile;
        for (int ring = 0; ring <= 10; ++ring) {
            const float angle = core::pi * static_cast<float>(ring) / 10;
            profile.emplace_back(h * core::sin(angle), -h * core::cos(angle));
        }
        return lathe(profile, 20);
    }
    case Shape::Ramp: {
        std::vector<Triangle> out{{{-h, -h, -h}, {-h, -h, h}, {-h, h, h}}, {{h, -h, -h}, {h, h, h}, {h, -h, h}}};
        add_quad(out, {-h, -h, -h}, {-h, h, h}, {h, h, h}, {h, -h, -h});
        add_quad(out, {-h, -h, h}, {h, -h, h}, {h, h, h}, {-h, h, h});
        add_quad(out, {-h, -h, -h}, {h, -h, -h}, {h, -h, h}, {-h, -h, h});
        return out;
    }
    }
    return {};
}

std::size_t triangle_count(const Form& form) {
    std::size_t count = form.shape == Shape::Box ? 0 : unit_triangles(form.shape).size();
    for (const auto& mesh : form.hull.value_or(form.model)) {
        count += mesh->indices.size() / 3;
    }
    return count;
}

std::vector<Triangle> triangles_of(const Form& form) {
    std::vector<Triangle> triangles = unit_triangles(form.shape);
    for (const auto& mesh : form.hull.value_or(form.model)) {
        const auto corner = [&](std::size_t i) { return mesh->vertices[mesh->indices[i]].position; };
        for (std::size_t i = 0; i + 2 < mesh->indices.size(); i += 3) {
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
        }
    }
    const bool mirrored = glm::dot(glm::cross(Vec3(form.matrix[0]), Vec3(form.matrix[1])), Vec3(form.matrix[2])) < 0;
    for (Triangle& t : triangles) {
        t = {core::transformed(form.matrix, t.a), core::transformed(form.matrix, mirrored ? t.c : t.b),
             core::transformed(form.matrix, mirrored ? t.b : t.c)};
    }
    return triangles;
}

} // namespace xylos::world
