#include "xylos/time/time_manager.hpp"

#include <algorithm>
#include <cstdlib>

namespace xylos::time {

std::optional<std::size_t> Pitsc::first_difference(const Pitsc& other) const {
    for (std::size_t i = 0; i < std::max(words.size(), other.words.size()); ++i) {
        if ((i < words.size() ? words[i] : 0) != (i < other.words.size() ? other.words[i] : 0)) {
            return i;
        }
    }
    return std::nullopt;
}

void TimeManager::begin_tick() {
    clock_ = {.tick = clock_.tick + 1};
}

void TimeManager::end_tick() {
    timeline_.record();
    if (playback_end_ && clock_.tick > *playback_end_) {
        playback_end_.reset();
        raise(TimeEvent::EndOfPlayback);
    }
}

void TimeManager::start_rewind() {
    rewinding_ = true;
    clock_ = {clock_.tick, Direction::Still, 0};
    raise(TimeEvent::RewindStart);
}

void TimeManager::scrub_to(Tick tick) {
    timeline_.seek(tick);
    const int moved = timeline_.now() - clock_.tick;
    clock_ = {timeline_.now(), static_cast<Direction>(std::clamp(moved, -1, 1)), std::abs(moved)};
}

void TimeManager::stop_rewind() {
    roll_back(clock_.tick);
    raise(TimeEvent::RewindStop);
}

void TimeManager::roll_back(Tick tick) {
    timeline_.seek(tick);
    timeline_.cut();
    rewinding_ = false;
    clock_ = {.tick = timeline_.now()};
}

void TimeManager::raise_wall() {
    timeline_.restart();
}

void TimeManager::raise(TimeEvent event) const {
    for (const auto& listener : listeners_) {
        listener(event);
    }
}

} // namespace xylos::time
