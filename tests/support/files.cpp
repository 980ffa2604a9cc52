#include "files.hpp"

#include <sys/wait.h>

#include <array>
#include <cstdlib>

namespace xylos::test {

Path source_folder() {
    return XYLOS_SOURCE;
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
    std::string name = core::to_text(std::filesystem::temp_directory_path()) + "/Zoë 日本 XXXXXX";
    folder_ = mkdtemp(name.data()) != nullptr ? core::path_from(name) : throw core::Error("cannot make {}", name);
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

} // namespace xylos::test
