#include "xylos/platform/window.hpp"

#include "xylos/core/error.hpp"

#include <SDL.h>

#include <utility>

namespace xylos::platform {
namespace {

std::uint32_t video_for(Window::Kind kind) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // The desktop entry is found by this name.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "xylos", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "xylos", 0);
    if (kind == Window::Kind::OffScreen) {
        // SDL would turn Ctrl-C into an event, which nobody asks for here.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // Windows has OpenGL only in a window, and there it is a hidden one.
        if (std::string_view(SDL_GetPlatform()) != "Windows") {
            SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        }
    }
    return SDL_INIT_VIDEO;
}

SDL_Window* open_window(Window::Kind kind, glm::ivec2 size) {
    // With no display SDL falls back on drawing off screen, where nobody could play.
    const bool asked_for = kind == Window::Kind::OffScreen || SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
    if (!asked_for && std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
        throw core::Error("there is no display to open a window on; 'xylos run' plays a plan without one");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window* window = SDL_CreateWindow("Xylos", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                              (kind == Window::Kind::OffScreen ? SDL_WINDOW_HIDDEN : 0));
    return window != nullptr ? window : throw core::Error("Xylos needs a window with OpenGL 3.3: {}", SDL_GetError());
}

/// What the driver gives when it is asked for nothing in particular.
std::string oldest_gl_version(SDL_Window* window) {
    SDL_GL_ResetAttributes();
    const std::unique_ptr<void, void (*)(void*)> context(SDL_GL_CreateContext(window), SDL_GL_DeleteContext);
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    constexpr unsigned version = 0x1F02;
    return context && get_string != nullptr && get_string(version) != nullptr ? get_string(version) : "none";
}

Path take_path(char* text, std::string_view what) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
    return owned ? core::path_from(text) : throw core::Error("cannot find {}: {}", what, SDL_GetError());
}

} // namespace

Subsystems::Subsystems(std::uint32_t flags) : flags_(flags) {
    if (SDL_InitSubSystem(flags) != 0) {
        throw core::Error("cannot start SDL: {}", SDL_GetError());
    }
}

Subsystems::~Subsystems() {
    SDL_QuitSubSystem(flags_);
}

Window::Window(Kind kind, glm::ivec2 size)
    : video_(video_for(kind)), window_(open_window(kind, size), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
    if (!context_) {
        const std::string cause = SDL_GetError();
        throw core::Error("Xylos needs OpenGL 3.3, and found {}. The graphics driver says: {}",
                          oldest_gl_version(window_.get()), cause);
    }
    SDL_GL_SetSwapInterval(1);
    // An input method would swallow the keys that move Xylos.
    SDL_StopTextInput();
}

void* Window::find_gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

glm::ivec2 Window::size() const {
    glm::ivec2 size(0);
    if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0) {
        SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    }
    return size;
}

float Window::pixels_per_point() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return width > 0 ? static_cast<float>(size().x) / static_cast<float>(width) : 1;
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

void Window::set_full_screen(bool full) {
    if (full != ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0)) {
        SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::set_size(glm::ivec2 size) {
    if (std::exchange(asked_size_, size) != size) {
        SDL_Rect room{0, 0, size.x, size.y};
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &room);
        SDL_SetWindowSize(window_.get(), std::min(size.x, room.w), std::min(size.y, room.h));
        SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

void Window::set_icon(const core::Image& image) {
    std::vector<std::uint8_t> pixels = image.rgba;
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), image.width, image.height, 32,
                                                              4 * image.width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window_.get(), surface);
    SDL_FreeSurface(surface);
}

void Window::capture_mouse(bool captured) {
    const bool focused = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
    SDL_SetRelativeMouseMode(captured && focused ? SDL_TRUE : SDL_FALSE);
}

std::vector<std::string> preferred_languages() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> languages;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        languages.emplace_back(locale->language);
    }
    return languages;
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Xylos", message.c_str(), nullptr);
}

core::DataFolder data_folder() {
    return {take_path(SDL_GetBasePath(), "the game's own folder") / "data"};
}

Path user_folder() {
    return take_path(SDL_GetPrefPath("", "Xylos"), "a folder for the settings");
}

} // namespace xylos::platform
