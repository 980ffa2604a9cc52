#include "xylos/ui/time_bar.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/echo.hpp"
#include "xylos/world/world.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::ui {
namespace {

constexpr float half_width = 250;
constexpr float most_height = 130;
/// Lanes are squeezed until they are a line each, and past that only the newest are shown.
constexpr std::size_t most_lanes = 40;
/// An echo's lane stays this long after it has broken.
constexpr int lingering = ticks_in(3);

struct Lane {
    const world::Recording* recording;
    Tick begin;
    Tick end;
    std::optional<Tick> broken_at;
};

std::vector<Lane> lanes_of(const world::World& world) {
    std::vector<Lane> lanes;
    for (const world::Echo* echo : world.cast().echoes()) {
        const world::Recording& recording = echo->recording();
        const auto broken_at = echo->broken() ? std::optional(echo->state().broken_at) : std::nullopt;
        if (world.now() <= std::min(recording.end(), broken_at.value_or(recording.end()) + lingering)) {
            lanes.push_back({&recording, recording.begin(), recording.end(), broken_at});
        }
    }
    // What is being undone is the echo to come.
    if (world.timeless().rewind.mode == world::Rewind::Mode::Held) {
        lanes.push_back({&world.timeless().own, world.now(), world.time().origin(), std::nullopt});
    }
    lanes.erase(lanes.begin(), lanes.end() - static_cast<std::ptrdiff_t>(std::min(lanes.size(), most_lanes)));
    return lanes;
}

Color button_color(const world::World& world, world::ObjectId button) {
    const auto& links = world.object(button).node().links;
    const int channel = links.empty() ? 0 : world.level().nodes[links.front().node].channel;
    return {glm::sqrt(world::channel_color(channel)), 1};
}

} // namespace

bool needs_time_bar(const world::World& world) {
    return !lanes_of(world).empty();
}

float draw_time_bar(Canvas& canvas, const Words& words, const world::World& world, Vec2 foot) {
    const std::vector<Lane> lanes = lanes_of(world);
    Tick first = world.now();
    Tick last = world.now();
    for (const Lane& lane : lanes) {
        first = std::min(first, lane.begin);
        last = std::max(last, lane.end);
    }
    const bool held = world.timeless().rewind.mode == world::Rewind::Mode::Held;
    first = held ? std::min(first, std::max(world.time().timeline().oldest(), last - ticks_in(12))) : first;
    const auto x_of = [&, span = static_cast<float>(std::max(last - first, ticks_in(2)))](Tick tick) {
        return foot.x - half_width + 2 * half_width * std::clamp(static_cast<float>(tick - first) / span, 0.0F, 1.0F);
    };

    const float pitch = std::min(22.0F, most_height / static_cast<float>(std::max<std::size_t>(1, lanes.size())));
    const Rect bar{foot - Vec2(half_width + 46, pitch * static_cast<float>(lanes.size()) + 16),
                   foot + Vec2(half_width + 20, 0)};
    canvas.panel(bar, 18, faded(ink, 0.86F));
    float y = bar.low.y + 8 + pitch / 2;
    for (const Lane& lane : lanes) {
        const auto stretch = [&](Tick from, Tick to, float share) {
            return Rect{{x_of(from), y - pitch * share}, {std::max(x_of(to), x_of(from) + 3), y + pitch * share}};
        };
        const bool to_come = lane.recording == &world.timeless().own;
        canvas.panel(stretch(first, first + time::TimeManager::history_ticks * 2, 0.1F), pitch, faded(dusk, 0.8F));
        canvas.panel(stretch(lane.begin, lane.end, 0.33F), pitch, lane.broken_at ? dusk : (to_come ? white : sky),
                     lane.broken_at ? dusk : (to_come ? sky : teal));
        for (const world::Press& press : lane.recording->presses) {
            if (press.to >= lane.begin && press.from <= lane.broken_at.value_or(lane.end)) {
                const Rect pressed = stretch(std::max(press.from, lane.begin),
                                             std::min(press.to, lane.broken_at.value_or(lane.end)), 0.3F);
                canvas.panel(pressed.grown(pitch * 0.09F), pitch, white);
                canvas.panel(pressed, pitch, button_color(world, press.button));
            }
        }
        if (lane.broken_at) {
            canvas.text(U"×", {x_of(*lane.broken_at), y - 1}, {32, alarm, 0.5F, 2});
        }
        if (pitch > 12) {
            write(canvas, to_come ? "+" : fmt::to_string(lane.recording->number), {bar.low.x + 24, y},
                  {pitch > 18 ? 20.0F : 13.0F, sky, 0.5F});
        }
        y += pitch;
    }

    const float now = x_of(world.now());
    canvas.panel({{now - 3.5F, bar.low.y - 6}, {now + 3.5F, bar.high.y + 2}}, 4, ink);
    canvas.panel({{now - 1.5F, bar.low.y - 4}, {now + 1.5F, bar.high.y}}, 2, gold);
    if (held) {
        const std::string undone = fmt::format("{:.1f}", seconds_in(world.time().origin() - world.now()));
        write(canvas, words("hud.undone", undone), {now, bar.low.y - 24}, {24, white, 0.5F, 3});
    }
    return bar.size().y + (held ? 34.0F : 0);
}

} // namespace xylos::ui
