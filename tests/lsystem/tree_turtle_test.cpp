#include "support/files.hpp"
#include "xylos/lsystem/species.hpp"

#include <gmock/gmock.h>

namespace xylos::lsystem {
namespace {

using test::error_of;
using testing::HasSubstr;

constexpr TreeTurtle turtle{.angle = core::pi / 2, .radius = 1, .thinning = 0.5F, .shortening = 0.25F};

TEST(TreeTurtle, EndsWhereEachSymbolSays) {
    const std::vector<std::pair<std::string_view, Vec3>> cases{
        {"F", {0, 1, 0}},     {"IF", {0, 2, 0}}, {"^F", {0, 0, 1}},      {"vF", {0, 0, -1}},
        {"<F", {-1, 0, 0}},   {">F", {1, 0, 0}}, {"+^F", {1, 0, 0}},     {"-^F", {-1, 0, 0}},
        {"_F", {0, 0.25, 0}}, {"~F", {0, 4, 0}}, {"F[_^F]F", {0, 2, 0}}, {"FxyzF", {0, 2, 0}}};
    for (const auto& [text, end] : cases) {
        EXPECT_LT(glm::distance(turtle.read(text).ends().back(), end), 1e-5) << text;
    }
}

TEST(TreeTurtle, ThinsThickensAndMovesWithoutABranch) {
    std::vector<float> radii;
    for (const Skeleton::Branch& branch : turtle.read("F#F[%%F]FI").branches) {
        radii.push_back(branch.radius);
    }
    EXPECT_THAT(radii, testing::ElementsAre(1, 0.5, 2, 0.5, 0));
}

TEST(TreeTurtle, PutsALeafAtTheEndOfItsBranch) {
    const Skeleton tree = turtle.read("F[^_FL]L");
    ASSERT_EQ(tree.leaves.size(), 2);
    EXPECT_EQ(tree.leaves[0].branch, 1);
    EXPECT_EQ(tree.leaves[0].size, 0.25);
    EXPECT_EQ(tree.leaves[1].branch, 0);
}

TEST(TreeTurtle, RefusesUnbalancedBrackets) {
    EXPECT_THAT(error_of([] { turtle.read("F]"); }), HasSubstr("no '['"));
    EXPECT_THAT(error_of([] { turtle.read("[F"); }), HasSubstr("no ']'"));
}

TEST(TreeTurtle, RefusesTooMuch) {
    EXPECT_THAT(error_of([] { turtle.read(std::string(TreeTurtle::most_pieces + 1, 'F')); }), HasSubstr("at most"));
    EXPECT_THAT(error_of([] { turtle.read(std::string(TreeTurtle::deepest + 1, '[')); }), HasSubstr("at most"));
}

TEST(Species, GrowSmoothlyAndNoTwoAlike) {
    const auto files = core::files_in(test::data().species(), ".xml");
    ASSERT_GE(files.size(), 5);
    for (const Path& file : files) {
        SCOPED_TRACE(core::to_text(file));
        const Species species = Species::load(file);
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            ASSERT_EQ(species.grow(seed).ends(), species.grow(seed).ends());
            ASSERT_NE(species.grow(seed).ends(), species.grow(seed + 1).ends());
        }
        const Skeleton tree = species.grow(1);
        for (int step = 0; step < 120; ++step) {
            const auto before = tree.ends(static_cast<float>(step) / 120);
            const auto after = tree.ends(static_cast<float>(step + 1) / 120);
            for (std::size_t i = 0; i < before.size(); ++i) {
                ASSERT_LT(glm::distance(before[i], after[i]), 0.12);
            }
        }
    }
}

} // namespace
} // namespace xylos::lsystem
