#include "support/played.hpp"
#include "xylos/view/world_view.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace xylos::view {
namespace {

using render::Material;
using world::Action;
using world::Input;

class Seeing : public testing::Test {
protected:
    void hold(const Input& input, double seconds) {
        played.hold(input, seconds, [&] {
            moments.watch();
            view.capture();
        });
    }
    void run(double seconds) { hold({.move = world::Stick::from({0, 1})}, seconds); }
    void rewind(double seconds) { hold(Input{.scrub = 1}.press(Action::Rewind), seconds); }
    render::Scene scene() { return view.compose({.camera = {{0, 4, -8}, {0, 0, 0}}}, 1); }
    std::vector<render::Item> items_of(Material material) {
        std::vector<render::Item> items = scene().moving;
        std::erase_if(items, [&](const render::Item& item) { return item.material != material; });
        return items;
    }
    static void expect_alike(const render::Scene& a, const render::Scene& b) {
        ASSERT_EQ(a.moving.size(), b.moving.size());
        for (std::size_t i = 0; i < a.moving.size(); ++i) {
            ASSERT_EQ(a.moving[i].transform, b.moving[i].transform) << i;
            const auto joints_of = [&](const render::Scene& scene) {
                return std::span(scene.joints).subspan(scene.moving[i].first_joint, scene.moving[i].joints);
            };
            ASSERT_TRUE(std::ranges::equal(joints_of(a), joints_of(b))) << i;
        }
    }

    test::Played played = test::in_yard(R"(<node name="seedbush" at="0.9 0 0"/><node name="plantspot" at="-1.2 0 0"/>
        <node name="npc_ann" at="5 0 5"/><node name="blight" at="0 1 20" size="8 2 2"/>)",
                                        "function ann() end");
    Moments moments{played.world()};
    WorldView view{played.world(), moments, test::data()};
};

TEST_F(Seeing, LimbsParticlesAndTreesRunBackwardExactly) {
    hold({}, 0.1);
    hold(Input{}.press(Action::Gadget), 0.5);
    run(0.7);
    const render::Scene then = scene();
    ASSERT_EQ(played.world().timeless().tally.seeds_planted, 1);
    hold(Input{}.press(Action::Jump), 2);
    EXPECT_NE(scene().joints, then.joints);
    rewind(2);
    render::Scene now = scene();
    // All but the wake that a rewind adds.
    std::erase_if(now.moving,
                  [](const render::Item& item) { return item.material == Material::Ghost && item.joints > 0; });
    expect_alike(now, then);
}

TEST_F(Seeing, AnEchoIsTranslucentAndItsPathIsDrawn) {
    run(2);
    const std::size_t decals = items_of(Material::Decal).size();
    rewind(1.5);
    hold({}, 0.2);
    const auto ghosts = items_of(Material::Ghost);
    ASSERT_EQ(
        std::ranges::count_if(ghosts, [](const render::Item& item) { return item.joints > 0 && item.opacity < 1; }), 1);
    EXPECT_GT(items_of(Material::Decal).size(), decals + 10);
    EXPECT_EQ(items_of(Material::Silhouette).size(), 1);
}

TEST(Horizon, KeepsOutOfAPlatformsWay) {
    test::Played played =
        test::in_yard(R"(<node name="platform_a_0" size="2 0.4 2"/><node name="platform_a_1" at="0 0 400"/>)");
    const Moments moments(played.world());
    WorldView view(played.world(), moments, test::data());
    for (const render::Item& item : *view.compose({}, 1).fixed) {
        const Vec3 at(item.transform[3]);
        EXPECT_FALSE(item.material == Material::Rock && std::abs(at.x) < 12 && at.z > 40 && at.z < 400);
    }
}

TEST_F(Seeing, ADiscMarksWhereHeWillLand) {
    hold({}, 2);
    hold(Input{}.press(Action::Jump), 0.4);
    const auto under_him = [](const render::Item& item) { return glm::length(Vec3(item.transform[3])) < 0.02F; };
    EXPECT_EQ(std::ranges::count_if(items_of(Material::Decal), under_him), 1);
}

TEST_F(Seeing, TheCauseOfABreakGlows) {
    const auto glows = [&] {
        return std::ranges::count_if(items_of(Material::Glass),
                                     [](const render::Item& item) { return item.color.r > 1; });
    };
    run(4);
    rewind(2);
    EXPECT_EQ(glows(), 0);
    hold({}, 1.5);
    EXPECT_EQ(glows(), 1);
}

TEST_F(Seeing, MomentsThatWereUndoneAreForgotten) {
    hold({}, 1);
    hold(Input{}.press(Action::Jump), 1);
    const auto jumps = [&] { return std::ranges::count(moments.all(), "jump", &Moment::sound); };
    EXPECT_EQ(jumps(), 1);
    rewind(1.5);
    hold({}, 0.1);
    EXPECT_EQ(jumps(), 0);
    hold({}, 1);
    EXPECT_EQ(jumps(), 1) << "the echo jumps";
}

} // namespace
} // namespace xylos::view
