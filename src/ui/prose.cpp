#include "xylos/ui/prose.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/pose.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::ui {
namespace {

/// Unicode keeps these two for a program's own use, and XML does not allow them, so no text holds them.
constexpr char32_t key_begins = U'\uFFFE';
constexpr char32_t key_ends = U'\uFFFF';
constexpr std::string_view key_form = "\xEF\xBF\xBE{}\xEF\xBF\xBF";
constexpr float key_lettering = 0.78F;
/// More than fills any screen.
constexpr std::size_t most_bytes = 2000;

} // namespace

Words::Words(const core::DataFolder& data) : folder_(data.assets() / "strings") {
    set_language("en");
}

std::vector<std::string> Words::languages() const {
    std::vector<std::string> names;
    std::ranges::transform(core::files_in(folder_, ".xml"), std::back_inserter(names),
                           [](const Path& file) { return core::to_text(file.stem()); });
    return names;
}

void Words::set_language(const std::string& language) {
    if (language != language_) {
        core::StringTable strings;
        strings.load(folder_ / "en.xml");
        // So that a damaged file can be turned past in the menu.
        language_ = language;
        strings.load(folder_ / core::path_from(language + ".xml"));
        strings_ = std::move(strings);
    }
}

std::string Words::filled(std::string_view key, const std::map<std::string, std::string, std::less<>>& blanks) const {
    return strings_.text(
        key, [&](std::string_view name) { return blanks.contains(name) ? blanks.find(name)->second : control(name); });
}

std::string Words::as_key(std::string_view label) const {
    return fmt::format(fmt::runtime(key_form), strings_.text(label));
}

std::string Words::control(const platform::Control& control) const {
    return as_key(control.label());
}

std::string Words::operator()(std::string_view key) const {
    check(key);
    return strings_.text(key, [this](std::string_view action) { return control(action); });
}

void Words::check(std::string_view text) const {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
    };
    const std::size_t dot = text.find('.');
    if (missed && dot != std::string_view::npos && !strings_.has(text) && std::ranges::all_of(text, is_plain) &&
        strings_.has_prefix(text.substr(0, dot + 1)) && !text.ends_with('.')) {
        missed(text);
    }
}

std::string Words::control(std::string_view action) const {
    const auto stick = [&](bool left) {
        return as_key(left != swap_sticks ? "control.left_stick" : "control.right_stick");
    };
    const bool pad = device == platform::Device::Gamepad;
    if (action == "move") {
        return pad ? stick(true) : control("forward") + control("left") + control("backward") + control("right");
    }
    if (action == "camera") {
        return pad ? stick(false) : as_key("control.mouse");
    }
    const auto found = std::ranges::find_if(bindings, [&, wanted = world::find_action(action)](const auto& binding) {
        return binding.action == wanted && binding.control.device() == device;
    });
    if (found != bindings.end()) {
        return control(found->control);
    }
    if (std::ranges::count(world::gadget_names, action) > 0) {
        return control("next_gadget");
    }
    return as_key(action == "next_gadget" && pad ? "control.dpad" : "control.none");
}

Prose::Prose(Canvas& canvas, std::string_view text, const Pen& pen, float width) : canvas_(canvas), pen_(pen) {
    Word word;
    bool spaced = false;
    for (const char32_t letter : core::decode_utf8(text.substr(0, most_bytes)) + U' ') {
        const bool space = !word.key && letter <= U' ';
        const bool overlong = word.letters.size() > 20 && canvas.width(word.letters, pen.size) > width - pen.size;
        if (space || overlong || letter == key_begins || letter == key_ends) {
            if (!word.letters.empty()) {
                add(word, std::exchange(spaced, false), width);
            }
            word = {.key = letter == key_begins};
            spaced = spaced || space;
        }
        if (letter == U'\n') {
            lines_.emplace_back();
        } else if (!space && letter != key_begins && letter != key_ends) {
            word.letters += letter;
        }
    }
}

void Prose::add(Word word, bool spaced, float limit) {
    word.width =
        word.key ? std::max(canvas_.width(word.letters, pen_.size * key_lettering) + pen_.size * 0.8F, pen_.size * 1.4F)
                 : canvas_.width(word.letters, pen_.size);
    if (!lines_.back().empty()) {
        const Word& last = lines_.back().back();
        word.left = last.left + last.width + (spaced ? pen_.size * 0.3F : 0);
        if (word.left + word.width > limit && (spaced || !last.key)) {
            lines_.emplace_back();
            word.left = 0;
        }
    }
    width_ = std::max(width_, word.left + word.width);
    lines_.back().push_back(std::move(word));
}

void Prose::draw(Vec2 place, std::size_t letters) const {
    float y = place.y - (size().y - line_height()) / 2;
    for (const auto& line : lines_) {
        for (const Word& word : line) {
            const Vec2 at(place.x - pen_.align * (line.back().left + line.back().width) + word.left, y);
            if (word.key && letters > 0) {
                const Rect cap =
                    Rect::around(at + Vec2(word.width / 2, -1), {word.width - pen_.size * 0.26F, pen_.size * 1.08F});
                canvas_.panel({cap.low - 2.0F, cap.high + Vec2(2, 4)}, 9, ink);
                canvas_.panel(cap, 7, white, color(0xddd6f5));
                canvas_.text(word.letters, cap.centre(), {pen_.size * key_lettering, ink, 0.5F});
            } else {
                canvas_.text(word.letters, at, {pen_.size, pen_.color, 0, pen_.outline}, letters);
            }
            letters -= std::min(letters, word.letters.size() + 1);
        }
        y += line_height();
    }
}

} // namespace xylos::ui
