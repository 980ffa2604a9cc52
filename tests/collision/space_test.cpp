#include "xylos/collision/space.hpp"
#include "xylos/core/random.hpp"

#include <gtest/gtest.h>

namespace xylos::collision {
namespace {

constexpr Capsule walker{{0, 0, 0}, 0.5F, 2};

Vec3 any_point(core::Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

TEST(Sweep, StopsAtTheFirstSolidAndNamesIt) {
    Space space;
    space.add(Box{{9, 1, 0}}, Owner{1});
    space.add(Box{{5, 1, 0}}, Owner{2});
    const Hit hit = space.sweep(walker, {10, 0, 0}).value_or(Hit{});
    EXPECT_EQ(hit.owner, Owner{2});
    EXPECT_NEAR(hit.fraction, 0.4, 0.001);
    EXPECT_NEAR(hit.normal.x, -1, 1e-5);
}

TEST(Sweep, DoesNotTunnelThroughAThinTriangle) {
    Space space;
    space.add(std::array{Triangle{{50, -9, -9}, {50, 9, 0}, {50, -9, 9}}}, Owner{1});
    EXPECT_NEAR(space.sweep(walker, {1000, 0, 0}).value_or(Hit{}).fraction, 0.0495, 1e-4);
}

TEST(Sweep, GlidesAlongAFloorThatItTouches) {
    Space space;
    space.add(Box{{0, -0.5F, 0}, {9, 0.5F, 9}}, Owner{1});
    EXPECT_FALSE(space.sweep(walker, {5, 0, 0}));
    EXPECT_TRUE(space.sweep(walker, {5, -0.1F, 0}));
}

TEST(Sweep, NeverEndsInsideASolid) {
    core::Random random(2);
    Space space;
    for (int i = 0; i < 60; ++i) {
        const Vec3 at = any_point(random, 10);
        space.add(Box{at, Vec3(1, 0.2F, 0.7F), core::rotation_y(at.x) * core::rotation_x(at.y)}, Owner{1});
        space.add(std::array{Triangle{-at, any_point(random, 3) - at, any_point(random, 3) - at}}, Owner{2});
    }
    int hits = 0;
    for (int i = 0; i < 3000; ++i) {
        const Capsule start = walker.moved(any_point(random, 10));
        const Vec3 motion = any_point(random, 6);
        if (!space.overlap(start)) {
            const auto hit = space.sweep(start, motion);
            hits += hit ? 1 : 0;
            ASSERT_FALSE(space.overlap(start.moved(motion * (hit ? hit->fraction : 1)), {}, 2 * slop)) << i;
        }
    }
    EXPECT_GT(hits, 300);
}

TEST(Bodies, MoveComeAndGo) {
    Space space;
    const BodyId body = space.add_body(Owner{3});
    EXPECT_FALSE(space.overlap(walker));
    space.place(body, Box{{0, 1, 0}});
    EXPECT_TRUE(space.overlap(walker));
    EXPECT_FALSE(space.overlap(walker, {.bodies = false}));
    EXPECT_FALSE(space.overlap(walker, {.except = Owner{3}}));
    space.place(body, Box{{300, 1, 0}});
    EXPECT_FALSE(space.overlap(walker));
    space.place(body, std::nullopt);
    EXPECT_FALSE(space.overlap(walker.moved({300, 0, 0})));
}

TEST(Grid, FindsWhatASearchOfEverythingDoes) {
    core::Random random(3);
    Grid grid;
    std::vector<core::Bounds> items(200);
    std::vector<std::uint32_t> found;
    for (int i = 0; i < 1500; ++i) {
        const auto any_bounds = [&] {
            return core::Bounds::around(any_point(random, 90), Vec3(core::squared(random.between(0, 7))));
        };
        const std::uint32_t moved = random.below(200);
        grid.place(moved, items[moved] = random.chance(0.1F) ? core::Bounds{} : any_bounds());
        const core::Bounds query = any_bounds();
        std::vector<std::uint32_t> expected;
        for (std::uint32_t item = 0; item < items.size(); ++item) {
            if (items[item].overlaps(query)) {
                expected.push_back(item);
            }
        }
        grid.find(query, found);
        ASSERT_EQ(found, expected);
    }
}

} // namespace
} // namespace xylos::collision
