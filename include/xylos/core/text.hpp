#pragma once

#include "xylos/core/math.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xylos::core {

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only, so that no locale has a say.
std::string lowered(std::string_view text);
/// The same for words of any script that differ only in letter case, or in how their accents are encoded.
std::string folded(std::string_view text);
/// Splits at each separator and trims the pieces. Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at runs of white space.
std::vector<std::string_view> words(std::string_view text);
std::u32string decode_utf8(std::string_view text);

/// A finite number with a decimal point, whatever the locale.
std::optional<float> parse_number(std::string_view text);
std::optional<int> parse_integer(std::string_view text);
/// Exactly three numbers, separated by spaces or commas. A mixture that might hold a decimal comma is refused.
std::optional<Vec3> parse_vector(std::string_view text);
/// `#rrggbb` or `#rgb`, as linear light.
std::optional<Vec3> parse_color(std::string_view text);

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> near_miss(std::string_view word, std::span<const std::string_view> candidates);
/// "did you mean 'x'?" for a near miss, and otherwise the list of candidates.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

} // namespace xylos::core
