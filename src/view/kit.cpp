#include "kit.hpp"

#include "shapes.hpp"
#include "xylos/convert/scene_file.hpp"
#include "xylos/core/error.hpp"

#include <algorithm>

namespace xylos::view {

using render::Geometry;

Kit::Kit(core::DataFolder data)
    : cube(view::cube()), puff(view::puff()), shard(view::shard()), soft_disc(view::disc(0.35F)),
      disc(view::disc(0.82F)), halo(view::halo()), blades(view::blades()), data_(std::move(data)) {}

void Kit::load(std::string_view file) {
    constexpr auto scenic_parts =
        std::to_array<std::string_view>({"parts/tree", "parts/gate", "parts/stop", "parts/plantspot"});
    const Path path = data_.models() / core::path_from(fmt::format("{}.glb", file));
    try {
        convert::SceneFile scene = convert::read_scene_file(path, {{data_.assets()}});
        for (const convert::SceneNode& node : scene.nodes) {
            if (!node.model.empty() && node.name != convert::hull_name) {
                models_.try_emplace(node.name == "body" ? std::string(file) : fmt::format("{}:{}", file, node.name),
                                    *node.model.front(),
                                    file.starts_with("props/") || std::ranges::count(scenic_parts, file) > 0
                                        ? Geometry::Detail::Simplified
                                        : Geometry::Detail::Fine);
            }
        }
        if (scene.rig) {
            rigs_.emplace(file, std::move(*scene.rig));
        }
    } catch (const core::Error& error) {
        throw core::Error("{}: {}", core::to_text(path), error.what());
    }
}

const Geometry& Kit::model(std::string_view name) {
    auto found = models_.find(name);
    if (found == models_.end()) {
        load(name.substr(0, name.find(':')));
        found = models_.find(name);
    }
    return found != models_.end() ? found->second : throw core::Error("the game's models have no '{}'", name);
}

const convert::Rig& Kit::rig(std::string_view model) {
    this->model(model);
    const auto found = rigs_.find(model);
    return found != rigs_.end() ? found->second : throw core::Error("the model '{}' has no skeleton", model);
}

const lsystem::Species& Kit::species(std::string_view name) {
    if (const auto found = species_.find(name); found != species_.end()) {
        return found->second;
    }
    const Path file = data_.species() / core::path_from(fmt::format("{}.xml", name));
    return species_.emplace(name, lsystem::Species::load(file)).first->second;
}

const Geometry& Kit::shape(world::Shape shape) {
    if (const auto found = shapes_.find(shape); found != shapes_.end()) {
        return found->second;
    }
    const auto detail = shape == world::Shape::Sphere ? Geometry::Detail::Fine : Geometry::Detail::Exact;
    return shapes_.try_emplace(shape, bevelled(shape), detail).first->second;
}

const Geometry& Kit::distant_shape(world::Shape shape) {
    const auto found = distant_shapes_.find(shape);
    return (found != distant_shapes_.end() ? found : distant_shapes_.try_emplace(shape, unbevelled(shape)).first)
        ->second;
}

const Geometry& Kit::of(const core::Mesh& mesh) {
    return meshes_.try_emplace(&mesh, mesh, Geometry::Detail::Simplified).first->second;
}

} // namespace xylos::view
