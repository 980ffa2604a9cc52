#pragma once

#include "xylos/time/timeline.hpp"

#include <functional>

namespace xylos::time {

/// A point-in-time space container: a tick, and the state of every object at it.
struct Pitsc {
    Tick tick{};
    std::vector<Word> words;

    /// The first word that differs. Words that only one of them has are absent records, so zero.
    std::optional<std::size_t> first_difference(const Pitsc& other) const;
};

enum class Direction : std::int8_t { Backward = -1, Still = 0, Forward = 1 };

/// The story's clock.
struct StoryTime {
    Tick tick{};
    Direction direction = Direction::Forward;
    /// Ticks passed in the last update.
    int speed = 1;
};

enum class TimeEvent : std::uint8_t { RewindStart, RewindStop, EndOfPlayback };

/// Owns the state, its history and the clock, and moves them together.
class TimeManager {
public:
    static constexpr int history_ticks = 5 * 60 * ticks_per_second;

    explicit TimeManager(int span = history_ticks) : timeline_(store_, span) {}

    StateStore& store() { return store_; }
    const StateStore& store() const { return store_; }
    const Timeline& timeline() const { return timeline_; }
    const StoryTime& clock() const { return clock_; }
    Pitsc pitsc() const { return {clock_.tick, {store_.words().begin(), store_.words().end()}}; }
    void listen(std::function<void(TimeEvent)> listener) { listeners_.push_back(std::move(listener)); }

    /// Moves the clock on. What is written from here to `end_tick` is that tick's PITSC.
    void begin_tick();
    void end_tick();

    bool rewinding() const { return rewinding_; }
    /// The tick at which the rewind began.
    Tick origin() const { return timeline_.newest(); }
    void start_rewind();
    /// Goes to a tick between the oldest and the origin, or as near as it can.
    void scrub_to(Tick tick);
    /// Play goes on from here, and later ticks are dropped.
    void stop_rewind();
    /// Goes back to a tick and drops later ones, as if they had never been played.
    void roll_back(Tick tick);

    /// Makes the present state the oldest: no rewind crosses it.
    void raise_wall();
    /// Says how far recordings are still being played back. EndOfPlayback is raised when a tick passes that.
    void set_playback_end(std::optional<Tick> last) { playback_end_ = last; }

private:
    void raise(TimeEvent event) const;

    StateStore store_;
    Timeline timeline_;
    StoryTime clock_;
    bool rewinding_ = false;
    std::optional<Tick> playback_end_;
    std::vector<std::function<void(TimeEvent)>> listeners_;
};

} // namespace xylos::time
