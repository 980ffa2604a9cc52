#include "side_by_side.hpp"
#include "support/played.hpp"
#include "xylos/app/game.hpp"
#include "xylos/world/parts/plant_spot.hpp"

namespace xylos::test {
namespace {

constexpr int trees = 50;
constexpr int cycle = 2 * world::tuning::tree_ticks;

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

/// The orchard in play, with a renderer of its own.
class Orchard {
public:
    Orchard(const app::Launch& launch, bool planted)
        : game_(launch, data()), target_(render::Target::picture(launch.size)), planted_(planted) {
        while (game_.screen() != "play") {
            game_.update();
        }
        game_.update();
    }

    /// The trees all grow for two seconds, and are then rewound, over and over.
    void frame() {
        const int frame = frames_++ % cycle;
        if (frame == 0) {
            begin_again();
        }
        game_.update(frame < cycle / 2 ? world::Input{} : world::Input{.scrub = 1}.press(world::Action::Rewind));
        canvas_.begin(target_.size());
        states::Picture picture{canvas_};
        game_.stack().draw(picture);
        renderer_.draw(*picture.scene, picture.camera, target_, target_.whole(), game_.quality());
        canvas_.finish(target_);
        render::finish_drawing();
    }

private:
    void begin_again() {
        // Only a benchmark can plant fifty at one tick.
        auto& world = const_cast<world::World&>(*game_.world());
        world.restart_puzzle();
        for (const auto& object : world.objects()) {
            if (auto* spot = dynamic_cast<world::PlantSpot*>(object.get()); spot != nullptr && planted_) {
                spot->plant();
            }
        }
    }

    app::Game game_;
    render::Shaders shaders_{data().shaders()};
    render::Renderer renderer_{shaders_};
    ui::Canvas canvas_{data(), shaders_};
    render::Target target_;
    bool planted_;
    int frames_ = 0;
};

/// Whole frames with fifty trees, against the same with none planted.
void growing_trees(benchmark::State& state) {
    const Scratch folder;
    const app::Launch launch{.level = folder.write("orchard.xml", orchard(state.range(1) != 0)),
                             .quality = static_cast<render::Quality>(state.range(0)),
                             .draws = true};
    const app::Display context(platform::Window::Kind::OffScreen, launch.size, data());
    Orchard bare(launch, false);
    Orchard planted(launch, true);
    for (int frame = 0; frame < cycle; ++frame) {
        bare.frame();
        planted.frame();
    }
    side_by_side(state, "bare_us", [&] { bare.frame(); }, "planted_us", [&] { planted.frame(); });
}
BENCHMARK(growing_trees)->ArgNames({"quality", "ahead"})->ArgsProduct({{0, 1}, {0, 1}})->Iterations(2 * cycle);

} // namespace
} // namespace xylos::test
