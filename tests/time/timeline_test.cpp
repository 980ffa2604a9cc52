#include "xylos/time/time_manager.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

namespace xylos::time {
namespace {

struct Ball {
    float height = 0;
    std::int32_t bounces = 0;
};

/// Holds 600 ticks of one ball, whose count of bounces is the tick.
class History : public testing::Test {
protected:
    void play(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            time.begin_tick();
            const int tick = time.clock().tick - Tick{};
            time.store().write(ball, {std::sqrt(static_cast<float>(tick)), tick + bias});
            time.end_tick();
        }
    }
    int bounces() const { return time.store().read(ball).bounces; }
    int bounces_at(int tick) {
        time.scrub_to(Tick{tick});
        return bounces();
    }

    TimeManager time{600};
    const Timeline& timeline = time.timeline();
    Slot<Ball> ball = time.store().add<Ball>();
    int bias = 0;
};

TEST_F(History, RecordsATickAtATime) {
    play(5);
    EXPECT_EQ(timeline.oldest(), Tick{0});
    EXPECT_EQ(timeline.now(), Tick{5});
    EXPECT_EQ(timeline.newest(), Tick{5});
}

TEST_F(History, KeepsRunsOfTwoSeconds) {
    play(run_ticks);
    EXPECT_EQ(timeline.runs(), 1);
    play(1);
    EXPECT_EQ(timeline.runs(), 2);
}

TEST_F(History, MovesTheCursorWithoutLosingLaterTicks) {
    play(300);
    EXPECT_EQ(bounces_at(10), 10);
    EXPECT_EQ(timeline.now(), Tick{10});
    EXPECT_EQ(timeline.newest(), Tick{300});
    EXPECT_EQ(bounces_at(300), 300);
}

TEST_F(History, SeeksToEveryTickBitForBit) {
    play(500);
    for (int i = 1; i <= 500; ++i) {
        const int tick = 1 + i * 131 % 500;
        ASSERT_EQ(bounces_at(tick), tick);
        ASSERT_EQ(time.store().read(ball).height, std::sqrt(static_cast<float>(tick)));
    }
}

TEST_F(History, StopsASeekAtEitherEnd) {
    play(50);
    EXPECT_EQ(bounces_at(-9), 0);
    EXPECT_EQ(bounces_at(99), 50);
}

TEST_F(History, ForgetsWhatWasNotRecorded) {
    play(3);
    time.store().write(ball, {0, 77});
    EXPECT_EQ(bounces_at(3), 3);
}

TEST_F(History, CutsInsideASealedRun) {
    play(400);
    time.roll_back(Tick{130});
    EXPECT_EQ(timeline.newest(), Tick{130});
    bias = 1000;
    play(200);
    EXPECT_EQ(bounces_at(130), 130);
    EXPECT_EQ(bounces_at(131), 1131);
    EXPECT_EQ(bounces_at(330), 1330);
}

TEST_F(History, DropsWhatIsOlderThanItsSpan) {
    play(1500);
    const std::size_t bytes = timeline.bytes();
    EXPECT_EQ(bounces_at(0), 900);
    time.roll_back(Tick{1500});
    play(6000);
    EXPECT_LT(timeline.bytes(), bytes * 3 / 2);
}

TEST_F(History, CountsItsSpanFromTheFurthestTick) {
    play(1000);
    time.roll_back(Tick{500});
    play(10);
    EXPECT_EQ(timeline.oldest(), Tick{400});
}

TEST_F(History, HoldsNothingBeforeAWall) {
    play(200);
    time.raise_wall();
    play(10);
    EXPECT_EQ(bounces_at(0), 200);
}

TEST_F(History, RestoresWhichObjectsExist) {
    play(130);
    const Slot<Ball> visitor = time.store().add<Ball>();
    time.store().write(visitor, {1, 2});
    play(130);
    time.store().erase(visitor);
    play(130);
    for (const auto& [tick, exists] : {std::pair{130, false}, {131, true}, {260, true}, {261, false}}) {
        time.scrub_to(Tick{tick});
        EXPECT_EQ(time.store().exists(visitor), exists) << tick;
    }
}

TEST_F(History, SpendsNoBytesEachTickOnObjectsAtRest) {
    for (int i = 0; i < 1000; ++i) {
        time.store().write(time.store().add<Ball>(), {1, i});
    }
    time.raise_wall();
    play(130);
    const std::size_t bytes = timeline.bytes();
    play(360);
    EXPECT_LT(timeline.bytes() - bytes, 2000);
}

TEST_F(History, TellsTheClocksDirectionAndSpeed) {
    play(50);
    time.start_rewind();
    EXPECT_EQ(time.clock().direction, Direction::Still);
    time.scrub_to(Tick{43});
    EXPECT_EQ(time.clock().direction, Direction::Backward);
    EXPECT_EQ(time.clock().speed, 7);
    time.stop_rewind();
    EXPECT_EQ(time.clock().direction, Direction::Forward);
}

TEST_F(History, RaisesEachEventOnce) {
    std::vector<std::pair<TimeEvent, int>> events;
    time.listen([&](TimeEvent event) { events.emplace_back(event, time.clock().tick - Tick{}); });
    play(50);
    time.start_rewind();
    time.scrub_to(Tick{20});
    time.stop_rewind();
    time.set_playback_end(Tick{50});
    play(100);
    EXPECT_THAT(events,
                testing::ElementsAre(std::pair{TimeEvent::RewindStart, 50}, std::pair{TimeEvent::RewindStop, 20},
                                     std::pair{TimeEvent::EndOfPlayback, 51}));
}

TEST(Timeline, MatchesAListOfWholeSnapshots) {
    const auto property = [](const std::vector<std::pair<std::uint8_t, std::uint16_t>>& steps) {
        TimeManager time(400);
        const Pool<Ball> pool(time.store(), 5);
        std::map<Tick, Pitsc> list{{Tick{}, time.pitsc()}};
        for (const auto& [kind, amount] : steps) {
            if (kind % 3 == 0) {
                time.scrub_to(time.timeline().newest() - amount % 500);
                RC_ASSERT(!time.pitsc().first_difference(list.at(time.clock().tick)));
                continue;
            }
            time.roll_back(time.clock().tick);
            for (int i = amount % 200; i > 0; --i) {
                time.begin_tick();
                const Slot<Ball> slot = pool.slots()[(kind + i / 7) % 5];
                i % 11 == 0 ? time.store().erase(slot)
                            : void(time.store().write(slot, {1.0F / static_cast<float>(i), amount}));
                time.end_tick();
                list[time.clock().tick] = time.pitsc();
            }
        }
    };
    const auto result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

} // namespace
} // namespace xylos::time
