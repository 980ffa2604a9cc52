#include "level_builder.hpp"

#include "xylos/core/text.hpp"

#include <algorithm>

namespace xylos::convert {
namespace {

using world::Placement;

/// Blender's plain cube, however it is stretched, so that it gets the bevels of a `box`.
std::optional<core::Bounds> as_cuboid(const core::Model& model, const Mat4& matrix) {
    constexpr std::size_t cube_corners = 36;
    if (model.size() != 1 || model[0]->texture || model[0]->indices.size() != cube_corners) {
        return std::nullopt;
    }
    const core::Bounds bounds = model[0]->bounds();
    const auto at_corner = [&](const core::Vertex& vertex) {
        const Vec3 off = glm::min(vertex.position - bounds.low, bounds.high - vertex.position);
        return off.x + off.y + off.z < 1e-4F && vertex.color == model[0]->vertices[0].color;
    };
    const auto square = [&](int a, int b) {
        return std::abs(glm::dot(core::unit_or(Vec3(matrix[a]), Vec3(1)), core::unit_or(Vec3(matrix[b]), Vec3(1)))) <
               1e-4F;
    };
    const bool cuboid =
        std::ranges::all_of(model[0]->vertices, at_corner) && square(0, 1) && square(1, 2) && square(2, 0);
    return cuboid ? std::optional(bounds) : std::nullopt;
}

world::Form form_of(const SceneNode& node, const Mat4& matrix) {
    if (node.model.empty()) {
        // The cube that Blender draws for an empty.
        const Vec3 scale(glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]));
        return {.matrix = matrix * core::compose(Vec3(0), Mat3(1), Vec3(2)), .scale = scale};
    }
    if (const auto cuboid = as_cuboid(node.model, matrix)) {
        return {.matrix = matrix * core::compose(cuboid->centre(), Mat3(1), cuboid->size()),
                .shape = world::Shape::Box,
                .color = node.painted ? std::optional(node.model[0]->vertices[0].color) : std::nullopt};
    }
    return {.matrix = matrix, .model = node.model};
}

/// The upright box, or the tilted one, that a matrix makes of local bounds. Shear and mirroring are squared away.
collision::Box box_of(const core::Bounds& local, const Mat4& matrix) {
    const Vec3 y = core::unit_or(Vec3(matrix[1]), core::up);
    const Vec3 z = core::unit_or(Vec3(matrix[2]) - y * glm::dot(Vec3(matrix[2]), y), Vec3(0, 0, 1));
    const Mat3 axes(glm::cross(y, z), y, z);
    Vec3 half(0);
    for (int axis = 0; axis < 3; ++axis) {
        half += glm::abs(Vec3(matrix[axis]) * axes) * (local.size()[axis] / 2);
    }
    constexpr float thinnest = 0.005F;
    return {core::transformed(matrix, local.centre()), glm::max(half, thinnest), axes};
}

/// `path_stones` and `forest_floor` are likely names for a designer's own meshes, and these kinds are only ever points.
bool is_only_a_mesh(const RawNode& raw) {
    const std::string name = raw.form.empty() ? "" : normal_name(raw.source.node);
    const std::string_view head = std::string_view(name).substr(0, name.find('_'));
    return head == "path" || head == "forest";
}

} // namespace

LevelBuilder::LevelBuilder(const Path& file, const Options& options, core::Diagnostics& diagnostics)
    : options_(options), diagnostics_(diagnostics),
      confines_{{std::filesystem::absolute(file).parent_path(), options.data.assets(), options.data.levels()}} {}

Path LevelBuilder::resolve(const Path& named_by, std::string_view text) const {
    std::string relative(text);
    std::ranges::replace(relative, '\\', '/');
    Path path = named_by.parent_path() / core::path_from(relative);
    if (!confines_.allow(path)) {
        throw core::Error("'{}' lies outside the level's own folder, where a level may not reach", text);
    }
    if (std::error_code error; !is_regular_file(path, error)) {
        std::vector<std::string> beside;
        for (const auto& entry :
             std::filesystem::directory_iterator(std::filesystem::absolute(path).parent_path(), error)) {
            beside.push_back(core::to_text(entry.path().filename()));
        }
        // A level made on Windows may spell a file in other letters than it has.
        const std::string wanted = core::lowered(core::to_text(path.filename()));
        std::erase_if(beside, [&](const std::string& name) { return core::lowered(name) != wanted; });
        if (beside.size() != 1 || !confines_.allow(path.replace_filename(core::path_from(beside.front())))) {
            throw core::Error("there is no file '{}'; paths are relative to the file that names them", text);
        }
    }
    return path;
}

void LevelBuilder::progress(std::size_t scene, float share) const {
    if (scene == 0 && options_.progress) {
        options_.progress(share);
    }
}

