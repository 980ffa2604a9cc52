// Random play through the real menus. XYLOS_SOAK_MINUTES sets its length in game time.

#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/app/game.hpp"
#include "xylos/world/kind.hpp"

#include <gtest/gtest.h>
#include <malloc.h>

#include <set>

namespace xylos::states {
namespace {

using world::Action;
using world::Input;

/// Plays, pauses, and picks from every menu at random, but never quits or erases a game.
class Fidget {
public:
    explicit Fidget(const app::Game& game) : game_(game) {}

    Input next() {
        if (game_.screen() == "play") {
            if (std::exchange(levels_, game_.levels_begun()) != levels_ || !player_) {
                player_.emplace(*game_.world(), random_.next());
            }
            const Action screen = random_.chance(0.6F) ? Action::Pause : Action::Map;
            return random_.chance(1.0F / ticks_in(12)) ? Input{}.press(screen) : player_->next();
        }
        const plan::MenuView menu = game_.menu();
        const bool forbidden =
            !menu.ids.empty() && (menu.ids[menu.selected] == "quit" || menu.ids[menu.selected] == "erase");
        constexpr std::array actions{Action::MenuDown, Action::MenuDown, Action::MenuDown, Action::MenuUp,
                                     Action::MenuLeft, Action::Back,     Action::Confirm,  Action::Confirm};
        return Input{}.press(actions[random_.below(forbidden ? 6 : 8)]);
    }

private:
    const app::Game& game_;
    core::Random random_{1};
    std::optional<test::RandomPlayer> player_;
    int levels_ = 0;
};

/// Every puzzle has been found, and the slots stand at three points of the story with every waystone known.
void stock(story::Shelf shelf) {
    story::Records records;
    for (const Path& file : core::files_in(test::data().levels() / "puzzles", ".xml")) {
        records.puzzles[core::to_text(file.stem())];
    }
    shelf.save(records);
    for (const auto& [slot, name] : {std::pair{2, "present.xml"}, {3, "past.xml"}}) {
        const auto level = test::load(test::data().levels() / "adventure" / name);
        for (const auto& object : level->world().objects()) {
            object->node().kind->name == "waystone" ? object->recall() : void();
        }
        story::Progress progress;
        progress.capture(level->world());
        for (const char* fact : {"begun", "escaped", "gardensopen", "terracesopen", "libraryopen", "waterworksopen",
                                 "gorgeopen", "storeyardsopen", "herbariumopen"}) {
            progress.facts[fact] = true;
        }
        shelf.save(slot, progress);
    }
}

TEST(Soak, RandomPlayNeverFailsAndItsMemoryLevelsOff) {
    const char* asked = std::getenv("XYLOS_SOAK_MINUTES");
    const int minutes = asked != nullptr ? std::stoi(asked) : 20;
    const test::Scratch folder;
    stock(story::Shelf(folder / "saves"));
    folder.write("levels/playground.xml", core::read_file(test::source_folder() / "tests/rules/playground.xml"));
    app::Game game({.user_folder = folder / ""}, test::data());
    Fidget fidget(game);
    std::set<std::string> screens;
    // The heap each time that he is back at the title.
    std::vector<std::size_t> at_title;
    int deaths = 0;
    int echoes = 0;
    for (int update = 0; update < minutes * ticks_in(60); ++update) {
        const bool loaded = game.screen() == "loading";
        while (game.screen() == "loading") {
            game.update();
        }
        if (loaded && game.screen() == "title") {
            at_title.push_back(mallinfo2().uordblks + mallinfo2().hblkhd);
        }
        screens.insert(game.screen());
        game.update(fidget.next());
        for (const world::Event& event :
             game.screen() == "play" ? game.world()->events() : std::span<const world::Event>()) {
            deaths += event.type == world::Event::Type::Died ? 1 : 0;
            echoes += event.type == world::Event::Type::EchoMade ? 1 : 0;
        }
    }
    fmt::print("{} minutes: {} levels, {} screens, {} deaths, {} echoes; the heap at the title was {} kB, {} kB "
               "half-way and {} kB last\n",
               minutes, game.levels_begun(), screens.size(), deaths, echoes, at_title.front() / 1000,
               at_title[at_title.size() / 2] / 1000, at_title.back() / 1000);
    EXPECT_TRUE(game.levels_begun() > 3 && screens.size() > 10 && deaths > 0 && echoes > 10);
    EXPECT_LT(at_title.back(), at_title.front() + core::megabyte);
}

} // namespace
} // namespace xylos::states
