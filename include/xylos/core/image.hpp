#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace xylos::core {

/// Four bytes a pixel, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

constexpr int largest_image_side = 8192;

/// Reads PNG, JPEG, TGA or BMP. Throws an Error that gives the cause.
Image decode_image(std::string_view bytes);
std::string encode_png(const Image& image);

} // namespace xylos::core
