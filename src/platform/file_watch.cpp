#include "xylos/platform/file_watch.hpp"

#include <utility>

namespace xylos::platform {

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    std::error_code ignored;
    return {last_write_time(file, ignored), file_size(file, ignored)};
}

void FileWatch::add(const Path& file) {
    const std::scoped_lock lock(mutex_);
    files_.try_emplace(file, stamp_of(file));
}

bool FileWatch::poll() {
    constexpr std::chrono::milliseconds interval{100};
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) {
        return false;
    }
    next_look_ = now + interval;
    const std::scoped_lock lock(mutex_);
    bool changing = false;
    for (auto& [file, stamp] : files_) {
        const Stamp before = std::exchange(stamp, stamp_of(file));
        changing = changing || before != stamp;
    }
    return std::exchange(changed_, changing) && !changing;
}

} // namespace xylos::platform
