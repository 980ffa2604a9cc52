#pragma once

#include "forms.hpp"
#include "kit_names.hpp"
#include "terrain.hpp"
#include "xylos/convert/converter.hpp"
#include "xylos/convert/names.hpp"
#include "xylos/convert/scene_file.hpp"

namespace xylos::convert {

/// A node as a file gave it, before its name is read.
struct RawNode {
    core::Source source;
    core::Frame frame;
    /// Its matrix takes the unit cube to the node's box, unless it has a model.
    world::Form form;
    /// Whether the file gave that box a size.
    bool sized = true;
    bool has_other_use = false;
    std::vector<std::pair<std::string, float>> properties;
    std::string title;
    /// Whether a property that its kind lacks is a mistake. Exporters add many of their own.
    bool strict = false;
};

/// Thrown when a limit is passed. Unlike other faults, it ends the conversion.
struct OverLimit {
    core::Source where;
    std::string message;
};

/// Gathers the nodes and scenes that the readers of each format find.
class LevelBuilder {
public:
    LevelBuilder(const Path& file, const Options& options, core::Diagnostics& diagnostics);

    world::Level& level() { return level_; }
    core::Diagnostics& diagnostics() { return diagnostics_; }
    std::span<const world::Kind> kinds() const { return options_.kinds; }

    /// Reads a level file of any format as a new scene. `named_at` is where it was asked for.
    void add_scene(const Path& file, const core::Frame& place, std::optional<std::size_t> parent,
                   const core::Source& named_at);
    void add_node(RawNode raw, std::size_t scene);
    /// Throws an Error if it cannot be read.
    void add_script(const Path& file, std::size_t scene, const core::Source& named_at);
    /// These count toward the level's limits.
    void count_nodes(std::size_t count, const core::Source& where);
    void count_file(const Path& file, const core::Source& named_at, std::size_t decoded = 0);
    /// A path as a level wrote it. Throws an Error if it leads out of the level's confines or to nothing.
    Path resolve(const Path& named_by, std::string_view text) const;
    /// All of a file's meshes. Throws an Error that gives the cause.
    core::Model model(const Path& file, const core::Source& named_at);
    /// Says how far the first file has been read.
    void progress(std::size_t scene, float share) const;
    /// Joins the links and checks the whole.
    world::Level finish();

    /// What is asked of every node that is added from now on.
    std::vector<world::Condition> conditions;
    /// Those read so far, each with its scene.
    std::vector<std::pair<std::size_t, Terrain>> terrains;

private:
    void read_imported(const Path& file, std::size_t scene);
    const SceneFile& scene_file(const Path& file, const core::Source& named_at);
    void pass_over(const RawNode& raw);
    void take_settings(world::Node& node);
    void take_property(const std::string& key, float value, bool strict, world::Node& node);
    bool measure(world::Node& node);
    void take_entrance(const world::Node& node);

    const Options& options_;
    core::Diagnostics& diagnostics_;
    Confines confines_;
    KitNames kit_;
    FormFinder forms_;
    world::Level level_;
    /// For each node, the links in its name.
    std::vector<std::vector<NamedLink>> links_;
    std::vector<Path> open_files_;
    std::size_t nodes_seen_ = 0;
    std::size_t triangles_ = 0;
    std::size_t bytes_ = 0;
    std::size_t scripts_ = 0;
    /// Whether some file could not be read, so that what seems to be missing may only be unseen.
    bool incomplete_ = false;
    std::map<Path, SceneFile> files_;
    std::map<Path, core::Model> models_;

    std::map<const core::Mesh*, core::Bounds> bounds_;
};

/// Throws an Error if the file is not XML or not a level.
void read_xml_level(const Path& file, std::size_t scene, LevelBuilder& builder);

/// Finds the other end of every link, and each node's partners.
void join_nodes(world::Level& level, const std::vector<std::vector<NamedLink>>& links, core::Diagnostics& diagnostics);
/// Settles which scenes are puzzles, and how far each reaches.
void settle_puzzles(world::Level& level);

} // namespace xylos::convert
