#pragma once

#include "xylos/core/error.hpp"
#include "xylos/core/files.hpp"

#include <tinyxml2.h>

#include <memory>
#include <optional>
#include <vector>

namespace xylos::core {

/// One of the game's versioned XML formats.
struct XmlFormat {
    std::string_view root;
    int version;
};

/// A parsed file whose root element and version have been checked.
class XmlFile {
public:
    /// Throws an Error that names the file, the line and the cause.
    XmlFile(const Path& path, XmlFormat format);

    const tinyxml2::XMLElement& root() const { return *document_->RootElement(); }

private:
    std::unique_ptr<tinyxml2::XMLDocument> document_;
};

/// Element and attribute names are read in any letter case.
std::string name_of(const tinyxml2::XMLElement& element);
std::optional<std::string_view> attribute(const tinyxml2::XMLElement& element, std::string_view name);
std::vector<const tinyxml2::XMLElement*> children(const tinyxml2::XMLElement& element);
/// The element's text, with each run of white space as one space.
std::string text_of(const tinyxml2::XMLElement& element);

} // namespace xylos::core
