#include "level_builder.hpp"
#include "terrain.hpp"
#include "xylos/core/attributes.hpp"
#include "xylos/core/random.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/look.hpp"

#include <algorithm>
#include <array>

namespace xylos::convert {
namespace {

using core::Attributes;
using tinyxml2::XMLElement;

class XmlLevel {
public:
    XmlLevel(const Path& file, std::size_t scene, LevelBuilder& builder)
        : file_(file), name_(core::to_text(file)), scene_(scene), builder_(builder) {
        for (const world::Kind& kind : builder.kinds()) {
            for (const world::Property& property : kind.properties) {
                if (std::ranges::count(properties_, property.name) == 0) {
                    properties_.push_back(property.name);
                }
            }
        }
    }

    void read(const XMLElement& root) {
        Attributes attributes(root, name_, builder_.diagnostics());
        attributes.text("version");
        scene().title = attributes.text("title").value_or("");
        scene().echoes = attributes.count("echoes");
        constexpr std::array<std::string_view, 5> difficulties{"1", "2", "3", "4", "5"};
        const auto difficulty = attributes.choice("difficulty", difficulties);
        scene().difficulty = difficulty ? static_cast<int>(*difficulty) + 1 : 0;
        constexpr std::array<std::string_view, 2> energies{"normal", "endless"};
        const bool endless = attributes.choice("energy", energies) == 1U;
        const std::size_t theme = attributes.choice("theme", world::theme_names).value_or(0);
        if (scene_ == 0) {
            builder_.level().endless_energy = endless;
            builder_.level().theme = static_cast<world::Theme>(theme);
        }
        attributes.close();
        read_children(root, core::Frame(scene().place), true);
    }

private:
    world::Scene& scene() { return builder_.level().scenes[scene_]; }

    void read_children(const XMLElement& parent, const core::Frame& frame, bool at_root) {
        for (const auto* child = parent.FirstChild(); child != nullptr; child = child->NextSibling()) {
            if (child->ToText() != nullptr && !core::trimmed(child->Value()).empty()) {
                builder_.diagnostics().error({name_, child->GetLineNum()}, "there is stray text here; is a < missing?");
            }
        }
        const auto elements = core::children(parent);
        for (std::size_t i = 0; i < elements.size(); ++i) {
            read_element(*elements[i], frame, at_root);
            if (at_root) {
                builder_.progress(scene_, static_cast<float>(i + 1) / static_cast<float>(elements.size()));
            }
        }
    }

    void read_element(const XMLElement& element, const core::Frame& parent, bool at_root) {
        Attributes attributes(element, name_, builder_.diagnostics());
        const std::string tag = core::name_of(element);
        constexpr std::array<std::string_view, 6> tags{"node", "scene", "terrain", "scatter", "script", "hint"};
        const auto allowed = std::span(tags).first(at_root ? 6 : 4);
        if (std::ranges::count(allowed, tag) == 0) {
            attributes.error(fmt::format("<{}> cannot stand here; {}", element.Name(), core::suggestion(tag, allowed)));
            return;
        }
        builder_.count_nodes(tag == "node" ? 0 : 1, attributes.where());
        const std::size_t outer = builder_.conditions.size();
        if (tag != "hint" && tag != "script") {
            read_conditions(attributes);
        }
        tag == "node" ? read_node(element, attributes, read_frame(attributes, parent))
                      : read_leaf(element, attributes, parent);
        builder_.conditions.resize(outer);
    }

    void read_conditions(Attributes& attributes) {
        constexpr std::size_t most = 16;
        for (const bool wanted : {true, false}) {
            std::string facts = core::folded(attributes.text(wanted ? "when" : "unless").value_or(""));
            std::ranges::replace(facts, ',', ' ');
            for (const std::string_view fact : core::words(facts)) {
                if (fact.find('_') != std::string_view::npos || fact.size() > limits::name_bytes ||
                    builder_.conditions.size() == most) {
                    attributes.error(
                        fmt::format("a node may wait on at most {} facts, with short names that hold no '_'", most));
                    return;
                }
                builder_.conditions.push_back({std::string(fact), wanted});
            }
        }
    }

