// Small files that ask for a great deal, and files as people really type them.

#include "support/played.hpp"

#include <gmock/gmock.h>

namespace xylos::convert {
namespace {

using testing::HasSubstr;

std::string repeated(int count, const std::function<std::string(int)>& make) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += make(i);
    }
    return text;
}

class Refusal : public testing::Test {
protected:
    std::string of(std::string_view name, std::string_view text) const {
        return test::error_of([&] { test::load(folder.write(name, text)); });
    }
    static std::string gltf(std::string_view rest) {
        return fmt::format(R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[0]}}],{}}})", rest);
    }

    test::Scratch folder;
};

TEST_F(Refusal, OfScenesThatDoubleAtEachLevel) {
    folder.write("0.xml", test::level_of(""));
    for (int depth = 1; depth < 15; ++depth) {
        folder.write(fmt::format("{}.xml", depth),
                     test::level_of(fmt::format(R"(<scene file="{0}.xml"/><scene file="{0}.xml"/>)", depth - 1)));
    }
    EXPECT_THAT(of("a.xml", test::level_of(R"(<scene file="14.xml"/>)")), HasSubstr("2000 scenes"));
}

TEST_F(Refusal, OfALargeFileIncludedOften) {
    folder.write("big.xml", test::level_of("<!--" + std::string(8 * core::megabyte, ' ') + "-->"));
    EXPECT_THAT(of("a.xml", test::level_of(repeated(99, [](int) { return R"(<scene file="big.xml"/>)"; }))),
                HasSubstr("512 MB"));
}

