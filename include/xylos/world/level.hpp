#pragma once

#include "xylos/collision/shapes.hpp"
#include "xylos/core/error.hpp"
#include "xylos/core/mesh.hpp"
#include "xylos/world/facts.hpp"

#include <optional>
#include <string>
#include <vector>

namespace xylos::world {

struct Kind;

/// Each fills the cube from -0.5 to 0.5. A ramp rises toward +Z.
enum class Shape : std::uint8_t { None, Box, Ramp, Cylinder, Sphere, Pyramid };

/// What a node looks like, as its file gave it.
struct Form {
    /// Takes the shape or the model to the world.
    Mat4 matrix{1};
    Shape shape = Shape::None;
    core::Model model;
    /// What is solid about the model, if that is not the model itself.
    std::optional<core::Model> hull;
    std::optional<Vec3> color;
    /// The colour of a shape's sides, when its top is a layer of something else.
    std::optional<Vec3> trim;
    float opacity = 1;
    /// The node's own scale, which the matrix already holds. A prop takes it over.
    Vec3 scale{1};

    bool empty() const { return shape == Shape::None && model.empty(); }
};

struct Link {
    /// The node at the other end.
    std::size_t node = 0;
    /// Whether the control must be on for the link to hold.
    bool wanted = true;
};

/// One named node of a scene, understood, and placed in the world.
struct Node {
    core::Source source;
    /// In lower case, without spaces round its fields or Blender's suffix.
    std::string name;
    const Kind* kind = nullptr;
    std::size_t scene = 0;
    core::Frame frame;
    collision::Box box;
    Form form;

    /// The fields of its name.
    std::string id;
    float number = 0;
    std::vector<std::string> flags;
    /// The first field that means nothing to its kind.
    std::string label;
    /// What the player is told that the place is called.
    std::string title;
    std::vector<Condition> conditions;
    /// A control's links to responders, or a responder's to controls.
    std::vector<Link> links;
    /// The nodes of the kind that it needs, with its id, in the order of their numbers.
    std::vector<std::size_t> partners;
    /// Tells it from the scene's other responders and locks, by colour and symbol.
    int channel = 0;
    std::vector<std::pair<std::string, float>> properties;

    bool has(std::string_view flag) const;
    float property(std::string_view key, float otherwise) const;
};

struct Script {
    std::string file;
    std::string text;
};

/// One file's worth of nodes: a scope for link ids and scripts. With an entrance, it is a puzzle.
struct Scene {
    std::string file;
    std::optional<std::size_t> parent;
    /// Where its own origin stands in the world.
    core::Frame place;
    std::string title;
    std::optional<int> echoes;
    /// From 1 to 5, or 0 if it is not given.
    int difficulty = 0;
    std::vector<std::string> hints;
    std::optional<core::Frame> entrance;
    /// The puzzle that it is or is part of, and the extent of a puzzle's solids, measured from `place`.
    std::size_t puzzle = 0;
    core::Bounds bounds;
    /// They share their globals.
    std::vector<Script> scripts;

    /// Its file's name, without the extension and in lower case.
    std::string name() const;
};

/// A place's light, colours, horizon and music.
enum class Theme : std::uint8_t { Mellut, Quarry, Ruins, Castle, Past };
constexpr std::array<std::string_view, 5> theme_names{"mellut", "quarry", "ruins", "castle", "past"};

/// The name must be one of those.
Theme theme_named(std::string_view name);

/// A level as plain data, whichever files it came from. Scene 0 is the file that was asked for.
struct Level {
    std::vector<Scene> scenes;
    std::vector<Node> nodes;
    /// The nodes that are a `themezone`. Later ones lie over earlier ones.
    std::vector<std::size_t> zones;
    bool endless_energy = false;
    Theme theme = Theme::Mellut;

    core::Frame entrance(std::size_t puzzle) const { return scenes[puzzle].entrance.value_or(core::Frame{}); }
    /// The innermost puzzle whose ground holds the point.
    std::size_t puzzle_at(Vec3 point) const;
    /// Whether the point is over or under that puzzle's ground.
    bool is_over(std::size_t puzzle, Vec3 point) const;
    /// The zone that the point is over or under, if any.
    const Node* zone_at(Vec3 point) const;
    bool is_within(std::size_t scene, std::size_t outer) const;
    /// The scene whose script answers for `scene`: itself, or the nearest that includes it.
    std::optional<std::size_t> scripted_scene(std::size_t scene) const;
    /// The nodes of this name, as `Node::name` spells it, within a scene. Throws an Error if there are none.
    std::vector<std::size_t> nodes_named(std::string_view name, std::size_t scene) const;
    /// The same for levels that play the same.
    std::uint64_t hash() const;
};

/// The surface of a shape that fills the cube from -0.5 to 0.5. Some of its triangles have no area.
std::vector<collision::Triangle> unit_triangles(Shape shape);
/// The surface of a shape or of a model's hull, in the world.
std::vector<collision::Triangle> triangles_of(const Form& form);
/// How many of those collision would hold, without making them. A box needs none.
std::size_t triangle_count(const Form& form);

} // namespace xylos::world
