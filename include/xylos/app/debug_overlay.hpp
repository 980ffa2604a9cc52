#pragma once

#include "xylos/app/game.hpp"

namespace xylos::app {

/// Timings, draw calls and collision shapes, and a freeze in which time goes by single ticks.
class DebugOverlay {
public:
    void press(platform::DebugKey key, Game& game);
    bool frozen() const { return frozen_; }

    /// Of the last frame, in milliseconds.
    void note(float updating, float drawing, float whole, const render::Counts& counts);
    void draw(const Game& game, states::Picture& picture) const;

private:
    bool shown_ = false;
    bool frozen_ = false;
    /// Updating, drawing and the whole frame, smoothed.
    Vec3 milliseconds_{0};
    render::Counts counts_;
};

} // namespace xylos::app
