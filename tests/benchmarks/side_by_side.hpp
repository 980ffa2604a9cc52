#pragma once

#include <benchmark/benchmark.h>

#include <ctime>

namespace xylos::test {

/// The processor time of all threads, so that other programs on the machine count for little.
template <class Work>
double microseconds_of(Work work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
    };
    const double began = now();
    work();
    return now() - began;
}

/// Runs two pieces of work in turn, so that both meet the same machine. It reports each one's mean microseconds,
/// over `units`, and how many times as long the second takes.
template <class First, class Second>
void side_by_side(benchmark::State& state, const char* first_name, First first, const char* second_name, Second second,
                  double units = 1) {
    double first_total = 0;
    double second_total = 0;
    while (state.KeepRunning()) {
        first_total += microseconds_of(first);
        second_total += microseconds_of(second);
    }
    state.counters[first_name] = {first_total / units, benchmark::Counter::kAvgIterations};
    state.counters[second_name] = {second_total / units, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = second_total / first_total;
}

} // namespace xylos::test
