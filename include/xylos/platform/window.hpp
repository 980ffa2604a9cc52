#pragma once

#include "xylos/core/files.hpp"
#include "xylos/core/image.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <memory>

struct SDL_Window;

namespace xylos::platform {

/// Keeps some of SDL's subsystems started. Throws an Error that gives the cause.
class Subsystems {
public:
    explicit Subsystems(std::uint32_t flags);
    Subsystems(const Subsystems&) = delete;
    Subsystems& operator=(const Subsystems&) = delete;
    ~Subsystems();

private:
    std::uint32_t flags_;
};

/// A window with a current OpenGL 3.3 context.
class Window {
public:
    /// One that is off screen needs no display, and has nothing to draw on but pictures in memory.
    enum class Kind : std::uint8_t { OnScreen, OffScreen };

    /// Throws an Error that says what is needed and what was found.
    Window(Kind kind, glm::ivec2 size);

    static void* find_gl_function(const char* name);
    /// In pixels, and zero while nobody can see it.
    glm::ivec2 size() const;
    /// The pointer is placed in other units on a scaled desktop.
    float pixels_per_point() const;
    void present();

    void set_full_screen(bool full);
    /// In points, and no larger than the desktop. It acts only when asked for another size than the last time, so
    /// the player can still drag the window's edge.
    void set_size(glm::ivec2 size);
    void set_icon(const core::Image& image);
    /// Hides the pointer and keeps it in the window, so that the mouse turns the camera.
    void capture_mouse(bool captured);

private:
    Subsystems video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
    glm::ivec2 asked_size_{0};
};

/// As the system lists them, such as "nl".
std::vector<std::string> preferred_languages();
/// For a player who has no console. It does nothing if there is no display either.
void show_error_box(const std::string& message);

/// Beside the executable, wherever it was started from.
core::DataFolder data_folder();
/// Where this user's settings are kept. Throws an Error if there is nowhere.
Path user_folder();

} // namespace xylos::platform
