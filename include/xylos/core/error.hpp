#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace xylos::core {

/// A failure whose message is fit to show to a player or a designer as it is.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Writes a line to standard error, unless it is empty. A program with no console has none, and that is no failure.
void print_error(std::string_view text);

/// Where in someone's files a thing was written. Line 0 and an empty node are left out of messages.
struct Source {
    std::string file;
    int line = 0;
    std::string node;
};

/// An Error at a known place in a file.
class FileError : public Error {
public:
    FileError(Source where, std::string cause)
        : Error("{}:{}: {}", where.file, where.line, cause), where_(std::move(where)), cause_(std::move(cause)) {}

    const Source& where() const { return where_; }
    const std::string& cause() const { return cause_; }

private:
    Source where_;
    std::string cause_;
};

/// Gathers what is wrong with a file, so that all of it is reported at once.
class Diagnostics {
public:
    void error(const Source& where, std::string_view message);
    void warning(const Source& where, std::string_view message);

    /// Whether so many errors have been found that looking for more is wasted.
    bool full() const;
    bool failed() const { return errors_ > 0; }
    /// One finding to a line, in the order found.
    std::string text() const;

private:
    void add(const Source& where, std::string_view severity, std::string_view message, int count);

    std::vector<std::string> lines_;
    int errors_ = 0;
    int warnings_ = 0;
};

} // namespace xylos::core
