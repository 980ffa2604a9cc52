#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace xylos::world {

class StaticObject;
struct Spawn;

enum class Placement : std::uint8_t { Ground, Centre, Box, Mesh };

/// What the fields after a kind's name hold.
enum class Fields : std::uint8_t {
    None,
    Id,
    /// An id, then a place in a sequence that starts at 0.
    IdAndIndex,
    /// A number above 0.
    Number,
    /// A count, then that many links.
    Links,
    /// A function of the level's script.
    Function,
    /// A model from the game's kit.
    Model,
    /// One of the game's species of tree.
    Species,
    /// One of `theme_names`.
    Theme,
};

/// A number that an XML attribute or a Blender custom property can give.
struct Property {
    std::string_view name;
    float least = 0;
    float most = 0;
};

/// One row of the table of names. It feeds the converter, its error messages and the manual.
struct Kind {
    std::string_view name;
    Fields fields = Fields::None;
    /// The fields as the manual shows them.
    std::string_view pattern;
    Placement placement = Placement::Ground;
    /// Words separated by spaces: optional flags, and the codes that links call it by.
    std::string_view flags;
    std::span<const Property> properties;
    std::string_view link_codes;
    /// A kind of which the scene must hold one with the same id.
    std::string_view needs;
    /// Whether no two of it may share an id.
    bool unique = false;
    std::unique_ptr<StaticObject> (*spawn)(const Spawn&) = nullptr;
    std::string_view summary;

    /// Such as `forcefield_<id>[_latch][_any]`.
    std::string form() const;
};

std::span<const Kind> kinds();

} // namespace xylos::world
