#include "xylos/convert/export.hpp"

#include "glb_writer.hpp"
#include "xylos/convert/names.hpp"
#include "xylos/convert/scene_file.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/look.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace xylos::convert {
namespace {

using world::Fields;
using world::Node;
using world::Placement;
using world::Shape;

/// Blender cuts a name at this many bytes.
constexpr std::size_t longest_name = 63;

core::Mesh mesh_of(Shape shape) {
    std::vector<collision::Triangle> triangles =
        shape == Shape::Box ? std::vector<collision::Triangle>() : unit_triangles(shape);
    // A box is six squares, as a modeller would make it.
    for (int face = 0; face < 6 && shape == Shape::Box; ++face) {
        const Mat3 axes(face < 3 ? 0.5F : -0.5F);
        const Vec3 out = axes[face % 3];
        const Vec3 u = axes[(face + 1) % 3];
        const Vec3 v = 2.0F * glm::cross(out, u);
        triangles.push_back({out - u - v, out + u - v, out + u + v});
        triangles.push_back({out - u - v, out + u + v, out - u + v});
    }
    core::Mesh mesh;
    for (const collision::Triangle& triangle : triangles) {
        for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
            if (glm::length(triangle.normal()) > 1e-6F) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({corner, glm::normalize(triangle.normal())});
            }
        }
    }
    return mesh;
}

