#pragma once

#include "xylos/platform/file_watch.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/story/progress.hpp"

namespace xylos::states {

/// Why a level is being played, which decides what is kept of it and what follows it.
struct Outing {
    Path file;
    /// What Xylos brings with him.
    std::optional<story::Progress> progress;
    /// For the adventure: where it is saved.
    std::optional<int> slot;
    /// For the Puzzles menu: the levels to offer, one after another, once it is won.
    std::optional<std::vector<Path>> following;
    /// For a designer's level: its files, so that it is loaded again when they change.
    std::shared_ptr<platform::FileWatch> watch;
    /// Whether a failure to load it ends the program, rather than leading back to the title.
    bool required = false;
};

std::unique_ptr<State> set_out(Services& services, Stack& stack, const Outing& outing);

} // namespace xylos::states
