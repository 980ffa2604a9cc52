#include "platform/virtual_pad.hpp"
#include "support/played.hpp"
#include "xylos/app/frame_loop.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/kind.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace xylos::app {
namespace {

using world::Action;

/// The game in its window, played by someone who looks at where Xylos is and works real controls.
class Player {
public:
    explicit Player(Launch launch) : game(windowed(std::move(launch)), test::data()) {
        game.services().shelf.save(story::Records{{{"02-were-closed", {}}}});
        wait_while("loading");
    }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    virtual void set(Action /*action*/, bool /*down*/) {}

    void wait(double seconds) {
        for (int frame = 0; frame < ticks_in(seconds) / 2; ++frame) {
            loop.frame(2 * tick_seconds);
        }
    }
    template <class Done>
    void until(Done done) {
        for (int frames = 0; !done(); ++frames) {
            frames < 20'000 ? wait(0.04) : throw core::Error("it never happened, on the {} screen", game.screen());
        }
    }
    void wait_while(std::string_view screen) {
        until([&] { return game.screen() != screen; });
    }
    void tap(Action action) {
        set(action, true);
        wait(0.1);
        set(action, false);
        wait(0.1);
    }
    void choose(std::string_view id) {
        until([&] {
            const bool there = game.menu().ids.at(game.menu().selected) == id;
            tap(there ? Action::Confirm : Action::MenuDown);
            return there;
        });
        wait_while("loading");
    }
    /// The camera looks along +Z, so +X is to the left.
    void walk_to(std::string_view kind, float short_by = 0) {
        const auto& nodes = game.world()->level().nodes;
        const auto goal = std::ranges::find(nodes, kind, [](const world::Node& node) { return node.kind->name; });
        until([&] {
            const Vec2 way =
                core::flat(goal->frame.origin - game.world()->player().pose().position) - Vec2(0, short_by);
            constexpr float near = 0.4F;
            set(Action::Left, way.x > near);
            set(Action::Right, way.x < -near);
            set(Action::Forward, way.y > near);
            set(Action::Backward, way.y < -near);
            return std::abs(way.x) <= near && std::abs(way.y) <= near;
        });
    }

    void solve_the_second_puzzle() {
        ASSERT_EQ(game.screen(), "title");
        choose("puzzles");
        choose("02-were-closed");
        ASSERT_EQ(game.screen(), "play");
        walk_to("button");
        wait(7);
        set(Action::Rewind, true);
        until([&] { return game.world()->timeless().rewind.halt != world::Rewind::Halt::None; });
        set(Action::Rewind, false);
        walk_to("forcefield", 2);
        walk_to("seed");
        EXPECT_TRUE(game.world()->is_won(0));
        EXPECT_EQ(game.world()->timeless().tally.echoes_made, 1);
        wait_while("play");
        EXPECT_EQ(game.screen(), "won");
    }

    Game game;
    FrameLoop loop{game};

private:
    static Launch windowed(Launch launch) {
        launch.size = {200, 120};
        launch.quality = render::Quality::Low;
        launch.windowed = launch.draws = true;
        return launch;
    }
};

class Typist final : public Player {
public:
    using Player::Player;

    void set(Action action, bool down) override {
        static const std::map<Action, std::string> keys{{Action::Forward, "w"},      {Action::Backward, "s"},
                                                        {Action::Left, "a"},         {Action::Right, "d"},
                                                        {Action::Rewind, "r"},       {Action::MenuDown, "Down"},
                                                        {Action::Confirm, "Return"}, {Action::FastForward, "Tab"}};
        if (std::exchange(down_[action], down) != down) {
            xdotool({down ? "keydown" : "keyup", keys.at(action)});
        }
    }
    static void xdotool(std::vector<std::string> words) {
        words.insert(words.begin(), "xdotool");
        ASSERT_EQ(test::run_program(words).status, 0);
    }

private:
    std::map<Action, bool> down_;
};

class Gamer final : public Player {
public:
    using Player::Player;