void LevelBuilder::add_scene(const Path& file, const core::Frame& place, std::optional<std::size_t> parent,
                             const core::Source& named_at) {
    std::error_code ignored;
    const Path identity = std::filesystem::weakly_canonical(file, ignored);
    if (std::ranges::count(open_files_, identity) > 0) {
        diagnostics_.error(named_at, fmt::format("'{}' would include itself", core::to_text(file.filename())));
        return;
    }
    if (open_files_.size() > limits::nested_scenes || level_.scenes.size() >= limits::scenes) {
        throw OverLimit{named_at, fmt::format("a level may include at most {} scenes, nested at most {} deep",
                                              limits::scenes, limits::nested_scenes)};
    }
    const std::size_t scene = level_.scenes.size();
    level_.scenes.push_back({.file = core::to_text(file), .parent = parent, .place = place});
    open_files_.push_back(identity);
    try {
        core::extension_of(file) == ".xml" ? read_xml_level(file, scene, *this) : read_imported(file, scene);
    } catch (const core::FileError& error) {
        diagnostics_.error(error.where(), error.cause());
        incomplete_ = true;
    } catch (const core::Error& error) {
        diagnostics_.error({core::to_text(file)}, error.what());
        incomplete_ = true;
    }
    open_files_.pop_back();
}

const SceneFile& LevelBuilder::scene_file(const Path& file, const core::Source& named_at) {
    auto found = files_.find(file);
    if (found == files_.end()) {
        found = files_.emplace(file, read_scene_file(file, confines_)).first;
        for (const std::string& warning : found->second.warnings) {
            diagnostics_.warning(named_at, warning);
        }
    }
    return found->second;
}

core::Model LevelBuilder::model(const Path& file, const core::Source& named_at) {
    core::Model& model = models_[file];
    if (model.empty()) {
        model = scene_file(file, named_at).merged([](const SceneNode&) { return true; });
    }
    if (model.empty()) {
        throw core::Error("it holds no mesh");
    }
    return model;
}

void LevelBuilder::read_imported(const Path& file, std::size_t scene) {
    const std::string name = core::to_text(file);
    const Mat4 place = level_.scenes[scene].place.matrix();
    const std::vector<SceneNode>& nodes = scene_file(file, {name}).nodes;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const SceneNode& node = nodes[i];
        const Mat4 matrix = place * node.matrix;
        add_node({.source = {name, 0, node.name},
                  .frame = {Vec3(matrix[3]), core::yaw_of(core::unit_or(Vec3(matrix[2]), Vec3(0, 0, 1)))},
                  .form = form_of(node, matrix),
                  .has_other_use = node.has_other_use,
                  .properties = node.properties},
                 scene);
        progress(scene, static_cast<float>(i) / static_cast<float>(nodes.size()));
    }
}

void LevelBuilder::add_node(RawNode raw, std::size_t scene) {
    if (++nodes_seen_ > limits::nodes) {
        throw OverLimit{raw.source, fmt::format("a level may hold at most {} nodes", limits::nodes)};
    }
    Name name = is_only_a_mesh(raw) ? Name{} : read_name(raw.source, options_.kinds, diagnostics_);
    if (name.kind == nullptr && raw.form.empty()) {
        pass_over(raw);
        return;
    }
    const world::Kind* kind =
        name.kind != nullptr ? name.kind : &*std::ranges::find(options_.kinds, "solid", &world::Kind::name);
    world::Node node{.source = raw.source,
                     .name = normal_name(raw.source.node),
                     .kind = kind,
                     .scene = scene,
                     .frame = raw.frame,
                     .form = std::move(raw.form),
                     .id = std::move(name.id),
                     .number = name.number,
                     .flags = std::move(name.flags)};
    if (kind->placement == Placement::Mesh && node.form.empty()) {
        if (raw.has_other_use && !(raw.strict && raw.sized)) {
            return;
        }
        node.form.shape = world::Shape::Box;
    }
    const bool is_box =
        kind->placement == Placement::Box && !(kind->fields == world::Fields::IdAndIndex && node.number > 0);
    if (!raw.sized && name.sound && (is_box || kind->placement == Placement::Mesh)) {
        diagnostics_.warning(raw.source, "it has no size=\"x y z\", so it is a 1 m cube");
    }
    take_properties(raw, node);
    if (name.sound && kind->fields == world::Fields::Species) {
        check_species(node);
    }
    if (name.sound && (kind->fields != world::Fields::Model || dress_as_prop(node)) && measure(node)) {
        take_entrance(node);
        level_.nodes.push_back(std::move(node));
        links_.push_back(std::move(name.links));
    }
}

