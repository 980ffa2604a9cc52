#pragma once

#include "live_level.hpp"
#include "outing.hpp"

#include <future>

namespace xylos::states {

/// Loads a level again, on another thread, each time that its files change.
class Reloader {
public:
    Reloader(Services& services, const Outing& outing) : services_(services), outing_(outing) {}

    /// The new level, once there is a sound one. Call it at each update.
    std::unique_ptr<LiveLevel> poll();
    /// Says for a while that this level has just been loaded again, with its warnings.
    void announce(const LiveLevel& level);
    const ui::Report& report() const { return report_; }

private:
    /// With the level's folder left out of each path.
    std::string shortened(std::string findings) const;

    Services& services_;
    const Outing& outing_;
    ui::Report report_;
    int updates_shown_ = 0;
    std::future<std::unique_ptr<LiveLevel>> loading_;
};

} // namespace xylos::states
