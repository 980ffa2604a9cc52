#include "xylos/core/strings.hpp"

#include "xylos/core/xml.hpp"

namespace xylos::core {

void StringTable::load(const Path& file) {
    const XmlFile xml(file, {"strings", 1});
    for (const auto* element : children(xml.root())) {
        const auto key = attribute(*element, "key");
        if (name_of(*element) != "string" || !key) {
            throw Error("{}:{}: expected <string key=\"...\">", to_text(file), element->GetLineNum());
        }
        strings_[std::string(*key)] = text_of(*element);
    }
}

std::string StringTable::text(std::string_view key, const Filler& fill) const {
    const auto found = strings_.find(key);
    if (found == strings_.end()) {
        return std::string(key);
    }
    std::string result;
    std::string_view rest = found->second;
    while (fill) {
        const std::size_t open = rest.find('{');
        const std::size_t close = rest.find('}', open);
        if (close == std::string_view::npos) {
            break;
        }
        result.append(rest.substr(0, open)).append(fill(rest.substr(open + 1, close - open - 1)));
        rest.remove_prefix(close + 1);
    }
    return result.append(rest);
}

std::string StringTable::text(std::string_view key, std::string_view value) const {
    return text(key, [&](std::string_view) { return std::string(value); });
}

} // namespace xylos::core
