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

void ghost(Look& look, std::size_t first_piece) {
    for (std::size_t i = first_piece; i < look.size(); ++i) {
        look[i].finish = Finish::Ghost;
        look[i].opacity = 0.55F;
    }
}

} // namespace xylos::world
