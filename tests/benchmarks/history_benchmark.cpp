#include "baselines.hpp"
#include "side_by_side.hpp"
#include "workshop.hpp"

#include <algorithm>
#include <map>

namespace xylos::test {
namespace {

constexpr int ticks = time::TimeManager::history_ticks;
using PoseWords = std::array<time::Word, sizeof(world::Pose) / sizeof(time::Word)>;

/// Five minutes of play, with 100 objects for each step of the scale: Xylos, 10 echoes, 7 machines and 82 parts.
struct Session {
    explicit Session(int scale) : workshop(7 * scale, 83 * scale - 1) {
        workshop.add_echoes(10 * scale, ticks);
        workshop.wander(ticks, 1, [&] {
            // A snapshot is every object's state. The timeline leaves echoes' poses to their tracks.
            const auto words = world.store().words();
            Snapshot& snapshot = snapshots.emplace_back(words.begin(), words.end());
            for (const world::Self& self : world.selves().first(world.selves().size() - 1)) {
                std::ranges::copy(std::bit_cast<PoseWords>(self.pose), std::back_inserter(snapshot));
            }
            snapshot.shrink_to_fit();
            poses.push_back(world.player().pose());
        });
        if (world.timeless().tally.echoes_broken > 0 || snapshots.front().size() != snapshots.back().size()) {
            throw core::Error("an echo did not last");
        }
    }

    static Session& at(const benchmark::State& state) {
        static std::map<std::int64_t, Session> sessions;
        return sessions.try_emplace(state.range(0), static_cast<int>(state.range(0))).first->second;
    }

    XorZstd packed() const {
        XorZstd history(snapshots.front().size());
        for (const Snapshot& snapshot : snapshots) {
            history.record(snapshot);
        }
        return history;
    }
    SnapshotList listed() const {
        SnapshotList history;
        for (const Snapshot& snapshot : snapshots) {
            history.record(snapshot);
        }
        return history;
    }

    Workshop workshop;
    world::World& world = workshop.world();
    std::vector<Snapshot> snapshots;
    std::vector<world::Pose> poses;
};

void history_size(benchmark::State& state) {
    const Session& session = Session::at(state);
    const auto ours = static_cast<double>(session.world.timeline_bytes());
    while (state.KeepRunning()) {
        state.counters["ours_bytes"] = ours;
        state.counters["zstd_ratio"] = static_cast<double>(session.packed().bytes()) / ours;
        state.counters["list_ratio"] = static_cast<double>(session.listed().bytes()) / ours;
    }
}
BENCHMARK(history_size)->Arg(1)->Arg(10)->Iterations(1);

/// The session's writes, made again to a new store, with none of the work of playing.
class Rerun {
public:
    explicit Rerun(const Session& session) : session_(session), words_(session.world.store().words().size()) {
        Snapshot before(session.snapshots.front().size());
        for (const Snapshot& snapshot : session.snapshots) {
            auto& writes = writes_.emplace_back();
            for (std::size_t at = 0; at < words_; at += record_words) {
                Words record{};
                const std::size_t size = std::min(record_words, words_ - at);
                std::copy_n(&snapshot[at], size, record.begin());
                if (!std::equal(record.begin(), record.begin() + size, &before[at])) {
                    writes.emplace_back(at / record_words, record);
                }
            }
            before = snapshot;
        }
    }

    /// Each tick is recorded through `each`.
    template <class Each>
    void record(Each each) const {
        time::TimeManager time;
        const time::Pool<Words> pool(time.store(), words_ / record_words + 1);
        time::Track<world::Pose> own;
        for (int tick = 0; tick < ticks; ++tick) {
            each([&] {
                time.begin_tick();
                for (const auto& [index, record] : writes_[tick]) {
                    time.store().write(pool.slots()[index], record);
                }
                time.end_tick();
                own.append(session_.poses[tick]);
            });
        }
    }

private:
    static constexpr std::size_t record_words = 11;
    using Words = std::array<time::Word, record_words>;

    const Session& session_;
    std::size_t words_;
    std::vector<std::vector<std::pair<std::size_t, Words>>> writes_;
};

void history_record(benchmark::State& state) {
    const Session& session = Session::at(state);
    const Rerun rerun(session);
    side_by_side(
        state, "ours_us", [&] { rerun.record([](auto work) { work(); }); }, "zstd_us",
        [&] { benchmark::DoNotOptimize(session.packed()); }, ticks);
    double longest = 0;
    rerun.record([&](auto work) { longest = std::max(longest, microseconds_of(work)); });
    state.counters["longest_tick_us"] = longest;
    state.counters["list_us"] = microseconds_of([&] { benchmark::DoNotOptimize(session.listed()); }) / ticks;
}
BENCHMARK(history_record)->Arg(1)->Arg(10)->Iterations(5);

/// To the last tick of one of the oldest runs, and of the newest, so that each seek crosses all and unseals afresh.
void history_seek(benchmark::State& state) {
    Session& session = Session::at(state);
    XorZstd packed = session.packed();
    const SnapshotList listed = session.listed();
    Snapshot snapshot;
    const auto each_target = [](auto seek) {
        for (int run = 1; run <= 10; ++run) {
            seek(run * time::run_ticks - 1);
            seek(ticks - run * time::run_ticks - 1);
        }
    };
    world::World& world = session.world;
    world.update(world::Input{}.press(world::Action::Rewind));
    // Ours is the whole update of a rewind: the timeline, every echo's track, and putting the solids back.
    const auto ours = [&](int index) {
        world.update(world::Input{.scrub = world.now() - Tick{index + 1}}.hold(world::Action::Rewind));
    };
    side_by_side(
        state, "ours_us", [&] { each_target(ours); }, "zstd_us",
        [&] { each_target([&](int index) { packed.seek(index, snapshot); }); }, 20);
    state.counters["list_us"] = microseconds_of([&] { listed.seek(0, snapshot); });

    ours(777);
    packed.seek(777, snapshot);
    if (snapshot != session.snapshots[777] ||
        !std::ranges::equal(world.store().words(), std::span(snapshot).first(world.store().words().size()))) {
        state.SkipWithError("a seek gave the wrong state");
    }
    ours(ticks - 1);
    world.update(world::Input{});
}
BENCHMARK(history_seek)->Arg(1)->Arg(10)->Iterations(30);

} // namespace
} // namespace xylos::test
