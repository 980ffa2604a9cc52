#pragma once

#include "xylos/core/files.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace xylos::core {

/// All that the game says, by key, in one language.
class StringTable {
public:
    /// Gives the text for a `{name}` in a table's string.
    using Filler = std::function<std::string(std::string_view name)>;

    /// Adds a file's strings over those already held, so that a translation falls back on English.
    void load(const Path& file);

    bool has(std::string_view key) const { return strings_.contains(key); }
    bool has_prefix(std::string_view prefix) const {
        const auto next = strings_.lower_bound(prefix);
        return next != strings_.end() && next->first.starts_with(prefix);
    }
    /// The string for a key, with its blanks filled. Anything else is a designer's own text, and comes back as typed.
    std::string text(std::string_view key, const Filler& fill = {}) const;
    /// The same, for a string with one blank.
    std::string text(std::string_view key, std::string_view value) const;

private:
    std::map<std::string, std::string, std::less<>> strings_;
};

} // namespace xylos::core
