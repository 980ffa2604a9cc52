#include "xylos/core/files.hpp"

#include "xylos/core/error.hpp"
#include "xylos/core/text.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace xylos::core {
namespace {

struct Close {
    void operator()(std::FILE* file) const { (void)std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

#ifdef _WIN32
File open(const Path& path, bool writing) {
    return File(_wfopen(path.c_str(), writing ? L"wb" : L"rb"));
}
bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
File open(const Path& path, bool writing) {
    return File(std::fopen(path.c_str(), writing ? "wb" : "rb"));
}
bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace

Path path_from(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string to_text(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) {
    return lowered(to_text(path.extension()));
}

bool is_within(const Path& path, const Path& folder) {
    std::error_code error;
    const Path relative = std::filesystem::relative(std::filesystem::absolute(path), folder, error);
    return !error && !relative.empty() && *relative.begin() != "..";
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (extension_of(entry.path()) == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string read_file(const Path& path, std::size_t most_bytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (!error && size > most_bytes) {
        throw Error("cannot read {}: it is larger than the limit of {} MB", to_text(path), most_bytes / megabyte);
    }
    std::string bytes(error ? 0 : size, '\0');
    if (!error) {
        const File file = open(path, false);
        if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
            error = last_error();
        }
    }
    if (error) {
        throw Error("cannot read {}: {}", to_text(path), error.message());
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    if (path.has_parent_path()) {
        std::filesystem::create_directories(path.parent_path(), error);
    }
    const Path aside = Path(path) += ".new";
    if (!error) {
        const File file = open(aside, true);
        if (!file || (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) ||
            std::fflush(file.get()) != 0 || !sync(file.get())) {
            error = last_error();
        }
    }
    if (!error) {
        std::filesystem::rename(aside, path, error);
    }
    if (error) {
        const std::string cause = error.message();
        std::filesystem::remove(aside, error);
        throw Error("cannot write {}: {}", to_text(path), cause);
    }
}

} // namespace xylos::core
