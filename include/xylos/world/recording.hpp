#pragma once

#include "xylos/time/track.hpp"
#include "xylos/world/pose.hpp"

#include <vector>

namespace xylos::world {

/// The use of a lever, an anchor or a crate.
struct Deed {
    Tick tick{};
    ObjectId object = nobody;
    int setting = 0;
};

/// A stretch of standing on a button, for the time bar.
struct Press {
    Tick from{};
    Tick to{};
    ObjectId button = nobody;
};

/// What one self did over a span of ticks. Xylos always has one; a rewind hands the end of it to an echo.
struct Recording {
    time::Track<Pose> poses;
    std::vector<Deed> deeds;
    std::vector<Press> presses;
    /// For an echo: the number that it wears, and which of the world's Echo objects plays it.
    int number = 0;
    std::size_t actor = 0;

    Tick begin() const { return poses.first(); }
    Tick end() const { return poses.last(); }
    bool spans(Tick tick) const { return tick >= begin() && tick <= end(); }
    std::size_t bytes() const;

    void note_press(Tick tick, ObjectId button);
    /// Keeps only that span. What was done at its first tick belongs to the self that it steps out of.
    void keep(Tick from, Tick to);
    /// Takes over the part of `earlier` from `from` up to its own beginning.
    void extend_back(Recording earlier, Tick from);
};

} // namespace xylos::world
