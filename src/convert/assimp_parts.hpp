#pragma once

#include "xylos/convert/scene_file.hpp"

#include <assimp/scene.h>

namespace xylos::convert {

inline Vec3 to_glm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}
inline Mat4 to_glm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// The skeleton and clips, if any mesh is skinned.
std::optional<Rig> read_rig(const aiScene& scene);

/// Turns an imported scene's meshes into the game's, each only once.
class MeshReader {
public:
    MeshReader(const aiScene& scene, Path file, const Confines& confines, SceneFile& result)
        : scene_(scene), file_(std::move(file)), confines_(confines), result_(result) {}

    core::Model model_of(const aiNode& node);
    bool is_painted(const aiNode& node) const;

private:
    void append(const aiMesh& source, core::Mesh& mesh) const;
    std::shared_ptr<const core::Image> texture_of(const aiMaterial& material);

    const aiScene& scene_;
    Path file_;
    const Confines& confines_;
    SceneFile& result_;
    std::map<std::vector<unsigned>, core::Model> models_;
    std::map<std::string, std::shared_ptr<const core::Image>> textures_;
};

} // namespace xylos::convert
