#include "xylos/core/image.hpp"

#include "xylos/core/error.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace xylos::core {

Image decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) != 0 &&
        std::max(image.width, image.height) > largest_image_side) {
        throw Error("the image is over the limit of {} pixels a side", largest_image_side);
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!pixels) {
        throw Error("the image cannot be read: {}", stbi_failure_reason());
    }
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return image;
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
