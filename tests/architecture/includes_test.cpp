#include "support/files.hpp"
#include "xylos/core/text.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace xylos::test {
namespace {

/// A module may use only those after it.
constexpr auto modules =
    std::to_array<std::string_view>({"app", "states", "view", "ui", "render", "audio", "platform", "plan", "story",
                                     "convert", "script", "world", "time", "collision", "lsystem", "core"});

std::ptrdiff_t rank(std::string_view module) {
    return std::ranges::find(modules, module) - modules.begin();
}

template <class Visit>
void each_line(Visit visit) {
    for (const Path& root : {source_folder() / "src", source_folder() / "include/xylos"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
                continue;
            }
            SCOPED_TRACE(core::to_text(entry.path()));
            const std::string module = core::to_text(*entry.path().lexically_relative(root).begin());
            ASSERT_LT(rank(module), std::ssize(modules)) << "the list of modules lacks " << module;
            const std::string text = core::read_file(entry.path());
            for (const std::string_view line : core::split(text, '\n')) {
                visit(module, line);
            }
        }
    }
}

TEST(Includes, GoOnlyDownward) {
    int includes = 0;
    each_line([&](std::string_view module, std::string_view line) {
        EXPECT_FALSE(line.starts_with("#include \"..")) << line;
        if (line.starts_with("#include \"xylos/")) {
            const std::string_view used = core::split(line, '/')[1];
            const bool knows_nothing = rank(module) >= rank("time");
            EXPECT_TRUE(knows_nothing ? used == module || used == "core" : rank(used) >= rank(module)) << line;
            ++includes;
        }
    });
    EXPECT_GT(includes, 100);
}

TEST(Includes, KeepEachDeviceLibraryInItsOwnModule) {
    each_line([](std::string_view module, std::string_view line) {
        EXPECT_TRUE(!line.starts_with("#include <SDL") || module == "platform") << line;
        EXPECT_TRUE(!line.starts_with("#include <glad") || module == "render") << line;
        EXPECT_TRUE(!line.starts_with("#include <AL/") || module == "audio") << line;
    });
}

TEST(Simulation, UsesNothingThatVariesBetweenMachines) {
    each_line([](std::string_view module, std::string_view line) {
        // The converter's colours play no part in the simulation.
        EXPECT_TRUE(rank(module) < rank("plan") || module == "convert" ||
                    line.find("std::pow") == std::string_view::npos)
            << line;
        for (const std::string_view varying :
             {"std::sin", "std::cos", "std::tan", "std::atan", "std::exp(", "glm::sin", "glm::cos", "glm::rotate",
              "glm::angleAxis", "glm::slerp", "<random>", "<chrono>"}) {
            EXPECT_TRUE(rank(module) < rank("plan") || line.find(varying) == std::string_view::npos) << line;
        }
    });
}

} // namespace
} // namespace xylos::test
