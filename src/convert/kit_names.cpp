#include "kit_names.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/kind.hpp"

#include <algorithm>

namespace xylos::convert {
namespace {

bool is_among(const world::Node& node, std::string_view what, std::span<const std::string_view> names,
              core::Diagnostics& diagnostics) {
    if (std::ranges::count(names, node.id) == 0) {
        diagnostics.error(node.source,
                          fmt::format("there is no {} '{}'; {}", what, node.id, core::suggestion(node.id, names)));
        return false;
    }
    return true;
}

/// Whether the mesh that stands in for a prop is the prop's own, so that its scale is meant.
bool is_likeness(const core::Model& stand_in, const core::Model& prop) {
    const auto size_of = [](const core::Model& model) { return model.front()->bounds().size(); };
    return stand_in.size() == 1 && glm::distance(size_of(stand_in), size_of(prop)) < 0.01F;
}

} // namespace

KitNames::KitNames(const core::DataFolder& data) : data_(data) {
    for (const Path& file : core::files_in(data.models() / "props", ".glb")) {
        props_[core::to_text(file.stem())];
    }
    for (const Path& file : core::files_in(data.species(), ".xml")) {
        species_.push_back(core::to_text(file.stem()));
    }
}

bool KitNames::resolve(world::Node& node, core::Diagnostics& diagnostics) {
    switch (node.kind->fields) {
    case world::Fields::Model: return dress_as_prop(node, diagnostics);
    case world::Fields::Theme: return is_among(node, "theme", world::theme_names, diagnostics);
    case world::Fields::Species:
        return is_among(node, "species", std::vector<std::string_view>(species_.begin(), species_.end()), diagnostics);
    default: return true;
    }
}

bool KitNames::dress_as_prop(world::Node& node, core::Diagnostics& diagnostics) {
    // A model's name may hold underscores, so the longest that fits is taken, and the rest is a label.
    std::string model = node.id;
    while (!props_.contains(model) && model.find('_') != std::string::npos) {
        model.erase(model.rfind('_'));
    }
    if (!props_.contains(node.id)) {
        std::vector<std::string_view> names;
        names.reserve(props_.size());
        for (const auto& [name, form] : props_) {
            names.push_back(name);
        }
        if (!props_.contains(model)) {
            return is_among(node, "prop", names, diagnostics);
        }
        if (const auto meant = core::near_miss(node.id, names); meant && meant != model) {
            diagnostics.warning(node.source,
                                fmt::format("this is a '{}' with a label; did you mean '{}'?", model, *meant));
        }
    }
    world::Form& prop = props_[model];
    if (prop.model.empty()) {
        const SceneFile file =
            read_scene_file(data_.models() / "props" / core::path_from(model + ".glb"), {{data_.assets()}});
        prop.model = file.merged([](const SceneNode& part) { return part.name != hull_name; });
        prop.hull = file.merged([](const SceneNode& part) { return part.name == hull_name; });
    }
    const Vec3 scale = node.form.empty() || is_likeness(node.form.model, prop.model) ? node.form.scale : Vec3(1);
    node.id = model;
    node.form = {.matrix = core::compose(node.frame.origin, core::rotation_y(node.frame.yaw), scale),
                 .model = prop.model,
                 .hull = prop.hull,
                 .color = node.form.color};
    return true;
}

} // namespace xylos::convert
