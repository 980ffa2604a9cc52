// Saves and records as XML.

#include "xylos/core/attributes.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"
#include "xylos/story/progress.hpp"

#include <fmt/format.h>

namespace xylos::story {
namespace {

using core::Attributes;

constexpr core::XmlFormat save_format{"save", 1};
constexpr core::XmlFormat records_format{"records", 1};

/// Calls `read(tag, attributes)` for the root and each of its children. Throws an Error that lists what is wrong.
template <class Read>
void read_elements(const Path& file, std::string_view text, core::XmlFormat format, Read read) {
    const core::XmlFile xml(file, text, format);
    core::Diagnostics diagnostics;
    auto elements = core::children(xml.root());
    elements.insert(elements.begin(), &xml.root());
    for (const auto* element : elements) {
        Attributes attributes(*element, core::to_text(file), diagnostics);
        attributes.text("version");
        if (!read(core::name_of(*element), attributes)) {
            attributes.error(fmt::format("<{}> is unknown or incomplete", element->Name()));
        }
        attributes.close();
    }
    if (diagnostics.failed()) {
        throw core::Error("{}", diagnostics.text());
    }
}

bool read_header(Attributes& attributes, Progress& progress) {
    progress.level = attributes.text("level").value_or("");
    progress.node = attributes.text("node").value_or("");
    const float yaw = attributes.number("yaw", -7, 7).value_or(0);
    if (const auto at = attributes.point("at"); at && glm::length(*at) < 1e4F) {
        progress.place = {*at, yaw};
    }
    progress.seeds = std::min(attributes.count("seeds").value_or(0), 1'000'000);
    progress.seconds = std::min(attributes.count("seconds").value_or(0), 1'000'000'000);
    progress.serial = std::min(attributes.count("serial").value_or(0), 1'000'000'000);
    progress.goal = attributes.text("goal").value_or("");
    progress.in_hand = static_cast<world::Gadget>(attributes.choice("hand", world::gadget_names).value_or(0));
    progress.gadgets.set(static_cast<std::size_t>(progress.in_hand));
    return !progress.level.empty() && progress.level.find_first_of("/\\") == std::string::npos;
}

bool read_entry(const std::string& tag, Attributes& attributes, Progress& progress) {
    if (tag == "gadget") {
        const auto gadget = attributes.choice("name", world::gadget_names);
        progress.gadgets.set(gadget.value_or(0));
        return gadget.has_value();
    }
    const std::string name = core::folded(attributes.text("name").value_or(""));
    if (tag == "fact") {
        const auto value = attributes.text("value");
        const auto number = core::parse_integer(value.value_or(""));
        progress.facts[name] = number ? world::Fact(*number) : world::Fact(true);
        if (value && !number && core::lowered(*value) != "true") {
            attributes.error("a fact's value is a whole number, or left out for true");
        }
        return !name.empty();
    }
    progress.kept.insert(name);
    return tag == "kept" && !name.empty();
}

} // namespace

std::string Progress::to_xml() const {
    core::XmlWriter xml(save_format);
    xml.set("level", level).set("seeds", seeds).set("hand", world::gadget_names[static_cast<std::size_t>(in_hand)]);
    if (place) {
        xml.set("at", fmt::format("{} {} {}", place->origin.x, place->origin.y, place->origin.z))
            .set("yaw", place->yaw);
    }
    xml.set("node", node).set("goal", goal).set("seconds", seconds).set("serial", serial);
    for (std::size_t i = 1; i < gadgets.size(); ++i) {
        gadgets[i] ? void(xml.add("gadget").set("name", world::gadget_names[i])) : void();
    }
    for (const auto& [name, fact] : facts) {
        xml.add("fact").set("name", name);
        if (const int* number = std::get_if<int>(&fact)) {
            xml.set("value", *number);
        }
    }
    for (const std::string& name : kept) {
        xml.add("kept").set("name", name);
    }
    return xml.text();
}

Progress Progress::from_xml(const Path& file, std::string_view text) {
    Progress progress;
    read_elements(file, text, save_format, [&](const std::string& tag, Attributes& attributes) {
        return tag == save_format.root ? read_header(attributes, progress) : read_entry(tag, attributes, progress);
    });
    return progress;
}

std::string Records::to_xml() const {
    core::XmlWriter xml(records_format);
    for (const auto& [name, best] : puzzles) {
        xml.add("puzzle").set("name", name);
        if (best.ticks && best.echoes) {
            xml.set("ticks", *best.ticks).set("echoes", *best.echoes);
        }
    }
    return xml.text();
}

Records Records::from_xml(const Path& file, std::string_view text) {
    Records records;
    read_elements(file, text, records_format, [&](const std::string& tag, Attributes& attributes) {
        const auto name = attributes.text("name");
        if (tag != "puzzle" || !name) {
            return tag == records_format.root;
        }
        const Best best{attributes.count("ticks"), attributes.count("echoes")};
        records.puzzles[core::folded(*name)] = best;
        return best.ticks.has_value() == best.echoes.has_value();
    });
    return records;
}

} // namespace xylos::story
