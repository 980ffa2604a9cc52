#pragma once

#include "xylos/plan/replay.hpp"

#include <fstream>
#include <optional>

namespace xylos::plan {

/// A replay that reaches the disk before each of its updates is run, so that a crash of any sort leaves it behind.
class Journal {
public:
    /// `start` has no inputs yet. A journal that cannot be written does nothing.
    Journal(Path file, const Replay& start);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    /// Removes the file, unless an exception is ending the game.
    ~Journal();

    void add(const world::Input& input);
    void add_level(std::uint64_t hash);

    /// Turns a journal that was left behind into a replay of a new name beside it, and returns that.
    static std::optional<Path> recover(const Path& file);

private:
    Path file_;
    std::ofstream stream_;
};

} // namespace xylos::plan