    void read_leaf(const XMLElement& element, Attributes& attributes, const core::Frame& parent) {
        const std::string tag = core::name_of(element);
        if (tag == "hint") {
            scene().hints.push_back(core::text_of(element));
        } else if (tag == "script") {
            if (const auto file = named_file(attributes, "file")) {
                builder_.add_script(*file, scene_, attributes.where());
            }
        } else if (const core::Frame place = read_frame(attributes, parent); tag == "terrain") {
            read_terrain(attributes, place);
        } else if (tag == "scatter") {
            read_scatter(attributes, place);
        } else if (const auto file = named_file(attributes, "file")) {
            builder_.add_scene(*file, place, scene_, attributes.where());
        }
        if (element.FirstChildElement() != nullptr) {
            attributes.error(fmt::format("<{}> cannot hold other elements", tag));
        }
        attributes.close();
    }

    /// The highest of the terrains that this file has given so far or, if it has none, that any has.
    std::optional<Terrain::Spot> ground_at(Vec3 point) const {
        std::optional<Terrain::Spot> highest;
        for (const auto& [scene, terrain] : builder_.terrains) {
            const auto spot = scene == scene_ || !has_terrain_ ? terrain.spot(point) : std::nullopt;
            highest = spot && (!highest || spot->height > highest->height) ? spot : highest;
        }
        return highest;
    }

    core::Frame read_frame(Attributes& attributes, const core::Frame& parent) const {
        const Vec3 at = attributes.point("at").value_or(Vec3(0));
        core::Frame frame{parent.to_world(at),
                          core::wrap_angle(parent.yaw + core::radians(attributes.number("turn").value_or(0)))};
        constexpr std::array<std::string_view, 1> supports{"terrain"};
        if (!attributes.choice("on", supports)) {
            return frame;
        }
        if (const auto ground = ground_at(frame.origin)) {
            frame.origin.y = ground->height + at.y;
        } else {
            attributes.error("on=\"terrain\" needs a <terrain> under it, earlier in the level");
        }
        return frame;
    }

    std::optional<Path> named_file(Attributes& attributes, std::string_view name) const {
        try {
            const auto text = attributes.text(name);
            return text ? builder_.resolve(file_, *text) : throw core::Error("{}=\"...\" is missing", name);
        } catch (const core::Error& error) {
            attributes.error(error.what());
            return std::nullopt;
        }
    }

    void read_terrain(Attributes& attributes, const core::Frame& centre) {
        RawNode raw{.source = {name_, attributes.where().line, "terrain"}, .frame = centre, .strict = true};
        raw.form = {.matrix = centre.matrix(),
                    .color = attributes.color("color").value_or(world::palette::grass),
                    .trim = attributes.color("trim").value_or(world::palette::rock)};
        const auto size = attributes.size("size");
        const auto seed = attributes.count("seed");
        const auto terraces = attributes.count("terraces");
        const auto heightmap = attributes.text("heightmap");
        constexpr std::array<std::string_view, 2> blacks{"floor", "hole"};
        const bool holes = attributes.choice("black", blacks) == 1U;
        if (constexpr std::size_t most = 64; builder_.terrains.size() == most) {
            throw OverLimit{raw.source, fmt::format("a level may hold at most {} terrains", most)};
        }
        if (!size || seed.has_value() == heightmap.has_value() || (terraces && !seed)) {
            attributes.error("<terrain> needs a size, and either a heightmap or a seed; terraces go with a seed");
            return;
        }
        try {
            auto heights = heightmap ? core::decode_grey_image(core::read_file(builder_.resolve(file_, *heightmap)))
                                     : Terrain::hills(seed.value_or(0), core::flat(*size), terraces.value_or(0));
            raw.form.model = builder_.terrains.emplace_back(scene_, Terrain(std::move(heights), centre, *size, holes))
                                 .second.model();
            has_terrain_ = true;
        } catch (const core::Error& error) {
            attributes.error(fmt::format("heightmap=\"{}\": {}", heightmap.value_or(""), error.what()));
            return;
        }
        builder_.add_node(std::move(raw), scene_);
    }

