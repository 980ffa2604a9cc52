#pragma once

#include "xylos/app/debug_overlay.hpp"

#include <chrono>

namespace xylos::app {

/// Plays a game in its window: devices, then as many updates as the clock calls for, then a picture.
class FrameLoop {
public:
    explicit FrameLoop(Game& game);

    /// Until the window is closed or the player quits. Returns how many frames there were.
    int run();
    /// One frame that stands for so much time. Returns false once the game has ended.
    bool frame(float seconds);

private:
    using Clock = std::chrono::steady_clock;

    void update();
    void draw(Clock::time_point began, float seconds);
    /// While the quality is automatic, chooses it from how long the first frames take on the lowest.
    void measure(float milliseconds);

    Game& game_;
    platform::Devices devices_;
    DebugOverlay debug_;
    /// Updates that the clock has called for and that have not been run.
    float owed_ = 0;
    bool hurrying_ = false;
    std::vector<float> samples_;
};

} // namespace xylos::app
