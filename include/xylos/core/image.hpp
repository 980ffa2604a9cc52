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

/// From 0 for black to 1 for white, top row first.
struct GreyImage {
    int width = 0;
    int height = 0;
    std::vector<float> values;
};

constexpr int largest_image_side = 8192;

/// Reads PNG, JPEG, TGA or BMP. Throws an Error that gives the cause.
Image decode_image(std::string_view bytes);
/// The same, keeping all 16 bits of a PNG that has them.
GreyImage decode_grey_image(std::string_view bytes);
std::string encode_png(const Image& image);
/// The colours of the result are multiplied by their opacity.
Image resized_and_premultiplied(Image image, int width, int height);

} // namespace xylos::core
