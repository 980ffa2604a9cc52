#include "xylos/plan/journal.hpp"

#include "xylos/core/error.hpp"

namespace xylos::plan {

Journal::Journal(Path file, const Replay& start) : file_(std::move(file)), stream_(file_, std::ios::binary) {
    const std::string text = start.to_xml();
    stream_ << std::string_view(text).substr(0, text.rfind("</inputs>")) << std::flush;
}

Journal::~Journal() {
    stream_.close();
    if (std::error_code ignored; std::uncaught_exceptions() == 0) {
        std::filesystem::remove(file_, ignored);
    }
}

void Journal::add(const world::Input& input) {
    stream_ << Replay::Stretch{input, 1}.line() << std::flush;
}

void Journal::add_level(std::uint64_t hash) {
    stream_ << fmt::format("</inputs><level hash=\"{:016x}\"/><inputs>\n", hash) << std::flush;
}

std::optional<Path> Journal::recover(const Path& file) {
    std::error_code error;
    if (!exists(file, error)) {
        return std::nullopt;
    }
    Path replay;
    for (int number = 1; replay.empty() || exists(replay, error); ++number) {
        replay = file.parent_path() / fmt::format("crash-{}.replay", number);
    }
    std::string text = core::read_file(file);
    // Its last line may have been cut short.
    text.erase(text.rfind('\n') + 1);
    text += "</inputs></replay>\n";
    try {
        text = Replay::from_xml(file, text).to_xml();
    } catch (const core::Error&) {
        // Another version of the game left it, and that one can still play it.
        text += "<!-- not compacted -->\n";
    }
    core::write_file(replay, text);
    std::filesystem::remove(file, error);
    return replay;
}

} // namespace xylos::plan
