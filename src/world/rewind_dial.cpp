#include "xylos/world/rewind_dial.hpp"

#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {

int RewindDial::step() {
    const float hurrying = std::max(0.0F, seconds_in(held_++) - tuning::rewind_steady_seconds);
    owed_ += std::min(tuning::rewind_top_speed, 1 + tuning::rewind_growth * hurrying * hurrying);
    const int ticks = static_cast<int>(owed_);
    owed_ -= static_cast<float>(ticks);
    return ticks;
}

void RewindDial::turn(Input& input, const World& world) {
    const bool forward = input.holds(Action::FastForward);
    if (!input.holds(Action::Rewind) || forward != forward_) {
        *this = {};
        forward_ = forward;
    }
    if (!input.holds(Action::Rewind)) {
        return;
    }
    if (pause_ > 0) {
        held_ = --pause_ > 0 ? 1 : 0;
        return;
    }
    input.scrub = forward ? -step() : step();
    const int to_entrance = world.now() - world.player().entered_at();
    if (to_entrance > 0 && input.scrub >= to_entrance) {
        input.scrub = to_entrance;
        pause_ = tuning::entrance_pause_updates;
        held_ = 0;
    }
}

} // namespace xylos::world
