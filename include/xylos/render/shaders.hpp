#pragma once

#include "xylos/core/files.hpp"
#include "xylos/render/gl.hpp"

#include <map>
#include <string>
#include <tuple>

namespace xylos::render {

/// Compiles the files of shaders/ as they are first needed. Each is put after a version line, the names that are
/// defined for it, and common.glsl.
class Shaders {
public:
    explicit Shaders(Path folder) : folder_(std::move(folder)) {}

    /// Makes a program current, and returns it. `defined` is words separated by spaces. Throws an Error that names
    /// the file.
    unsigned use(std::string_view vertex, std::string_view fragment, std::string_view defined = {});

private:
    void attach(unsigned program, unsigned stage, const std::string& file, std::string_view defined) const;

    Path folder_;
    std::map<std::tuple<std::string, std::string, std::string>, GlObject, std::less<>> programs_;
};

} // namespace xylos::render
