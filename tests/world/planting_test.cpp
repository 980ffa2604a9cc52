#include "support/played.hpp"
#include "xylos/world/parts/plant_spot.hpp"

#include <gmock/gmock.h>

namespace xylos::world {
namespace {

class Planting : public testing::Test {
protected:
    int grown() { return dynamic_cast<const PlantSpot&>(played.world().object(World::id_of(2))).state().grown; }

    test::Played played = test::in_yard(R"(<node name="plantspot" at="0 0 6"/><node name="seedbush" at="0 0 2.5"/>
                                           <node name="plantspot" at="10 0 6"/>)");
};

constexpr std::string_view plant = "walk_to(0, 2) walk_to(-2, 2) walk_to(-1.2, 6) wait(1) gadget() ";

TEST_F(Planting, SpendsASeedAndGrowsInTwoSeconds) {
    played.plan(std::string(plant) + "assert(seeds() == 0) wait(1)");
    EXPECT_NEAR(grown(), 60, 2);
    played.plan("wait(1.1)");
    EXPECT_EQ(grown(), tuning::tree_ticks);
}

TEST_F(Planting, NeedsASeedAndSoil) {
    played.hold(Input{}.press(Action::Gadget), 0.1);
    played.plan("walk_to(-4, 0) walk_to(-4, 6) walk_to(-1.2, 6)");
    played.hold(Input{}.press(Action::Gadget), 0.1);
    EXPECT_THAT(played.texts_of(Event::Type::Remark), testing::ElementsAre("kron.no_soil", "kron.no_seeds"));
}

TEST_F(Planting, ShrinksUnderRewindAndRegrowsWithoutItsEcho) {
    played.plan(std::string(plant) + "wait(1)");
    const int before = grown();
    played.plan("rewind(0.5)");
    EXPECT_EQ(grown(), before - 30);
    played.plan("rewind(1)");
    EXPECT_EQ(grown(), 0);
    played.plan("dismiss() dismiss() wait(1.5 - 2 / 60) assert(seeds() == 0)");
    EXPECT_EQ(grown(), before);
}

TEST_F(Planting, KeepsItsSpotAtEveryTick) {
    played.plan(std::string(plant) + "wait(20) rewind(now()) walk_to(0, 2) assert(seeds() == 1)"
                                     "walk_to(-1.2, 5.8) gadget() wait(0.1) assert(seeds() == 1)");
}

TEST_F(Planting, GivesBoughsAndACrownToStandOn) {
    played.plan(std::string(plant) + R"(wait(2.2) walk_to(-1.2, 4) walk_to(3.6, 4) walk_to(3.6, 5.7)
        jump_to(1.6, 5.7) assert(math.abs(position().y - 1.4) < 0.02, "first bough")
        jump_to(1.5, 8.1) assert(math.abs(position().y - 2.8) < 0.02, "second bough")
        jump_to(0, 6.2) assert(math.abs(position().y - 4.2) < 0.02, "crown"))");
}

TEST_F(Planting, WaitsForASelfInTheWay) {
    played.plan("walk_to(0, 2) walk_to(-2, 2) walk_to(0, 6) gadget() wait(3)");
    EXPECT_EQ(grown(), 0);
    played.plan("walk_to(-4, 6) wait(2)");
    EXPECT_EQ(grown(), tuning::tree_ticks);
}

TEST_F(Planting, IsRefundedByARestart) {
    played.plan(std::string(plant) + "wait(3)");
    played.world().restart_puzzle();
    played.plan("wait(1) assert(seeds() == 1)");
    EXPECT_EQ(grown(), 0);
}

TEST_F(Planting, ABushBearsOnlyForEmptyHands) {
    played.plan("walk_to(0, 2) wait(2) assert(seeds() == 1) walk_to(8.8, 6) gadget() assert(seeds() == 0)"
                "walk_to(0.5, 2.5) assert(seeds() == 1)");
}

} // namespace
} // namespace xylos::world
