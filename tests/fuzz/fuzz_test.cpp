// Gives the readers that we wrote damaged versions of good files. Each may refuse one with an Error, and nothing
// else; what it accepts must then play. A file in cases/ once found a fault.

#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/convert/names.hpp"
#include "xylos/core/random.hpp"
#include "xylos/plan/replay.hpp"
#include "xylos/story/progress.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <fstream>

namespace xylos::test {
namespace {

constexpr auto numbers = std::to_array<std::string_view>({"0",
                                                          "-0",
                                                          "1",
                                                          "-1",
                                                          "0.0001",
                                                          "1e-30",
                                                          "1e-45",
                                                          "3999",
                                                          "1000",
                                                          "1e9",
                                                          "3e38",
                                                          "nan",
                                                          "inf",
                                                          "2147483647",
                                                          "-2147483648",
                                                          "32767",
                                                          "-32768",
                                                          "99999999999999999999",
                                                          "ffffffffffffffff",
                                                          "0.5",
                                                          "1,5",
                                                          "600",
                                                          ""});
constexpr auto tokens = std::to_array<std::string_view>({"_",
                                                         "__",
                                                         ".001",
                                                         "|Dupli|",
                                                         "=",
                                                         "_speed=30",
                                                         "_pause=600",
                                                         "_when=a",
                                                         "_color=fff",
                                                         "_trim=123",
                                                         "_any",
                                                         "_latch",
                                                         "_loop",
                                                         "_once",
                                                         "_ff_a_1",
                                                         "_pf_a_0",
                                                         " ",
                                                         "\xC3",
                                                         "\xC2\xA0",
                                                         "İß",
                                                         "&#0;",
                                                         "&#xD800;",
                                                         "%s",
                                                         "{}",
                                                         "<",
                                                         "\"",
                                                         "/>",
                                                         "<node name=\"crate\">",
                                                         "</node>",
                                                         " scale=\"1e-20\"",
                                                         " scale=\"900\"",
                                                         " turn=\"1e30\"",
                                                         " on=\"terrain\"",
                                                         " shape=\"ramp\"",
                                                         " when=\"a\"",
                                                         "<scene file=\"a.xml\"/>",
                                                         "<terrain seed=\"1\" size=\"9 1 9\" black=\"hole\"/>",
                                                         "<scatter name=\"crate\" size=\"9 9 9\" count=\"9\"/>"});

class Mutator {
public:
    explicit Mutator(std::uint32_t seed) : random_(seed) {}

    std::string operator()(std::string text) {
        for (int edits = 1 + random_.below(3); edits > 0; --edits) {
            const std::size_t at = pick(text.size() + 1);
            const std::size_t digits = std::min(text.find_first_of("0123456789", at), text.size());
            const std::size_t name = text.find("name=\"", at);
            switch (random_.below(12)) {
            case 0: text.erase(at, pick(12)); break;
            case 1: text.insert(at, 1, static_cast<char>(random_.next())); break;
            case 2: text.insert(at, text.substr(pick(text.size() + 1), pick(80))); break;
            case 3: text.insert(at, tokens[pick(tokens.size())]); break;
            case 4: text.insert(std::min(text.find("/>", at), text.size()), tokens[pick(tokens.size())]); break;
            case 5:
                text.insert(name == std::string::npos ? at : std::min(text.find('"', name + 6), text.size()),
                            tokens[pick(tokens.size())]);
                break;
            case 6:
                text.insert(name == std::string::npos ? 0 : name + 6,
                            std::string(world::kinds()[pick(world::kinds().size())].name) + "_");
                break;
            default:
                text.replace(digits, text.find_first_not_of("0123456789.", digits) - digits,
                             numbers[pick(numbers.size())]);
            }
        }
        return text;
    }

