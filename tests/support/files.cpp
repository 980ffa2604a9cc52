#include "files.hpp"

#include <random>

#ifndef _WIN32
#include <sys/wait.h>
#endif

#include <array>
#include <cstdlib>

namespace xylos::test {

Path source_folder() {
    return core::path_from(XYLOS_SOURCE);
}

Path executable() {
    return Path(XYLOS_BUILD) / "xylos";
}

core::DataFolder data() {
    return {Path(XYLOS_BUILD) / "data"};
}

bool is_only_a_part(const Path& file) {
    return file.parent_path().filename() == "adventure" && file.stem() != "present" && file.stem() != "past" &&
           file.stem() != "finale";
}

Scratch::Scratch() {
    std::random_device random;
    do {
        folder_ = std::filesystem::temp_directory_path() / core::path_from(fmt::format("Zoë 日本 {:08x}", random()));
    } while (!create_directory(folder_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(folder_, ignored);
}

Path Scratch::write(std::string_view name, std::string_view text) const {
    Path file = *this / name;
    create_directories(file.parent_path());
    core::write_file(file, text);
    return file;
}

#ifdef _WIN32
bool make_link(const Path& /*target*/, const Path& /*link*/) {
    return false;
}
#else
bool make_link(const Path& target, const Path& link) {
    create_symlink(target, link);
    return true;
}

Outcome run_program(const std::vector<std::string>& arguments) {
    std::string command;
    for (const std::string& argument : arguments) {
        command += fmt::format("'{}' ", argument);
    }
    std::FILE* pipe = popen((command + "2>&1").c_str(), "r");
    Outcome outcome;
    std::array<char, 4096> buffer{};
    while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), pipe)) {
        outcome.text.append(buffer.data(), size);
    }
    const int status = pclose(pipe);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return outcome;
}
#endif

} // namespace xylos::test
