#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/view/follow_camera.hpp"
#include "xylos/world/kind.hpp"

#include <gtest/gtest.h>

namespace xylos::view {
namespace {

using world::Action;
using world::Input;

class Following : public testing::Test {
protected:
    void hold(Input input, double seconds) {
        played.hold(input, seconds, [&] {
            camera.follow(input);
            input.pressed = 0;
        });
    }
    Vec3 offset() { return camera.camera(1).position - played.position(); }

    test::Played played = test::in_yard();
    FollowCamera camera{played.world()};
};

TEST_F(Following, StartsBehindHimAndMovesSmoothly) {
    EXPECT_LT(offset().z, -5);
    const Input run{.move = world::Stick::from({1, 0})};
    played.hold(run, 2, [&] {
        camera.follow(run);
        ASSERT_LT(glm::distance(camera.camera(0).position, camera.camera(1).position), 0.11);
    });
    EXPECT_LT(std::abs(offset().x), 0.5);
}

TEST_F(Following, IgnoresAJumpOnTheSpot) {
    const float height = camera.camera(1).position.y;
    hold(Input{}.press(Action::Jump), 0.4);
    EXPECT_GT(played.position().y, 1.5);
    EXPECT_NEAR(camera.camera(1).position.y, height, 0.01);
}

TEST_F(Following, MakesMovementRelativeToItself) {
    camera.turn({core::pi / 2, 0});
    EXPECT_LT(glm::distance(camera.to_world({0, 1}), {-1, 0}), 1e-5);
    EXPECT_LT(glm::distance(camera.to_world({1, 0}), {0, -1}), 1e-5);
}

TEST_F(Following, ObeysEveryControl) {
    const Vec3 usual = offset();
    hold(Input{}.hold(Action::LookBehind), 0.1);
    EXPECT_NEAR(offset().z, -usual.z, 0.01);
    hold(Input{}.hold(Action::FirstPerson), 0.1);
    EXPECT_LT(glm::length(offset()), world::tuning::height);
    hold(Input{}.press(Action::ZoomOut), 0.1);
    EXPECT_LT(offset().z, usual.z - 0.5);
    hold(Input{}.press(Action::ZoomIn), 0.1);
    EXPECT_NEAR(offset().z, usual.z, 0.01);
    hold(Input{}.hold(Action::CameraDown), 0.3);
    EXPECT_GT(offset().y, usual.y + 1);
    hold(Input{}.hold(Action::CameraRight), 0.3);
    EXPECT_GT(offset().x, 2);
}

TEST(Camera, NeverEntersAWall) {
    for (const char* file : {"tests/rules/playground.xml", "levels/puzzles/05-double-lockdown.xml"}) {
        const auto level = test::load(test::source_folder() / file);
        world::World& world = level->world();
        test::RandomPlayer player(world, 1);
        FollowCamera camera(world);
        for (int update = 0; update < 12'000; ++update) {
            world.update(player.next());
            camera.turn({0.03F, 0.02F * core::sin(static_cast<float>(update) / 70)});
            camera.follow({});
            const auto hit = world.space().overlap(
                collision::Capsule::sphere(camera.camera(1).position, render::Camera::near_plane));
            ASSERT_TRUE(!hit || !is_wall(world.object(hit->owner).node())) << file << " at " << update;
        }
    }
}

} // namespace
} // namespace xylos::view
