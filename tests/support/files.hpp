#pragma once

#include "xylos/core/error.hpp"
#include "xylos/core/files.hpp"

namespace xylos::test {

Path source_folder();
Path executable();
core::DataFolder data();

/// Whether a shipped file is a piece of one of the adventure's levels, rather than a level.
bool is_only_a_part(const Path& file);

/// A new folder that is removed afterward. Its name is not ASCII, like many people's.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    Path operator/(std::string_view name) const { return folder_ / core::path_from(name); }
    Path write(std::string_view name, std::string_view text) const;

private:
    Path folder_;
};

/// Returns false on Windows, where MinGW's library cannot make one.
bool make_link(const Path& target, const Path& link);

struct Outcome {
    int status = 0;
    /// Standard output and standard error together.
    std::string text;
};

Outcome run_program(const std::vector<std::string>& arguments);

/// The message of the Error that it throws, or nothing if it throws none.
template <class Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const core::Error& error) {
        return error.what();
    }
    return {};
}

} // namespace xylos::test
