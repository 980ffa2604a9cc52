#pragma once

#include "xylos/world/echo.hpp"

#include <memory>

namespace xylos::world {

/// All the echoes: who steps out of whom, and what rewinds, deaths and Dismiss do to their recordings.
///
/// No parentage is stored. A rewind that passes an echo's beginning makes a newer echo that spans it, so an
/// echo's source is always the next newer one that began before it, and Xylos if there is none.
class Cast {
public:
    /// Echoes take their ids from this spawn's onward.
    explicit Cast(const Spawn& first);

    /// Oldest first, including those that have ended and those yet to begin.
    std::span<Echo* const> echoes() const { return playing_; }
    /// How many are unbroken and have not ended. Energy is priced by this.
    int unfinished() const;
    /// The last tick of the last of those, or the tick before now if the last has just broken.
    std::optional<Tick> playback_end() const;
    /// Whether a recording ended with the last tick, and none goes on.
    bool has_just_ended() const;
    /// Whether what is left of an unbroken echo's recording holds or uses the object.
    bool claims(ObjectId object) const;
    bool carries(ObjectId object) const;
    bool owns(std::size_t word) const;
    void add_selves(std::vector<Self>& selves) const;

    void tick();
    void shatter(ObjectId echo, Mishap mishap, ObjectId cause);

    /// Hands what Xylos did after now to a new echo.
    void make_echo();
    /// Forgets what Xylos did after now, but for the part that leads up to an echo's beginning.
    void discard_own_future();
    /// Returns whether there was one to dismiss.
    bool dismiss_newest();
    void end_all();
    /// Frees what no rewind can reach.
    void forget_before(Tick oldest);

    /// Matches Echo objects to the recordings, after those have changed.
    void recast();
    /// After time has jumped.
    void refresh();

private:
    bool is_unfinished(const Echo& echo) const;

    World& world_;
    Spawn first_;
    std::vector<std::unique_ptr<Echo>> actors_;
    std::vector<Echo*> playing_;
};

} // namespace xylos::world
