// Walks just enough of an FBX file to find how deep it goes and how its models hang from one another.

#include "precheck.hpp"
#include "xylos/core/error.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace xylos::convert {
namespace {

class Family {
public:
    /// A record's name and its first few values, with numbers in decimal.
    void note(std::string_view name, const std::vector<std::string>& values) {
        if (name == "Model" && !values.empty()) {
            models_.insert(id_of(values[0]));
        } else if (name == "C" && values.size() >= 3) {
            children_[id_of(values[2])].push_back(id_of(values[1]));
        }
    }

    void count(std::uint64_t parent, int depth) {
        require_within_limits(++total_, depth);
        for (const std::uint64_t child : children_[parent]) {
            models_.contains(child) ? count(child, depth + 1) : require_within_limits(++others_ / 100, 0);
        }
    }

private:
    static std::uint64_t id_of(const std::string& text) { return std::strtoull(text.c_str(), nullptr, 10); }

    std::set<std::uint64_t> models_;
    std::map<std::uint64_t, std::vector<std::uint64_t>> children_;
    std::size_t total_ = 0;
    std::size_t others_ = 0;
};

class BinaryWalk {
public:
    BinaryWalk(std::string_view bytes, Family& family) : bytes_(bytes), family_(family) {
        constexpr std::uint64_t first_wide_version = 7500;
        at_ = 23;
        width_ = number(4) >= first_wide_version ? 8 : 4;
        walk(bytes.size(), 0);
    }

private:
    std::string_view take(std::uint64_t size) {
        if (at_ > bytes_.size() || size > bytes_.size() - at_) {
            throw core::Error("the file is damaged or incomplete (it breaks off at byte {})", bytes_.size());
        }
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    std::uint64_t number(std::size_t size) {
        std::uint64_t value = 0;
        std::memcpy(&value, take(size).data(), size);
        return value;
    }

    void walk(std::uint64_t end, int depth) {
        require_within_limits(0, depth);
        for (std::uint64_t next = 0; at_ < end && (next = number(width_)) != 0; at_ = next) {
            std::uint64_t count = number(width_);
            const std::uint64_t length = number(width_);
            const std::string_view name = take(number(1));
            if (next > end || next < at_ || length > next - at_) {
                throw core::Error("the file is damaged or incomplete (a record overruns at byte {})", at_);
            }
            const std::uint64_t nested = at_ + length;
            std::vector<std::string> values;
            for (char type = 'L'; count-- > 0 && values.size() < 3 && (type == 'L' || type == 'S');) {
                type = take(1).front();
                values.emplace_back(type == 'L' ? std::to_string(number(8))
                                                : take(type == 'S' ? number(4) : 0).substr(0, 2));
            }
            family_.note(name, values);
            at_ = nested;
            walk(next, depth + 1);
        }
    }

    std::string_view bytes_;
    Family& family_;
    std::uint64_t at_ = 0;
    std::size_t width_ = 4;
};

void walk_text(std::string_view text, Family& family) {
    std::string_view name;
    std::vector<std::string> values;
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char first = text[at];
        const std::string_view stops = first == '"' ? "\"" : "\r\n";
        const std::size_t end =
            std::min(text.size(), first == '"' || first == ';' ? text.find_first_of(stops, at + 1)
                                                               : text.find_first_of(" \t\r\n,:{};\"", at));
        const std::string_view word = text.substr(at, end - at);
        const std::size_t after = text.find_first_not_of(" \t", end);
        depth += (first == '{' ? 1 : 0) - (first == '}' && depth > 0 ? 1 : 0);
        require_within_limits(0, depth);
        if (!word.empty() && first != ';' && after < text.size() && text[after] == ':') {
            family.note(std::exchange(name, word), std::exchange(values, {}));
        } else if (!word.empty() && first != ';' && values.size() < 3) {
            values.emplace_back(word.substr(0, 30));
        }
        at = word.empty() || first == '"' ? end + 1 : end;
    }
    family.note(name, values);
}

} // namespace

void check_fbx(std::string_view bytes) {
    Family family;
    bytes.starts_with("Kaydara FBX Binary") ? void(BinaryWalk(bytes, family)) : walk_text(bytes, family);
    family.count(0, 0);
}

} // namespace xylos::convert
