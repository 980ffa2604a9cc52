#pragma once

#include "xylos/ui/prose.hpp"

namespace xylos::ui {

/// Long enough for a young reader.
float reading_seconds(std::string_view text);

/// Something being said, which appears a letter at a time.
struct Speech {
    /// Both are a string table's key, or the words themselves.
    std::string speaker;
    std::string line;
    /// An icon's name, if the speaker has one.
    std::string_view portrait;
    /// In updates.
    int age = 0;

    std::size_t letters_shown() const { return static_cast<std::size_t>(age) * 3 / 2; }
    /// Draws it in a bubble, with the middle of that bubble's lower edge at `foot`.
    void draw(Canvas& canvas, const Words& words, Vec2 foot, float text_size) const;
};

} // namespace xylos::ui
