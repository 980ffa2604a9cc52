#pragma once

#include "xylos/core/files.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace xylos::platform {

/// Notices when any of some files is written, replaced, made or removed. Any thread can add to it.
class FileWatch {
public:
    /// From how the file is now. Add it before reading it, and no change can be missed.
    void add(const Path& file);
    /// Whether any has changed and then been left alone for a moment, as a file is once its save is complete.
    /// It looks only a few times a second, however often it is asked.
    bool poll();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const Path& file);

    std::mutex mutex_;
    std::map<Path, Stamp> files_;
    std::chrono::steady_clock::time_point next_look_;
    bool changed_ = false;
};

} // namespace xylos::platform
