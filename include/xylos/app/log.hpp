#pragma once

#include "xylos/core/files.hpp"

#include <fstream>

namespace xylos::app {

/// `log.txt` in the player's folder, with the run before it as `log.old.txt`. One that cannot be written does nothing.
class Log {
public:
    Log() = default;
    explicit Log(const Path& folder);

    void write(std::string_view text);
    /// For the error that has ended the game, and its log with it.
    static void add_last_words(const Path& folder, std::string_view text);

private:
    std::ofstream stream_;
};

} // namespace xylos::app
