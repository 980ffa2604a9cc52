#include "xylos/app/command_line.hpp"

#include "commands.hpp"
#include "xylos/core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace xylos::app {
namespace {

constexpr int failed = 1;
constexpr int misused = 2;

CLI::Option* add_path(CLI::App& command, const std::string& name, std::optional<Path>& path, const std::string& help) {
    const auto take = [&path](const std::string& text) { path = core::path_from(text); };
    return command.add_option_function<std::string>(name, take, help)->type_name("PATH");
}

void add_inputs(CLI::App& command, Launch& launch) {
    CLI::Option* plan = add_path(command, "--plan", launch.plan, "A Lua file that plays the game");
    add_path(command, "--replay", launch.replay, "Inputs that --record saved")->excludes(plan);
    add_path(command, "--record", launch.record, "Saves the inputs as a replay");
}

glm::ivec2 size_from(const std::string& text) {
    const std::string lower = core::lowered(text);
    const auto sides = core::split(lower, 'x');
    const glm::ivec2 size(core::parse_integer(sides.front()).value_or(0),
                          core::parse_integer(sides.back()).value_or(0));
    if (sides.size() != 2 || glm::clamp(size, 1, core::largest_image_side) != size) {
        throw CLI::ValidationError(
            "--size", fmt::format("write it like 1280x720, with each side from 1 to {}", core::largest_image_side));
    }
    return size;
}

void add_run_options(CLI::App& command, Launch& launch) {
    add_path(command, "level", launch.level, "With none, it starts at the title");
    add_inputs(command, launch);
    add_path(command, "--user-dir", launch.user_folder, "Where settings, saves and custom levels are");
    command
        .add_option_function<std::string>(
            "--size", [&](const std::string& text) { launch.size = size_from(text); },
            "Of frames and screenshots; 1280x720 if not given")
        ->type_name("WxH");
    static const std::vector<std::string> presets{"low", "medium", "high"};
    const auto take = [&](const std::string& name) {
        launch.quality = static_cast<render::Quality>(std::ranges::find(presets, name) - presets.begin());
    };
    command.add_option_function<std::string>("--draw", take, "Draws every frame, and reports cpu_ms_per_frame")
        ->transform(CLI::IsMember(presets, CLI::ignore_case));
    command.callback([&] {
        if (!launch.plan && !launch.replay) {
            throw CLI::RequiredError("--plan or --replay");
        }
    });
}

} // namespace

int execute(std::span<const char* const> arguments) {
    CLI::App program("Xylos, a time-rewind puzzle-platformer. With no command, it opens the title menu.", "xylos");
    program.set_version_flag("--version", "Xylos " XYLOS_VERSION);
    program.require_subcommand(0, 1);
    program.failure_message([](const CLI::App*, const CLI::Error& error) {
        return fmt::format("{}\nThe commands are play, run, check, export and kinds; 'xylos --help' says more.\n",
                           error.what());
    });
    Launch launch;
    CLI::App& playing = *program.add_subcommand("play", "Plays a level in a window");
    add_path(playing, "level", launch.level, "An .xml, .glb, .gltf, .fbx or .dae file")->required();
    add_inputs(playing, launch);
    CLI::App& running = *program.add_subcommand("run", "Plays a plan or a replay with no window, then prints a report");
    add_run_options(running, launch);
    CLI::App& checking = *program.add_subcommand("check", "Reports the errors and warnings of levels");
    std::vector<std::string> levels;
    bool list = false;
    checking.add_option("levels", levels, "Level files")->type_name("PATH")->required();
    checking.add_flag("--list", list, "Shows what each node became");

    CLI::App& exporting = *program.add_subcommand("export", "Writes a level's nodes as one scene to edit in Blender");
    std::optional<Path> output;
    add_path(exporting, "level", launch.level, "A level's file")->required();
    add_path(exporting, "-o,--output", output, "The .glb file to write")
        ->required()
        ->check([](const std::string& text) {
            return core::extension_of(core::path_from(text)) == ".glb" ? "" : "its name must end in .glb";
        });
    const CLI::App& listing =
        *program.add_subcommand("kinds", "Prints the kinds of object and the props, as XML for editors");

    try {
        program.parse(static_cast<int>(arguments.size()), arguments.data());
        if (checking.parsed()) {
            std::vector<Path> files(levels.size());
            std::ranges::transform(levels, files.begin(), core::path_from);
            return check(files, list) ? 0 : failed;
        }
        if (exporting.parsed()) {
            export_level(*launch.level, *output);
        } else if (listing.parsed()) {
            list_kinds();
        } else {
            running.parsed() ? run(launch) : play(launch);
        }
        return 0;
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : misused;
    } catch (const std::exception& error) {
        core::print_error(error.what());
        return failed;
    }
}

} // namespace xylos::app
