#include "level_builder.hpp"

#include "xylos/core/text.hpp"

#include <algorithm>

namespace xylos::convert {
namespace {

using world::Placement;

/// A level made on Windows may spell a file or a folder in other letters than it has.
Path respelled(const Path& path) {
    std::error_code error;
    if (exists(path, error) || !path.has_filename()) {
        return path;
    }
    const Path folder = respelled(path.parent_path());
    const std::string wanted = core::folded(core::to_text(path.filename()));
    std::vector<Path> alike;
    for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, error)) {
        if (core::folded(core::to_text(entry.path().filename())) == wanted) {
            alike.push_back(entry.path().filename());
        }
    }
    return folder / (alike.size() == 1 ? alike.front() : path.filename());
}

/// `path_stones` and `forest_floor` are likely names for a designer's own meshes, and these kinds are only ever points.
bool is_only_a_mesh(const RawNode& raw) {
    const std::string name = raw.form.empty() ? "" : normal_name(raw.source.node);
    const std::string_view head = std::string_view(name).substr(0, name.find('_'));
    return head == "path" || head == "forest" || head == "marker";
}

} // namespace

LevelBuilder::LevelBuilder(const Path& file, const Options& options, core::Diagnostics& diagnostics)
    : options_(options), diagnostics_(diagnostics),
      confines_{{std::filesystem::absolute(file).parent_path(), options.data.assets(), options.data.levels()},
                options.note_file},
      kit_(options.data) {
    confines_.allow(file);
}

Path LevelBuilder::resolve(const Path& named_by, std::string_view text) const {
    if (text.size() > limits::name_bytes) {
        throw core::Error("a path may be at most {} bytes long", limits::name_bytes);
    }
    std::string relative(text);
    std::ranges::replace(relative, '\\', '/');
    constexpr std::string_view own = "game:";
    Path path = core::lowered(relative).starts_with(own)
                    ? options_.data.root / core::path_from(relative.substr(own.size()))
                    : named_by.parent_path() / core::path_from(relative);
    if (!confines_.allow(path)) {
        throw core::Error("'{}' lies outside the level's own folder, where a level may not reach", text);
    }
    if (std::error_code error; !is_regular_file(path, error)) {
        path = respelled(path);
        if (!confines_.allow(path) || !is_regular_file(path, error)) {
            throw core::Error("there is no file '{}'; paths are relative to the file that names them", text);
        }
    }
    return path;
}

void LevelBuilder::count_nodes(std::size_t count, const core::Source& where) {
    nodes_seen_ += count;
    if (nodes_seen_ > limits::nodes) {
        throw OverLimit{where, fmt::format("a level may hold at most {} nodes", limits::nodes)};
    }
    if (diagnostics_.full()) {
        throw OverLimit{where, "there are too many errors to read on"};
    }
}

void LevelBuilder::count_file(const Path& file, const core::Source& named_at, std::size_t decoded) {
    std::error_code error;
    const auto size = file_size(file, error);
    bytes_ += decoded + (error ? 0 : size);
    if (bytes_ > limits::bytes) {
        throw OverLimit{named_at, fmt::format("a level may bring in at most {} MB of files and textures",
                                              limits::bytes / core::megabyte)};
    }
}

void LevelBuilder::add_script(const Path& file, std::size_t scene, const core::Source& named_at) {
    if (++scripts_ > limits::scripts) {
        throw OverLimit{named_at, fmt::format("a level may have at most {} scripts", limits::scripts)};
    }
    level_.scenes[scene].scripts.push_back({core::to_text(file), core::read_file(file, 4 * core::megabyte)});
    count_file(file, named_at);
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
        if (core::extension_of(file) == ".xml") {
            count_file(file, named_at);
            read_xml_level(file, scene, *this);
        } else {
            read_imported(file, scene);
        }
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
        count_file(file, named_at, found->second.texture_bytes);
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
                  .form = forms_.form_of(node, matrix),
                  .has_other_use = node.has_other_use,
                  .properties = node.properties},
                 scene);
        progress(scene, static_cast<float>(i) / static_cast<float>(nodes.size()));
    }
}

