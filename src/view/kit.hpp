#pragma once

#include "xylos/convert/rig.hpp"
#include "xylos/core/files.hpp"
#include "xylos/lsystem/species.hpp"
#include "xylos/render/geometry.hpp"
#include "xylos/world/level.hpp"

#include <deque>

namespace xylos::view {

/// Owns all that one level is drawn with. The game's own files are read as they are first asked for, and an Error
/// names any that is missing.
class Kit {
public:
    explicit Kit(core::DataFolder data);

    /// By a name such as "parts/button:pad".
    const render::Geometry& model(std::string_view name);
    const convert::Rig& rig(std::string_view model);
    const lsystem::Species& species(std::string_view name);
    const render::Geometry& shape(world::Shape shape);
    const render::Geometry& distant_shape(world::Shape shape);
    /// For a mesh that outlives the kit.
    const render::Geometry& of(const core::Mesh& mesh);
    const render::Geometry& keep(const core::Mesh& mesh,
                                 render::Geometry::Detail detail = render::Geometry::Detail::Exact) {
        return kept_.emplace_back(mesh, detail);
    }

    const render::Geometry cube;
    const render::Geometry puff;
    const render::Geometry shard;
    const render::Geometry soft_disc;
    const render::Geometry disc;
    const render::Geometry halo;
    const render::Geometry blades;

private:
    template <class T>
    using ByName = std::map<std::string, T, std::less<>>;

    void load(std::string_view file);

    core::DataFolder data_;
    ByName<render::Geometry> models_;
    ByName<convert::Rig> rigs_;
    ByName<lsystem::Species> species_;
    std::map<world::Shape, render::Geometry> shapes_;
    std::map<world::Shape, render::Geometry> distant_shapes_;
    std::map<const core::Mesh*, render::Geometry> meshes_;
    std::deque<render::Geometry> kept_;
};

} // namespace xylos::view
