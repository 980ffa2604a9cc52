#include "xylos/convert/scene_file.hpp"

#include "assimp_parts.hpp"
#include "precheck.hpp"
#include "xylos/convert/converter.hpp"
#include "xylos/convert/names.hpp"
#include "xylos/core/text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cstring>
#include <set>

namespace xylos::convert {
namespace {

/// A glTF or OBJ file names further files, and those are confined too.
class ConfinedFiles final : public Assimp::DefaultIOSystem {
public:
    explicit ConfinedFiles(const Confines& confines) : confines_(confines) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        const Path path = core::path_from(file);
        std::error_code error;
        return confines_.allow(path) && is_regular_file(path, error) ? DefaultIOSystem::Open(file, mode) : nullptr;
    }

private:
    const Confines& confines_;
};

std::optional<float> number_in(const aiMetadataEntry& entry) {
    switch (entry.mType) {
    case AI_INT32: return static_cast<float>(*static_cast<const std::int32_t*>(entry.mData));
    case AI_UINT64: return static_cast<float>(*static_cast<const std::uint64_t*>(entry.mData));
    case AI_FLOAT: return *static_cast<const float*>(entry.mData);
    case AI_DOUBLE: return static_cast<float>(*static_cast<const double*>(entry.mData));
    default: return std::nullopt;
    }
}

std::vector<std::pair<std::string, float>> numbers_in(const aiMetadata* metadata) {
    std::vector<std::pair<std::string, float>> numbers;
    for (unsigned i = 0; metadata != nullptr && i < metadata->mNumProperties; ++i) {
        if (const auto number = number_in(metadata->mValues[i])) {
            numbers.emplace_back(core::lowered(metadata->mKeys[i].C_Str()), *number);
        }
    }
    return numbers;
}

/// Assimp leaves an FBX file in its own axes and units.
Mat4 fbx_to_metres(const aiScene& scene) {
    const auto numbers = numbers_in(scene.mMetaData);
    const auto setting = [&](const std::string& key, float otherwise) {
        const auto found = std::ranges::find(numbers, key, &std::pair<std::string, float>::first);
        return found == numbers.end() ? otherwise : found->second;
    };
    Mat4 matrix(0);
    matrix[3][3] = 1;
    int row = 0;
    for (const std::string axis : {"coordaxis", "upaxis", "frontaxis"}) {
        const int column = static_cast<int>(std::clamp(setting(axis, static_cast<float>(row)), 0.0F, 2.0F));
        matrix[column][row++] = setting(axis + "sign", 1) * setting("unitscalefactor", 100) / 100;
    }
    return matrix;
}

/// From a node's own axes with +Y up to those with +Z up, as Blender's FBX and Collada have them.
const Mat3 z_up(1, 0, 0, 0, 0, 1, 0, -1, 0);

class NodeReader {
public:
    NodeReader(const aiScene& scene, const Path& file, const Confines& confines, SceneFile& result)
        : meshes_(scene, file, confines, result), result_(result) {
        for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
            used_.insert(camera->mName.C_Str());
        }
        for (const aiLight* light : std::span(scene.mLights, scene.mNumLights)) {
            used_.insert(light->mName.C_Str());
        }
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
                used_.insert(bone->mName.C_Str());
            }
        }
    }

    void read(const aiNode& source, const Mat4& parent, int depth) {
        if (depth > limits::nested_nodes) {
            throw core::Error("its nodes are nested more than {} deep", limits::nested_nodes);
        }
        if (result_.nodes.size() > limits::nodes) {
            throw core::Error("it has more than {} nodes", limits::nodes);
        }
        const Mat4 matrix = parent * to_glm(source.mTransformation);
        SceneNode node{source.mName.C_Str(),
                       matrix,
                       meshes_.model_of(source),
                       meshes_.is_painted(source),
                       source.mNumChildren > 0 || used_.contains(source.mName.C_Str()),
                       numbers_in(source.mMetaData)};
        result_.nodes.push_back(std::move(node));
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            read(*child, matrix, depth + 1);
        }
    }

    /// Whether a node's own up is +Z depends on the program and its settings. It is the same for all of a file's
    /// nodes, and most of them stand upright.
    void stand_all_up() {
        float votes = 0;
        for (const SceneNode& node : std::span(result_.nodes).subspan(result_.nodes.size() > 1 ? 1 : 0)) {
            const auto uprightness = [&](int axis) {
                return std::abs(core::unit_or(Vec3(node.matrix[axis]), Vec3(0)).y);
            };
            votes += (uprightness(2) - uprightness(1)) * (normal_name(node.name) == "playerstart" ? 1e6F : 1);
        }
        if (votes > 0) {
            std::ranges::for_each(result_.nodes, [this](SceneNode& node) { stand_up(node); });
        }
    }

