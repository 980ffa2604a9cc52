#include "side_by_side.hpp"
#include "workshop.hpp"

namespace xylos::test {
namespace {

constexpr int ticks = ticks_in(20);

void compare_ticks(benchmark::State& state, Workshop& small, Workshop& large) {
    const auto playing = [](Workshop& workshop) {
        // It goes back by a rewind that leaves no echo. That costs about as much as a tick or two, and is counted.
        return [&workshop, start = workshop.world().checkpoint()] {
            workshop.world().restore(start);
            workshop.wander(ticks, 1);
        };
    };
    side_by_side(state, "tick_us", playing(small), "ten_times_us", playing(large), ticks);
}

void objects_at_rest(benchmark::State& state) {
    const auto resting = static_cast<int>(state.range(0));
    Workshop small(7, resting);
    Workshop large(7, 10 * resting);
    small.add_echoes(10, ticks);
    large.add_echoes(10, ticks);
    compare_ticks(state, small, large);
}
BENCHMARK(objects_at_rest)->Arg(82)->Arg(820)->Iterations(30);

void echoes(benchmark::State& state) {
    const auto count = static_cast<int>(state.range(0));
    Workshop small(7, 82);
    Workshop large(7, 82);
    small.add_echoes(count, ticks);
    large.add_echoes(10 * count, ticks);
    compare_ticks(state, small, large);
    double longest = 0;
    large.world().update(world::Input{.scrub = ticks}.press(world::Action::Rewind));
    large.world().update(world::Input{});
    for (int tick = 0; tick < ticks; ++tick) {
        longest = std::max(longest, microseconds_of([&] { large.world().update(world::Input{}); }));
    }
    state.counters["longest_tick_us"] = longest;
}
BENCHMARK(echoes)->Arg(10)->Arg(100)->Iterations(3);

} // namespace
} // namespace xylos::test
