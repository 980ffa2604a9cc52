#include "workshop.hpp"

#include "xylos/core/random.hpp"

namespace xylos::test {
namespace {

constexpr float yard_radius = 20;
constexpr int parts_in_yard = 24;

std::string elements(int moving, int resting) {
    std::string text = R"(<node name="floor" shape="box" at="0 -0.5 0" size="2000 1 2000"/><node name="playerstart"/>)";
    for (int i = 0; i < moving; ++i) {
        text += fmt::format(R"(<node name="platform_p{0}_0" at="{1} 4 0" size="2 0.4 2" speed="{2}" pause="0"/>
                               <node name="platform_p{0}_1" at="{1} 6 {3}"/>)",
                            i, 3 * i - 10, 1.5 + 0.13 * (i % 9), 9 + i % 7);
    }
    // Buttons with their fields, and crates. The first few are where he wanders, and the rest are out of the way.
    for (int i = 0; i < resting; ++i) {
        const int row = i / 100;
        const Vec3 at = i < parts_in_yard
                            ? core::heading(static_cast<float>(i) * 2.4F) * (5 + static_cast<float>(i) * 0.6F)
                            : Vec3(40 + 5 * (i % 100), 0, 40 + 5 * row);
        const std::array<std::string, 3> names{fmt::format("forcefield_f{}", i),
                                               fmt::format("button_1_ff_f{}_1", i - 1), "crate"};
        text += fmt::format(R"(<node name="{}" at="{} {} {}" {}/>)", names[i % 3], at.x, i % 3 == 0 ? 8 : 0, at.z,
                            i % 3 == 0 ? R"(size="2 2 0.4")" : "");
    }
    return text;
}

} // namespace

Workshop::Workshop(int moving, int resting) : played_(elements(moving, resting), {}, {.endless_energy = true}) {}

void Workshop::add_echoes(int count, int ticks) {
    // Each is recorded alone, since playing a thousand one after another would take minutes.
    world::Checkpoint start = world().checkpoint();
    std::vector<world::Recording> echoes;
    for (int i = 0; i < count; ++i) {
        wander(ticks, 1000 + i);
        echoes.push_back(world().timeless().own);
        echoes.back().poses.rest();
        echoes.back().number = i + 1;
        echoes.back().actor = i;
        world().restore(start);
    }
    start.timeless.echoes = std::move(echoes);
    world().restore(start);
}

void Workshop::wander(int ticks, std::uint32_t seed, const std::function<void()>& each) {
    core::Random random(seed);
    float heading = 0;
    float wanted = 0;
    bool running = true;
    int jumping = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Vec3 position = played_.position();
        if (tick == 0 || random.chance(1.0F / 60)) {
            running = random.chance(0.8F);
            wanted = random.between(-core::pi, core::pi);
        }
        wanted = glm::length(position) > yard_radius ? core::yaw_of(-position) : wanted;
        heading = core::approach_angle(heading, wanted, 0.1F);
        world::Input input{.move = world::Stick::from(running ? core::flat(core::heading(heading)) : Vec2(0))};
        if (--jumping < 0 && running && random.chance(1.0F / 180)) {
            jumping = random.below(30);
            input.press(world::Action::Jump);
        }
        world().update(jumping > 0 ? input.hold(world::Action::Jump) : input);
        if (each) {
            each();
        }
    }
}

} // namespace xylos::test