void LevelBuilder::add_node(RawNode raw, std::size_t scene) {
    count_nodes(1, raw.source);
    if (raw.source.node.size() > limits::name_bytes) {
        diagnostics_.error({raw.source.file, raw.source.line},
                           fmt::format("a name may be at most {} bytes long", limits::name_bytes));
        return;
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
                     .flags = std::move(name.flags),
                     .label = std::move(name.label),
                     .title = std::move(raw.title),
                     .conditions = conditions};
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
    if (!node.title.empty() && kind->name != "npc" && kind->name != "waystone" && kind->name != "themezone") {
        diagnostics_.error(node.source, fmt::format("'title' means nothing on a {}", kind->name));
    }
    take_settings(node);
    for (const auto& [key, value] : raw.properties) {
        take_property(key, value, raw.strict, node);
    }
    if (name.sound && kit_.resolve(node, diagnostics_) && measure(node)) {
        take_entrance(node);
        if (kind->fields == world::Fields::Theme && !node.conditions.empty()) {
            diagnostics_.error(node.source, "a themezone cannot come and go with the story");
        } else if (kind->fields == world::Fields::Theme) {
            level_.zones.push_back(level_.nodes.size());
        }
        if (level_.zones.size() > limits::zones) {
            throw OverLimit{node.source, fmt::format("a level may hold at most {} themezones", limits::zones)};
        }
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
    const bool collada = core::extension_of(core::path_from(raw.source.file)) == ".dae";
    if (const world::Kind* meant = nearly_named(raw.source.node, options_.kinds)) {
        diagnostics_.error(raw.source, fmt::format("this is not a kind of object; did you mean {}?", meant->form()));
    } else if (collada) {
        diagnostics_.warning(raw.source,
                             "it has no mesh and names no kind of object, so it is left out. Blender's Collada "
                             "drops what is in a collection instance; use Make Instances Real, or export glTF");
    } else {
        diagnostics_.warning(raw.source, raw.strict && raw.sized
                                             ? "it has a size but no shape, so it is left out; add shape=\"box\""
                                             : "it has no mesh and names no kind of object, so it is left out");
    }
}

void LevelBuilder::take_settings(world::Node& node) {
    const auto fields = core::split(without_suffix(node.source.node), '_');
    const auto is_condition = [](std::string_view field) {
        return core::lowered(field).starts_with("when") || core::lowered(field).starts_with("unless");
    };
    for (std::size_t i = 1; i + 1 < fields.size(); ++i) {
        if (is_condition(fields[i]) && fields[i].find('=') != std::string_view::npos &&
            fields[i + 1].find('=') == std::string_view::npos) {
            diagnostics_.error(node.source,
                               fmt::format("a fact's name cannot hold '_'; if '{}' is a label, put it before '{}'",
                                           fields[i + 1], fields[i]));
        }
    }
    for (const auto& [key, value] : settings_in(node.source.node)) {
        const auto color = core::parse_color(value.starts_with('#') ? value : "#" + value);
        const auto number = core::parse_number(value);
        std::vector<std::string_view> keys{"color", "trim", "opacity", "when", "unless"};
        for (const world::Property& property : node.kind->properties) {
            keys.push_back(property.name);
        }
        if (std::ranges::count(keys, key) == 0) {
            diagnostics_.warning(node.source, fmt::format("'{}' means nothing on a {}; {}", key, node.kind->name,
                                                          core::suggestion(key, keys)));
        } else if ((key == "when" || key == "unless") && !value.empty()) {
            node.conditions.push_back({value, key == "when"});
        } else if ((key == "color" || key == "trim") && color) {
            (key == "color" ? node.form.color : node.form.trim) = color;
        } else if (key == "opacity" && number >= 0 && number <= 1) {
            node.form.opacity = *number;
        } else if (number && std::ranges::count(node.kind->properties, key, &world::Property::name) > 0) {
            take_property(key, *number, true, node);
        } else {
            diagnostics_.error(
                node.source,
                fmt::format("'{}' cannot be '{}'; write it like color=8fce6a, opacity=0.5 or speed=2.5", key, value));
        }
    }
}

void LevelBuilder::take_property(const std::string& key, float value, bool strict, world::Node& node) {
    const auto property = std::ranges::find(node.kind->properties, key, &world::Property::name);
    if (property == node.kind->properties.end()) {
        if (strict) {
            diagnostics_.error(node.source, fmt::format("'{}' means nothing on a {}", key, node.kind->name));
        }
    } else if (!(value >= property->least && value <= property->most)) {
        diagnostics_.error(node.source, fmt::format("'{}' must be from {} to {}, not {}", key, property->least,
                                                    property->most, value));
    } else if (node.property(key, value) != value) {
        diagnostics_.error(node.source,
                           fmt::format("'{}' is given twice, as {} and as {}", key, node.property(key, value), value));
    } else if (std::ranges::count(node.properties, std::pair(key, value)) == 0) {
        node.properties.emplace_back(key, value);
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
