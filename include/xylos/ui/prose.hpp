#pragma once

#include "xylos/core/strings.hpp"
#include "xylos/platform/bindings.hpp"
#include "xylos/ui/canvas.hpp"

#include <span>

namespace xylos::ui {

/// The game's text, with the controls of the device last used in its blanks.
class Words {
public:
    explicit Words(const core::DataFolder& data);

    /// The names of the string tables that there are.
    std::vector<std::string> languages() const;
    const std::string& language() const { return language_; }
    /// What it lacks is in English. Throws an Error if its file is damaged.
    void set_language(const std::string& language);

    /// For a string table's key. Anything else is a designer's own text, and comes back as typed.
    std::string operator()(std::string_view key) const;
    std::string operator()(std::string_view key, std::string_view value) const { return strings_.text(key, value); }
    /// For a string with several blanks.
    std::string filled(std::string_view key, const std::map<std::string, std::string, std::less<>>& blanks) const;
    std::string control(const platform::Control& control) const;
    /// The control for an action's name, or for "move" or "camera", marked to be drawn as a key.
    std::string control(std::string_view action) const;

    /// Tells `missed` if text is written like one of the table's keys, and yet is not one. Looking text up does too.
    void check(std::string_view text) const;
    std::function<void(std::string_view)> missed;
    std::vector<platform::Binding> bindings = platform::default_bindings();
    platform::Device device = platform::Device::Keyboard;

    bool swap_sticks = false;
    /// The player's choice, from 1 up.
    float text_scale = 1;

private:
    std::string as_key(std::string_view label) const;

    Path folder_;
    std::string language_;
    core::StringTable strings_;
};

/// Text broken into lines, in which controls are drawn as keys.
class Prose {
public:
    Prose(Canvas& canvas, std::string_view text, const Pen& pen, float width = core::infinity);

    Vec2 size() const { return {width_, line_height() * static_cast<float>(lines_.size())}; }
    /// `place` is half-way down, and across as the pen's alignment says. Only so many letters are shown.
    void draw(Vec2 place, std::size_t letters = std::string::npos) const;

private:
    struct Word {
        std::u32string letters;
        bool key = false;
        float left = 0;
        float width = 0;
    };

    float line_height() const { return pen_.size * 1.42F; }
    void add(Word word, bool spaced, float limit);

    Canvas& canvas_;
    Pen pen_;
    std::vector<std::vector<Word>> lines_{1};
    float width_ = 0;
};

inline void write(Canvas& canvas, std::string_view text, Vec2 place, const Pen& pen) {
    Prose(canvas, text, pen).draw(place);
}

} // namespace xylos::ui
