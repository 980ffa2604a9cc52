#pragma once

#include "outing.hpp"

namespace xylos::states {

/// Saves the adventure at each prize and story step, and keeps the records of puzzles.
class Chronicle {
public:
    Chronicle(Services& services, Outing& outing, const world::World& world);

    /// Call it with each event, and then `keep` once no interlude is waiting.
    void note(const world::Event& event);
    /// Returns whether it saved. Throws an Error when saving begins to fail, and goes on trying at each later step.
    bool keep(const std::string& goal);
    /// For when he leaves the game.
    void close() { progress_is_due_ = true; }

private:
    Services& services_;
    Outing& outing_;
    const world::World& world_;
    story::Records records_;
    int seconds_before_ = 0;
    bool progress_is_due_ = false;
    bool records_are_due_ = false;
    bool failing_ = false;
    /// Where the adventure goes on, once a script has sent him to another level.
    std::optional<world::Event> journey_;
};

} // namespace xylos::states
