#include "menu_screen.hpp"

#include "xylos/core/error.hpp"
#include "xylos/states/screens.hpp"

namespace xylos::states {
namespace {

using world::Action;

/// Text takes the upper part of the screen, and the menu goes below it.
constexpr float below_text = 150;

} // namespace

MenuScreen::MenuScreen(Services& services, Stack& stack, std::string_view name, std::vector<ui::MenuItem> items,
                       float width, std::string text)
    : services_(services), stack_(stack), name_(name), text_(std::move(text)),
      menu_(std::move(items), {0, text_.empty() ? 40 : below_text}, width, text_.empty() ? 540 : 340) {}

void MenuScreen::update(const world::Input& input) {
    ++age_;
    if (!operate(menu_, input, services_) && (input.presses(Action::Back) || input.presses(Action::Pause))) {
        services_.play("menu_back");
        stack_.pop();
    }
}

void MenuScreen::draw(Picture& picture) {
    using namespace ui;
    if (!picture.on_top) {
        return;
    }
    Canvas& canvas = picture.canvas;
    const Words& words = services_.words;
    dim(canvas);
    float top = menu_.bounds().low.y - 14;
    if (!text_.empty()) {
        // The whole of a long message is on standard error.
        const std::string text = words(text_).substr(0, 640);
        const float room = top + canvas.corner().y - 176;
        float lettering = std::round(26 * words.text_scale);
        while (lettering > 15 && Prose(canvas, text, {lettering}, 820).size().y > room) {
            lettering -= 2;
        }
        const Prose prose(canvas, text, {lettering, ink, 0.5F}, 820);
        const Vec2 size = prose.size() + Vec2(72, 44);
        const Rect sheet = Rect::around({0, top - 16 - size.y / 2}, size);
        canvas.card(sheet, 26, white, cream);
        prose.draw(sheet.centre());
        top = sheet.low.y - 10;
    }
    write(canvas, words(fmt::format("screen.{}", name_)),
          {0, top - 42 - 24 * (1 - spring(static_cast<float>(age_) / 14))}, {54, white, 0.5F, 5});
    menu_.draw(canvas, words);
    write(canvas, words("menu.help"), {0, canvas.corner().y - 26}, {18, white, 0.5F, 3});
}

plan::MenuView MenuScreen::menu() const {
    return view_of(menu_);
}

bool operate(ui::Menu& menu, const world::Input& input, const Services& services) {
    const ui::Menu::Response response = menu.update(input);
    if (response != ui::Menu::Response::None) {
        services.play(response == ui::Menu::Response::Chose ? "menu_confirm" : "menu_move");
    }
    return response == ui::Menu::Response::Chose;
}

plan::MenuView view_of(const ui::Menu& menu) {
    plan::MenuView view{.selected = menu.selected()};
    for (const ui::MenuItem& entry : menu.items()) {
        view.ids.push_back(entry.id);
    }
    return view;
}

ui::MenuItem item(std::string id, std::string_view icon, std::function<void()> act) {
    std::string label = "menu." + id;
    return {std::move(id), std::move(label), icon, [act = std::move(act)](int /*direction*/) { act(); }};
}

ui::MenuItem closing_item(Stack& stack, std::string id, std::string_view icon) {
    return item(std::move(id), icon, [&stack] { stack.pop(); });
}

void dim(ui::Canvas& canvas) {
    canvas.panel(ui::Rect{-canvas.corner(), canvas.corner()}.grown(2), 0, ui::color(0x3f74e8, 0.42F),
                 ui::color(0x5a35c8, 0.72F));
}

std::string clock_text(int seconds) {
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

ui::MenuItem title_item(Services& services, Stack& stack) {
    return item("quit_to_title", "door", [&] { stack.replace_all(open_title(services, stack)); });
}

std::unique_ptr<State> aside(Services& services, Stack& stack, std::string message) {
    auto screen = notice(services, stack, std::move(message));
    static_cast<MenuScreen&>(*screen).set_aside();
    return screen;
}

std::unique_ptr<State> notice(Services& services, Stack& stack, std::string message) {
    return std::make_unique<MenuScreen>(services, stack, "notice", std::vector{closing_item(stack, "back", "door")},
                                        380, std::move(message));
}

} // namespace xylos::states
