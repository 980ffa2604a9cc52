#pragma once

#include "xylos/core/color.hpp"
#include "xylos/world/level.hpp"

namespace xylos::world {

/// A deck is a solid shape with a broad rim in its trim colour. Land is turf or sand in its colour, over rock in its
/// trim. Those after it are translucent.
enum class Finish : std::uint8_t { Solid, Deck, Land, Ghost, Field, Water, Mist, Beam };

/// One thing to draw, described without any renderer: a part of one of the game's models, a shape, or a mesh.
struct Piece {
    /// Such as "parts/button:pad". A model of one part needs only its file.
    std::string_view model;
    Shape shape = Shape::None;
    const core::Mesh* mesh = nullptr;
    Mat4 transform{1};
    Vec3 color{1};
    std::optional<Vec3> trim;
    float glow = 0;
    Finish finish = Finish::Solid;
    /// At 0 it is not drawn. It still holds its place, so that each piece can be matched with last tick's.
    float opacity = 1;
    /// Casts no shadow, and unless it is a shape, takes none.
    bool flat = false;
    /// About how far off it can still be made out, in metres.
    float furthest = core::infinity;
    /// Turned about the vertical, through its own origin or `pivot`, so that its front is toward the viewer.
    bool faces_camera = false;
    std::optional<Vec3> pivot;
    /// For a character.
    std::string_view clip;
    float clip_seconds = 0;
    /// For a tree, which takes its shape from where it stands. One that was planted has a growth, up to 1.
    std::string_view species;
    std::optional<float> growth;
};

using Look = std::vector<Piece>;

/// The colour and the symbol that a control shares with what it drives.
Vec3 channel_color(int channel);
std::string_view channel_symbol(int channel);

/// Covers both sides of a slab with boards. It is given as the matrix that makes it of the unit cube, and its thinnest
/// way is Y. The boards lie along its X.
void add_boards(const Mat4& slab, int count, Look& look);

/// Draws what an echo has claimed as translucent.
void ghost(Look& look, std::size_t first_piece);

namespace palette {
constexpr Vec3 grass = core::rgb(0x7cc95a);
constexpr Vec3 rock = core::rgb(0xcf9a68);
constexpr Vec3 sandstone = core::rgb(0xe8b674);
constexpr Vec3 stone = core::rgb(0xe9dcc3);
constexpr Vec3 slate = core::rgb(0x55537a);
constexpr Vec3 wood = core::rgb(0xd39a5b);
constexpr Vec3 danger = core::rgb(0xff3b4e);
constexpr Vec3 calm = core::rgb(0xb79cff);
} // namespace palette

} // namespace xylos::world
