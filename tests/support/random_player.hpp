#pragma once

#include "xylos/core/random.hpp"
#include "xylos/world/world.hpp"

#include <deque>

namespace xylos::test {

/// Plays like a restless child: makes for whatever is near, presses everything, and rewinds at the worst moments.
class RandomPlayer {
public:
    /// `rewinds` is how many a minute he begins on a whim.
    RandomPlayer(const world::World& world, std::uint32_t seed, float rewinds = 12)
        : world_(world), random_(seed), rewind_odds_(rewinds / 3600) {}

    world::Input next();

private:
    void choose_goal();
    void queue_rewind(int ticks);
    void queue_whim();

    const world::World& world_;
    core::Random random_;
    float rewind_odds_;
    std::deque<world::Input> queued_;
    Vec3 goal_{0};
    int patience_ = 0;
    int jumping_ = 0;
};

} // namespace xylos::test
