#include "forms.hpp"

#include <algorithm>

namespace xylos::convert {
namespace {

using world::Shape;

/// Enough to tell a shape by, however it has been cut into triangles.
struct Outline {
    Shape shape = Shape::None;
    std::vector<Vec3> corners;
    core::Bounds bounds;
    float area = 0;
};

std::vector<Outline> outlines() {
    std::vector<Outline> all;
    for (const Shape shape : {Shape::Box, Shape::Ramp, Shape::Pyramid, Shape::Cylinder, Shape::Sphere}) {
        Outline& outline = all.emplace_back(Outline{shape});
        for (const collision::Triangle& triangle : world::unit_triangles(shape)) {
            outline.area += glm::length(triangle.normal());
            for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
                outline.bounds.add(corner);
                if (std::ranges::count(outline.corners, corner) == 0) {
                    outline.corners.push_back(corner);
                }
            }
        }
    }
    return all;
}

/// `to_unit` takes the mesh's bounds to the outline's.
bool fits(const core::Mesh& mesh, const Mat4& to_unit, const Outline& outline) {
    const auto unit = [&](std::uint32_t vertex) { return core::transformed(to_unit, mesh.vertices[vertex].position); };
    const auto is_corner = [&](std::uint32_t vertex) {
        return std::ranges::any_of(outline.corners,
                                   [at = unit(vertex)](Vec3 corner) { return glm::distance(corner, at) < 1e-4F; });
    };
    if (!std::ranges::all_of(mesh.indices, is_corner)) {
        return false;
    }
    float area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        area += glm::length(
            collision::Triangle{unit(mesh.indices[i]), unit(mesh.indices[i + 1]), unit(mesh.indices[i + 2])}.normal());
    }
    return std::abs(area - outline.area) < 1e-3F;
}

bool is_sheared(const Mat4& matrix) {
    const auto skew = [&](int a, int b) {
        return std::abs(glm::dot(core::unit_or(Vec3(matrix[a]), Vec3(1)), core::unit_or(Vec3(matrix[b]), Vec3(1))));
    };
    return !(std::max({skew(0, 1), skew(1, 2), skew(2, 0)}) < 1e-4F);
}

} // namespace

FormFinder::Likeness FormFinder::likeness_of(const core::Mesh& mesh) {
    static const std::vector<Outline> shapes = outlines();
    constexpr std::size_t most_corners = 1200;
    const auto differs = [&](const core::Vertex& vertex) { return vertex.color != mesh.vertices[0].color; };
    if (mesh.texture || mesh.indices.size() > most_corners || std::ranges::any_of(mesh.vertices, differs)) {
        return {};
    }
    const core::Bounds bounds = mesh.bounds();
    for (const Outline& outline : shapes) {
        const Vec3 size = outline.shape == Shape::Box ? bounds.size() : bounds.size() / outline.bounds.size();
        if (fits(mesh, core::compose(-bounds.centre() / size, Mat3(1), 1.0F / size), outline)) {
            return {outline.shape, core::compose(bounds.centre(), Mat3(1), size)};
        }
    }
    return {};
}

world::Form FormFinder::form_of(const SceneNode& node, const Mat4& matrix) {
    const Vec3 scale(glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]));
    if (node.model.empty()) {
        // The cube that Blender draws for an empty.
        return {.matrix = matrix * core::compose(Vec3(0), Mat3(1), Vec3(2)), .scale = scale};
    }
    const core::Mesh& mesh = *node.model.front();
    if (node.model.size() == 1 && !is_sheared(matrix)) {
        const auto [likeness, is_new] = known_.try_emplace(&mesh);
        likeness->second = is_new ? likeness_of(mesh) : likeness->second;
        if (likeness->second.shape != Shape::None) {
            return {.matrix = matrix * likeness->second.matrix,
                    .shape = likeness->second.shape,
                    .color = node.painted ? std::optional(mesh.vertices[0].color) : std::nullopt};
        }
    }
    return {.matrix = matrix, .model = node.model, .scale = scale};
}

collision::Box box_of(const core::Bounds& local, const Mat4& matrix) {
    const Vec3 y = core::unit_or(Vec3(matrix[1]), core::up);
    const Vec3 z = core::unit_or(Vec3(matrix[2]) - y * glm::dot(Vec3(matrix[2]), y), Vec3(0, 0, 1));
    const Mat3 axes(glm::cross(y, z), y, z);
    Vec3 half(0);
    for (int axis = 0; axis < 3; ++axis) {
        half += glm::abs(Vec3(matrix[axis]) * axes) * (local.size()[axis] / 2);
    }
    constexpr float thinnest = 0.005F;
    return {core::transformed(matrix, local.centre()), glm::max(half, thinnest), axes};
}

} // namespace xylos::convert
