#include "support/played.hpp"
#include "xylos/core/image.hpp"
#include "xylos/world/kind.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace xylos::convert {
namespace {

using test::error_of;
using testing::AllOf;
using testing::HasSubstr;

std::string fault_of(std::string_view elements) {
    return error_of([&] { test::in_yard(elements); });
}

const world::Node& named(const world::Level& level, std::string_view name) {
    const auto found = std::ranges::find(level.nodes, name, &world::Node::name);
    return found != level.nodes.end() ? *found : throw core::Error("no node is named {}", name);
}

class Export : public testing::TestWithParam<const char*> {
protected:
    Path file = test::source_folder() / "tests/convert/exports" / fmt::format("gate.{}", GetParam());
};

TEST_P(Export, PlacesEveryNodeAlike) {
    const auto loaded = test::load(file);
    const world::Level& level = loaded->world().level();
    EXPECT_EQ(loaded->warnings(), "");
    EXPECT_NEAR(named(level, "playerstart").frame.yaw, core::pi / 2, 1e-3);
    EXPECT_LT(glm::distance(named(level, "button_1_ff_gate_1").frame.origin, {2, 0, 3}), 1e-3);
    EXPECT_LT(glm::distance(named(level, "forcefield_gate").box.bounds().size(), {8, 4, 0.4}), 1e-3);
    EXPECT_LT(glm::distance(named(level, "floor").box.bounds().high, {4, 0, 15}), 1e-3);
}

TEST_P(Export, KeepsColoursAndTextures) {
    const auto loaded = test::load(file);
    const world::Level& level = loaded->world().level();
    const Vec3 blue = named(level, "floor").form.color.value_or(Vec3(0));
    EXPECT_TRUE(blue.b > 3 * blue.g && blue.g > blue.r);
    const auto texture = named(level, "poster").form.model.front()->texture;
    ASSERT_TRUE(texture);
    EXPECT_THAT(std::span(texture->rgba).first(3), testing::ElementsAre(255, 0, 255));
}

TEST_P(Export, IsRefusedByNameWhenCutShort) {
    const test::Scratch folder;
    const std::string whole = core::read_file(file);
    for (const std::size_t size : {std::size_t{0}, whole.size() / 3}) {
        const Path cut = folder.write(core::to_text(file.filename()), whole.substr(0, size));
        EXPECT_THAT(error_of([&] { test::load(cut); }), HasSubstr("gate.")) << size;
    }
}

INSTANTIATE_TEST_SUITE_P(Blender, Export, testing::Values("glb", "gltf", "fbx", "dae"),
                         [](const auto& info) { return info.param; });

TEST(Names, IgnoreCaseSpacesAndBlendersSuffix) {
    test::Played played = test::in_yard(R"(<node name=" Button _ 1_FF_Gate_1 .003" at="0 0 3"/>
                                           <node name="ForceField_gate_Latch" at="0 1 9" size="4 2 1"/>)");
    EXPECT_EQ(named(played.world().level(), "button_1_ff_gate_1").links.size(), 1);
    EXPECT_TRUE(named(played.world().level(), "forcefield_gate_latch").has("latch"));
}

TEST(Errors, NameTheFileLineNodeAndForm) {
    EXPECT_THAT(fault_of("\n<node name=\"energyspawn_lots\" at=\"0 1 0\"/>"),
                AllOf(HasSubstr("level.xml:4"), HasSubstr("energyspawn_lots"), HasSubstr("energyspawn_<boost>")));
}

TEST(Errors, AreAllReportedAtOnce) {
    EXPECT_THAT(fault_of(R"(<node name="button_1_ff_nowhere_1"/><node name="elevator_start_a" size="1 1 1"/>
                            <node name="buton_1_ff_a_1"/><node name="seed" att="1 2 3"/><node name="crate" at="1 2"/>
                            <node name="bridge_b" size="1 1 1"/><node name="bridge_b" size="1 1 1"/>
                            <node name="prop_barel"/><node name="forest_oke"/>)"),
                AllOf(HasSubstr("nowhere"), HasSubstr("elevator_stop_a"), HasSubstr("buton"), HasSubstr("att"),
                      HasSubstr("three"), HasSubstr("bridge_b"), HasSubstr("'barrel'"), HasSubstr("forest_oke")));
}

TEST(Errors, IncludeAMissingStart) {
    EXPECT_THAT(error_of([] { test::Played(R"(<node name="floor" shape="box"/>)"); }), HasSubstr("playerstart"));
}

TEST(Errors, IncludeANewerFormat) {
    const test::Scratch folder;
    EXPECT_THAT(error_of([&] { test::load(folder.write("a.xml", R"(<level version="99"/>)")); }), HasSubstr("99"));
}

TEST(Warnings, CoverNearFlagsAndUnknownEmptiesButNotMeshes) {
    const test::Scratch folder;
    const auto level = test::load(folder.write("a.xml", test::level_of(std::string(test::yard) + R"(
        <node name="forcefield_a_lacth" at="0 1 9" size="1 1 1"/><node name="whatnot"/><node name="prop_rock_smal"/>
        <node name="ridge_north" shape="box" at="9 0 0" size="1 1 1"/>)")));
    EXPECT_THAT(level->warnings(),
                AllOf(HasSubstr("lacth"), HasSubstr("whatnot"), HasSubstr("'rock_small'"), Not(HasSubstr("ridge"))));
}

TEST(Scenes, CannotBringThemselvesIn) {
    EXPECT_THAT(fault_of(R"(<scene file="level.xml"/>)"), HasSubstr("itself"));
}

TEST(Paths, StayInTheLevelsFolder) {
    const test::Scratch folder;
    folder.write("private.lua", "");
    const Path level =
        folder.write("level/a.xml", test::level_of(std::string(test::yard) + R"(<script file="../private.lua"/>)"));
    EXPECT_THAT(error_of([&] { test::load(level); }), HasSubstr("outside"));
}

TEST(Limits, RefuseWhatIsTooFarOrTooDeep) {
    EXPECT_THAT(fault_of(R"(<node name="seed" at="1e9 0 0"/>)"), HasSubstr("4000"));
    std::string nested;
    for (int depth = 0; depth < 600; ++depth) {
        nested.insert(0, R"(<node name="group">)").append("</node>");
    }
    EXPECT_THAT(fault_of(nested), HasSubstr("deep"));
}

TEST(Terrain, FollowsItsHeightMapAndIsSolid) {
    const test::Scratch folder;
    folder.write("hill.png",
                 core::encode_png({2, 2, {0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 255, 255, 255, 255, 255}}));
    const auto level = test::load(folder.write("a.xml", test::level_of(R"(
        <terrain heightmap="hill.png" at="0 2 0" size="40 4 40"/><node name="playerstart" at="10 0 0" on="terrain"/>)")));
    for (int tick = 0; tick < 60; ++tick) {
        level->world().update(world::Input{});
    }
    EXPECT_NEAR(level->world().player().pose().position.y, 3, 0.01);
}

TEST(Terrain, FromASeedIsTheSameEachTimeAndTakesScatter) {
    const auto hash_of = [](int seed) {
        test::Played played(fmt::format(R"(<terrain seed="{}" size="80 8 80"/><node name="playerstart" on="terrain"/>
                                           <scatter name="forest_pine" count="20" size="60 20 60"/>)",
                                        seed));
        EXPECT_EQ(std::ranges::count(played.world().level().nodes, "forest_pine", &world::Node::name), 20);
        return played.world().level().hash();
    };
    EXPECT_EQ(hash_of(1), hash_of(1));
    EXPECT_NE(hash_of(1), hash_of(2));
}

TEST(Manual, ListsEveryKindOfNode) {
    const std::string manual = core::read_file(test::source_folder() / "docs/names.md");
    for (const world::Kind& kind : world::kinds()) {
        EXPECT_NE(manual.find(fmt::format("`{}`", kind.form())), std::string::npos) << kind.form();
    }
}

} // namespace
} // namespace xylos::convert
