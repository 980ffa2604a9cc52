#pragma once

#include "xylos/platform/file_watch.hpp"
#include "xylos/platform/window.hpp"
#include "xylos/render/renderer.hpp"
#include "xylos/render/shaders.hpp"
#include "xylos/render/target.hpp"
#include "xylos/states/state.hpp"
#include "xylos/ui/canvas.hpp"

#include <functional>

namespace xylos::app {

/// A window, on the screen or off it, and all that draws in it.
class Display {
public:
    /// Throws an Error that says what is needed and what was found.
    Display(platform::Window::Kind kind, glm::ivec2 size, const core::DataFolder& data);

    platform::Window& window() { return window_; }

    /// Compiles the shaders again if their files have changed.
    void watch_shaders();
    /// `last` may add to the picture after the states have.
    render::Counts draw(const states::Stack& stack, float blend, render::Quality quality, const render::Target& target,
                        const std::function<void(states::Picture&)>& last = {});

private:
    platform::Window window_;
    render::Shaders shaders_;
    render::Renderer renderer_;
    ui::Canvas canvas_;
    platform::FileWatch shader_files_;
};

} // namespace xylos::app
