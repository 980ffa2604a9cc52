#include "side_by_side.hpp"
#include "support/played.hpp"
#include "xylos/app/game.hpp"
#include "xylos/world/parts/plant_spot.hpp"

namespace xylos::test {
namespace {

constexpr int trees = 50;

/// Trees 5 to 6 m apart. They stand all round Xylos, or else all ahead of him, where they fill the picture.
std::string orchard(bool ahead) {
    std::string text =
        R"(<node name="lawn" shape="box" at="0 -3 0" size="70 6 70" color="#7cc95a"/><node name="playerstart"/>)";
    for (int i = 0; i < trees; ++i) {
        const int row = i / 10;
        text += fmt::format(R"(<node name="plantspot" at="{} 0 {}"/>)", 5 * (i % 10) - 23 + row % 2,
                            6 * row + (ahead ? 6 : -9));
    }
    return level_of(text);
}

/// Whole frames, as the trees all grow for two seconds and are then rewound, against the same with none planted.
void growing_trees(benchmark::State& state) {
    const Scratch folder;
    const app::Launch launch{.level = folder.write("orchard.xml", orchard(state.range(1) != 0)),
                             .quality = static_cast<render::Quality>(state.range(0)),
                             .draws = true};
    app::Game game(launch, data());
    while (game.screen() != "play") {
        game.update();
    }
    app::Display& display = game.display();
    const render::Target target = render::Target::picture(launch.size);
    // Only a benchmark can plant fifty at one tick.
    auto& world = const_cast<world::World&>(*game.world());
    game.update();
    const auto grow_and_rewind = [&](bool planted) {
        world.restart_puzzle();
        for (const auto& object : world.objects()) {
            if (auto* spot = dynamic_cast<world::PlantSpot*>(object.get()); spot != nullptr && planted) {
                spot->plant();
            }
        }
        for (int frame = 0; frame < 2 * world::tuning::tree_ticks; ++frame) {
            game.update(frame < world::tuning::tree_ticks ? world::Input{}
                                                          : world::Input{.scrub = 1}.press(world::Action::Rewind));
            display.draw(game.stack(), 1, game.quality(), target);
            render::finish_drawing();
        }
    };
    grow_and_rewind(true);
    side_by_side(
        state, "bare_us", [&] { grow_and_rewind(false); }, "planted_us", [&] { grow_and_rewind(true); },
        2 * world::tuning::tree_ticks);
}
BENCHMARK(growing_trees)->ArgNames({"quality", "ahead"})->ArgsProduct({{0, 1}, {0, 1}})->Iterations(3);

} // namespace
} // namespace xylos::test
