#include "support/played.hpp"

#include <gtest/gtest.h>

namespace xylos::world {
namespace {

using test::in_yard;
using test::Played;

constexpr Vec2 ahead{0, 1};

std::string box(Vec3 at, Vec3 size, std::string_view shape = "box", float turn = 0) {
    return fmt::format(R"(<node name="solid" shape="{}" at="{} {} {}" size="{} {} {}" turn="{}"/>)", shape, at.x, at.y,
                       at.z, size.x, size.y, size.z, turn);
}

/// From z = 2, rising along 6.
std::string slope(float degrees) {
    const float rise = 6 * std::tan(core::radians(degrees));
    return box({0, rise / 2, 5}, {8, rise, 6}, "ramp") + box({0, rise / 2, 18}, {8, rise, 20});
}

std::string stairs(float rise, float tread) {
    std::string steps;
    for (int step = 1; step <= 8; ++step) {
        const auto n = static_cast<float>(step);
        steps += box({0, rise * n / 2, 12 + tread * n}, {8, rise * n, 20});
    }
    return steps;
}

void run_on_the_ground(Played& played, Vec2 direction, double seconds) {
    played.run(direction, seconds, [&] { ASSERT_EQ(played.pose().stance, Stance::Standing); });
}

float height_of_jump(Played& played, double held) {
    float highest = 0;
    const auto measure = [&] { highest = std::max(highest, played.position().y); };
    played.hold(Input{}.press(Action::Jump), held, measure);
    played.hold({}, 1, measure);
    return highest;
}

TEST(Running, ReachesFullSpeedAndStopsQuickly) {
    Played played = in_yard();
    played.run(ahead, 0.14);
    EXPECT_EQ(played.pose().pace, Pose::full_pace);
    played.hold({}, 0.09);
    EXPECT_EQ(played.pose().pace, 0);
}

TEST(Running, IsNoFasterOnADiagonal) {
    Played straight = in_yard();
    Played diagonal = in_yard();
    straight.run(ahead, 2);
    diagonal.run({1, 1}, 2);
    EXPECT_NEAR(glm::length(diagonal.position()), glm::length(straight.position()), 0.02);
}

TEST(Jumping, RisesAsLongAsItIsHeld) {
    Played played = in_yard();
    EXPECT_NEAR(height_of_jump(played, 0.02), 0.6, 0.1);
    EXPECT_NEAR(height_of_jump(played, 1), 1.8, 0.05);
}

TEST(Slopes, AreWalkedUpAndDownWithoutLeavingTheGround) {
    for (const float degrees : {10, 30, 45}) {
        Played played = in_yard(slope(degrees));
        run_on_the_ground(played, ahead, 2.5);
        EXPECT_NEAR(played.position().y, 6 * std::tan(core::radians(degrees)), 0.01) << degrees;
        run_on_the_ground(played, -ahead, 3);
        EXPECT_NEAR(played.position().y, 0, 0.01) << degrees;
    }
}

TEST(Slopes, HoldHimStillWhenHeStands) {
    Played played = in_yard(slope(40));
    played.run(ahead, 0.9);
    played.hold({}, 0.2);
    const Vec3 stood = played.position();
    played.hold({}, 3);
    EXPECT_GT(stood.y, 1);
    EXPECT_LT(glm::distance(played.position(), stood), 1e-3);
}

TEST(Slopes, ThatAreTooSteepAreNotWalkedUp) {
    Played played = in_yard(slope(55));
    played.run(ahead, 3, [&] { ASSERT_LT(played.position().y, 0.5); });
}

TEST(Stairs, AreRunUpAndDownWithoutLeavingTheGround) {
    for (const auto& [rise, tread] : {std::pair{0.15F, 0.3F}, {0.25F, 0.4F}, {0.35F, 0.5F}}) {
        Played played = in_yard(stairs(rise, tread));
        run_on_the_ground(played, ahead, 2);
        EXPECT_NEAR(played.position().y, 8 * rise, 0.01) << rise;
        EXPECT_GT(played.position().z, 9) << rise;
        run_on_the_ground(played, -ahead, 2.5);
        EXPECT_NEAR(played.position().y, 0, 0.01) << rise;
    }
}

TEST(Stairs, ThatAreTooHighStopHim) {
    Played played = in_yard(stairs(0.45F, 1));
    played.run(ahead, 2);
    EXPECT_NEAR(played.position().y, 0, 0.01);
}

TEST(Seams, InAFloorCostNoSpeed) {
    std::string tiles = R"(<node name="playerstart" at="0 0 0"/>)";
    for (int tile = 0; tile < 20; ++tile) {
        tiles += box({0, -0.5, tile}, {4, 1, 1});
    }
    Played tiled(tiles);
    Played plain = in_yard();
    run_on_the_ground(tiled, ahead, 3);
    plain.run(ahead, 3);
    EXPECT_LT(glm::distance(tiled.position(), plain.position()), 0.01);
}

TEST(Seams, InAWallCostNoSpeed) {
    std::string bricks;
    for (int brick = 0; brick < 25; ++brick) {
        bricks += box({1, 1, brick}, {1, 2, 1});
    }
    Played seamed = in_yard(bricks);
    Played smooth = in_yard(box({1, 1, 12}, {1, 2, 25}));
    seamed.run({0.5, 1}, 3);
    smooth.run({0.5, 1}, 3);
    EXPECT_GT(smooth.position().z, 14);
    EXPECT_LT(glm::distance(seamed.position(), smooth.position()), 0.05);
}

TEST(Corners, ThatHeClipsAreSlidRound) {
    Played played = in_yard(box({1.2F, 1, 4}, {2, 2, 2}));
    played.run(ahead, 2);
    EXPECT_GT(played.position().z, 10);
}

TEST(Corners, ThatAreSharpHoldHimWithoutJitterAndLetHimOut) {
    Played played = in_yard(box({1.5, 2, 5}, {0.5, 4, 12}, "box", -20) + box({-1.5, 2, 5}, {0.5, 4, 12}, "box", 20));
    played.run(ahead, 2.5);
    const Vec3 wedged = played.position();
    played.run(ahead, 1, [&] { ASSERT_LT(glm::distance(played.position(), wedged), 0.005); });
    played.run(-ahead, 1);
    EXPECT_LT(played.position().z, wedged.z - 5);
}

TEST(Ceilings, EndAJumpAndDropHimAtOnce) {
    Played played = in_yard(box({0, 2.5, 0}, {8, 1, 8}));
    EXPECT_NEAR(height_of_jump(played, 0.5), 2 - tuning::height, 0.02);
    played.hold(Input{}.press(Action::Jump), 0.45);
    EXPECT_EQ(played.pose().stance, Stance::Standing);
}

TEST(Ceilings, ThatSlopeDownDoNotPushHimThroughTheFloor) {
    Played played = in_yard(box({0, 1.5, 8}, {8, 8, 8}, "sphere"));
    played.run(ahead, 3, [&] { ASSERT_GT(played.position().y, -0.01); });
}

TEST(Platforms, ThatRiseCarryHimAtAnySpeed) {
    for (const int speed : {2, 20}) {
        Played played = in_yard(fmt::format(R"(<node name="platform_a_0_once" at="0 0 2.5" size="3 0.4 3" speed="{}"/>
                                               <node name="platform_a_1" at="0 8 2.5"/>)",
                                            speed));
        played.run(ahead, 0.35);
        run_on_the_ground(played, {0, 0}, 5);
        EXPECT_NEAR(played.position().y, 8.2, 0.01) << speed;
    }
}

TEST(Platforms, ThatSlideCarryHimAndHisJump) {
    Played played = in_yard(R"(<node name="platform_a_0_once" at="0 0 2.5" size="3 0.4 3"/>
                               <node name="platform_a_1" at="25 0 2.5"/>)");
    played.run(ahead, 0.4);
    played.hold({}, 1);
    const auto place_on_deck = [&] {
        return played.world().object(World::id_of(2)).frame().to_local(played.position());
    };
    const Vec3 stood = place_on_deck();
    run_on_the_ground(played, {0, 0}, 2);
    EXPECT_LT(glm::distance(place_on_deck(), stood), 0.001);
    played.hold(Input{}.press(Action::Jump), 1);
    EXPECT_LT(glm::distance(place_on_deck(), stood), 0.1);
    EXPECT_GT(played.position().x, 7);
}

TEST(StartingInsideASolid, PutsHimOutsideIt) {
    for (const char* shape : {"box", "ramp", "cylinder", "sphere", "pyramid"}) {
        Played played = in_yard(box({0.2F, 1, 0.1F}, {4, 3, 4}, shape));
        played.hold({}, 1);
        EXPECT_FALSE(played.world().space().overlap(played.pose().capsule())) << shape;
        EXPECT_FALSE(played.world().space().surface_above(played.pose().centre())) << shape;
        EXPECT_GT(played.position().y, -0.01) << shape;
    }
}

} // namespace
} // namespace xylos::world
