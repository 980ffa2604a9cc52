#include "support/played.hpp"

#include <gmock/gmock.h>

namespace xylos::story {
namespace {

using testing::HasSubstr;

std::string warnings_of(std::string_view elements, std::string_view script = "") {
    const test::Scratch folder;
    folder.write("a.lua", script);
    return test::load(folder.write("a.xml", test::level_of(std::string(elements) + R"(<script file="a.lua"/>)")))
        ->warnings();
}

constexpr std::string_view floor = R"(<node name="floor" shape="box" at="0 -1 0" size="20 2 20"/>)";

TEST(Advice, CoversAStartInMidAirOrInASolid) {
    const auto at = [](std::string_view place, std::string_view more = "") {
        return warnings_of(fmt::format(R"({}{}<node name="playerstart" at="{}"/>)", floor, more, place));
    };
    EXPECT_EQ(at("0 0.1 0"), "");
    EXPECT_THAT(at("0 3 0"), HasSubstr("3.0 m above"));
    EXPECT_THAT(at("15 0 0"), HasSubstr("no ground"));
    EXPECT_THAT(at("0 -1 0"), HasSubstr("inside 'floor'"));
    EXPECT_THAT(at("0 0 0", R"(<node name="ball" shape="sphere" size="6 6 6"/>)"), HasSubstr("inside"));
    EXPECT_EQ(at("15 0 0", R"(<node name="water" at="15 -1 0" size="9 2 9"/>)"), "");
}

TEST(Advice, CoversWhatNothingDrives) {
    const auto with = [](std::string_view name, std::string_view script = "") {
        return warnings_of(fmt::format(R"({}<node name="{}" at="0 1 5" size="2 1 1"/>)", test::yard, name), script);
    };
    EXPECT_THAT(with("forcefield_a"), HasSubstr("button_1_ff_a_1"));
    EXPECT_THAT(with("bridge_b"), HasSubstr("button_1_br_b_1"));
    EXPECT_EQ(with("forcefield_a_fixed") + with("turntable_a"), "");
    EXPECT_EQ(with("bridge_b", "function on_start() drive('bridge_b', true) end"), "");
}

TEST(Advice, CoversAButtonThatCannotBePressed) {
    EXPECT_THAT(warnings_of(std::string(test::yard) + R"(<node name="button_0" at="0 -0.5 3"/>)"), HasSubstr("buried"));
    EXPECT_THAT(warnings_of(std::string(test::yard) + R"(<node name="button_0" at="0 0.5 3"/>)"), HasSubstr("floats"));
}

TEST(Advice, CoversTheWrongScale) {
    const auto scaled = [](float by) {
        return warnings_of(fmt::format(R"(<node name="floor" shape="box" at="0 {} 0" size="10 1 30" scale="{}"/>
            <node name="playerstart"/><node name="seed" at="0 {} {}"/>)",
                                       -0.5 * by, by, by, 8 * by));
    };
    EXPECT_EQ(scaled(1), "");
    EXPECT_THAT(scaled(0.01F), HasSubstr("too small"));
    EXPECT_THAT(scaled(39.37F), HasSubstr("too large"));
}

} // namespace
} // namespace xylos::story
