#include "assimp_parts.hpp"
#include "xylos/convert/converter.hpp"
#include "xylos/convert/names.hpp"
#include "xylos/core/color.hpp"
#include "xylos/core/error.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace xylos::convert {
namespace {

/// A file's linear light is meant for the sRGB curve, and the game's for its own. Colour plays no part in the
/// simulation, so the library's `pow` does no harm here.
Vec3 from_file_linear(Vec3 color) {
    const auto shown = [](float c) { return c <= 0.0031308F ? 12.92F * c : 1.055F * std::pow(c, 1 / 2.4F) - 0.055F; };
    return core::linear({shown(color.r), shown(color.g), shown(color.b)});
}

/// The game's own models say by their materials' names how they take colour, light and wind.
Vec4 material_traits(std::string_view name) {
    if (name == "paint") {
        return {0, 0, 0, 0};
    }
    if (name == "lamp") {
        return {0, 0, 1, 0};
    }
    if (name == "leaf" || name == "foliage") {
        return {name == "leaf" ? 0 : 1, 0, 0, 1};
    }
    return {1, name == "glow" ? 1 : 0, 0, 0};
}

void add_weights(const aiMesh& source, const Rig& rig, std::span<core::Vertex> vertices) {
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto joint = std::ranges::find(rig.joints, bone->mName.C_Str(), &Rig::Joint::name);
        for (const aiVertexWeight& weight :
             std::span(bone->mWeights, joint == rig.joints.end() ? 0 : bone->mNumWeights)) {
            core::Vertex& vertex = vertices[weight.mVertexId];
            const auto lightest = std::ranges::min_element(vertex.weights) - vertex.weights.begin();
            const auto share = static_cast<std::uint8_t>(std::lround(std::clamp(weight.mWeight, 0.0F, 1.0F) * 255));
            if (share > vertex.weights[lightest]) {
                vertex.weights[lightest] = share;
                vertex.bones[lightest] = static_cast<std::uint8_t>(joint - rig.joints.begin());
            }
        }
    }
}

} // namespace

core::Model MeshReader::model_of(const aiNode& node) {
    const auto [model, is_new] = models_.try_emplace({node.mMeshes, node.mMeshes + node.mNumMeshes});
    if (!is_new) {
        return model->second;
    }
    std::vector<core::Mesh> meshes;
    for (const unsigned index : model->first) {
        const aiMesh& source = *scene_.mMeshes[index];
        const auto texture =
            source.HasTextureCoords(0) ? texture_of(*scene_.mMaterials[source.mMaterialIndex]) : nullptr;
        const auto same = std::ranges::find(meshes, texture, &core::Mesh::texture);
        append(source, same != meshes.end() ? *same : meshes.emplace_back(core::Mesh{.texture = texture}));
    }
    for (core::Mesh& mesh : meshes) {
        if (!mesh.indices.empty()) {
            model->second.push_back(std::make_shared<core::Mesh>(std::move(mesh)));
        }
    }
    return model->second;
}

bool MeshReader::is_painted(const aiNode& node) const {
    return std::ranges::any_of(std::span(node.mMeshes, node.mNumMeshes), [&](unsigned index) {
        const aiMesh& mesh = *scene_.mMeshes[index];
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        const aiString name = material.GetName();
        // Importers make up a material for a mesh that has none, and Blender's first cube has a blank one.
        aiColor4D color(1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        const std::string_view called = name.C_Str();
        const bool blank = called.empty() || called == AI_DEFAULT_MATERIAL_NAME ||
                           (without_suffix(called.substr(0, called.find('_'))) == "Material" && color.r == color.g &&
                            color.g == color.b);
        return mesh.HasVertexColors(0) || material.GetTextureCount(aiTextureType_DIFFUSE) > 0 || !blank;
    });
}

void MeshReader::append(const aiMesh& source, core::Mesh& mesh) const {
    const aiMaterial& material = *scene_.mMaterials[source.mMaterialIndex];
    aiColor4D diffuse(1);
    if (material.Get(AI_MATKEY_BASE_COLOR, diffuse) != aiReturn_SUCCESS && !mesh.texture &&
        !source.HasVertexColors(0)) {
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
    }
    const Vec3 base = from_file_linear({diffuse.r, diffuse.g, diffuse.b});
    const Vec4 traits = material_traits(material.GetName().C_Str());
    const bool colors_are_linear = core::extension_of(file_).starts_with(".gl");

    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        core::Vertex vertex{.position = to_glm(source.mVertices[i]), .color = base, .material = traits};
        if (!std::isfinite(glm::dot(vertex.position, vertex.position))) {
            throw core::Error("a mesh has a vertex that is not a finite number");
        }
        vertex.normal = source.HasNormals() ? to_glm(source.mNormals[i]) : core::up;
        if (source.HasVertexColors(0)) {
            const Vec3 painted(source.mColors[0][i].r, source.mColors[0][i].g, source.mColors[0][i].b);
            vertex.color *= colors_are_linear ? from_file_linear(painted) : core::linear(painted);
        }
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][i].x, 1 - source.mTextureCoords[0][i].y};
        }
        mesh.vertices.push_back(vertex);
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.indices.insert(mesh.indices.end(),
                                {first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
        }
    }
    if (result_.rig) {
        add_weights(source, *result_.rig, std::span(mesh.vertices).subspan(first));
    }
}

std::shared_ptr<const core::Image> MeshReader::texture_of(const aiMaterial& material) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
        return nullptr;
    }
    const auto [texture, is_new] = textures_.try_emplace(name.C_Str());
    if (!is_new) {
        return texture->second;
    }
    try {
        std::string bytes;
        if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str())) {
            bytes.assign(reinterpret_cast<const char*>(embedded->pcData),
                         embedded->mHeight == 0 ? embedded->mWidth : 0);
        } else {
            std::string relative = name.C_Str();
            std::ranges::replace(relative, '\\', '/');
            const Path path = file_.parent_path() / core::path_from(relative);
            if (!confines_.allow(path)) {
                throw core::Error("it lies outside the level's folder");
            }
            bytes = core::read_file(path);
        }
        texture->second = std::make_shared<core::Image>(core::decode_image(bytes));
        result_.texture_bytes += texture->second->rgba.size();
    } catch (const core::Error& error) {
        result_.warnings.push_back(fmt::format("the texture '{}' is left out: {}", name.C_Str(), error.what()));
    }
    if (result_.texture_bytes > limits::bytes) {
        throw core::Error("its textures take more than {} MB", limits::bytes / core::megabyte);
    }
    return texture->second;
}

} // namespace xylos::convert
