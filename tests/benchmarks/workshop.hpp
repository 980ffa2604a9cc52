#pragma once

#include "support/played.hpp"

namespace xylos::test {

/// A level of machines that never stop and parts that mostly rest, in which Xylos and his echoes wander.
class Workshop {
public:
    Workshop(int moving, int resting);

    world::World& world() { return played_.world(); }
    /// Plays that long so many times over, and makes an echo of each. Time is then back at the start.
    void add_echoes(int count, int ticks);
    /// Runs, jumps and stands about, with a stick that sweeps as a thumb moves it. `each` is called after each tick.
    void wander(int ticks, std::uint32_t seed, const std::function<void()>& each = {});

private:
    Played played_;
};

} // namespace xylos::test
