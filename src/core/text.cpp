#include "xylos/core/text.hpp"

#include "xylos/core/color.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>

namespace xylos::core {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view no_break_space = "\xC2\xA0";

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value, base...);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

/// Edits between two words, where swapping two neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(text.starts_with(no_break_space) ? 2 : std::min(text.find_first_not_of(spaces), before));
        text.remove_suffix(text.ends_with(no_break_space) ? 2 : text.size() - (text.find_last_not_of(spaces) + 1));
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

std::string folded(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
                                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    return size < 0 ? lowered(text) : std::string(mapped, mapped + size);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(pieces.back().size()))) {
        pieces.push_back(text.substr(0, text.find_first_of(spaces)));
    }
    return pieces;
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const int lead = std::countl_one(byte);
        if (lead == 1 && !result.empty()) {
            result.back() = (result.back() << 6U) | (byte & 0x3FU);
        } else {
            result.push_back(byte & (0x7FU >> static_cast<unsigned>(lead)));
        }
    }
    return result;
}

std::optional<float> parse_number(std::string_view text) {
    const auto value = parse_whole<float>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parse_integer(std::string_view text) {
    return parse_whole<int>(text);
}

std::optional<Vec3> parse_vector(std::string_view text) {
    // One kind of separator throughout: "1,5 2" could be three numbers, or two with a decimal comma.
    const auto pieces = text.find(',') == std::string_view::npos ? words(text) : split(text, ',');
    if (pieces.size() != 3) {
        return std::nullopt;
    }
    // So could "1,5, 2".
    const auto spaced_after = [&](std::size_t comma) { return spaces.find(text[comma + 1]) != std::string_view::npos; };
    const auto x = parse_number(pieces[0]);
    const auto y = parse_number(pieces[1]);
    const auto z = parse_number(pieces[2]);
    if (!x || !y || !z) {
        return std::nullopt;
    }
    const std::size_t comma = text.find(',');
    if (comma != std::string_view::npos && spaced_after(comma) != spaced_after(text.rfind(',')) &&
        text.find('.') == std::string_view::npos) {
        return std::nullopt;
    }
    return Vec3(*x, *y, *z);
}

std::optional<Vec3> parse_color(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7) || text[1] == '+') {
        return std::nullopt;
    }
    const std::string digits = text.size() == 7 ? std::string(text.substr(1))
                                                : std::string{text[1], text[1], text[2], text[2], text[3], text[3]};
    const auto value = parse_whole<std::uint32_t>(digits, 16);
    return value ? std::optional(rgb(*value)) : std::nullopt;
}

std::optional<std::string_view> near_miss(std::string_view word, std::span<const std::string_view> candidates) {
    std::optional<std::string_view> best;
    std::size_t fewest = 3;
    for (const std::string_view candidate : candidates) {
        const std::size_t allowed = candidate.size() >= 8 ? 2 : 1;
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) > allowed) {
            continue;
        }
        const std::size_t edits = edit_distance(word, candidate);
        if (edits <= allowed && edits < fewest) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
    if (const auto meant = near_miss(word, candidates)) {
        return fmt::format("did you mean '{}'?", *meant);
    }
    constexpr std::size_t most = 24;
    return candidates.empty() ? "there are none"
                              : fmt::format("expected one of: {}{}",
                                            fmt::join(candidates.first(std::min(most, candidates.size())), ", "),
                                            candidates.size() > most ? ", ..." : "");
}

} // namespace xylos::core
