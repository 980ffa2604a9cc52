#include "xylos/app/display.hpp"

namespace xylos::app {
namespace {

render::Shaders load_gl_and_shaders(const core::DataFolder& data) {
    render::load_gl(platform::Window::find_gl_function);
    return render::Shaders(data.shaders());
}

} // namespace

Display::Display(platform::Window::Kind kind, glm::ivec2 size, const core::DataFolder& data)
    : window_(kind, size), shaders_(load_gl_and_shaders(data)), renderer_(shaders_), canvas_(data, shaders_) {
    for (const Path& file : shaders_.files()) {
        shader_files_.add(file);
    }
}

void Display::watch_shaders() {
    if (shader_files_.poll()) {
        shaders_.reload();
    }
}

render::Counts Display::draw(const states::Stack& stack, float blend, render::Quality quality,
                             const render::Target& target, const std::function<void(states::Picture&)>& last) {
    canvas_.begin(target.size());
    states::Picture picture{canvas_, blend};
    stack.draw(picture);
    if (!shaders_.fault().empty()) {
        picture.report = {"GLSL", shaders_.fault()};
    }
    if (last) {
        last(picture);
    }
    picture.report.draw(canvas_);
    const render::Counts counts = picture.scene != nullptr
                                      ? renderer_.draw(*picture.scene, picture.camera, target, target.whole(), quality)
                                      : render::Counts{};
    canvas_.finish(target);
    return counts;
}

} // namespace xylos::app
