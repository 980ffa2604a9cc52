#include "support/played.hpp"
#include "xylos/story/custom_levels.hpp"
#include "xylos/story/shelf.hpp"

#include <gmock/gmock.h>

namespace xylos::story {
namespace {

using testing::HasSubstr;

Progress with_seeds(int seeds) {
    return {.level = "a.xml", .seeds = seeds};
}

class Saves : public testing::Test {
protected:
    Saves() {
        Shelf shelf(folder / "");
        shelf.save(1, with_seeds(1));
        shelf.save(1, with_seeds(2));
    }
    Shelf reopened() const { return Shelf(folder / ""); }

    test::Scratch folder;
};

TEST_F(Saves, KeepEveryField) {
    const Progress whole{"past.xml",
                         core::Frame{{0.1F, -2.5F, 1e-7F}, 3},
                         "marker_a",
                         7,
                         0b0111,
                         world::Gadget::Osei,
                         {{"fed", true}, {"trees", 0}, {"zoë<&\"", -4}},
                         {"01-a/seed", "b/waystone_c"},
                         4000,
                         "100% <b>{x}",
                         2};
    reopened().save(3, whole);
    EXPECT_EQ(reopened().load(3).content, whole);
    EXPECT_EQ(reopened().latest(), 3);
}

TEST_F(Saves, OfTheFirstVersionStillOpen) {
    const Shelf shelf(test::source_folder() / "tests/story/version1");
    const Progress progress = shelf.load(1).content.value();
    EXPECT_EQ(progress.seeds, 3);
    EXPECT_EQ(progress.gadgets, 0b0011);
    EXPECT_EQ(progress.facts.at("escaped"), world::Fact(true));
    EXPECT_EQ(progress.prizes(), 1);
    EXPECT_EQ(shelf.records().content.value().puzzles.at("01-the-one").ticks, 412);
}

TEST_F(Saves, ThatAreCutAnywhereFallBackOnTheBackup) {
    const std::string whole = core::read_file(folder / "slot1.xml");
    for (std::size_t size = 0; size + 2 < whole.size(); ++size) {
        const auto stored =
            Shelf({{"slot1.xml", whole.substr(0, size)}, {"slot1.backup.xml", with_seeds(1).to_xml()}}).load(1);
        ASSERT_EQ(stored.content.value().seeds, 1) << size;
        EXPECT_THAT(stored.trouble, HasSubstr("slot1.xml"));
    }
}

TEST_F(Saves, ThatAreDamagedAreSetAsideAndNotWrittenOver) {
    folder.write("slot1.xml", "<save ver");
    reopened().save(1, with_seeds(5));
    EXPECT_EQ(core::read_file(folder / "slot1.xml.old1"), "<save ver");
    EXPECT_EQ(reopened().load(1).content->seeds, 5);
    EXPECT_EQ(Progress::from_xml("", core::read_file(folder / "slot1.backup.xml")).seeds, 1);
}

TEST_F(Saves, FromANewerVersionSaySoAndStay) {
    const std::string newer = R"(<save version="2" future="yes"/>)";
    folder.write("slot1.xml", newer);
    EXPECT_FALSE(reopened().load(1).content);
    EXPECT_THAT(reopened().load(1).trouble, HasSubstr("newer"));
    EXPECT_THAT(test::error_of([&] { reopened().save(1, with_seeds(5)); }), HasSubstr("newer"));
    EXPECT_EQ(core::read_file(folder / "slot1.xml"), newer);
}

TEST_F(Saves, SurviveAFullDisk) {
    if (!test::make_link("/dev/full", folder / "slot1.xml.new")) {
        GTEST_SKIP();
    }
    EXPECT_THAT(test::error_of([&] { reopened().save(1, with_seeds(5)); }), HasSubstr("No space"));
    EXPECT_EQ(reopened().load(1).content->seeds, 2);
}

TEST_F(Saves, ThatAreStartedOverCanBeHadBack) {
    reopened().clear(1);
    EXPECT_FALSE(reopened().latest());
    EXPECT_EQ(Progress::from_xml("", core::read_file(folder / "slot1.xml.old1")).seeds, 2);
}

class Carried : public testing::Test {
protected:
    Carried() {
        folder.write("01-room.xml", test::level_of(R"(<node name="floor" shape="box" at="0 -0.5 6" size="10 1 16"/>
            <node name="playerstart"/><node name="plantspot" at="3 0 4"/><node name="crate" at="-3 0 4"/>
            <node name="seed" at="0 0.5 12"/>)"));
        folder.write("world.xml", test::level_of(R"(<node name="road" shape="box" at="0 -0.5 0" size="30 1 16"/>
            <node name="playerstart"/><node name="seed" at="0 0.5 2"/><node name="seedbush" at="-8 0 0"/>
            <node name="plantspot_kept" at="8 0 0"/><node name="waystone_a" at="-12 0 -6"/>
            <node name="puzzlegate" at="0 0 6"/><scene file="01-room.xml" at="0 0 10"/>)"));
    }
    /// Plays a plan from the progress so far, as a new session would.
    void session(std::string_view plan) {
        const auto level = test::load(folder / "world.xml");
        progress.apply(level->world());
        test::play(level->world(), folder.write("a.lua", plan));
        progress.capture(level->world());
        progress = Progress::from_xml("", progress.to_xml());
    }

    test::Scratch folder;
    Progress progress{.gadgets = 0b0011, .in_hand = world::Gadget::Deme};
};

TEST_F(Carried, SeedsAreNeitherDoubledNorLost) {
    session("walk_to(0, 3) walk_to(0, 10) walk_to(2, 14) gadget() wait(0.1) assert(seeds() == 0)");
    EXPECT_EQ(progress.seeds, 1) << "a tree in a puzzle gives its seed back";
    session(R"(assert(position().z == 10 and not is_on("plantspot")) walk_to(0, 2) assert(seeds() == 1)
        walk_to(7, 0) gadget() walk_to(-6, -5))");
    session(R"(assert(seeds() == 0 and is_on("plantspot_kept") and is_on("waystone_a") and position().x < -5))");
}

TEST_F(Carried, AWinLeadsBackToTheGateEvenIfTheGameEndsFirst) {
    session("walk_to(0, 22)");
    EXPECT_EQ(progress.prizes(), 1);
    session("assert(position().z == 3.5)");
    progress = {};
    session("walk_to(0, 22) wait(3) assert(position().z == 3.5) rewind(9) assert(position().z == 3.5)");
}

TEST_F(Carried, APlaceThatIsNowThinAirBecomesTheStart) {
    progress.place = {{90, 0, 0}};
    session("assert(position().x == 0)");
}

TEST_F(Carried, OnlyGadgetsThatHeHasCanBeChosen) {
    session("press('osei') press('next_gadget') press('next_gadget')");
    EXPECT_EQ(progress.in_hand, world::Gadget::Deme);
}

TEST_F(Carried, ACrateStaysInItsPuzzle) {
    session("walk_to(0, 11) walk_to('crate') interact() walk_to(0, 11) move(0, -1, 3) assert(position().z > 7.9)");
}

TEST(CustomLevels, LeaveOutThePartsOfOthers) {
    const test::Scratch folder;
    folder.write("pack/Tower.xml",
                 test::level_of(R"(<scene file="Art\tower.GLB"/><node name="a" model="art/statue.fbx"/>)"));
    for (const char* name :
         {"pack/art/tower.glb", "pack/art/statue.fbx", "loose.dae", "broken.xml", "._loose.dae", "notes.txt"}) {
        folder.write(name, "x");
    }
    EXPECT_THAT(find_levels(folder / ""),
                testing::ElementsAre(folder / "broken.xml", folder / "loose.dae", folder / "pack/Tower.xml"));
}

} // namespace
} // namespace xylos::story
