#include "xylos/render/shaders.hpp"

#include "gl_calls.hpp"
#include "xylos/core/error.hpp"
#include "xylos/core/text.hpp"

#include <algorithm>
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

void attach(unsigned program, unsigned stage, const std::string& text, const Path& file) {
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
        throw core::Error("{}: {}", core::to_text(file), log.data());
    }
}

} // namespace

Shaders::Shaders(Path folder) : folder_(std::move(folder)), sources_(read()), first_(sources_) {}

std::vector<Path> Shaders::files() const {
    std::vector<Path> all;
    for (const std::string_view extension : {".glsl", ".vert", ".frag"}) {
        std::ranges::copy(core::files_in(folder_, extension), std::back_inserter(all));
    }
    return all;
}

Shaders::Sources Shaders::read() const {
    Sources sources;
    for (const Path& file : files()) {
        sources[core::to_text(file.filename())] = core::read_file(file);
    }
    return sources;
}

std::array<std::string, 2> Shaders::texts_of(const Key& key, const Sources& sources) const {
    const auto source = [&](const std::string& name) {
        const auto found = sources.find(name);
        return found != sources.end() ? found->second
                                      : throw core::Error("{} is missing", core::to_text(folder_ / name));
    };
    std::string head = "#version 330 core\n";
    for (const std::string_view name : core::words(std::get<2>(key))) {
        head += fmt::format("#define {}\n", name);
    }
    head += source("common.glsl") + "#line 1\n";
    return {head + source(std::get<0>(key) + ".vert"), head + source(std::get<1>(key) + ".frag")};
}

GlObject Shaders::build(const Key& key, const Sources& sources) const {
    const auto& [vertex, fragment, defined] = key;
    const auto texts = texts_of(key, sources);
    GlObject program(GlKind::Program);
    attach(program.name(), GL_VERTEX_SHADER, texts[0], folder_ / (vertex + ".vert"));
    attach(program.name(), GL_FRAGMENT_SHADER, texts[1], folder_ / (fragment + ".frag"));
    glLinkProgram(program.name());
    GLint linked = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        Log log{};
        glGetProgramInfoLog(program.name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
        throw core::Error("{}.vert with {}.frag: {}", vertex, fragment, log.data());
    }
    assign_bindings(program.name());
    return program;
}

void Shaders::reload() {
    try {
        Sources fresh = read();
        decltype(programs_) rebuilt;
        for (const auto& [key, program] : programs_) {
            if (texts_of(key, fresh) != texts_of(key, sources_)) {
                rebuilt.emplace(key, build(key, fresh));
            }
        }
        rebuilt.merge(programs_);
        programs_ = std::move(rebuilt);
        sources_ = std::move(fresh);
        fault_.clear();
    } catch (const core::Error& error) {
        fault_ = error.what();
    }
}

unsigned Shaders::use(std::string_view vertex, std::string_view fragment, std::string_view defined) {
    auto found = programs_.find(std::tuple(vertex, fragment, defined));
    if (found == programs_.end()) {
        const Key key(vertex, fragment, defined);
        try {
            found = programs_.emplace(key, build(key, sources_)).first;
        } catch (const core::Error& error) {
            fault_ = error.what();
            found = programs_.emplace(key, build(key, first_)).first;
        }
    }
    glUseProgram(found->second.name());
    return found->second.name();
}

} // namespace xylos::render
