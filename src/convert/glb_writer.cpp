#include "glb_writer.hpp"

#include "xylos/core/error.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace xylos::convert {
namespace {

/// Assimp's structures own bare arrays, and delete them.
template <class Range, class Convert>
auto* owned(const Range& range, Convert convert) {
    auto* array = new decltype(convert(*std::begin(range)))[std::size(range)];
    std::ranges::transform(range, array, convert);
    return array;
}

/// From the game's display curve to sRGB's, which undoes what reading does.
aiColor4D to_file_linear(Vec3 color, float opacity = 1) {
    const auto linear = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
    const Vec3 shown = glm::sqrt(color);
    return {linear(shown.r), linear(shown.g), linear(shown.b), opacity};
}

aiMesh* mesh_of(const FlatScene::Surface& surface, unsigned material) {
    const auto& vertices = surface.mesh.vertices;
    const auto vector = [](Vec3 v) { return aiVector3D(v.x, v.y, v.z); };
    auto mesh = std::make_unique<aiMesh>();
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mMaterialIndex = material;
    mesh->mNumVertices = static_cast<unsigned>(vertices.size());
    mesh->mVertices = owned(vertices, [&](const core::Vertex& vertex) { return vector(vertex.position); });
    mesh->mNormals = owned(vertices, [&](const core::Vertex& vertex) { return vector(vertex.normal); });
    if (surface.has_vertex_colors) {
        mesh->mColors[0] = owned(vertices, [](const core::Vertex& vertex) { return to_file_linear(vertex.color); });
    }
    if (surface.mesh.texture) {
        mesh->mNumUVComponents[0] = 2;
        mesh->mTextureCoords[0] =
            owned(vertices, [](const core::Vertex& vertex) { return aiVector3D(vertex.uv.x, 1 - vertex.uv.y, 0); });
    }
    mesh->mNumFaces = static_cast<unsigned>(surface.mesh.indices.size() / 3);
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    for (std::size_t i = 0; i < mesh->mNumFaces; ++i) {
        mesh->mFaces[i].mNumIndices = 3;
        mesh->mFaces[i].mIndices =
            owned(std::span(surface.mesh.indices).subspan(3 * i, 3), [](unsigned n) { return n; });
    }
    return mesh.release();
}

aiMaterial* material_of(const FlatScene::Surface& surface, std::vector<const core::Image*>& textures) {
    auto material = std::make_unique<aiMaterial>();
    // The reader takes Blender's blank "Material" for no colour at all.
    const aiString name(surface.color || surface.has_vertex_colors ? "tint" : "Material");
    const Vec4 shade = surface.color.value_or(Vec4(1));
    const aiColor4D color = to_file_linear(Vec3(shade), shade.a);
    const float metallic = 0;
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&color, 1, AI_MATKEY_BASE_COLOR);
    material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
    if (shade.a < 1) {
        const aiString mode("BLEND");
        material->AddProperty(&mode, AI_MATKEY_GLTF_ALPHAMODE);
    }
    if (surface.mesh.texture) {
        const aiString embedded(fmt::format("*{}", textures.size()));
        material->AddProperty(&embedded, AI_MATKEY_TEXTURE(aiTextureType_BASE_COLOR, 0));
        textures.push_back(surface.mesh.texture.get());
    }
    return material.release();
}

aiTexture* texture_of(const core::Image* image) {
    const std::string png = core::encode_png(*image);
    auto texture = std::make_unique<aiTexture>();
    texture->mWidth = static_cast<unsigned>(png.size());
    texture->pcData = new aiTexel[png.size() / sizeof(aiTexel) + 1];
    std::ranges::copy(png, reinterpret_cast<char*>(texture->pcData));
    std::ranges::copy(std::string_view("png"), texture->achFormatHint);
    return texture.release();
}

aiNode* node_of(const FlatScene::Node& source, aiNode* parent) {
    auto node = std::make_unique<aiNode>(source.name);
    const Mat4& m = source.matrix;
    node->mParent = parent;
    node->mTransformation = {m[0].x, m[1].x, m[2].x, m[3].x, m[0].y, m[1].y, m[2].y, m[3].y,
                             m[0].z, m[1].z, m[2].z, m[3].z, 0,      0,      0,      1};
    if (source.surface) {
        node->mNumMeshes = 1;
        node->mMeshes = owned(std::array{*source.surface}, [](std::size_t n) { return static_cast<unsigned>(n); });
    }
    return node.release();
}

} // namespace

std::string write_glb(const FlatScene& flat) {
    using Surface = FlatScene::Surface;
    aiScene scene;
    std::vector<const core::Image*> textures;
    scene.mMeshes = owned(flat.surfaces, [&](const Surface& surface) { return mesh_of(surface, scene.mNumMeshes++); });
    scene.mMaterials = owned(flat.surfaces, [&](const Surface& surface) { return material_of(surface, textures); });
    scene.mNumMaterials = scene.mNumMeshes;
    scene.mTextures = textures.empty() ? nullptr : owned(textures, texture_of);
    scene.mNumTextures = static_cast<unsigned>(textures.size());
    scene.mRootNode = new aiNode("level");
    scene.mRootNode->mChildren = owned(flat.nodes, [&](const auto& node) { return node_of(node, scene.mRootNode); });
    scene.mRootNode->mNumChildren = static_cast<unsigned>(flat.nodes.size());

    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, "glb2");
    if (blob == nullptr) {
        throw core::Error("the scene could not be written: {}", exporter.GetErrorString());
    }
    return {static_cast<const char*>(blob->data), blob->size};
}

} // namespace xylos::convert