void LevelBuilder::pass_over(const RawNode& raw) {
    if (raw.strict && !raw.properties.empty()) {
        diagnostics_.error(raw.source, fmt::format("'{}' means nothing on this node", raw.properties.front().first));
    }
    if (raw.has_other_use) {
        return;
    }
    if (const world::Kind* meant = nearly_named(raw.source.node, options_.kinds)) {
        diagnostics_.error(raw.source, fmt::format("this is not a kind of object; did you mean {}?", meant->form()));
    } else {
        diagnostics_.warning(raw.source, raw.strict && raw.sized
                                             ? "it has a size but no shape, so it is left out; add shape=\"box\""
                                             : "it has no mesh and names no kind of object, so it is left out");
    }
}

void LevelBuilder::take_properties(const RawNode& raw, world::Node& node) {
    for (const auto& [key, value] : raw.properties) {
        const auto property = std::ranges::find(node.kind->properties, key, &world::Property::name);
        if (property == node.kind->properties.end()) {
            if (raw.strict) {
                diagnostics_.error(raw.source, fmt::format("'{}' means nothing on a {}", key, node.kind->name));
            }
        } else if (value >= property->least && value <= property->most) {
            node.properties.emplace_back(key, value);
        } else {
            diagnostics_.error(raw.source, fmt::format("'{}' must be from {} to {}, not {}", key, property->least,
                                                       property->most, value));
        }
    }
}

bool LevelBuilder::dress_as_prop(world::Node& node) {
    const Path kit = options_.data.models() / "props";
    if (props_.empty()) {
        for (const Path& file : core::files_in(kit, ".glb")) {
            props_[core::to_text(file.stem())];
        }
    }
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
            diagnostics_.error(node.source,
                               fmt::format("the kit has no model '{}'; {}", node.id, core::suggestion(node.id, names)));
            return false;
        }
        if (const auto meant = core::near_miss(node.id, names); meant && meant != model) {
            diagnostics_.warning(node.source,
                                 fmt::format("this is a '{}' with a label; did you mean '{}'?", model, *meant));
        }
    }
    world::Form& prop = props_[model];
    if (prop.model.empty()) {
        const SceneFile& file = scene_file(kit / core::path_from(model + ".glb"), node.source);
        prop.model = file.merged([](const SceneNode& part) { return part.name != hull_name; });
        prop.hull = file.merged([](const SceneNode& part) { return part.name == hull_name; });
    }
    // Whatever stood in for it in Blender, only an empty's or an XML node's scale is meant for the prop.
    const Vec3 scale = node.form.empty() ? node.form.scale : Vec3(1);
    node.id = model;
    node.form = {.matrix = core::compose(node.frame.origin, core::rotation_y(node.frame.yaw), scale),
                 .model = prop.model,
                 .hull = prop.hull,
                 .color = node.form.color};
    return true;
}

void LevelBuilder::check_species(const world::Node& node) {
    if (species_.empty()) {
        for (const Path& file : core::files_in(options_.data.species(), ".xml")) {
            species_.push_back(core::to_text(file.stem()));
        }
    }
    if (const std::vector<std::string_view> names(species_.begin(), species_.end());
        std::ranges::count(names, node.id) == 0) {
        diagnostics_.error(node.source,
                           fmt::format("there is no species '{}'; {}", node.id, core::suggestion(node.id, names)));
    }
}

bool LevelBuilder::measure(world::Node& node) {
    core::Bounds local = node.form.model.empty() ? core::Bounds::around(Vec3(0), Vec3(0.5F)) : core::Bounds{};
    for (const auto& mesh : node.form.model) {
        auto known = bounds_.find(mesh.get());
        local.add((known != bounds_.end() ? known : bounds_.emplace(mesh.get(), mesh->bounds()).first)->second);
    }
    triangles_ += world::triangle_count(node.form);
    if (triangles_ > limits::triangles) {
        throw OverLimit{node.source, fmt::format("a level may hold at most {} triangles", limits::triangles)};
    }
    node.box = box_of(local, node.form.matrix);
    const core::Bounds bounds = node.box.bounds();
    const core::Bounds allowed = core::Bounds::around(Vec3(0), Vec3(limits::distance));
    if (!allowed.contains(bounds.low) || !allowed.contains(bounds.high) || !allowed.contains(node.frame.origin)) {
        diagnostics_.error(node.source, fmt::format("it reaches more than {} m from the origin", limits::distance));
        return false;
    }
    return true;
}

void LevelBuilder::take_entrance(const world::Node& node) {
    if (node.kind->name != "playerstart") {
        return;
    }
    auto& entrance = level_.scenes[node.scene].entrance;
    if (entrance) {
        diagnostics_.error(node.source, "a level has only one playerstart, and this is a second");
    }
    entrance = node.frame;
}

world::Level LevelBuilder::finish() {
    join_nodes(level_, links_, diagnostics_);
    settle_puzzles(level_);
    if (!level_.scenes.front().entrance && !incomplete_) {
        diagnostics_.error({level_.scenes.front().file},
                           "there is no playerstart; add a node of that name where Xylos begins");
    }
    return std::move(level_);
}

} // namespace xylos::convert