    std::size_t pick(std::size_t count) { return static_cast<std::size_t>(random_.below(static_cast<int>(count))); }

private:
    core::Random random_;
};

class Fuzz : public testing::Test {
protected:
    /// The seed is the round's number, and the last input stays in the scratch folder if the program dies.
    template <class Try>
    static void rounds(int count, Try attempt) {
        const char* scale = std::getenv("XYLOS_PLAY_SCALE");
        int accepted = 0;
        for (int round = 0; round < count * (scale != nullptr ? std::stoi(scale) : 1) && !HasFailure(); ++round) {
            SCOPED_TRACE(fmt::format("round {}", round));
            Mutator mutate(round);
            accepted += error_of([&] { attempt(mutate); }).empty() ? 1 : 0;
        }
        EXPECT_GT(accepted, count / 20) << "too few get far enough to test anything";
    }

    Path put(std::string_view name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::binary) << text;
        return folder / name;
    }

    static void play_level(const Path& file) {
        const auto level = load(file);
        RandomPlayer player(level->world(), 1, 60);
        for (int update = 0; update < 90; ++update) {
            level->world().update(player.next());
        }
        EXPECT_TRUE(std::isfinite(glm::length(level->world().player().pose().position))) << core::read_file(file);
    }

    static void play_replay(const Path& file) {
        const plan::Replay replay = plan::Replay::load(file);
        const auto level = load(source_folder() / "tests/rules/playground.xml");
        plan::ReplayDriver driver(replay);
        std::optional<world::Input> input;
        for (int update = 0; update < 400 && (input = driver.next()); ++update) {
            level->world().update(*input);
        }
        EXPECT_TRUE(std::isfinite(glm::length(level->world().player().pose().position)));
        EXPECT_GE(level->world().timeless().energy, 0);
    }

    Scratch folder;
};

TEST_F(Fuzz, Names) {
    constexpr auto names = std::to_array<std::string_view>(
        {"button_2_ff_a_1_el_b_0_left", "Elevator_Start_a.001", "platform_p_0_loop_speed=3", "energyspawn_12.5",
         "Instance|seed_a|Dupli|", "prop_rock_small", "npc_ploo_still", "buton", ""});
    rounds(20'000, [&](Mutator& mutate) {
        const std::string name = mutate(std::string(names[mutate.pick(names.size())]));
        core::Diagnostics diagnostics;
        const convert::Name read = convert::read_name({"a", 1, name}, world::kinds(), diagnostics);
        EXPECT_EQ(read.sound, !diagnostics.failed()) << name;
        EXPECT_TRUE(std::isfinite(read.number) && read.number >= 0) << name;
        convert::nearly_named(name, world::kinds());
        convert::settings_in(name);
    });
}

TEST_F(Fuzz, Levels) {
    std::vector<std::string> levels;
    for (const Path& file : core::files_in(source_folder() / "tests/rules", ".xml")) {
        levels.push_back(core::read_file(file));
    }
    rounds(1500, [&](Mutator& mutate) { play_level(put("a.xml", mutate(levels[mutate.pick(levels.size())]))); });
}

TEST_F(Fuzz, Replays) {
    const auto level = load(source_folder() / "tests/rules/playground.xml");
    RandomPlayer player(level->world(), 2, 120);
    plan::Replay replay{.levels = {1}, .shelf = {{"slot1.xml", "<save/>"}}};
    while (replay.inputs.size() < 60) {
        const world::Input input = player.next();
        replay.add(input);
        level->world().update(input);
    }
    replay.save(folder / "whole");
    const std::string whole = core::read_file(folder / "whole");
    rounds(500, [&](Mutator& mutate) { play_replay(put("a.replay", mutate(whole))); });
}

TEST_F(Fuzz, Saves) {
    const std::string whole = core::read_file(source_folder() / "tests/story/version1/slot1.xml");
    rounds(3000, [&](Mutator& mutate) {
        const story::Progress progress = story::Progress::from_xml("a", mutate(whole));
        EXPECT_EQ(error_of([&] {
                      EXPECT_EQ(story::Progress::from_xml("a", progress.to_xml()), progress) << progress.to_xml();
                  }),
                  "");
    });
}

TEST_F(Fuzz, CasesThatOnceFoundAFault) {
    int cases = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/fuzz/cases")) {
        SCOPED_TRACE(core::to_text(entry.path()));
        error_of([&] { entry.path().extension() == ".replay" ? play_replay(entry.path()) : play_level(entry.path()); });
        ++cases;
    }
    EXPECT_GT(cases, 0);
}

} // namespace
} // namespace xylos::test
