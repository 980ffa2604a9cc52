#include "xylos/plan/replay.hpp"

#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"
#include "xylos/world/world.hpp"

#include <charconv>

namespace xylos::plan {
namespace {

constexpr core::XmlFormat format{"replay", 1};
/// About a fortnight of play.
constexpr std::int64_t most_updates = 75'000'000;

template <class Number>
bool parse(std::string_view text, Number& value, int base = 10) {
    const char* end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value, base);
    return result.ec == std::errc() && result.ptr == end;
}

std::optional<Replay::Stretch> parse_stretch(std::string_view line) {
    const auto fields = core::words(line);
    Replay::Stretch stretch;
    world::Input& in = stretch.input;
    const bool sound = fields.size() == 10 && parse(fields[0], stretch.updates) && stretch.updates > 0 &&
                       parse(fields[1], in.held, 16) && parse(fields[2], in.pressed, 16) &&
                       parse(fields[3], in.move.x) && parse(fields[4], in.move.z) && parse(fields[5], in.aim.x) &&
                       parse(fields[6], in.aim.z) && parse(fields[7], in.cursor_x) && parse(fields[8], in.cursor_y) &&
                       parse(fields[9], in.scrub);
    return sound ? std::optional(stretch) : std::nullopt;
}

void read_inputs(const tinyxml2::XMLElement& element, core::Source where, std::int64_t& total, Replay& replay) {
    for (const std::string_view line : core::split(element.GetText() != nullptr ? element.GetText() : "", '\n')) {
        if (const auto stretch = parse_stretch(line)) {
            total += stretch->updates;
            replay.add(stretch->input, total > most_updates ? 0 : stretch->updates);
        } else if (!line.empty()) {
            throw core::FileError(where, "this line of the replay is damaged; it should hold ten whole numbers");
        }
        if (total > most_updates) {
            throw core::FileError(where, fmt::format("a replay may hold at most {} updates", most_updates));
        }
        ++where.line;
    }
}

} // namespace

void Replay::add(const world::Input& input, int updates) {
    if (inputs.empty() || inputs.back().input != input) {
        inputs.push_back({input});
    }
    inputs.back().updates += updates;
}

std::string Replay::Stretch::line() const {
    return fmt::format("{} {:x} {:x} {} {} {} {} {} {} {}\n", updates, input.held, input.pressed, input.move.x,
                       input.move.z, input.aim.x, input.aim.z, input.cursor_x, input.cursor_y, input.scrub);
}

std::string Replay::to_xml() const {
    core::XmlWriter xml(format);
    xml.set("simulation", world::simulation_version)
        .set("start", from_title ? "title" : "level")
        .set("energy", endless_energy ? "endless" : "normal");
    for (const std::uint64_t hash : levels) {
        xml.add("level").set("hash", fmt::format("{:016x}", hash));
    }
    for (const auto& [name, content] : shelf) {
        xml.add("save").set("name", name).set_text(content);
    }
    std::string text = "\n";
    for (const Stretch& stretch : inputs) {
        text += stretch.line();
    }
    xml.add("inputs").set_text(text);
    return xml.text();
}

Replay Replay::from_xml(const Path& file, std::string_view text) {
    const core::XmlFile xml(file, text, format);
    const auto at = [&](const tinyxml2::XMLElement& element) {
        return core::Source{core::to_text(file), element.GetLineNum()};
    };
    const std::string_view simulation = core::attribute(xml.root(), "simulation").value_or("unknown");
    if (core::parse_integer(simulation) != world::simulation_version) {
        throw core::FileError(at(xml.root()),
                              fmt::format("it was recorded on version {} of the simulation, and this is version {}",
                                          simulation, world::simulation_version));
    }
    const auto says = [&](std::string_view name, std::string_view yes, std::string_view no) {
        const std::string value = core::lowered(core::attribute(xml.root(), name).value_or(""));
        return value == yes || value == no
                   ? value == yes
                   : throw core::FileError(at(xml.root()), fmt::format("'{}' must be {} or {}", name, yes, no));
    };
    Replay replay{says("start", "title", "level"), says("energy", "endless", "normal")};
    std::int64_t total = 0;
    for (const auto* element : core::children(xml.root())) {
        const std::string name = core::name_of(*element);
        if (name == "inputs") {
            read_inputs(*element, at(*element), total, replay);
        } else if (name == "save") {
            replay.shelf[std::string(core::attribute(*element, "name").value_or(""))] =
                element->GetText() != nullptr ? element->GetText() : "";
        } else if (name != "level" ||
                   !parse(core::attribute(*element, "hash").value_or(""), replay.levels.emplace_back(), 16)) {
            throw core::FileError(at(*element), "expected <level hash=\"...\"/>, <save> or <inputs>");
        }
    }
    return replay;
}

std::optional<world::Input> ReplayDriver::next() {
    if (!rest_.empty() && done_ == rest_.front().updates) {
        rest_ = rest_.subspan(1);
        done_ = 0;
    }
    ++done_;
    return rest_.empty() ? std::nullopt : std::optional(rest_.front().input);
}

} // namespace xylos::plan
