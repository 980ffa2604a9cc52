#pragma once

#include "xylos/convert/scene_file.hpp"
#include "xylos/core/error.hpp"
#include "xylos/world/level.hpp"

#include <map>

namespace xylos::convert {

/// The props, species and themes that a node's name can call for.
class KitNames {
public:
    explicit KitNames(const core::DataFolder& data);

    /// Gives a prop its model. Returns false, with an error, if the node names something that the game lacks.
    bool resolve(world::Node& node, core::Diagnostics& diagnostics);

private:
    bool dress_as_prop(world::Node& node, core::Diagnostics& diagnostics);

    core::DataFolder data_;
    /// Each is read when it is first named.
    std::map<std::string, world::Form> props_;
    std::vector<std::string> species_;
};

} // namespace xylos::convert
