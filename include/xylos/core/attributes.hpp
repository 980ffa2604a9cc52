#pragma once

#include "xylos/core/error.hpp"
#include "xylos/core/math.hpp"
#include "xylos/core/xml.hpp"

#include <span>

namespace xylos::core {

/// Reads one XML element's attributes. Each fault is reported, and reading goes on as if that attribute were absent.
class Attributes {
public:
    Attributes(const tinyxml2::XMLElement& element, const std::string& file, Diagnostics& diagnostics);

    const Source& where() const { return where_; }
    void error(std::string_view message) const { diagnostics_.error(where_, message); }

    std::optional<std::string_view> text(std::string_view name);
    std::optional<float> number(std::string_view name);
    std::optional<float> number(std::string_view name, float least, float most);
    /// A whole number that is not negative.
    std::optional<int> count(std::string_view name);
    std::optional<Vec3> point(std::string_view name);
    /// Three numbers above 0. A scale may also be just one.
    std::optional<Vec3> size(std::string_view name);
    std::optional<Vec3> scale(std::string_view name);
    std::optional<Vec3> color(std::string_view name);
    /// Its place among the choices.
    std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices);

    /// Reports whatever was not asked for.
    void close() const;

private:
    template <class Parse>
    auto value(std::string_view name, Parse parse, std::string_view form) -> decltype(parse(name));

    const tinyxml2::XMLElement& element_;
    Diagnostics& diagnostics_;
    Source where_;
    std::vector<std::string_view> known_;
};

} // namespace xylos::core
