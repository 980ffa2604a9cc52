#include "side_by_side.hpp"
#include "support/played.hpp"
#include "xylos/app/frame_loop.hpp"
#include "xylos/app/game.hpp"
#include "xylos/convert/export.hpp"
#include "xylos/core/random.hpp"

#include <cmath>

namespace xylos::test {
namespace {

/// Yards of ten nodes each: land, blocks, props, a tree, and a button with its field and its seed.
std::string town(int nodes) {
    const int side = static_cast<int>(std::ceil(std::sqrt(nodes / 10.0)));
    core::Random random(1);
    std::string text = R"(<node name="playerstart"/>)";
    for (int i = 0; i < nodes / 10; ++i) {
        text += fmt::format(R"(<node name="lawn" shape="box" at="{1} -1 {2}" size="11 2 11" color="#7cc95a">
            <node name="block" shape="box" at="3 2 3" size="2 {3} 2"/><node name="block" shape="box" at="-3 2 3" size="1 2 {3}"/>
            <node name="slope" shape="ramp" at="3 1.5 -3" size="2 1 3"/><node name="prop_barrel" at="-4 1 -4"/>
            <node name="prop_bush" at="-4 1 -2"/><node name="prop_tuft" at="4 1 0"/><node name="seed" at="0 2 5"/>
            <node name="button_1_ff_f{0}_1" at="-2 1 0"/><node name="forcefield_f{0}" at="0 2 4" size="3 2 0.4"/></node>)",
                            i, 12 * (i % side), 12 * (i / side), random.between(1, 3));
    }
    return level_of(text);
}

Path town_file(const Scratch& folder, int nodes, bool glb) {
    Path xml = folder.write(fmt::format("{}.xml", nodes), town(nodes));
    core::Diagnostics ignored;
    return glb ? folder.write(fmt::format("{}.glb", nodes), convert::export_glb(load(xml)->world().level(), ignored))
               : xml;
}

/// From the file to a world that can be played, and with `drawn`, to one that can be seen.
void loading(benchmark::State& state) {
    const Scratch folder;
    const auto begin = [&](const Path& file) {
        app::Game game({.level = file, .draws = state.range(1) != 0}, data());
        while (game.screen() == "loading") {
            game.update();
        }
    };
    const Path small = town_file(folder, 10'000, state.range(0) != 0);
    const Path large = town_file(folder, 100'000, state.range(0) != 0);
    side_by_side(state, "10000_us", [&] { begin(small); }, "100000_us", [&] { begin(large); });
}
BENCHMARK(loading)->ArgNames({"glb", "drawn"})->ArgsProduct({{0, 1}, {0, 1}})->Iterations(1)->Unit(benchmark::kSecond);

/// On the clock, from a save to the end of the first frame of the new level, in a window that is drawing all along.
void reloading(benchmark::State& state) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    const Scratch folder;
    const std::string text = level_of(R"(<scene file="game:levels/puzzles/10-the-one-that-was-never-made.xml"/>)");
    app::Game game(
        {.level = folder.write("a.xml", text), .quality = render::Quality::Low, .windowed = true, .draws = true},
        data());
    app::FrameLoop loop(game);
    const auto run_until = [&](int levels) {
        while (game.levels_begun() < levels) {
            loop.frame(2 * tick_seconds);
        }
    };
    run_until(1);
    while (state.KeepRunning()) {
        folder.write("a.xml", text);
        run_until(game.levels_begun() + 1);
    }
}
BENCHMARK(reloading)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace xylos::test
