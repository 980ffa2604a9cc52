#include "xylos/core/image.hpp"

#include "xylos/core/error.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <memory>

namespace xylos::core {

namespace {

/// `load` is one of stb's readers.
template <class Sample, class Picture>
std::vector<Sample> decode(std::string_view bytes, Picture& picture, int channels,
                           Sample* (*load)(const stbi_uc*, int, int*, int*, int*, int)) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    if (stbi_info_from_memory(data, size, &picture.width, &picture.height, nullptr) != 0 &&
        std::max(picture.width, picture.height) > largest_image_side) {
        throw Error("the image is over the limit of {} pixels a side", largest_image_side);
    }
    int found = 0;
    const std::unique_ptr<Sample, decltype(&stbi_image_free)> samples(
        load(data, size, &picture.width, &picture.height, &found, channels), stbi_image_free);
    if (!samples) {
        throw Error("the image cannot be read: {}", stbi_failure_reason());
    }
    return {samples.get(), samples.get() + std::ptrdiff_t{channels} * picture.width * picture.height};
}

} // namespace

Image decode_image(std::string_view bytes) {
    Image image;
    image.rgba = decode(bytes, image, 4, stbi_load_from_memory);
    return image;
}

GreyImage decode_grey_image(std::string_view bytes) {
    GreyImage image;
    for (const stbi_us sample : decode(bytes, image, 1, stbi_load_16_from_memory)) {
        image.values.push_back(static_cast<float>(sample) / 0xFFFF);
    }
    return image;
}

Image resized_and_premultiplied(Image image, int width, int height) {
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        image.rgba[i] =
            i % 4 == 3 ? image.rgba[i] : static_cast<std::uint8_t>(image.rgba[i] * image.rgba[i | 3U] / 255);
    }
    Image result{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
    stbir_resize_uint8(image.rgba.data(), image.width, image.height, 0, result.rgba.data(), width, height, 0, 4);
    return result;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.rgba.data(), 0);
    return bytes;
}

} // namespace xylos::core
