#include "level_builder.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"

#include <algorithm>

namespace xylos::convert {
namespace {

constexpr core::XmlFormat format{"level", 1};
using tinyxml2::XMLElement;

/// Reads one element's attributes. Each fault is reported, and reading goes on with a default.
class Attributes {
public:
    Attributes(const XMLElement& element, const std::string& file, core::Diagnostics& diagnostics)
        : element_(element), diagnostics_(diagnostics),
          where_{file, element.GetLineNum(), std::string(core::attribute(element, "name").value_or(""))} {}

    const core::Source& where() const { return where_; }
    void error(std::string_view message) const { diagnostics_.error(where_, message); }

    std::optional<std::string_view> text(std::string_view name) {
        known_.push_back(name);
        return core::attribute(element_, name);
    }

    template <class Parse>
    auto value(std::string_view name, Parse parse, std::string_view form) -> decltype(parse(name)) {
        const auto written = text(name);
        const auto result = written ? parse(*written) : std::nullopt;
        if (written && !result) {
            error(fmt::format("{}=\"{}\" must be {}", name, *written, form));
        }
        return result;
    }

    std::optional<float> number(std::string_view name) {
        return value(name, core::parse_number, "a number, with a point for decimals");
    }
    std::optional<Vec3> color(std::string_view name) {
        return value(name, core::parse_color, "a colour such as #8fce6a");
    }

    std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices) {
        const auto written = text(name);
        const auto found = std::ranges::find(choices, core::lowered(written.value_or("")));
        if (written && found == choices.end()) {
            error(fmt::format("{}=\"{}\" is unknown; {}", name, *written,
                              core::suggestion(core::lowered(*written), choices)));
        }
        return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
    }

    core::Frame frame(const core::Frame& parent) {
        const auto at = value("at", core::parse_vector, "three numbers, x y z, with a point for decimals");
        return {parent.to_world(at.value_or(Vec3(0))),
                core::wrap_angle(parent.yaw + core::radians(number("turn").value_or(0)))};
    }

    /// Reports whatever was not asked for.
    void close() const {
        std::vector<std::string> seen;
        for (const auto* attribute = element_.FirstAttribute(); attribute != nullptr; attribute = attribute->Next()) {
            const std::string name = core::lowered(attribute->Name());
            if (std::ranges::count(known_, name) == 0) {
                error(fmt::format("<{}> has no attribute '{}'; {}", element_.Name(), attribute->Name(),
                                  core::suggestion(name, known_)));
            } else if (std::ranges::count(seen, name) > 0) {
                error(fmt::format("the attribute '{}' is given twice", name));
            }
            seen.push_back(name);
        }
    }

private:
    const XMLElement& element_;
    core::Diagnostics& diagnostics_;
    core::Source where_;
    std::vector<std::string_view> known_;
};

std::optional<Vec3> parse_size(std::string_view text) {
    const auto size = core::parse_vector(text);
    return size && size->x > 0 && size->y > 0 && size->z > 0 ? size : std::nullopt;
}

std::optional<Vec3> parse_scale(std::string_view text) {
    const auto uniform = core::parse_number(text);
    return uniform && *uniform > 0 ? std::optional(Vec3(*uniform)) : parse_size(text);
}

std::optional<int> parse_count(std::string_view text) {
    const auto count = core::parse_integer(text);
    return count >= 0 ? count : std::nullopt;
}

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
        scene().echoes = attributes.value("echoes", parse_count, "a whole number");
        constexpr std::array<std::string_view, 2> energies{"normal", "endless"};
        const bool endless = attributes.choice("energy", energies) == 1U;
        builder_.level().endless_energy |= endless && scene_ == 0;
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

    void read_element(const XMLElement& element, const core::Frame& frame, bool at_root) {
        Attributes attributes(element, name_, builder_.diagnostics());
        const std::string tag = core::name_of(element);
        constexpr std::array<std::string_view, 4> tags{"node", "scene", "script", "hint"};
        const auto allowed = std::span(tags).first(at_root ? 4 : 2);
        if (std::ranges::count(allowed, tag) == 0) {
            attributes.error(fmt::format("<{}> cannot stand here; {}", element.Name(), core::suggestion(tag, allowed)));
            return;
        }
        if (tag == "node") {
            read_node(element, attributes, frame);
            return;
        }
        if (tag == "hint") {
            scene().hints.push_back(core::text_of(element));
        } else if (tag == "script") {
            read_script(attributes);
        } else if (const core::Frame place = attributes.frame(frame); const auto file = named_file(attributes)) {
            builder_.add_scene(*file, place, scene_, attributes.where());
        }
        if (element.FirstChildElement() != nullptr) {
            attributes.error(fmt::format("<{}> cannot hold other elements", tag));
        }
        attributes.close();
    }

    std::optional<Path> named_file(Attributes& attributes) const {
        try {
            const auto text = attributes.text("file");
            return text ? builder_.resolve(file_, *text) : throw core::Error("file=\"...\" is missing");
        } catch (const core::Error& error) {
            attributes.error(error.what());
            return std::nullopt;
        }
    }

    void read_script(Attributes& attributes) {
        const auto file = named_file(attributes);
        if (!scene().script_file.empty()) {
            attributes.error("a level has only one <script>");
        } else if (file) {
            scene().script_file = core::to_text(*file);
            scene().script = core::read_file(*file, 4 * core::megabyte);
        }
    }

    void read_node(const XMLElement& element, Attributes& attributes, const core::Frame& parent) {
        attributes.text("name");
        const core::Frame frame = attributes.frame(parent);
        RawNode raw{.source = attributes.where(),
                    .frame = frame,
                    .has_other_use = element.FirstChildElement() != nullptr,
                    .strict = true};
        constexpr std::array<std::string_view, 5> shapes{"box", "ramp", "cylinder", "sphere", "pyramid"};
        if (const auto shape = attributes.choice("shape", shapes)) {
            raw.form.shape = static_cast<world::Shape>(*shape + 1);
        }
        const auto size =
            attributes.value("size", parse_size, "three numbers above 0, x y z, with a point for decimals");
        raw.form.scale = attributes.value("scale", parse_scale, "one number above 0, or three").value_or(Vec3(1));
        raw.form.matrix =
            core::compose(frame.origin, core::rotation_y(frame.yaw), size.value_or(Vec3(1)) * raw.form.scale);
        raw.form.color = attributes.color("color");
        raw.form.trim = attributes.color("trim");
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
};

} // namespace

void read_xml_level(const Path& file, std::size_t scene, LevelBuilder& builder) {
    XmlLevel(file, scene, builder).read(core::XmlFile(file, format).root());
}

std::string title_of(const Path& file) {
    const std::string name = core::to_text(file.stem());
    return core::extension_of(file) == ".xml"
               ? std::string(core::attribute(core::XmlFile(file, format).root(), "title").value_or(name))
               : name;
}

} // namespace xylos::convert
