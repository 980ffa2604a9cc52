#include "support/played.hpp"
#include "xylos/app/frame_loop.hpp"
#include "xylos/app/game.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace xylos::app {
namespace {

using testing::HasSubstr;

class Reload : public testing::Test {
protected:
    Reload() {
        setenv("ALSOFT_DRIVERS", "null", 1);
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
        create_directories(folder / "data");
        for (const char* shared : {"assets", "fonts", "levels"}) {
            create_symlink(test::data().root / shared, folder / "data" / shared);
        }
        copy(canonical(test::data().shaders()), folder / "data/shaders");
        folder.write("a.lua", "");
        folder.write("part.xml", test::level_of(""));
        game.emplace(
            Launch{
                .level = save(""), .size = {64, 36}, .quality = render::Quality::Low, .windowed = true, .draws = true},
            core::DataFolder{folder / "data"});
        loop.emplace(*game);
        game->services().warn = [this](std::string_view text) { warnings += text; };
        until([&] { return game->screen() == "play"; });
    }

    Path save(std::string_view more) const {
        return folder.write("a.xml", test::level_of(fmt::format(R"({}<script file="a.lua"/><scene file="part.xml"/>{})",
                                                                test::yard, more)));
    }
    template <class Done>
    void until(Done done) {
        for (int frames = 0; !done(); ++frames) {
            frames < 6000 ? loop->frame(tick_seconds) : throw core::Error("it never happened");
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
        }
    }
    void until_reloaded() {
        until([this, before = game->levels_begun()] { return game->levels_begun() > before; });
    }
    /// What is shown over the picture.
    ui::Report report() {
        ui::Report shown;
        game->display().draw(game->stack(), 1, render::Quality::Low, render::Target::picture({8, 8}),
                             [&](states::Picture& picture) { shown = picture.report; });
        return shown;
    }

    test::Scratch folder;
    std::optional<Game> game;
    std::optional<FrameLoop> loop;
    std::string warnings;
};

TEST_F(Reload, LeavesXylosWhereHeStands) {
    for (int update = 0; update < 30; ++update) {
        game->update(world::Input{.move = world::Stick::from({1, 0})});
    }
    until([&] { return game->world()->player().pose().pace == 0; });
    const Vec3 place = game->world()->whereabouts().origin;
    save(R"(<node name="seed" at="0 1 9"/>)");
    until_reloaded();
    EXPECT_EQ(game->world()->level().nodes.back().name, "seed");
    EXPECT_LT(glm::distance(game->world()->whereabouts().origin, place), 0.01);
}

TEST_F(Reload, FollowsScriptsAndIncludedFilesEvenWhilePaused) {
    game->update(world::Input{}.press(world::Action::Pause));
    folder.write("a.lua", "function current_goal() return 'new' end");
    until_reloaded();
    EXPECT_EQ(game->world()->guidance().goal, "new");
    folder.write("part.xml", test::level_of(R"(<node name="crate" at="4 0 4"/>)"));
    until_reloaded();
    EXPECT_EQ(game->world()->level().nodes.back().name, "crate");
}

TEST_F(Reload, ShowsABrokenSaveAndPlaysOnUntilItIsMended) {
    save(R"(<node name="buton_0"/><scene file="later.xml"/>)");
    until([&] { return !warnings.empty(); });
    const Tick broken_at = game->world()->now();
    until([&] { return game->world()->now() > broken_at + 10; });
    EXPECT_THAT(report().text, testing::StartsWith("a.xml:3: error: 'buton_0'"));

    warnings.clear();
    save(R"(<scene file="later.xml"/>)");
    until([&] { return !warnings.empty(); });
    folder.write("later.xml", test::level_of(""));
    until_reloaded();
    EXPECT_EQ(report().text, "");
}

TEST_F(Reload, TakesUpAShaderAndSurvivesABrokenOne) {
    const auto picture = [&] {
        const render::Target target = render::Target::picture({8, 8});
        game->display().draw(game->stack(), 1, render::Quality::Low, target);
        return target.read().rgba;
    };
    const auto has_magenta = [&] {
        const auto pixels = picture();
        return !std::ranges::search(pixels, std::array<std::uint8_t, 3>{255, 0, 255}).empty();
    };
    ASSERT_FALSE(has_magenta());
    folder.write("data/shaders/plain.frag", "out vec4 pixel; void main() { pixel = vec4(1, 0, 1, 1); }");
    until(has_magenta);
    folder.write("data/shaders/plain.frag", "void main() { nonsense }");
    until([&] { return !report().text.empty(); });
    EXPECT_THAT(report().text, HasSubstr("plain.frag"));
    EXPECT_TRUE(has_magenta());
}

} // namespace
} // namespace xylos::app
