#include "xylos/core/random.hpp"
#include "xylos/time/track.hpp"

#include <gtest/gtest.h>

namespace xylos::time {
namespace {

Track<std::int32_t> counting(int first, int last) {
    Track<std::int32_t> track(Tick{first});
    for (int tick = first; tick <= last; ++tick) {
        track.append(tick);
    }
    return track;
}

void expect_counting(const Track<std::int32_t>& track, int first, int last) {
    ASSERT_EQ(track.first(), Tick{first});
    ASSERT_EQ(track.last(), Tick{last});
    for (int tick = last; tick >= first; --tick) {
        ASSERT_EQ(track.at(Tick{tick}), tick);
    }
}

TEST(Track, ReadsBackEveryTick) {
    expect_counting(counting(7, 500), 7, 500);
}

TEST(Track, SplitsWithoutHarmingItsCopy) {
    auto early = counting(0, 500);
    auto late = early;
    early.keep(Tick{0}, Tick{130});
    late.keep(Tick{130}, Tick{999});
    late.rest();
    early.append(131);
    expect_counting(early, 0, 131);
    expect_counting(late, 130, 500);
}

TEST(Track, TakesOverAnEarlierOne) {
    auto track = counting(200, 450);
    track.extend_back(counting(30, 300));
    expect_counting(track, 30, 450);
}

TEST(Sealing, LosesNothingOfAnyKindOfColumn) {
    core::Random random(4);
    for (int rows = 1; rows <= run_ticks; rows += 17) {
        std::vector<Word> columns(std::size_t{5} * run_ticks);
        for (int row = 0; row < rows; ++row) {
            columns[row] = random.next();
            columns[run_ticks + row] = std::bit_cast<Word>(0.37F * static_cast<float>(row) - 9);
            columns[2 * run_ticks + row] = row / 30;
            columns[3 * run_ticks + row] = row % 2 == 0 ? 0xFFFFFFFF : 0x80000000;
        }
        std::vector<Word> unsealed(columns.size());
        unseal(seal(columns, rows), unsealed, rows);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            ASSERT_TRUE(static_cast<int>(i % run_ticks) >= rows || unsealed[i] == columns[i])
                << rows << " rows, word " << i;
        }
    }
}

} // namespace
} // namespace xylos::time