TEST_F(Refusal, OfTooManyNodesTrianglesOrScripts) {
    const auto many = [&](int count, const char* element) {
        return of("a.xml", test::level_of(repeated(count, [&](int) { return element; })));
    };
    folder.write("a.lua", "");
    EXPECT_THAT(many(30, R"(<scatter name="crate" size="1 1 1" count="20000"/>)"), HasSubstr("500000 nodes"));
    EXPECT_THAT(many(13'000, R"(<node name="a" shape="sphere" size="1 1 1"/>)"), HasSubstr("5000000 triangles"));
    EXPECT_THAT(many(201, R"(<script file="a.lua"/>)"), HasSubstr("200 scripts"));
    EXPECT_THAT(many(9'000, R"(<node name="buton_0"/>)"), HasSubstr("further errors"));
}

TEST_F(Refusal, OfAFileThatIsTooLarge) {
    std::filesystem::resize_file(folder.write("a.glb", ""), 257 * core::megabyte);
    EXPECT_THAT(test::error_of([&] { test::load(folder / "a.glb"); }), HasSubstr("256 MB"));
}

TEST_F(Refusal, OfBottomlessOrExplodingGltf) {
    const auto chain = [](int length, int copies) {
        return gltf("\"nodes\":[" +
                    repeated(length,
                             [&](int i) {
                                 return fmt::format(R"({{"children":[{}{}]}},)", i + 1,
                                                    copies > 1 ? fmt::format(",{}", i + 1) : "");
                             }) +
                    "{}]");
    };
    EXPECT_THAT(of("a.gltf", chain(100'000, 1)), HasSubstr("100 deep"));
    EXPECT_THAT(of("a.gltf", chain(60, 2)), HasSubstr("shared"));
    EXPECT_THAT(of("a.gltf", gltf(R"("nodes":[{"children":[0]}])")), HasSubstr("100 deep"));
    EXPECT_THAT(of("a.gltf", gltf("\"extras\":" + std::string(500'000, '[') + std::string(500'000, ']'))),
                HasSubstr("100 deep"));
    EXPECT_THAT(of("a.gltf", gltf(R"("accessors":[{"count":4000000000}])")), HasSubstr("triangles"));
}

TEST_F(Refusal, OfExplodingCollada) {
    const std::string nodes = repeated(60, [](int i) {
        return fmt::format(R"(<node id="n{0}"><instance_node url="#n{1}"/><instance_node url="#n{1}"/></node>)", i,
                           i + 1);
    });
    EXPECT_THAT(of("a.dae", "<COLLADA><library_visual_scenes><visual_scene>" + nodes +
                                "</visual_scene></library_visual_scenes></COLLADA>"),
                HasSubstr("500000 nodes"));
}

TEST_F(Refusal, OfBottomlessFbx) {
    EXPECT_THAT(of("a.fbx", repeated(200'000, [](int) { return "A: {\n"; })), HasSubstr("100 deep"));
    const std::string models =
        repeated(300, [](int i) { return fmt::format("Model: {}, \"Model::a\", \"Null\" {{}}\n", i + 1); });
    const std::string links = repeated(300, [](int i) { return fmt::format("C: \"OO\",{},{}\n", i + 1, i); });
    EXPECT_THAT(of("a.fbx", "Objects: {\n" + models + "}\nConnections: {\n" + links + "}"), HasSubstr("100 deep"));
}

TEST_F(Refusal, OfEveryWayOutOfTheFolder) {
    const Path secret = folder.write("secret.xml", test::level_of(""));
    folder.write("level/keep", "");
    const bool linked = test::make_link(secret, folder / "level/link.xml");
    for (const std::string& path : {core::to_text(secret), std::string("..\\secret.xml"),
                                    std::string(linked ? "link.xml" : "../secret.xml"), std::string("game:../xylos")}) {
        EXPECT_THAT(of("level/a.xml", test::level_of(fmt::format(R"(<scene file="{}"/>)", path))), HasSubstr("outside"))
            << path;
    }
    EXPECT_THAT(of("level/a.xml", test::level_of(R"(<scene file="LINK.xml"/>)")), HasSubstr("no file"));
    EXPECT_EQ(of("level/a.xml", test::level_of(R"(<scene file="game:levels/Puzzles/01-the-one.xml"/>)")), "");
}

TEST(Typing, AnyLetterCaseInAnyScriptIsTheSameName) {
    test::Played played = test::in_yard(R"(<node name="Button_1_FF_ВОРОТА_1_ÉTÉ" at="0,0,3"/>
        <node name="forcefield_ворота" at=" 0, 1, 9 " size="4  2  1"/>)");
    // Its accents are separate marks, as a Mac would type them.
    played.plan("walk_to('button_1_ff_Ворота_1_e\u0301te\u0301') assert(is_on('FORCEFIELD_ВОРОТА'))");
}

TEST(Typing, ADecimalCommaIsNeverMisread) {
    for (const char* node : {R"(name="seed" at="0,5 1 2")", R"(name="seed" at="0,5 1")", R"(name="seed" at="1,5, 2")",
                             R"(name="seed" turn="22,5")", R"(name="crate" scale="1,5")", R"(name="spring_2,5")",
                             R"(name="turret_pause=1,5")", R"(name="seed" at="1,5,2,5,3")"}) {
        EXPECT_THAT(test::error_of([&] { test::in_yard(fmt::format("<node {}/>", node)); }), HasSubstr("level.xml:3"))
            << node;
    }
}

TEST(Typing, SettingsInANameAreReadAndAreNoPartOfIt) {
    test::Played played = test::in_yard(R"(<node name="Turret_ Pause = 1.5 _north.001" at="20 0 20"/>)");
    const world::Node& turret = played.world().level().nodes.back();
    EXPECT_EQ(turret.name, "turret_north");
    EXPECT_EQ(turret.property("pause", 0), 1.5);
    const test::Scratch folder;
    const auto level = test::load(folder.write("a.xml", test::level_of(std::string(test::yard) + R"(
        <node name="turret_puase=2" at="20 0 20"/><node name="spring_2.125" at="5 0 0"/>)")));
    EXPECT_THAT(level->warnings(), testing::AllOf(HasSubstr("'pause'"), HasSubstr("two decimals")));
}

} // namespace
} // namespace xylos::convert
