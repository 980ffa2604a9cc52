// Runs the manual's examples. A fenced block that is headed with a language and a name is a file, each `xylos` line of
// an `sh` block is a command, and a `text` block headed `output` is part of what the last command printed.

#include "support/files.hpp"
#include "xylos/core/strings.hpp"
#include "xylos/core/text.hpp"
#include "xylos/lsystem/species.hpp"

#include <gmock/gmock.h>

#include <set>

namespace xylos::app {
namespace {

struct Block {
    std::vector<std::string_view> heading;
    std::string text;
};

std::vector<Block> blocks_of(std::string_view page) {
    std::vector<Block> blocks;
    bool inside = false;
    for (const std::string_view line : core::split(page, '\n')) {
        if (line.starts_with("```")) {
            inside ? void() : blocks.push_back({core::words(line.substr(3))});
            inside = !inside;
        } else if (inside) {
            blocks.back().text.append(line).append("\n");
        }
    }
    return blocks;
}

class Manual : public testing::Test {
protected:
    void write(const Block& block) {
        ASSERT_EQ(block.heading.size(), 2) << "an example needs a file's name:\n" << block.text;
        const Path file = folder.write(block.heading[1], block.text);
        if (block.text.starts_with("<species")) {
            lsystem::Species::load(file);
        } else if (block.text.starts_with("<strings")) {
            core::StringTable().load(file);
        } else {
            unused.emplace(block.heading[1]);
        }
        note_uses(block.text);
    }

    void note_uses(std::string_view text) {
        std::erase_if(unused, [&](const std::string& name) { return text.find(name) != std::string_view::npos; });
        mentions += text;
    }

    void run(std::string_view line) {
        std::vector<std::string> command{"env", "-C", core::to_text(folder / ""), core::to_text(test::executable())};
        const auto words = core::words(line.substr(0, line.find('#')));
        command.insert(command.end(), words.begin() + 1, words.end());
        // Play needs a player, and so is given a plan that has ended, or is run without its window.
        if (words.size() == 1 || words[1] == "play") {
            command.resize(std::max<std::size_t>(command.size(), 5));
            command[4] = "run";
            if (line.find("--plan") == std::string_view::npos && line.find("--replay") == std::string_view::npos) {
                command.insert(command.end(), {"--plan", core::to_text(folder.write("idle.lua", "wait(1)"))});
            }
        }
        last = test::run_program(command);
        EXPECT_EQ(last.status, line.find("# fails") != std::string_view::npos ? 1 : 0) << line << "\n" << last.text;
        EXPECT_TRUE(last.status != 0 || last.text.find("warning") == std::string::npos ||
                    line.find("# warns") != std::string_view::npos)
            << last.text;
        note_uses(line);
        ++commands;
    }

    test::Scratch folder;
    test::Outcome last;
    std::set<std::string> unused;
    std::string mentions;
    int commands = 0;
};

TEST_F(Manual, ExamplesDoWhatItSays) {
    for (const char* name : {"levels", "names", "xml", "scripts", "commands", "plans", "species"}) {
        SCOPED_TRACE(name);
        const std::string page = core::read_file(test::source_folder() / "docs" / fmt::format("{}.md", name));
        for (const Block& block : blocks_of(page)) {
            const std::string_view language = block.heading.empty() ? "" : block.heading.front();
            if (language == "xml" || language == "lua") {
                write(block);
            }
            for (const std::string_view line : core::split(block.text, '\n')) {
                if (language == "sh" && (line == "xylos" || line.starts_with("xylos "))) {
                    run(line);
                } else if (language == "text" && block.heading.back() == "output") {
                    EXPECT_THAT(last.text, testing::HasSubstr(std::string(line)));
                }
            }
        }
    }
    std::erase_if(unused, [&](const std::string& name) { return mentions.find(name) != std::string::npos; });
    EXPECT_THAT(unused, testing::IsEmpty()) << "no command or level uses these examples";
    EXPECT_GT(commands, 10);
}

} // namespace
} // namespace xylos::app
