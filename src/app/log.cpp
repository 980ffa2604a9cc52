#include "xylos/app/log.hpp"

#include <fmt/chrono.h>

namespace xylos::app {

Log::Log(const Path& folder) {
    std::error_code ignored;
    create_directories(folder, ignored);
    std::filesystem::rename(folder / "log.txt", folder / "log.old.txt", ignored);
    stream_.open(folder / "log.txt", std::ios::binary);
    write("Xylos " XYLOS_VERSION);
}

void Log::add_last_words(const Path& folder, std::string_view text) {
    Log log;
    log.stream_.open(folder / "log.txt", std::ios::binary | std::ios::app);
    log.write(text);
}

void Log::write(std::string_view text) {
    // A script that fails at every tick must not fill the disk.
    constexpr std::streamoff most_bytes = 4 * core::megabyte;
    if (stream_.is_open() && !text.empty() && stream_.tellp() < most_bytes) {
        stream_ << fmt::format("{:%F %T} {}\n", fmt::localtime(std::time(nullptr)), text) << std::flush;
    }
}

} // namespace xylos::app
