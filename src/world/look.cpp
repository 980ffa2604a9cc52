#include "xylos/world/look.hpp"

#include <array>

namespace xylos::world {
namespace {

struct Channel {
    Vec3 color;
    std::string_view symbol;
};

constexpr auto channels = std::to_array<Channel>({
    {core::rgb(0xff5fa8), "parts/symbols:s0"},
    {core::rgb(0x35b6ff), "parts/symbols:s1"},
    {core::rgb(0xffc21f), "parts/symbols:s2"},
    {core::rgb(0xa877ff), "parts/symbols:s3"},
    {core::rgb(0x1fe0c0), "parts/symbols:s4"},
    {core::rgb(0xff8236), "parts/symbols:s5"},
    {core::rgb(0x5f7bff), "parts/symbols:s6"},
    {core::rgb(0xc6e82f), "parts/symbols:s7"},
});

} // namespace

Vec3 channel_color(int channel) {
    return channels[channel % channels.size()].color;
}

std::string_view channel_symbol(int channel) {
    // Past the eighth, colours and symbols pair up afresh.
    return channels[(channel + channel / channels.size()) % channels.size()].symbol;
}

void add_boards(const Mat4& slab, int count, Look& look) {
    constexpr float border = 0.7F;
    constexpr float proud = 0.016F;
    const Vec3 size(glm::length(slab[0]), glm::length(slab[1]), glm::length(slab[2]));
    const Vec3 covered = glm::max(size + Vec3(-border, proud, -border), size * 0.5F) / glm::max(size, 1e-3F);
    for (int i = 0; i < count; ++i) {
        const float share = 1 / static_cast<float>(count);
        const Vec3 place(0, 0, ((static_cast<float>(i) + 0.5F) * share - 0.5F) * covered.z);
        const Vec3 color = palette::wood * (0.82F + 0.11F * static_cast<float>(i * 2 % 3));
        look.push_back({.shape = Shape::Box,
                        .transform = slab * core::compose(place, Mat3(1), covered * Vec3(1, 1, 0.94F * share)),
                        .color = color,
                        .trim = color,
                        .flat = true});
    }
}

void ghost(Look& look, std::size_t first_piece) {
    for (std::size_t i = first_piece; i < look.size(); ++i) {
        look[i].finish = Finish::Ghost;
        look[i].opacity = 0.55F;
    }
}

} // namespace xylos::world
