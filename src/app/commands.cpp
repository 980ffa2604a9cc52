#include "commands.hpp"

#include "xylos/app/frame_loop.hpp"
#include "xylos/convert/export.hpp"
#include "xylos/core/error.hpp"
#include "xylos/plan/report.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/story/loaded_level.hpp"
#include "xylos/world/kind.hpp"

#include <ctime>

namespace xylos::app {
namespace {

/// The first frames compile shaders and upload meshes.
constexpr int frames_not_timed = 10;

/// Does `last` whether or not the work throws.
template <class Work, class Last>
void finishing_with(Last last, Work work) {
    try {
        work();
    } catch (const core::Error&) {
        last();
        throw;
    }
    last();
}

void list_nodes(const world::Level& level) {
    for (const world::Node& node : level.nodes) {
        const Vec3 at = glm::round(node.frame.origin * 100.0F) / 100.0F + 0.0F;
        fmt::print("{}: {} at {:.2f} {:.2f} {:.2f}\n", node.source.node, node.kind->name, at.x, at.y, at.z);
    }
}

} // namespace

void play(Launch launch) {
    launch.windowed = launch.draws = launch.sized_by_settings = true;
    try {
        launch.user_folder = platform::user_folder();
    } catch (const core::Error& error) {
        launch.no_folder_because = error.what();
    }
    try {
        Game game(launch, platform::data_folder());
        finishing_with([&] { game.save_recording(); }, [&] { FrameLoop(game).run(); });
    } catch (const std::exception& error) {
        if (launch.user_folder) {
            Log::add_last_words(*launch.user_folder, error.what());
        }
        // With no arguments it may have been started from the desktop, where nobody sees standard error.
        if (!launch.level) {
            platform::show_error_box(error.what());
        }
        throw;
    }
}

void run(Launch launch) {
    launch.draws = launch.quality.has_value();
    const bool draws = launch.draws;
    const glm::ivec2 size = launch.size;
    Game game(std::move(launch), platform::data_folder());
    while (game.screen() == states::loading_screen) {
        game.update();
    }
    render::Target target;
    if (draws) {
        game.display();
        target = render::Target::picture(size);
    }
    int frames = 0;
    std::clock_t began = std::clock();
    const auto report = [&] {
        fmt::print("{}", plan::report(game.world()));
        if (frames > 0) {
            const double milliseconds = 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
            fmt::print("cpu_ms_per_frame: {:.2f}\n",
                       milliseconds / (frames > frames_not_timed ? frames - frames_not_timed : frames));
        }
        game.save_recording();
    };
    finishing_with(report, [&] {
        for (game.update(); game.driven(); game.update()) {
            if (draws && !game.over() && game.screen() != states::loading_screen) {
                began = frames++ == frames_not_timed ? std::clock() : began;
                game.display().draw(game.stack(), 1, game.quality(), target);
                render::finish_drawing();
            }
        }
    });
}

void export_level(const Path& level, const Path& output) {
    core::Diagnostics diagnostics;
    const auto spare = [&](const Path& file) {
        if (std::error_code ignored; equivalent(file, output, ignored)) {
            diagnostics.error({core::to_text(output)},
                              "the level is made from this file; export it under another name");
        }
    };
    const world::Level converted = convert::convert(
        level, {.kinds = world::kinds(), .data = platform::data_folder(), .note_file = spare}, diagnostics);
    if (diagnostics.failed()) {
        throw core::Error("{}", diagnostics.text());
    }
    core::write_file(output, convert::export_glb(converted, diagnostics));
    core::print_error(diagnostics.text());
}

void list_kinds() {
    fmt::print("{}", convert::describe_kinds(world::kinds(), platform::data_folder()));
}

bool check(const std::vector<Path>& levels, bool list) {
    bool sound = true;
    for (const Path& file : levels) {
        try {
            const story::LoadedLevel level(file, {world::kinds(), platform::data_folder()});
            core::print_error(level.warnings());
            if (list) {
                list_nodes(level.world().level());
            }
        } catch (const core::Error& error) {
            core::print_error(error.what());
            sound = false;
        }
    }
    return sound;
}

} // namespace xylos::app
