#include "atlas.hpp"

#include "xylos/core/error.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>

namespace xylos::ui {
namespace {

constexpr int side = render::Overlay::atlas_side;
/// FreeType counts in these parts of a pixel.
constexpr FT_Pos subpixels = 64;

FT_Library start_freetype() {
    FT_Library library = nullptr;
    return FT_Init_FreeType(&library) == 0 ? library : throw core::Error("cannot start FreeType");
}

} // namespace

Atlas::Atlas(const core::DataFolder& data, render::Overlay& overlay)
    : icon_folder_(data.assets() / "ui"), overlay_(overlay),
      fonts_{core::read_file(data.fonts() / "Quicksand-Bold.ttf"),
             core::read_file(data.fonts() / "DejaVuSans-Bold.ttf")},
      library_(start_freetype(), FT_Done_FreeType) {
    for (std::size_t i = 0; i < fonts_.size(); ++i) {
        if (FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(fonts_[i].data()),
                               static_cast<FT_Long>(fonts_[i].size()), 0, &faces_[i]) != 0) {
            throw core::Error("a font in {} is damaged", core::to_text(data.fonts()));
        }
    }
}

void Atlas::tidy() {
    if (pen_.y + shelf_height_ > side * 7 / 8) {
        glyphs_.clear();
        icons_.clear();
        pen_ = {0, 0};
        shelf_height_ = 0;
    }
}

Atlas::Sprite Atlas::place(const core::Image& image) {
    // A clear border keeps its neighbours out of its edges.
    core::Image framed{image.width + 2, image.height + 2};
    framed.rgba.resize(std::size_t{4} * framed.width * framed.height);
    for (std::ptrdiff_t y = 0; y < image.height; ++y) {
        std::copy_n(image.rgba.begin() + 4 * y * image.width, 4 * image.width,
                    framed.rgba.begin() + 4 * ((y + 1) * framed.width + 1));
    }
    if (pen_.x + framed.width > side) {
        pen_ = {0, pen_.y + std::exchange(shelf_height_, 0)};
    }
    shelf_height_ = std::max(shelf_height_, framed.height);
    if (framed.width > side || pen_.y + framed.height > side) {
        return {};
    }
    overlay_.put_in_atlas(pen_, framed);
    const Sprite sprite{pen_ + 1, {image.width, image.height}};
    pen_.x += framed.width;
    return sprite;
}

const Atlas::Sprite& Atlas::glyph(char32_t letter, int size, int swell) {
    const auto [entry, is_new] = glyphs_.try_emplace({letter, size, swell});
    if (!is_new) {
        return entry->second;
    }
    FT_Face face = faces_[FT_Get_Char_Index(faces_[0], letter) != 0 ? 0 : 1];
    if (FT_Set_Pixel_Sizes(face, 0, size) != 0 ||
        FT_Load_Char(face, letter, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) {
        return entry->second;
    }
    FT_GlyphSlot slot = face->glyph;
    // The font's boldest weight is a little thin for a cartoon.
    const FT_Pos fatter = 2 * subpixels * swell + (face == faces_[0] ? size * subpixels / 40 : 0);
    FT_Outline_Embolden(&slot->outline, fatter);
    FT_Outline_Translate(&slot->outline, -fatter / 2, -fatter / 2);
    FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL);

    core::Image image{static_cast<int>(slot->bitmap.width), static_cast<int>(slot->bitmap.rows)};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.rgba.insert(image.rgba.end(), 4, slot->bitmap.buffer[y * slot->bitmap.pitch + x]);
        }
    }
    entry->second = place(image);
    entry->second.offset = {slot->bitmap_left, -slot->bitmap_top};
    entry->second.advance = static_cast<float>(slot->linearHoriAdvance) / 65536 + static_cast<float>(size) / 80;
    return entry->second;
}

const Atlas::Sprite& Atlas::picture(const core::Image& image) {
    Sprite& sprite = icons_[{"", 0}];
    if (sprite.size == Vec2(0)) {
        sprite = place(image);
    }
    return sprite;
}

const Atlas::Sprite& Atlas::icon(std::string_view name, int height) {
    const auto [entry, is_new] = icons_.try_emplace({std::string(name), height});
    if (is_new) {
        core::Image image =
            core::decode_image(core::read_file(icon_folder_ / core::path_from(fmt::format("{}.png", name))));
        const int rows = std::clamp(height, 1, image.height);
        const int columns = std::max(1, image.width * rows / image.height);
        entry->second = place(core::resized_and_premultiplied(std::move(image), columns, rows));
    }
    return entry->second;
}

} // namespace xylos::ui
