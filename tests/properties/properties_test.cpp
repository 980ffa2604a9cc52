// What holds on every level, whatever the player does.

#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/collectables.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

namespace xylos::test {
namespace {

using world::Action;
using world::Event;
using world::Input;
using world::World;

bool happened(const World& world, Event::Type type) {
    return std::ranges::count(world.events(), type, &Event::type) > 0;
}

std::vector<Path> every_level() {
    std::vector<Path> levels;
    for (const Path& folder : {data().levels(), source_folder() / "tests/rules"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().extension() == ".xml" && !is_only_a_part(entry.path())) {
                levels.push_back(entry.path());
            }
        }
    }
    std::ranges::sort(levels);
    return levels;
}

/// A game of random play.
struct Game {
    Game(const Path& file, std::uint32_t seed)
        : level(load(file, {.endless_energy = seed % 2 == 0})), player(world, seed) {}

    /// Returns whether that was a tick.
    bool update(const Input& input) {
        const int before = world.timeless().tally.ticks;
        world.update(input);
        world.pass_interludes();
        return world.timeless().tally.ticks > before;
    }

    std::unique_ptr<story::LoadedLevel> level;
    World& world = level->world();
    RandomPlayer player;
};

class RandomPlay : public testing::TestWithParam<Path> {
protected:
    static constexpr int updates = 3000;

