#include "side_by_side.hpp"
#include "workshop.hpp"

namespace xylos::test {
namespace {

constexpr int ticks = ticks_in(20);
constexpr int rounds = 4;
constexpr int recorded = (rounds + 1) * ticks + 1;

void compare_ticks(benchmark::State& state, Workshop& small, Workshop& large) {
    // Every object is awake in the first tick.
    small.wander(1, 1);
    large.wander(1, 1);
    side_by_side(
        state, "tick_us", [&] { small.wander(ticks, 1); }, "ten_times_us", [&] { large.wander(ticks, 1); }, ticks);
}

void objects_at_rest(benchmark::State& state) {
    const auto resting = static_cast<int>(state.range(0));
    Workshop small(7, resting);
    Workshop large(7, 10 * resting);
    small.add_echoes(10, recorded);
    large.add_echoes(10, recorded);
    compare_ticks(state, small, large);
}
BENCHMARK(objects_at_rest)->Arg(82)->Arg(820)->Iterations(rounds);

void echoes(benchmark::State& state) {
    const auto count = static_cast<int>(state.range(0));
    Workshop small(7, 82);
    Workshop large(7, 82);
    small.add_echoes(count, recorded);
    large.add_echoes(10 * count, recorded);
    compare_ticks(state, small, large);
    double longest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        longest = std::max(longest, microseconds_of([&] { large.world().update(world::Input{}); }));
    }
    state.counters["longest_tick_us"] = longest;
}
BENCHMARK(echoes)->Arg(10)->Arg(100)->Iterations(rounds);

} // namespace
} // namespace xylos::test
