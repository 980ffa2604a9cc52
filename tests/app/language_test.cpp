// Every file in assets/strings is checked, so a translator need only add one and run `ctest -R Language`.

#include "support/played.hpp"
#include "xylos/app/game.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"
#include "xylos/ui/menu.hpp"
#include "xylos/ui/speech.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace xylos::app {
namespace {

using Table = std::map<std::string, std::string>;

Table table_of(const Path& file) {
    Table table;
    const core::XmlFile xml(file, {"strings", 1});
    for (const auto* element : core::children(xml.root())) {
        const std::string key(core::attribute(*element, "key").value());
        EXPECT_TRUE(table.emplace(key, core::text_of(*element)).second) << key << " is given twice";
    }
    return table;
}

std::multiset<std::string> matches(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
}

std::string ascii(const std::u32string& text) {
    std::string plain;
    std::ranges::transform(text, std::back_inserter(plain),
                           [](char32_t letter) { return letter < 127 ? static_cast<char>(letter) : '?'; });
    return plain;
}

class Language : public testing::TestWithParam<Path> {
protected:
    Language() {
        platform::save_settings({.text_size = 150, .language = core::to_text(GetParam().stem())},
                                folder / "settings.xml");
    }

    /// Draws on the narrowest canvas that there is, and expects all of its text to fit.
    static void expect_to_fit(Game& game, const std::function<void(states::Picture&)>& more = {}) {
        game.display();
        const states::Stack nothing;
        game.display().draw(
            nothing, 1, render::Quality::Low, render::Target::picture({1000, 720}), [&](states::Picture& picture) {
                more ? more(picture) : game.stack().top().draw(picture);
                picture.scene = nullptr;
                for (const std::u32string& line : picture.canvas.overflows) {
                    ADD_FAILURE() << "'" << ascii(line) << "' does not fit on the " << game.screen() << " screen";
                }
            });
    }

    test::Scratch folder;
    Table table = table_of(GetParam());
};

TEST_P(Language, HasEveryStringWithItsBlanksAndNoOthers) {
    Table english = table_of(GetParam().parent_path() / "en.xml");
    for (const auto& [key, text] : table) {
        ASSERT_TRUE(english.contains(key)) << key << " is not in English";
        EXPECT_FALSE(text.empty()) << key;
        EXPECT_EQ(matches(text, R"(\{(\w+)\})"), matches(english[key], R"(\{(\w+)\})")) << key;
        english.erase(key);
    }
    EXPECT_THAT(english, testing::IsEmpty()) << "these are missing";
}

TEST_P(Language, HasEveryKeyThatALevelNames) {
    std::set<std::string> families;
    for (const auto& [key, text] : table) {
        families.insert(key.substr(0, key.find('.')));
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_folder() / "levels")) {
        const bool is_text = entry.path().extension() == ".xml" || entry.path().extension() == ".lua";
        for (const std::string& key : matches(is_text ? core::read_file(entry.path()) : "",
                                              R"([">]([a-z]+\.[a-z0-9_.]*[a-z0-9])["<](?! \.\.))")) {
            const bool is_file = key.ends_with(".xml") || key.ends_with(".lua");
            EXPECT_TRUE(table.contains(key) || is_file || !families.contains(key.substr(0, key.find('.'))))
                << key << " in " << entry.path();
        }
    }
}

TEST_P(Language, FitsEveryMenuAtTheLargestTextSize) {
    story::Records records;
    for (const Path& file : core::files_in(test::data().levels() / "puzzles", ".xml")) {
        records.puzzles[core::to_text(file.stem())] = {ticks_in(700), 12};
    }
    story::Progress progress{.level = "present.xml", .facts = {{"begun", true}}, .seconds = 40'000};
    for (const char* stone : {"quarry/waystone_quarry", "terraces/waystone_terraces", "storeyards/waystone_storeyards",
                              "towers/waystone_tower2"}) {
        progress.kept.insert(stone);
    }
    story::Shelf shelf(folder / "saves");
    shelf.save(records);
    shelf.save(1, progress);
    // Going up from the first item shows the end of each list.
    Game game({.plan = folder.write("a.lua", R"(
        local function see(...) for _, id in ipairs{...} do choose(id) end for _ = 1, 3 do press("menu_up") end end
        local function back(times) for _ = 1, times do press("back") end end
        see("new_game") see("slot_1") see("start_over") back(3) see("puzzles") choose("back") see("custom_levels") back(1)
        see("credits") back(1) see("options") for _, group in ipairs{ "picture", "sound", "comfort" } do see(group) back(1) end
        see("controls") choose("keyboard") choose("back") choose("gamepad") choose("back") back(2)
        choose("continue") wait(0.1) press("map") see() back(1) press("pause") see("hint") back(1) see("again"))"),
               .user_folder = folder / ""},
              test::data());
    while (game.driven() && !HasFailure()) {
        game.update();
        if (game.screen() != "play") {
            expect_to_fit(game);
        }
    }
}

TEST_P(Language, FitsEveryLineInItsBubbleAndEveryReplyOnItsButton) {
    Game game({.user_folder = folder / ""}, test::data());
    for (const platform::Device device : {platform::Device::Keyboard, platform::Device::Gamepad}) {
        ui::Words& words = game.services().words;
        words.device = device;
        expect_to_fit(game, [&](states::Picture& picture) {
            for (const auto& [key, text] : table) {
                ui::Speech{"name.ploo", key, "ploo", 9999}.draw(picture.canvas, words, {0, 306}, 27);
                EXPECT_TRUE(key == "credits.text" || ui::Prose(picture.canvas, words(key), {27}, 800).size().y <= 180)
                    << key << " needs smaller letters than usual";
                if (table.contains(key + ".answer") || (key.starts_with("talk.tower.") && !key.ends_with(".ask"))) {
                    ui::Menu({{"", key}}, {280, 0}, 410, 56).draw(picture.canvas, words);
                }
            }
        });
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Language,
                         testing::ValuesIn(core::files_in(test::source_folder() / "assets/strings", ".xml")),
                         [](const auto& info) {
                             return std::regex_replace(core::to_text(info.param.stem()), std::regex("\\W"), "_");
                         });

} // namespace
} // namespace xylos::app