    /// Strews copies of a node over the gentle slopes of the terrain inside a box.
    void read_scatter(Attributes& attributes, const core::Frame& centre) {
        constexpr int most = 20'000;
        constexpr int tries_each = 30;
        constexpr float gentle = 0.85F;
        RawNode raw{.source = attributes.where(), .strict = true};
        const auto name = attributes.text("name");
        const auto size = attributes.size("size");
        const int wanted = attributes.count("count").value_or(0);
        const Vec3 scale = attributes.scale("scale").value_or(Vec3(1));
        raw.form.color = attributes.color("color");
        core::Random random(attributes.count("seed").value_or(0));
        if (!name || !size || wanted < 1 || wanted > most) {
            attributes.error(fmt::format("<scatter> needs a name, a size and a count from 1 to {}", most));
            return;
        }
        int placed = 0;
        for (int tries = 0; tries < wanted * tries_each && placed < wanted; ++tries) {
            const float x = random.between(-0.5F, 0.5F);
            const Vec3 point = centre.to_world(Vec3(x, 0, random.between(-0.5F, 0.5F)) * *size);
            const auto ground = ground_at(point);
            if (ground && ground->normal.y >= gentle && std::abs(ground->height - centre.origin.y) <= size->y / 2) {
                raw.frame = {{point.x, ground->height - 0.1F, point.z}, random.between(-core::pi, core::pi)};
                raw.form.scale = scale * random.between(0.75F, 1.25F);
                raw.form.matrix = core::compose(raw.frame.origin, core::rotation_y(raw.frame.yaw), raw.form.scale);
                builder_.add_node(raw, scene_);
                ++placed;
            }
        }
        if (placed < wanted) {
            builder_.count_nodes(wanted - placed, raw.source);
            builder_.diagnostics().warning(
                raw.source, fmt::format("only {} of {} found gentle terrain in the box", placed, wanted));
        }
    }

    void read_node(const XMLElement& element, Attributes& attributes, const core::Frame& frame) {
        attributes.text("name");
        RawNode raw{.source = attributes.where(),
                    .frame = frame,
                    .has_other_use = element.FirstChildElement() != nullptr,
                    .strict = true};
        constexpr std::array<std::string_view, 5> shapes{"box", "ramp", "cylinder", "sphere", "pyramid"};
        if (const auto shape = attributes.choice("shape", shapes)) {
            raw.form.shape = static_cast<world::Shape>(*shape + 1);
        }
        const auto size = attributes.size("size");
        raw.form.scale = attributes.scale("scale").value_or(Vec3(1));
        raw.form.matrix =
            core::compose(frame.origin, core::rotation_y(frame.yaw), size.value_or(Vec3(1)) * raw.form.scale);
        raw.form.color = attributes.color("color");
        raw.form.trim = attributes.color("trim");
        raw.form.opacity = attributes.number("opacity", 0, 1).value_or(1);
        raw.title = attributes.text("title").value_or("");
        const auto model = attributes.text("model");
        raw.sized = size || model || core::attribute(element, "scale");
        for (const std::string_view property : properties_) {
            if (const auto value = attributes.number(property)) {
                raw.properties.emplace_back(property, *value);
            }
        }
        attributes.close();
        if (model && (size || raw.form.shape != world::Shape::None)) {
            attributes.error("a model has its own shape and size; use scale to resize it");
        } else if (!model || load_model(*model, attributes, raw)) {
            builder_.add_node(std::move(raw), scene_);
        }
        read_children(element, frame, false);
    }

    bool load_model(std::string_view path, const Attributes& attributes, RawNode& raw) const {
        try {
            raw.form.model = builder_.model(builder_.resolve(file_, path), attributes.where());
            return true;
        } catch (const core::Error& error) {
            attributes.error(fmt::format("model=\"{}\": {}", path, error.what()));
            return false;
        }
    }

    const Path& file_;
    std::string name_;
    std::size_t scene_;
    LevelBuilder& builder_;
    std::vector<std::string_view> properties_;
    bool has_terrain_ = false;
};

} // namespace

void read_xml_level(const Path& file, std::size_t scene, LevelBuilder& builder) {
    XmlLevel(file, scene, builder).read(core::XmlFile(file, level_format).root());
}

std::string title_of(const Path& file) {
    std::string name = core::to_text(file.stem());
    try {
        return is_scene_file(file)
                   ? name
                   : std::string(core::attribute(core::XmlFile(file, level_format).root(), "title").value_or(name));
    } catch (const core::Error&) {
        return name;
    }
}

} // namespace xylos::convert
