#pragma once

#include "xylos/world/input.hpp"

namespace xylos::world {

class World;

/// Turns the holding of Rewind into ticks to scrub: at normal speed at first, then faster and faster, with a pause
/// where Xylos entered the puzzle.
class RewindDial {
public:
    /// Sets the input's `scrub` for the coming update.
    void turn(Input& input, const World& world);
    /// The next step back of a rewind that has been held this long, with no pause.
    int step();
    /// Whether the last turn arrived at the entrance.
    bool clicked() const { return pause_ > 0 && held_ == 0; }

private:
    int held_ = 0;
    int pause_ = 0;
    bool forward_ = false;
    float owed_ = 0;
};

} // namespace xylos::world
