#include "support/files.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"
#include "xylos/lsystem/lsystem.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace xylos::lsystem {
namespace {

using test::error_of;
using testing::HasSubstr;

Grammar grammar_of(const tinyxml2::XMLElement& system) {
    Grammar grammar{.constants = system.Attribute("constants"), .axiom = system.Attribute("axiom")};
    for (const auto* rule = system.FirstChildElement("rule"); rule != nullptr;
         rule = rule->NextSiblingElement("rule")) {
        grammar.variables += rule->Attribute("from");
        grammar.rules.push_back({rule->Attribute("from"), rule->Attribute("to")});
    }
    return grammar;
}

TEST(LSystem, MatchesTheReferenceStrings) {
    const core::XmlFile file(test::source_folder() / "tests/lsystem/vectors.xml", {"vectors", 1});
    const test::Scratch folder;
    ASSERT_EQ(core::children(file.root()).size(), 7);
    for (const auto* system : core::children(file.root())) {
        SCOPED_TRACE(system->Attribute("name"));
        LSystem rewriter(grammar_of(*system));
        std::size_t count = 0;
        for (const auto* step = system->FirstChildElement("step"); step != nullptr;
             step = step->NextSiblingElement("step")) {
            const std::string_view text = rewriter.step(count++);
            ASSERT_EQ(text.size(), step->UnsignedAttribute("length"));
            // Windows has no sha256sum, so there only the lengths are compared.
#ifndef _WIN32
            EXPECT_THAT(test::run_program({"sha256sum", core::to_text(folder.write("step", text))}).text,
                        testing::StartsWith(step->Attribute("sha256")));
#endif
        }
    }
}

TEST(LSystem, ChoosesAlternativesByTheirWeights) {
    LSystem system({"A", "xyz", std::string(40'000, 'A'), {{"A", "x", 1}, {"A", "y", 3}, {"A", "z", 6}}}, 9);
    EXPECT_NEAR(std::ranges::count(system.step(1), 'x'), 4'000, 300);
    EXPECT_NEAR(std::ranges::count(system.step(1), 'y'), 12'000, 400);
    EXPECT_NEAR(std::ranges::count(system.step(1), 'z'), 24'000, 400);
}

TEST(LSystem, TakesTheLongestLeftSideAndUsesNoSymbolTwice) {
    LSystem system({"AB", "xyz", "AAABABB", {{"A", "x"}, {"AA", "y"}, {"BAB", "z"}, {"AB", "xx"}}});
    EXPECT_EQ(system.step(1), "yxxxxB");
}

TEST(LSystem, MatchesLeftSidesThatEarlierStepsBroughtTogether) {
    LSystem system({"ABC", "x", "AxAC", {{"AB", "x"}, {"C", "B"}}});
    EXPECT_EQ(system.step(1), "AxAB");
    EXPECT_EQ(system.step(2), "Axx");
}

TEST(LSystem, MatchesLongLeftSidesAllAlongALongString) {
    LSystem system({"A", "x", std::string(30'001, 'A'), {{"AAA", "x"}}});
    EXPECT_EQ(system.step(1), std::string(10'000, 'x') + "A");
}

TEST(LSystem, GivesTheSameStringsGoingBackAndForward) {
    const Grammar grammar{"A", "b", "A", {{"A", "AbA"}, {"A", "AA"}}};
    LSystem system(grammar, 1);
    const std::string eighth(system.step(8));
    const char* third = system.step(3).data();
    EXPECT_EQ(system.steps_held(), 8);
    system.step(10);
    EXPECT_EQ(system.step(3).data(), third);
    EXPECT_EQ(system.step(8), eighth);
    EXPECT_EQ(LSystem(grammar, 1).step(8), eighth);
    EXPECT_NE(LSystem(grammar, 2).step(8), eighth);
}

TEST(LSystem, RefusesRunawayGrowthAndKeepsItsEarlierSteps) {
    LSystem system({"A", "", "A", {{"A", std::string(1000, 'A')}}});
    EXPECT_THAT(error_of([&] { system.step(9); }), HasSubstr("runs away"));
    EXPECT_EQ(system.step(2).size(), 1'000'000);
    EXPECT_THAT(error_of([&] { system.step(LSystem::most_steps + 1); }), HasSubstr("at most"));
}

TEST(LSystem, SaysWhatIsWrongWithAGrammar) {
    const auto fault = [](const Grammar& grammar) { return error_of([&] { LSystem{grammar}; }); };
    EXPECT_THAT(fault({"A", "", "Q", {}}), HasSubstr("'Q'"));
    EXPECT_THAT(fault({"A", "A", "A", {}}), HasSubstr("both"));
    EXPECT_THAT(fault({"A", "b", "A", {{"b", "A"}}}), HasSubstr("no variable"));
    EXPECT_THAT(fault({"A", "", "A", {{"A", "A", 0}}}), HasSubstr("weight"));
}

} // namespace
} // namespace xylos::lsystem
