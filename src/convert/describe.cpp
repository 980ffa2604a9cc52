#include "xylos/convert/export.hpp"
#include "xylos/core/xml.hpp"

namespace xylos::convert {
namespace {

/// In the order of world::Fields, and of world::Placement.
constexpr auto fields = std::to_array<std::string_view>(
    {"none", "id", "id_and_index", "number", "links", "function", "model", "species", "theme"});
constexpr auto placements = std::to_array<std::string_view>({"ground", "centre", "box", "mesh"});

} // namespace

std::string describe_kinds(std::span<const world::Kind> kinds, const core::DataFolder& data) {
    core::XmlWriter xml({"kinds", 1});
    for (const world::Kind& kind : kinds) {
        xml.add("kind").set("name", kind.name).set("form", kind.form()).set("pattern", kind.pattern);
        xml.set("fields", fields[static_cast<std::size_t>(kind.fields)]);
        xml.set("placement", placements[static_cast<std::size_t>(kind.placement)]);
        xml.set("flags", kind.flags).set("link_codes", kind.link_codes).set("needs", kind.needs);
        xml.set("unique", kind.unique).set("summary", kind.summary);
        for (const auto& [name, least, most] : kind.properties) {
            xml.add("property").set("kind", kind.name).set("name", name).set("least", least).set("most", most);
        }
    }
    for (const Path& file : core::files_in(data.models() / "props", ".glb")) {
        xml.add("prop").set("name", core::to_text(file.stem())).set("file", core::to_text(file));
    }
    for (const Path& file : core::files_in(data.species(), ".xml")) {
        xml.add("species").set("name", core::to_text(file.stem()));
    }
    for (const std::string_view theme : world::theme_names) {
        xml.add("theme").set("name", theme);
    }
    return xml.text();
}

} // namespace xylos::convert