private:
    void stand_up(SceneNode& node) {
        node.matrix *= Mat4(z_up);
        for (auto& mesh : node.model) {
            auto& upright = upright_[mesh.get()];
            if (!upright) {
                upright = std::make_shared<core::Mesh>();
                append_baked(*mesh, Mat4(glm::transpose(z_up)), *upright);
            }
            mesh = upright;
        }
    }

    MeshReader meshes_;

    SceneFile& result_;
    std::set<std::string> used_;
    std::map<const core::Mesh*, std::shared_ptr<core::Mesh>> upright_;
};

} // namespace

void append_baked(const core::Mesh& source, const Mat4& matrix, core::Mesh& mesh) {
    mesh.texture = source.texture;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Mat3 for_normals = glm::transpose(glm::inverse(Mat3(matrix)));
    for (core::Vertex vertex : source.vertices) {
        vertex.position = core::transformed(matrix, vertex.position);
        vertex.normal = core::unit_or(for_normals * vertex.normal, core::up);
        mesh.vertices.push_back(vertex);
    }
    const std::size_t flip = glm::determinant(Mat3(matrix)) < 0 ? 1 : 0;
    for (std::size_t i = 0; i < source.indices.size(); i += 3) {
        mesh.indices.insert(mesh.indices.end(), {first + source.indices[i], first + source.indices[i + 1 + flip],
                                                 first + source.indices[i + 2 - flip]});
    }
}

bool is_scene_file(const Path& file) {
    constexpr auto known = std::to_array<std::string_view>({".glb", ".gltf", ".fbx", ".dae"});
    return std::ranges::count(known, core::extension_of(file)) > 0;
}

bool Confines::allow(const Path& path) const {
    // Merely looking at a path that names another computer would have Windows call it.
    const bool allowed = std::ranges::any_of(folders, [&](const Path& folder) {
        return (!core::to_text(path).starts_with("//") || core::to_text(folder).starts_with("//")) &&
               core::is_within(path, folder);
    });
    if (allowed && note) {
        note(path);
    }
    return allowed;
}

core::Model SceneFile::merged(bool (*wanted)(const SceneNode&)) const {
    std::vector<core::Mesh> meshes;
    std::size_t triangles = 0;
    for (const SceneNode& node : nodes) {
        for (const auto& part : wanted(node) ? node.model : core::Model{}) {
            triangles += part->indices.size() / 3;
            if (triangles > limits::triangles) {
                throw core::Error("it has more than {} triangles", limits::triangles);
            }
            const auto same = std::ranges::find(meshes, part->texture, &core::Mesh::texture);
            append_baked(*part, node.matrix, same != meshes.end() ? *same : meshes.emplace_back());
        }
    }
    core::Model model;
    for (core::Mesh& mesh : meshes) {
        model.push_back(std::make_shared<core::Mesh>(std::move(mesh)));
    }
    return model;
}

SceneFile read_scene_file(const Path& file, const Confines& confines) {
    precheck(file);
    Assimp::Importer importer;
    importer.SetIOHandler(std::make_unique<ConfinedFiles>(confines).release());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    // Without validation, a truncated file can load as an empty scene.
    const aiScene* scene = importer.ReadFile(
        core::to_text(file), aiProcess_Triangulate | aiProcess_ValidateDataStructure | aiProcess_GenNormals);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw core::Error("the file is damaged or incomplete ({})", core::trimmed(importer.GetErrorString()));
    }
    SceneFile result{.rig = read_rig(*scene)};
    NodeReader reader(*scene, file, confines, result);
    reader.read(*scene->mRootNode, core::extension_of(file) == ".fbx" ? fbx_to_metres(*scene) : Mat4(1), 0);
    if (!core::extension_of(file).starts_with(".gl")) {
        reader.stand_all_up();
    }
    return result;
}

} // namespace xylos::convert
