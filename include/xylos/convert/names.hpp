#pragma once

#include "xylos/core/error.hpp"
#include "xylos/world/kind.hpp"

#include <optional>

namespace xylos::convert {

/// A link as it is written, before its other end is found.
struct NamedLink {
    const world::Kind* kind = nullptr;
    std::string id;
    bool wanted = true;
};

/// What a node's name says.
struct Name {
    /// None for a name that the table does not know.
    const world::Kind* kind = nullptr;
    /// Whether its fields were all in order.
    bool sound = true;
    std::string id;
    float number = 0;
    std::vector<std::string> flags;
    std::string label;
    std::vector<NamedLink> links;
};

/// Without Blender's `.001`, or FBX's marks of a collection instance.
std::string_view without_suffix(std::string_view name);
/// The same, in lower case, without spaces round its fields and without its settings.
std::string normal_name(std::string_view name);
/// Its fields of the form `key=value`, in lower case.
std::vector<std::pair<std::string, std::string>> settings_in(std::string_view name);

/// Reads `where.node`, and reports what is wrong with its fields. A Model field takes all the rest of the name.
Name read_name(const core::Source& where, std::span<const world::Kind> kinds, core::Diagnostics& diagnostics);

/// The kind that an unknown name is most likely a slip for.
const world::Kind* nearly_named(std::string_view name, std::span<const world::Kind> kinds);

} // namespace xylos::convert
