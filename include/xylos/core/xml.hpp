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

/// A file's version is higher than this release knows.
class NewerFormat : public FileError {
public:
    using FileError::FileError;
};

/// A parsed file whose root element and version have been checked.
class XmlFile {
public:
    /// Throws an Error that names the file, the line and the cause.
    XmlFile(const Path& path, XmlFormat format);
    /// The same, for a file that has been read already.
    XmlFile(const Path& path, std::string_view bytes, XmlFormat format);

    const tinyxml2::XMLElement& root() const { return *document_->RootElement(); }

private:
    std::unique_ptr<tinyxml2::XMLDocument> document_;
};

/// Writes a root and a flat list of elements under it.
class XmlWriter {
public:
    explicit XmlWriter(XmlFormat format);

    /// Ends the last element, and begins one.
    XmlWriter& add(const char* tag);
    /// Gives an attribute to the element last begun, which at first is the root.
    template <class Value>
    XmlWriter& set(const char* name, const Value& value) {
        printer_.PushAttribute(name, fmt::format("{}", value).c_str());
        return *this;
    }
    void set_text(const std::string& text) { printer_.PushText(text.c_str()); }
    /// Ends it all.
    std::string text();

private:
    std::string root_;
    tinyxml2::XMLPrinter printer_;
    bool in_child_ = false;
};

/// Element and attribute names are read in any letter case.
std::string name_of(const tinyxml2::XMLElement& element);
std::optional<std::string_view> attribute(const tinyxml2::XMLElement& element, std::string_view name);
std::vector<const tinyxml2::XMLElement*> children(const tinyxml2::XMLElement& element);
/// The element's text, with each run of white space as one space.
std::string text_of(const tinyxml2::XMLElement& element);

} // namespace xylos::core
