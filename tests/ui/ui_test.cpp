#include "support/played.hpp"
#include "xylos/ui/hud.hpp"
#include "xylos/ui/menu.hpp"

#include <gmock/gmock.h>

namespace xylos::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using world::Action;
using world::Input;

class Menus : public testing::Test {
protected:
    std::vector<int> acts;
    Menu menu{{{"go", "Go", {}, [this](int) { acts.push_back(100); }},
               {"size", "Size", {}, [this](int turn) { acts.push_back(turn); }, [] { return "5"; }}},
              {0, 0},
              500};
};

TEST_F(Menus, StepRoundAndChoose) {
    menu.update(Input{}.press(Action::MenuUp));
    menu.update(Input{}.press(Action::MenuLeft));
    menu.update(Input{}.press(Action::MenuDown));
    menu.update(Input{}.press(Action::MenuLeft));
    menu.update(Input{}.press(Action::Confirm));
    EXPECT_THAT(acts, ElementsAre(-1, 100));
}

TEST_F(Menus, WorkWithTheMouseAlone) {
    menu.update({.cursor_x = 5, .cursor_y = 30});
    EXPECT_EQ(menu.selected(), 1);
    menu.update(Input{.cursor_x = 70, .cursor_y = 30}.press(Action::Click));
    menu.update(Input{.cursor_x = 220, .cursor_y = 30}.press(Action::Click));
    menu.update(Input{.cursor_x = 400, .cursor_y = 30}.press(Action::Click));
    menu.update(Input{.cursor_x = 5, .cursor_y = -30}.press(Action::Click));
    EXPECT_THAT(acts, ElementsAre(-1, 1, 100));
}

TEST(Words, NameTheControlsOfTheDeviceLastUsed) {
    Words words(test::data());
    EXPECT_THAT(words("hud.fast_forward"), HasSubstr("Tab"));
    words.device = platform::Device::Gamepad;
    EXPECT_THAT(words("hud.fast_forward"), HasSubstr("RT"));
    EXPECT_EQ(words("{jump} 50%s <b>"), "{jump} 50%s <b>");
}

TEST(Words, HaveALabelForEveryControl) {
    const Words words(test::data());
    for (const platform::Binding& binding : words.bindings) {
        EXPECT_THAT(words(binding.control.label()), Not(HasSubstr("control.")));
    }
}

TEST(Hud, ShowsTheRemarksOfOneTickInTurn) {
    test::Played played = test::in_yard({}, "function on_start() say('one') say('two') end");
    const Words words(test::data());
    Hud hud(played.world(), words);
    std::vector<std::string> shown;
    played.hold({}, 12, [&] {
        hud.update();
        if (hud.speech() != nullptr && hud.speech()->age == 1) {
            shown.push_back(hud.speech()->line);
        }
    });
    EXPECT_THAT(shown, ElementsAre("one", "two"));
}

TEST(Hud, SaysWhyAnEchoBroke) {
    test::Played played = test::in_yard(R"(<node name="blight" at="0 1 5" size="8 2 2"/>)");
    const Words words(test::data());
    Hud hud(played.world(), words);
    played.plan("walk_to(0, 9) rewind(9)");
    played.hold({}, 2, [&] { hud.update(); });
    ASSERT_TRUE(hud.speech());
    EXPECT_EQ(hud.speech()->line, "kron.broke.blight");
    played.hold({}, 15, [&] { hud.update(); });
    EXPECT_FALSE(hud.speech());
}

} // namespace
} // namespace xylos::ui
