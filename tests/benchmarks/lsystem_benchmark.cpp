#include "side_by_side.hpp"
#include "support/files.hpp"
#include "xylos/lsystem/species.hpp"

namespace xylos::test {
namespace {

std::string plain_loop(const lsystem::Grammar& fruit, std::size_t steps, std::uint32_t seed) {
    core::Random random(seed);
    std::string text = fruit.axiom;
    for (std::size_t step = 0; step < steps; ++step) {
        std::string next;
        for (const char symbol : text) {
            if (symbol == 'L') {
                next += fruit.rules[random.next() >> 31U].right;
            } else {
                next += symbol;
            }
        }
        text = std::move(next);
    }
    return text;
}

/// Both draw the same numbers, and so make the same strings. Each tree is a new LSystem, with no steps cached.
void rewrite_fruit_tree(benchmark::State& state) {
    constexpr std::uint32_t trees = 32;
    const lsystem::Species species = lsystem::Species::load(data().species() / "fruit.xml");
    const lsystem::Grammar& fruit = species.grammar;
    const auto steps = static_cast<std::size_t>(state.range(0));
    if (lsystem::LSystem(fruit, 1).step(steps) != plain_loop(fruit, steps, 1)) {
        state.SkipWithError("the strings differ");
    }
    std::size_t symbols = 0;
    // Seeds are never used again, or the processor would learn the plain loop's branches by heart.
    std::uint32_t first = 0;
    side_by_side(
        state, "ours_us",
        [&] {
            symbols = 0;
            first += trees;
            for (std::uint32_t seed = first; seed < first + trees; ++seed) {
                symbols += species.system->reseeded(seed).step(steps).size();
            }
        },
        "plain_us",
        [&] {
            for (std::uint32_t seed = first; seed < first + trees; ++seed) {
                benchmark::DoNotOptimize(plain_loop(fruit, steps, seed));
            }
        },
        trees);
    state.counters["symbols"] = static_cast<double>(symbols) / trees;
}
BENCHMARK(rewrite_fruit_tree)->Arg(4)->Arg(6)->Arg(9)->Arg(12);

} // namespace
} // namespace xylos::test
