#include "xylos/render/shaders.hpp"

#include "gl_calls.hpp"
#include "xylos/core/error.hpp"
#include "xylos/core/text.hpp"

#include <array>

namespace xylos::render {
namespace {

using Log = std::array<char, 4096>;

/// OpenGL 3.3 has no way to say these in the shader.
void assign_bindings(unsigned program) {
    glUseProgram(program);
    for (const auto& [name, unit] :
         {std::pair{"picture", Unit::Picture}, {"shadow_map", Unit::Shadow}, {"glow_map", Unit::Glow}}) {
        glUniform1i(glGetUniformLocation(program, name), static_cast<GLint>(unit));
    }
    if (const GLuint block = glGetUniformBlockIndex(program, "Frame"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, 0);
    }
}

} // namespace

void Shaders::attach(unsigned program, unsigned stage, const std::string& file, std::string_view defined) const {
    std::string text = "#version 330 core\n";
    for (const std::string_view name : core::words(defined)) {
        text += fmt::format("#define {}\n", name);
    }
    text += core::read_file(folder_ / "common.glsl") + "#line 1\n" + core::read_file(folder_ / file);

    const GLuint shader = glCreateShader(stage);
    const char* source = text.c_str();
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    Log log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0) {
        throw core::Error("{}: {}", core::to_text(folder_ / file), log.data());
    }
}

unsigned Shaders::use(std::string_view vertex, std::string_view fragment, std::string_view defined) {
    auto found = programs_.find(std::tuple(vertex, fragment, defined));
    if (found == programs_.end()) {
        GlObject program(GlKind::Program);
        attach(program.name(), GL_VERTEX_SHADER, fmt::format("{}.vert", vertex), defined);
        attach(program.name(), GL_FRAGMENT_SHADER, fmt::format("{}.frag", fragment), defined);
        glLinkProgram(program.name());
        GLint linked = 0;
        glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
        if (linked == 0) {
            Log log{};
            glGetProgramInfoLog(program.name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
            throw core::Error("{}.vert with {}.frag: {}", vertex, fragment, log.data());
        }
        assign_bindings(program.name());
        found = programs_.emplace(std::tuple(vertex, fragment, defined), std::move(program)).first;
    }
    glUseProgram(found->second.name());
    return found->second.name();
}

} // namespace xylos::render
