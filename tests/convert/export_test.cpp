#include "support/played.hpp"
#include "xylos/convert/export.hpp"

#include <gmock/gmock.h>

namespace xylos::convert {
namespace {

using testing::HasSubstr;

class RoundTrip : public testing::Test {
protected:
    const world::Level& there_and_back(const Path& file) {
        before = test::load(file);
        after = test::load(folder.write("out.glb", export_glb(before->world().level(), diagnostics)));
        return after->world().level();
    }

    test::Scratch folder;
    core::Diagnostics diagnostics;
    std::unique_ptr<story::LoadedLevel> before;
    std::unique_ptr<story::LoadedLevel> after;
};

TEST_F(RoundTrip, KeepsEveryNodeOfEveryPuzzle) {
    auto files = core::files_in(test::data().levels() / "puzzles", ".xml");
    files.push_back(test::source_folder() / "tests/rules/playground.xml");
    for (const Path& file : files) {
        const auto& back = there_and_back(file).nodes;
        const auto& nodes = before->world().level().nodes;
        ASSERT_EQ(back.size(), nodes.size()) << file;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            SCOPED_TRACE(core::to_text(file) + " " + nodes[i].name);
            EXPECT_EQ(back[i].kind, nodes[i].kind);
            EXPECT_EQ(back[i].properties, nodes[i].properties);
            EXPECT_EQ(back[i].links.size(), nodes[i].links.size());
            EXPECT_LT(glm::distance(back[i].frame.origin, nodes[i].frame.origin), 1e-4);
            if (!nodes[i].form.empty()) {
                EXPECT_EQ(back[i].form.shape, nodes[i].form.shape);
                EXPECT_LT(glm::distance(back[i].box.half, nodes[i].box.half), 1e-3);
                EXPECT_LT(glm::distance(back[i].form.color.value_or(Vec3(9)), nodes[i].form.color.value_or(Vec3(9))),
                          1e-3);
                EXPECT_EQ(back[i].form.trim, nodes[i].form.trim);
            }
        }
    }
    EXPECT_EQ(diagnostics.text(), "");
}

TEST_F(RoundTrip, KeepsIncludedLinksApartAndNumbersCopies) {
    folder.write("room.xml", test::level_of(R"(<node name="playerstart"/><node name="button_1_ff_a_1" at="0 0 2"/>
        <node name="forcefield_a" at="0 1 4" size="2 2 1"/><node name="spring_2.5" at="2 0 0"/>)"));
    const auto& nodes = there_and_back(folder.write("a.xml", test::level_of(std::string(test::yard) + R"(
        <scene file="room.xml" at="9 0 0"/><scene file="room.xml" at="-9 0 0"/>)")))
                            .nodes;
    std::vector<std::string> names;
    std::ranges::transform(nodes, std::back_inserter(names), [](const world::Node& node) { return node.source.node; });
    EXPECT_THAT(names, testing::IsSupersetOf(
                           {"playerstart", "button_1_ff_s1-a_1", "forcefield_s2-a", "spring_2.5", "spring_2.5.001"}));
}

TEST_F(RoundTrip, KeepsTexturesAndOriginsOffCentre) {
    const auto& level = there_and_back(test::source_folder() / "tests/convert/exports/gate.fbx");
    const auto poster = std::ranges::find(level.nodes, "poster", &world::Node::name);
    EXPECT_THAT(std::span(poster->form.model.front()->texture->rgba).first(3), testing::ElementsAre(255, 0, 255));
}

TEST_F(RoundTrip, WarnsOfANameThatBlenderWouldCut) {
    there_and_back(folder.write(
        "a.xml", test::level_of(fmt::format(R"({}<node name="seed_{}"/>)", test::yard, std::string(70, 'x')))));
    EXPECT_THAT(diagnostics.text(), HasSubstr("63 bytes"));
}

} // namespace
} // namespace xylos::convert
