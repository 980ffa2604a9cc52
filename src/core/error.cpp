#include "xylos/core/error.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace xylos::core {
namespace {

constexpr int most_listed = 200;

} // namespace

void print_error(std::string_view text) {
    if (!text.empty()) {
        (void)std::fputs(fmt::format("{}\n", text).c_str(), stderr);
    }
}

void Diagnostics::error(const Source& where, std::string_view message) {
    add(where, "error", message, ++errors_);
}

void Diagnostics::warning(const Source& where, std::string_view message) {
    add(where, "warning", message, ++warnings_);
}

void Diagnostics::add(const Source& where, std::string_view severity, std::string_view message, int count) {
    if (count <= most_listed) {
        lines_.push_back(fmt::format("{}{}: {}: {}{}", where.file, where.line > 0 ? fmt::format(":{}", where.line) : "",
                                     severity, where.node.empty() ? "" : fmt::format("'{}': ", where.node), message));
    } else if (count == most_listed + 1) {
        lines_.push_back(fmt::format("{}: further {}s are not listed", where.file, severity));
    }
}

bool Diagnostics::full() const {
    return errors_ > most_listed;
}

std::string Diagnostics::text() const {
    return fmt::format("{}", fmt::join(lines_, "\n"));
}

} // namespace xylos::core
