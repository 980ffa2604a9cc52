#include "xylos/core/xml.hpp"

#include "xylos/core/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace xylos::core {
namespace {

std::string_view explain(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_EMPTY_DOCUMENT: return "the file is empty";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT: return "this element is not closed; end it with /> or a matching tag";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return "an attribute is malformed or given twice; write name=\"value\" with straight quotes";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "this comment is not closed with -->";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "<?xml ...?> must be complete and come first";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested too deeply";
    default: return "this is not well-formed XML; look for a missing <, > or closing tag";
    }
}

} // namespace

XmlFile::XmlFile(const Path& path, XmlFormat format) : XmlFile(path, read_file(path, 64 * megabyte), format) {}

XmlFile::XmlFile(const Path& path, std::string_view bytes, XmlFormat format)
    : document_(std::make_unique<tinyxml2::XMLDocument>()) {
    const auto fault = [&](int line, std::string_view message) {
        return FileError({to_text(path), std::max(line, 1)}, std::string(message));
    };
    if (bytes.find('\0') != std::string::npos) {
        throw fault(1, "this is not UTF-8 text; save it as UTF-8");
    }
    if (document_->Parse(bytes.data(), bytes.size()) != tinyxml2::XML_SUCCESS) {
        throw fault(document_->ErrorLineNum(), explain(document_->ErrorID()));
    }
    if (document_->RootElement() == nullptr || name_of(root()) != format.root) {
        throw fault(1, fmt::format("expected <{} version=\"{}\">", format.root, format.version));
    }
    if (const auto* second = root().NextSiblingElement()) {
        throw fault(second->GetLineNum(), fmt::format("<{}> stands outside <{}>", second->Name(), format.root));
    }
    const auto version = parse_number(attribute(root(), "version").value_or(""));
    if (version > static_cast<float>(format.version)) {
        throw NewerFormat(
            {to_text(path), root().GetLineNum()},
            fmt::format("this is version {}, from a newer Xylos; this one reads up to {}", *version, format.version));
    }
    if (!version || *version < 1) {
        throw fault(root().GetLineNum(), fmt::format("<{}> needs version=\"{}\"", format.root, format.version));
    }
}

XmlWriter::XmlWriter(XmlFormat format) : root_(format.root) {
    printer_.OpenElement(root_.c_str());
    set("version", format.version);
}

XmlWriter& XmlWriter::add(const char* tag) {
    if (std::exchange(in_child_, true)) {
        printer_.CloseElement();
    }
    printer_.OpenElement(tag);
    return *this;
}

std::string XmlWriter::text() {
    if (in_child_) {
        printer_.CloseElement();
    }
    printer_.CloseElement();
    return printer_.CStr();
}

std::string name_of(const tinyxml2::XMLElement& element) {
    return lowered(element.Name());
}

std::optional<std::string_view> attribute(const tinyxml2::XMLElement& element, std::string_view name) {
    for (const auto* each = element.FirstAttribute(); each != nullptr; each = each->Next()) {
        if (lowered(each->Name()) == name) {
            return trimmed(each->Value());
        }
    }
    return std::nullopt;
}

std::vector<const tinyxml2::XMLElement*> children(const tinyxml2::XMLElement& element) {
    std::vector<const tinyxml2::XMLElement*> result;
    for (const auto* child = element.FirstChildElement(); child != nullptr; child = child->NextSiblingElement()) {
        result.push_back(child);
    }
    return result;
}

std::string text_of(const tinyxml2::XMLElement& element) {
    return fmt::format("{}", fmt::join(words(element.GetText() != nullptr ? element.GetText() : ""), " "));
}

} // namespace xylos::core
