#pragma once

#include "xylos/core/files.hpp"
#include "xylos/render/overlay.hpp"

#include <map>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace xylos::ui {

/// Makes glyphs and icons at the very size that they are shown, so that they are sharp in any window.
class Atlas {
public:
    /// In pixels.
    struct Sprite {
        Vec2 texel{0};
        Vec2 size{0};
        /// From the pen on the baseline to its top left.
        Vec2 offset{0};
        float advance = 0;
    };

    /// Throws an Error if a font is missing.
    Atlas(const core::DataFolder& data, render::Overlay& overlay);

    /// Between frames, forgets everything if little room is left.
    void tidy();
    /// `swell` makes it so many pixels fatter on every side.
    const Sprite& glyph(char32_t letter, int size, int swell);
    const Sprite& icon(std::string_view name, int height);

    /// Its colours must have been multiplied by their opacity.
    const Sprite& picture(const core::Image& image);
    void forget_picture() { icons_.erase({"", 0}); }

private:
    Sprite place(const core::Image& image);

    Path icon_folder_;
    render::Overlay& overlay_;
    /// The files of the game's own font, and of one with more alphabets.
    std::array<std::string, 2> fonts_;
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
    /// The library owns them.
    std::array<FT_FaceRec_*, 2> faces_{};
    std::map<std::tuple<char32_t, int, int>, Sprite> glyphs_;
    std::map<std::pair<std::string, int>, Sprite> icons_;
    glm::ivec2 pen_{0};
    int shelf_height_ = 0;
};

} // namespace xylos::ui
