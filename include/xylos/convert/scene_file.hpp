#pragma once

#include "xylos/convert/rig.hpp"
#include "xylos/core/files.hpp"
#include "xylos/core/mesh.hpp"

#include <functional>
#include <optional>

namespace xylos::convert {

/// The folders that a level's paths may reach.
struct Confines {
    std::vector<Path> folders;
    /// Told of each path that is allowed, whether or not there is such a file.
    std::function<void(const Path&)> note;

    bool allow(const Path& path) const;
};

/// A node of a glTF, FBX, Collada or OBJ file, in metres with +Y up.
struct SceneNode {
    std::string name;
    /// To the file's origin. Its own up is +Y and its front +Z, whichever format it came from.
    Mat4 matrix{1};
    core::Model model;
    /// Whether anyone gave the model a colour.
    bool painted = false;
    /// A camera, a light, a bone or a parent of other nodes.
    bool has_other_use = false;
    std::vector<std::pair<std::string, float>> properties;
};

struct SceneFile {
    std::vector<SceneNode> nodes;
    std::optional<Rig> rig;
    std::size_t texture_bytes = 0;
    /// What is amiss but does not stop it being used, such as a missing texture.
    std::vector<std::string> warnings;

    /// The meshes of the nodes that `wanted` picks, in the file's own space.
    core::Model merged(bool (*wanted)(const SceneNode&)) const;
};

/// Appends a mesh as it is under a matrix.
void append_baked(const core::Mesh& source, const Mat4& matrix, core::Mesh& mesh);

/// Reads through Assimp. Throws an Error that gives the cause, without the file's name.
SceneFile read_scene_file(const Path& file, const Confines& confines);

/// In the game's kit, a node of this name is what is solid about the model.
constexpr std::string_view hull_name = "collision";

} // namespace xylos::convert
