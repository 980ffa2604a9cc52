#pragma once

#include "xylos/core/files.hpp"
#include "xylos/render/gl.hpp"

#include <array>
#include <map>
#include <tuple>

namespace xylos::render {

/// Compiles the files of shaders/ as they are first needed. Each is put after a version line, the names that are
/// defined for it, and common.glsl.
class Shaders {
public:
    explicit Shaders(Path folder);

    /// Makes a program current, and returns it. `defined` is words separated by spaces. Throws an Error that names
    /// the file.
    unsigned use(std::string_view vertex, std::string_view fragment, std::string_view defined = {});

    std::vector<Path> files() const;
    /// Reads the files again. If they no longer compile, the last that did stay in use, and `fault` says why.
    void reload();
    const std::string& fault() const { return fault_; }

private:
    using Key = std::tuple<std::string, std::string, std::string>;
    /// By file name.
    using Sources = std::map<std::string, std::string>;

    Sources read() const;
    /// The vertex shader's whole text, and the fragment shader's.
    std::array<std::string, 2> texts_of(const Key& key, const Sources& sources) const;
    GlObject build(const Key& key, const Sources& sources) const;

    Path folder_;
    Sources sources_;
    /// As at the start. A fault may lie in a variant that is first needed long after a reload.
    Sources first_;
    std::string fault_;
    std::map<Key, GlObject, std::less<>> programs_;
};

} // namespace xylos::render