std::string hex_of(Vec3 color) {
    const glm::ivec3 bytes(glm::round(glm::sqrt(color) * 255.0F));
    return fmt::format("{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

/// Its name with `prefix` before each id, so that the ids of several scenes can stand in one.
std::string prefixed(const Node& node, const std::string& prefix) {
    const auto views = core::split(node.name, '_');
    std::vector<std::string> fields(views.begin(), views.end());
    const std::size_t first = 1 + std::ranges::count(node.kind->name, '_');
    if (node.kind->fields == Fields::Id || node.kind->fields == Fields::IdAndIndex) {
        fields[first].insert(0, prefix);
    }
    for (std::size_t link = 0; node.kind->fields == Fields::Links && link < node.links.size(); ++link) {
        fields[first + 2 + 3 * link].insert(0, prefix);
    }
    return fmt::format("{}", fmt::join(fields, "_"));
}

/// All that no mesh or material holds goes in the name, which every exporter keeps.
std::string settings_of(const Node& node) {
    std::string text;
    for (const auto& [key, value] : node.properties) {
        text += fmt::format("_{}={}", key, value);
    }
    for (const world::Condition& condition : node.conditions) {
        text += fmt::format("_{}={}", condition.wanted ? "when" : "unless", condition.fact);
    }
    const world::Form& form = node.form;
    text += form.color && form.shape == Shape::None ? "_color=" + hex_of(*form.color) : "";
    text += form.trim ? "_trim=" + hex_of(*form.trim) : "";
    return text + (form.opacity < 1 ? fmt::format("_opacity={}", form.opacity) : "");
}

class Flattener {
public:
    Flattener(const world::Level& level, core::Diagnostics& diagnostics) : level_(level), diagnostics_(diagnostics) {
        std::set<std::size_t> scenes;
        for (const Node& node : level.nodes) {
            scenes.insert(node.scene);
        }
        prefixes_ = scenes.size() > 1;
        std::ranges::for_each(level.nodes, [this](const Node& node) { add(node); });
    }

    FlatScene flat;

private:
    std::string name_of(const Node& node) {
        std::string name = prefixes_ && node.scene > 0 ? prefixed(node, fmt::format("s{}-", node.scene)) : node.name;
        if (node.kind->name == "playerstart" && (node.frame != level_.entrance(0) || std::exchange(started_, true))) {
            name = "marker_entrance";
        }
        name = (name.empty() ? "solid" : name) + settings_of(node);
        // A number with three decimals looks like a suffix, and a real one after it keeps it safe.
        const int copy = copies_[name]++ + (without_suffix(name) != name ? 1 : 0);
        name += copy > 0 ? fmt::format(".{:03}", copy) : "";
        if (name.size() > longest_name) {
            diagnostics_.warning(node.source,
                                 fmt::format("Blender will cut '{}' at {} bytes; shorten it", name, longest_name));
        }
        return name;
    }

    /// The place of a surface in the list, making it only if `key` is new.
    template <class Make>
    std::size_t surface(const std::string& key, Make make) {
        const auto [place, is_new] = surfaces_.try_emplace(key, flat.surfaces.size());
        if (is_new) {
            flat.surfaces.push_back(make());
        }
        return place->second;
    }

    void add(const Node& node) {
        const world::Form& form = node.form;
        const bool waypoint = node.kind->fields == Fields::IdAndIndex && node.number > 0;
        const bool is_box = node.kind->placement == Placement::Box && !waypoint;
        if (!is_box && node.kind->placement != Placement::Mesh && node.kind->fields != Fields::Model) {
            const Vec3 scale = node.kind->fields == Fields::Species && form.empty() ? form.scale : Vec3(1);
            flat.nodes.push_back({name_of(node), node.frame.matrix() * core::compose(Vec3(0), Mat3(1), scale)});
        } else if (is_box) {
            const Vec3 tint = node.kind->link_codes.empty() ? world::palette::calm : world::channel_color(node.channel);
            add_shape(node, Shape::Box, node.box.matrix(), Vec4(form.color.value_or(tint), 0.5F));
        } else if (form.shape != Shape::None) {
            add_shape(node, form.shape, form.matrix, form.color ? std::optional(Vec4(*form.color, 1)) : std::nullopt);
        } else {
            add_model(node);
        }
    }

    void add_shape(const Node& node, Shape shape, Mat4 matrix, std::optional<Vec4> color) {
        // A lift's stop and a platform's waypoints are measured from the origin, which need not be the centre.
        const Mat4 to_origin = core::compose(core::transformed(glm::inverse(matrix), node.frame.origin));
        const bool centred = Vec3(matrix[3]) == node.frame.origin;
        const std::string key = fmt::format("{} {} {} {}", static_cast<int>(shape), color ? hex_of(*color) : "",
                                            color.value_or(Vec4(1)).a, centred ? 0 : flat.nodes.size() + 1);
        const std::size_t index = surface(key, [&] {
            FlatScene::Surface made{.color = color};
            append_baked(mesh_of(shape), centred ? Mat4(1) : glm::inverse(to_origin), made.mesh);
            return made;
        });
        flat.nodes.push_back({name_of(node), centred ? matrix : matrix * to_origin, index});
    }

    /// One node for each of its textures.
    void add_model(const Node& node) {
        std::vector<const core::Image*> textures;
        for (const auto& first : node.form.model) {
            if (std::ranges::count(textures, first->texture.get()) > 0) {
                continue;
            }
            textures.push_back(first->texture.get());
            const std::size_t index = surface(fmt::format("{}", fmt::ptr(first.get())), [&] {
                FlatScene::Surface made{.has_vertex_colors = true};
                for (const auto& part : node.form.model) {
                    if (part->texture == first->texture) {
                        append_baked(*part, Mat4(1), made.mesh);
                    }
                }
                return made;
            });
            flat.nodes.push_back({name_of(node), node.form.matrix, index});
        }
    }

    const world::Level& level_;
    core::Diagnostics& diagnostics_;
    bool prefixes_ = false;
    bool started_ = false;
    std::map<std::string, int> copies_;
    std::map<std::string, std::size_t> surfaces_;
};

} // namespace

std::string export_glb(const world::Level& level, core::Diagnostics& diagnostics) {
    for (const world::Scene& scene : std::span(level.scenes).subspan(1)) {
        if (!scene.scripts.empty()) {
            diagnostics.warning({scene.file},
                                "its script is left behind, and its triggers will call the outer level's");
        }
    }
    return write_glb(Flattener(level, diagnostics).flat);
}

} // namespace xylos::convert
