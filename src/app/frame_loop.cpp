#include "xylos/app/frame_loop.hpp"

#include "xylos/core/error.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>
#include <thread>

namespace xylos::app {
namespace {

/// After a longer stall the game just goes on, with no burst of catching up.
constexpr float longest_frame = 0.1F;
/// For when nothing else makes a frame wait.
constexpr std::chrono::microseconds shortest_frame{4000};
constexpr std::chrono::microseconds hidden_frame{30000};
constexpr std::size_t frames_measured = 40;
/// Milliseconds on the low preset that leave room for the high one, and for the medium.
constexpr float room_for_high = 4;
constexpr float room_for_medium = 12;

template <class Duration>
float milliseconds(Duration span) {
    return std::chrono::duration<float, std::milli>(span).count();
}

} // namespace

FrameLoop::FrameLoop(Game& game) : game_(game), devices_(game.services().words.bindings) {
    game.services().rumble = [this](float strength) {
        if (game_.services().settings.rumble != 0) {
            devices_.rumble(strength, 0.06F + 0.25F * strength);
        }
    };
}

int FrameLoop::run() {
    int frames = 0;
    Clock::time_point before = Clock::now();
    for (Clock::time_point now = before; frame(milliseconds(now - before) / 1000); now = Clock::now()) {
        before = now;
        ++frames;
        const auto cap = game_.services().settings.frames_a_second();
        const auto least = cap ? std::chrono::microseconds(1'000'000 / *cap) : shortest_frame;
        std::this_thread::sleep_until(now +
                                      (game_.display().window().size().y > 0 ? least : std::max(least, hidden_frame)));
    }
    return frames;
}

void FrameLoop::update() {
    states::Services& services = game_.services();
    platform::Window& window = game_.display().window();
    devices_.bind(services.settings.bindings, services.settings.swap_sticks != 0);
    platform::Hands hands = devices_.take(static_cast<float>(services.settings.dead_zone) / 100);
    if (hands.pointer) {
        const Vec2 cursor =
            (*hands.pointer * window.pixels_per_point() - Vec2(window.size()) / 2.0F) / ui::canvas_scale(window.size());
        hands.input.cursor_x = static_cast<std::int16_t>(std::clamp(cursor.x, -9999.0F, 9999.0F));
        // The very middle would read as no pointer at all.
        hands.input.cursor_y = static_cast<std::int16_t>(static_cast<int>(std::clamp(cursor.y, -9999.0F, 9999.0F)) | 1);
    }
    services.words.device = devices_.last_used();
    if (services.sounds) {
        services.sounds->volumes = {static_cast<float>(services.settings.music_volume) / 100,
                                    static_cast<float>(services.settings.effects_volume) / 100,
                                    static_cast<float>(services.settings.voice_volume) / 100};
    }
    game_.update(hands);
    hurrying_ =
        hands.input.holds(world::Action::FastForward) && game_.screen() == "play" && !game_.world()->rewinding();
}

bool FrameLoop::frame(float seconds) {
    const Clock::time_point began = Clock::now();
    if (!devices_.poll()) {
        game_.stack().close();
        return false;
    }
    for (const platform::DebugKey key : devices_.take_debug_keys()) {
        debug_.press(key, game_);
    }
    const int percent = game_.screen() == "play" ? game_.services().settings.game_speed : 100;
    const int rate = ticks_per_second * percent / 100 * (hurrying_ ? world::tuning::fast_forward_updates : 1);
    owed_ += std::min(seconds, longest_frame) * static_cast<float>(rate);
    for (; owed_ >= 1 && !game_.over(); owed_ -= 1) {
        debug_.frozen() ? void(devices_.take(1)) : update();
    }
    if (game_.over()) {
        return false;
    }
    platform::Window& window = game_.display().window();
    window.set_full_screen(game_.services().settings.full_screen != 0);
    if (game_.launch().sized_by_settings) {
        window.set_size(game_.services().settings.window_points());
    }
    window.capture_mouse(game_.screen() == "play" && !game_.driven());
    if (window.size().x > 0 && window.size().y > 0) {
        draw(began, seconds);
    }
    return true;
}

void FrameLoop::draw(Clock::time_point began, float seconds) {
    Display& display = game_.display();
    display.watch_shaders();
    const Clock::time_point updated = Clock::now();
    const render::Counts counts = display.draw(game_.stack(), debug_.frozen() ? 1 : owed_, game_.quality(),
                                               render::Target::window(display.window().size()),
                                               [this](states::Picture& picture) { debug_.draw(game_, picture); });
    render::finish_drawing();
    const float drawing = milliseconds(Clock::now() - updated);
    debug_.note(milliseconds(updated - began), drawing, seconds * 1000, counts);
    display.window().present();
    if (game_.services().settings.quality == 0 && game_.screen() != states::loading_screen &&
        game_.screen() != "picture") {
        measure(drawing);
    }
}

void FrameLoop::measure(float milliseconds) {
    samples_.push_back(milliseconds);
    if (samples_.size() < frames_measured) {
        return;
    }
    std::ranges::sort(samples_);
    const float usual = std::exchange(samples_, {})[frames_measured / 2];
    states::Services& services = game_.services();
    services.settings.quality = 1 + (usual < room_for_medium ? 1 : 0) + (usual < room_for_high ? 1 : 0);
    try {
        services.settings_changed();
    } catch (const core::Error& error) {
        services.warn(error.what());
    }
}

} // namespace xylos::app
