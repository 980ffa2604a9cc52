#include "finishing.hpp"

#include "gl_calls.hpp"

namespace xylos::render {

const Target& Finishing::begin(glm::ivec2 size, bool lavish) {
    constexpr int samples = 4;
    constexpr int glow_height = 180;
    lavish_ = lavish;
    if (plain_.size() != size) {
        plain_ = Target::picture(size);
    }
    if (lavish && sampled_.size() != size) {
        sampled_ = Target::picture(size, samples);
        for (Target& glow : glow_) {
            glow = Target::picture({glm::clamp(size.x * glow_height / size.y, 1, 1024), glow_height});
        }
    }
    return lavish ? sampled_ : plain_;
}

void Finishing::blur(const Target& from, const Target& to, Vec2 step, std::string_view defined) {
    to.bind(to.whole());
    const unsigned program = shaders_.use("screen", "blur", defined);
    glUniform2f(glGetUniformLocation(program, "stride"), step.x / static_cast<float>(to.size().x),
                step.y / static_cast<float>(to.size().y));
    bind_texture(Unit::Picture, from.texture());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Finishing::end(const Target& target, const Viewport& viewport) {
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(no_vertices_.name());
    if (lavish_) {
        sampled_.copy_to(plain_);
        blur(plain_, glow_[0], {0.4F, 0.4F}, "GLOW");
        blur(glow_[0], glow_[1], {1.3F, 0});
        blur(glow_[1], glow_[0], {0, 1.3F});
        bind_texture(Unit::Glow, glow_[0].texture());
    }
    target.bind(viewport);
    shaders_.use("screen", "finish", lavish_ ? "GLOW" : "");
    bind_texture(Unit::Picture, plain_.texture());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    bind_texture(Unit::Picture, 0);
    bind_texture(Unit::Glow, 0);
}

} // namespace xylos::render
