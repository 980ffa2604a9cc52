#include "xylos/render/geometry.hpp"

#include "gl_calls.hpp"
#include "xylos/core/image.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace xylos::render {

using core::Vertex;

Geometry::Geometry(const core::Mesh& mesh, Detail detail)
    : mesh_(mesh), bounds_(mesh.bounds()),
      bevelled_(std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) { return vertex.inset != Vec3(0); })),
      worn_(std::ranges::any_of(mesh.vertices,
                                [](const Vertex& vertex) { return std::max(vertex.uv.x, vertex.uv.y) > -0.4F; })),
      levels_{{0, mesh.indices.size(), 0}} {
    const std::size_t count = mesh.indices.size();
    if (count == 0) {
        return;
    }
    std::vector<unsigned> remap(mesh.vertices.size());
    mesh_.vertices.resize(meshopt_generateVertexRemap(remap.data(), mesh.indices.data(), count, mesh.vertices.data(),
                                                      remap.size(), sizeof(Vertex)));
    meshopt_remapVertexBuffer(mesh_.vertices.data(), mesh.vertices.data(), remap.size(), sizeof(Vertex), remap.data());
    meshopt_remapIndexBuffer(mesh_.indices.data(), mesh.indices.data(), count, remap.data());
    if (detail != Detail::Exact) {
        add_coarser_levels(detail);
    }
}

void Geometry::add_coarser_levels(Detail detail) {
    const bool fine = detail == Detail::Fine;
    const bool tile = detail == Detail::Tile;
    const std::size_t count = mesh_.indices.size();
    const std::size_t vertices = mesh_.vertices.size();
    const float* positions = &mesh_.vertices.front().position.x;
    // Hard edges would pin every vertex, so the coarser levels see through them. Seams in a texture must stay.
    std::vector<unsigned> welded = mesh_.indices;
    if (!textured()) {
        meshopt_generateShadowIndexBuffer(welded.data(), mesh_.indices.data(), count, positions, vertices, sizeof(Vec3),
                                          sizeof(Vertex));
    }
    const float scale = meshopt_simplifyScale(positions, vertices, sizeof(Vertex));
    for (const float error : {0.008F, 0.02F, 0.04F, 0.07F, 0.12F, 0.2F}) {
        std::vector<unsigned> coarse(count);
        coarse.resize(meshopt_simplify(coarse.data(), welded.data(), count, positions, vertices, sizeof(Vertex), 0,
                                       error, tile ? meshopt_SimplifyLockBorder : 0, nullptr));
        // A model of many small parts keeps them all that way. From afar, it is better to let them merge.
        if (error > 0.03F && !textured() && !tile) {
            std::vector<unsigned> merged(count);
            merged.resize(meshopt_simplifySloppy(merged.data(), mesh_.indices.data(), count, positions, vertices,
                                                 sizeof(Vertex), 0, error * 1.3F, nullptr));
            coarse = !merged.empty() && merged.size() * 3 < coarse.size() * 2 ? merged : coarse;
        }
        if (!coarse.empty() && coarse.size() * 4 < levels_.back().indices * 3) {
            levels_.push_back({mesh_.indices.size(), coarse.size(), error * scale * (fine ? 3.5F : 1)});
            mesh_.indices.insert(mesh_.indices.end(), coarse.begin(), coarse.end());
        }
    }
}

std::size_t Geometry::level_within(float error) const {
    return std::ranges::upper_bound(levels_, error, {}, &Level::error) - levels_.begin() - 1;
}

void Geometry::upload() const {
    array_ = GlObject(GlKind::VertexArray);
    vertices_ = GlObject(GlKind::Buffer);
    indices_ = GlObject(GlKind::Buffer);
    glBindVertexArray(array_.name());
    fill_buffer<Vertex>(GL_ARRAY_BUFFER, vertices_, mesh_.vertices, GL_STATIC_DRAW);
    fill_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh_.indices, GL_STATIC_DRAW);

    GLuint location = 0;
    for (const auto& [count, offset] : {std::pair{3, offsetof(Vertex, position)},
                                        {3, offsetof(Vertex, normal)},
                                        {3, offsetof(Vertex, color)},
                                        {4, offsetof(Vertex, material)},
                                        {3, offsetof(Vertex, inset)},
                                        {2, offsetof(Vertex, uv)}}) {
        describe_attribute(location++, count, GL_FLOAT, false, sizeof(Vertex), offset);
    }
    describe_attribute(location++, 4, GL_UNSIGNED_BYTE, false, sizeof(Vertex), offsetof(Vertex, bones));
    describe_attribute(location, 4, GL_UNSIGNED_BYTE, true, sizeof(Vertex), offsetof(Vertex, weights));

    if (const auto& image = mesh_.texture) {
        texture_ = make_texture(GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->rgba.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void Geometry::bind() const {
    if (array_.name() == 0) {
        upload();
    }
    glBindVertexArray(array_.name());
    if (textured()) {
        bind_texture(Unit::Picture, texture_.name());
    }
}

} // namespace xylos::render