    /// The playground has every part, and so gets more games.
    template <class Check>
    static void each_game(Check check) {
        const char* scale = std::getenv("XYLOS_PLAY_SCALE");
        const int games = (GetParam().stem() == "playground" ? 16 : 2) * (scale != nullptr ? std::stoi(scale) : 1);
        for (int seed = 0; seed < games && !HasFailure(); ++seed) {
            SCOPED_TRACE(fmt::format("seed {}", seed));
            Game game(GetParam(), seed);
            check(game, game.world);
        }
    }
};

TEST_P(RandomPlay, ATickFromARestoredStateRepeats) {
    each_game([](Game& game, World& world) {
        for (int i = 0; i < updates; ++i) {
            const Input input = game.player.next();
            const auto saved = i % 3 == 0 && !world.rewinding() ? std::optional(world.checkpoint()) : std::nullopt;
            if (!game.update(input) || !saved || world.timeless().wall > saved->tick) {
                continue;
            }
            const time::Pitsc first = world.time().pitsc();
            const std::uint64_t hash = world.hash();
            world.restore(*saved);
            game.update(input);
            const auto word = first.first_difference(world.time().pitsc());
            ASSERT_FALSE(word) << world.owner_of(word.value_or(0)) << " differs in update " << i;
            ASSERT_EQ(world.hash(), hash) << "what is outside time differs in update " << i;
        }
    });
}

TEST_P(RandomPlay, RewindingGivesTheStateThatATickHad) {
    each_game([](Game& game, World& world) {
        std::map<Tick, std::uint64_t> states{{world.now(), world.store().hash()}};
        int compared = 0;
        for (int i = 0; i < updates; ++i) {
            if (game.update(game.player.next()) || happened(world, Event::Type::Wall)) {
                states[world.now()] = world.store().hash();
            } else if (world.rewinding()) {
                ASSERT_EQ(world.store().hash(), states.at(world.now())) << "in update " << i;
                ++compared;
            }
        }
        EXPECT_GT(compared, 0);
    });
}

/// Whether Xylos has just done what an echo would not repeat.
bool left_no_echo_of_it(const World& world, const Input& input, const std::vector<std::int32_t>& marks) {
    const auto near = world.sensors_in(world.player().pose().capsule().bounds());
    const auto is_blight = [&](world::ObjectId id) { return world.object(id).node().kind->name == "blight"; };
    const auto is_npc = [&](world::ObjectId id) {
        return input.presses(Action::Interact) && world.object(id).node().kind->name == "npc";
    };
    return marks != world.timeless().marks || input.holds(Action::Dismiss) || std::ranges::any_of(near, is_npc) ||
           happened(world, Event::Type::Wall) || std::ranges::any_of(near, is_blight);
}

struct Past {
    time::Pitsc pitsc;
    std::ptrdiff_t breaks = 0;
};

void expect_to_repeat(World& world, const std::map<Tick, Past>& history, Tick from) {
    const Tick origin = world.now();
    world.set_endless_energy(true);
    world.update(Input{.scrub = origin - from}.press(Action::Rewind));
    world.update(Input{});
    std::set<std::size_t> his;
    for (std::size_t word = 0; word < world.store().words().size(); ++word) {
        // Triggers are Xylos's alone, and so is all that a script keeps.
        if (const std::string owner = world.owner_of(word); owner == "xylos" || owner == "script" || owner == "echo") {
            his.insert(word);
        }
    }
    world.remove_players();
    while (world.now() < origin) {
        world.update(std::span<const Input>());
        const Past& past = history.at(world.now());
        ASSERT_LE(std::ranges::count(world.events(), Event::Type::EchoBroke, &Event::type), past.breaks)
            << "at tick " << world.now() - Tick{} << " of " << from - Tick{} << " to " << origin - Tick{};
        for (std::size_t word = 0; word < past.pitsc.words.size(); ++word) {
            if (world.store().words()[word] != past.pitsc.words[word] && !his.contains(word)) {
                FAIL() << world.owner_of(word) << " differs at tick " << world.now() - Tick{} << " of " << from - Tick{}
                       << " to " << origin - Tick{};
            }
        }
    }
}

TEST_P(RandomPlay, WithoutXylosTheWorldRepeatsItsHistory) {
    each_game([](Game& game, World& world) {
        std::map<Tick, Past> history;
        Tick from = world.now();
        int i = 0;
        for (; i < updates / 2 || (i < 4 * updates && (world.rewinding() || world.now() - from < 240)); ++i) {
            const Input input = game.player.next();
            const std::vector<std::int32_t> marks = world.timeless().marks;
            if (game.update(input)) {
                history[world.now()] = {world.time().pitsc(),
                                        std::ranges::count(world.events(), Event::Type::EchoBroke, &Event::type)};
            }
            // A rewind undoes nothing until it is let go.
            const Tick reached = world.rewinding() ? world.time().origin() : world.now();
            from = left_no_echo_of_it(world, input, marks) ? reached : std::min(from, reached);
        }
        while (world.rewinding()) {
            world.update(Input{});
        }
        SCOPED_TRACE(fmt::format("after {} updates", i));
        expect_to_repeat(world, history, std::min(from, world.now()));
    });
}

TEST_P(RandomPlay, SeedsAddUpAndNoSelfIsInASolid) {
    each_game([](Game& game, World& world) {
        std::vector<const world::Seed*> seeds;
        for (const auto& object : world.objects()) {
            if (const auto* seed = dynamic_cast<const world::Seed*>(object.get());
                seed && seed->node().kind->name == "seed") {
                seeds.push_back(seed);
            }
        }
        for (int i = 0; i < updates; ++i) {
            world.update(game.player.next());
            if (i % 1700 == 1699) {
                world.restart_puzzle();
            }
            const world::Tally& tally = world.timeless().tally;
            ASSERT_EQ(world.timeless().seeds + tally.seeds_planted + tally.seeds_eaten,
                      std::ranges::count_if(seeds, &world::Seed::taken) + tally.seeds_picked);
            for (const world::Self& self : world.selves()) {
                const auto hit = world.space().overlap(self.pose.capsule(), {}, 2 * world::tuning::echo_overlap);
                ASSERT_FALSE(hit) << (self.is_echo ? "an echo" : "Xylos") << " is in "
                                  << world.object(hit.value_or(collision::Hit{}).owner).node().name << " in update "
                                  << i;
            }
        }
    });
}

TEST_P(RandomPlay, HistoryLevelsOffAfterFiveMinutes) {
    constexpr int span = time::TimeManager::history_ticks;
    const auto level = load(GetParam(), {.endless_energy = true});
    World& world = level->world();
    RandomPlayer player(world, 5, 1);
    Tick furthest{};
    for (int i = 0; i < span + span / 3; ++i) {
        world.update(player.next());
        furthest = std::max(furthest, world.now());
        const time::Timeline& timeline = world.time().timeline();
        ASSERT_GE(timeline.oldest(), std::min(furthest - span, world.timeless().wall));
        ASSERT_LE(timeline.runs(), span / time::run_ticks + 2);
        ASSERT_GT(world.timeless().own.begin(), timeline.oldest() - 2 * time::run_ticks);
        for (const world::Recording& echo : world.timeless().echoes) {
            ASSERT_GT(echo.end(), timeline.oldest() - 2 * time::run_ticks);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EveryLevel, RandomPlay, testing::ValuesIn(every_level()), [](const auto& info) {
    std::string name = core::to_text(info.param.parent_path().filename() / info.param.stem());
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '/'; }, '_');
    return name;
});

TEST(RandomPlayer, ReachesTheAwkwardCases) {
    int rewinds_within_rewinds = 0;
    int deaths_in_the_air_after_release = 0;
    int ticks_carrying_on_a_lift = 0;
    for (std::uint32_t seed = 0; seed < 16; ++seed) {
        Game game(source_folder() / "tests/rules/playground.xml", seed);
        int since_release = 1000;
        for (int i = 0; i < 3000; ++i) {
            game.update(game.player.next());
            const world::Pose pose = game.world.player().pose();
            since_release = happened(game.world, Event::Type::EchoMade) ? 0 : since_release + 1;
            rewinds_within_rewinds +=
                happened(game.world, Event::Type::RewindStart) && game.world.selves().size() > 1 ? 1 : 0;
            deaths_in_the_air_after_release +=
                happened(game.world, Event::Type::Died) && pose.airborne() && since_release < 60 ? 1 : 0;
            const bool on_lift =
                pose.ground != world::nobody && game.world.object(pose.ground).node().kind->name == "elevator_start";
            ticks_carrying_on_a_lift += on_lift && pose.carrying != world::nobody ? 1 : 0;
        }
    }
    EXPECT_GT(rewinds_within_rewinds, 10);
    EXPECT_GT(deaths_in_the_air_after_release, 0);
    EXPECT_GT(ticks_carrying_on_a_lift, 60);
}

TEST(LongPlay, BytesLevelOffWithAnEchoAcrossTheEdge) {
    constexpr int span = time::TimeManager::history_ticks;
    Played played(std::string(yard) + R"(<node name="platform_a_0" at="5 3 0" size="2 0.4 2"/>
                                         <node name="platform_a_1" at="15 3 0"/>)",
                  {}, {.endless_energy = true});
    World& world = played.world();
    core::Random random(1);
    const auto wander = [&](int ticks) {
        for (int i = 0; i < ticks; i += 30) {
            played.run(core::flat(core::heading(random.between(0, 7)) - played.position() / 15.0F), 0.5);
        }
    };
    std::vector<std::size_t> bytes;
    for (int lap = 0; lap < 4; ++lap) {
        wander(span);
        played.plan("rewind(200)");
        wander(span * 2 / 3);
        bytes.push_back(world.timeline_bytes());
    }
    EXPECT_LT(bytes.back(), bytes[1] * 11 / 10);

    wander(span / 2);
    ASSERT_EQ(world.timeless().echoes.size(), 1);
    ASSERT_LT(world.timeless().echoes.front().begin(), world.time().timeline().oldest() + time::run_ticks);
    played.plan("rewind(400) wait(1) assert(#echoes() == 2 and broken() == 0)");
    wander(2 * span + 600);
    EXPECT_TRUE(world.timeless().echoes.empty());
}

} // namespace
} // namespace xylos::test