    void set(Action action, bool down) override {
        held_[action] = down ? 1 : 0;
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, held_[Action::Right] - held_[Action::Left]);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, held_[Action::Backward] - held_[Action::Forward]);
        pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, held_[Action::Rewind]);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, held_[Action::MenuDown] > 0);
        pad.set(SDL_CONTROLLER_BUTTON_A, held_[Action::Confirm] > 0);
    }

    test::VirtualPad pad;

private:
    std::map<Action, float> held_;
};

class Silent : public testing::Test {
protected:
    Silent() { setenv("ALSOFT_DRIVERS", "null", 1); }

    Path playground = test::source_folder() / "tests/rules/playground.xml";
};

/// These need an X server.
class RealWindow : public Silent {
protected:
    RealWindow() { setenv("SDL_VIDEODRIVER", "x11", 1); }
};

class HiddenWindow : public Silent {
protected:
    HiddenWindow() { setenv("SDL_VIDEODRIVER", "offscreen", 1); }
};

TEST_F(RealWindow, TheSecondPuzzleIsSolvedFromTheTitleWithKeys) {
    Typist(Launch{}).solve_the_second_puzzle();
}

TEST_F(RealWindow, FastForwardRunsFourTimesAsManyTicks) {
    Typist typist({.level = playground});
    const Tick start = typist.game.world()->now();
    typist.set(Action::FastForward, true);
    typist.wait(2);
    typist.set(Action::FastForward, false);
    EXPECT_NEAR(typist.game.world()->now() - start, 480, 30);
}

TEST_F(RealWindow, KeysGoByPositionAndAreLabelledFromTheLayout) {
    for (const auto& [layout, letter] : {std::pair{"fr", "Z"}, {"dvorak", ","}, {"ru", "ц"}, {"us", "W"}}) {
        ASSERT_EQ(test::run_program({"setxkbmap", layout}).status, 0);
        Typist typist({.level = playground});
        const float start = typist.game.world()->whereabouts().origin.z;
        // X calls the key above S number 25, whatever is printed on it.
        Typist::xdotool({"keydown", "25"});
        typist.wait(0.4);
        Typist::xdotool({"keyup", "25"});
        EXPECT_GT(typist.game.world()->whereabouts().origin.z, start + 1) << layout;
        EXPECT_THAT(core::folded(typist.game.services().words.control("forward")),
                    testing::HasSubstr(core::folded(letter)))
            << layout;
    }
}

TEST_F(RealWindow, TheDebugKeysStepSingleTicks) {
    Typist typist({.level = playground});
    typist.wait(1);
    const auto press = [&](const char* key) {
        Typist::xdotool({"key", key});
        typist.wait(0.3);
        return typist.game.world()->now();
    };
    press("F3");
    const Tick frozen = press("F4");
    EXPECT_EQ(press("F5"), frozen - 1);
    EXPECT_EQ(press("F6"), frozen);
    EXPECT_EQ(press("F6"), frozen + 1);
    EXPECT_GT(press("F4"), frozen + 5);
    EXPECT_EQ(typist.game.world()->timeless().tally.echoes_made, 0);
}

TEST_F(HiddenWindow, TheSecondPuzzleIsSolvedFromTheTitleWithAGamepad) {
    Gamer gamer(Launch{});
    gamer.wait(0.1);
    gamer.solve_the_second_puzzle();
    EXPECT_GT(gamer.pad.rumbles, 0);
}

TEST_F(HiddenWindow, AnyFrameRateGivesTheSameGame) {
    const test::Scratch folder;
    const Path plan =
        folder.write("a.lua", R"(move(1, 1, 0.4) press("jump") wait(0.5) rewind(0.6) move(-1, 0, 0.5) press("pause"))");
    std::vector<std::uint64_t> hashes;
    for (const float rate : {0.2F, 30.0F, 60.0F, 144.0F, 240.0F}) {
        Player player({.level = playground, .plan = plan});
        while (player.game.driven()) {
            const int before = player.game.world()->timeless().tally.ticks;
            player.loop.frame(1 / rate);
            ASSERT_LE(player.game.world()->timeless().tally.ticks - before, 7) << "a stall is not caught up";
        }
        hashes.push_back(player.game.world()->hash());
        EXPECT_EQ(hashes.back(), hashes.front()) << rate;
    }
}

} // namespace
} // namespace xylos::app
