#include "xylos/core/attributes.hpp"

#include "xylos/core/text.hpp"

#include <algorithm>

namespace xylos::core {
namespace {

std::optional<Vec3> parse_size(std::string_view text) {
    const auto size = parse_vector(text);
    return size && size->x > 0 && size->y > 0 && size->z > 0 ? size : std::nullopt;
}

} // namespace

Attributes::Attributes(const tinyxml2::XMLElement& element, const std::string& file, Diagnostics& diagnostics)
    : element_(element), diagnostics_(diagnostics),
      where_{file, element.GetLineNum(), std::string(attribute(element, "name").value_or(""))} {}

std::optional<std::string_view> Attributes::text(std::string_view name) {
    known_.push_back(name);
    return attribute(element_, name);
}

template <class Parse>
auto Attributes::value(std::string_view name, Parse parse, std::string_view form) -> decltype(parse(name)) {
    const auto written = text(name);
    const auto result = written ? parse(*written) : std::nullopt;
    if (written && !result) {
        error(fmt::format("{}=\"{}\" must be {}", name, *written, form));
    }
    return result;
}

std::optional<float> Attributes::number(std::string_view name) {
    return value(name, parse_number, "a number, with a point for decimals");
}

std::optional<float> Attributes::number(std::string_view name, float least, float most) {
    const auto result = number(name);
    if (result && (*result < least || *result > most)) {
        error(fmt::format("'{}' must be from {} to {}, not {}", name, least, most, *result));
        return std::nullopt;
    }
    return result;
}

std::optional<int> Attributes::count(std::string_view name) {
    const auto parse = [](std::string_view text) {
        return parse_integer(text) >= 0 ? parse_integer(text) : std::nullopt;
    };
    return value(name, parse, "a whole number");
}

std::optional<Vec3> Attributes::point(std::string_view name) {
    return value(name, parse_vector, "three numbers, x y z, with a point for decimals");
}

std::optional<Vec3> Attributes::size(std::string_view name) {
    return value(name, parse_size, "three numbers above 0, x y z, with a point for decimals");
}

std::optional<Vec3> Attributes::scale(std::string_view name) {
    const auto parse = [](std::string_view text) {
        const auto uniform = parse_number(text);
        return uniform && *uniform > 0 ? std::optional(Vec3(*uniform)) : parse_size(text);
    };
    return value(name, parse, "one number above 0, or three");
}

std::optional<Vec3> Attributes::color(std::string_view name) {
    return value(name, parse_color, "a colour such as #8fce6a");
}

std::optional<std::size_t> Attributes::choice(std::string_view name, std::span<const std::string_view> choices) {
    const auto written = text(name);
    const auto found = std::ranges::find(choices, lowered(written.value_or("")));
    if (written && found == choices.end()) {
        error(fmt::format("{}=\"{}\" is unknown; {}", name, *written, suggestion(lowered(*written), choices)));
    }
    return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
}

void Attributes::close() const {
    std::vector<std::string> seen;
    for (const auto* given = element_.FirstAttribute(); given != nullptr; given = given->Next()) {
        const std::string name = lowered(given->Name());
        if (std::ranges::count(known_, name) == 0) {
            error(fmt::format("<{}> has no attribute '{}'; {}", element_.Name(), given->Name(),
                              suggestion(name, known_)));
        } else if (std::ranges::count(seen, name) > 0) {
            error(fmt::format("the attribute '{}' is given twice", name));
        }
        seen.push_back(name);
    }
}

} // namespace xylos::core
