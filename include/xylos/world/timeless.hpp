#pragma once

#include "xylos/world/facts.hpp"
#include "xylos/world/recording.hpp"

#include <bitset>

namespace xylos::world {

/// The figures of the report.
struct Tally {
    int ticks = 0;
    int deaths = 0;
    int echoes_made = 0;
    int echoes_broken = 0;
    int seeds_eaten = 0;
    int seeds_planted = 0;
    /// From bushes, which never run out.
    int seeds_picked = 0;
    /// How often Xylos has been put somewhere else, and how many steps the story has taken.
    int arrivals = 0;
    int story_steps = 0;
};

/// Why time is not running forward.
struct Rewind {
    enum class Mode : std::uint8_t { None, Held, Rescue };
    /// What stops a held rewind from going further.
    enum class Halt : std::uint8_t { None, Oldest, Wall, Energy };

    Mode mode = Mode::None;
    Halt halt = Halt::None;
    /// When Rewind was pressed.
    float energy = 0;
    int echoes = 0;
    /// Where a rescue is going, if anywhere was safe, and the updates that it has left.
    std::optional<Tick> refuge;
    int updates_left = 0;
};

/// The counts as they stood when Xylos began on a puzzle.
struct Attempt {
    std::size_t puzzle = 0;
    int ticks = 0;
    int echoes_made = 0;
};

/// A puzzle has been won, and Kron is about to bring Xylos back to its gate.
struct Homing {
    ObjectId prize = nobody;
    int ticks = 0;
};

/// All that is outside time, and so never rewound.
struct Timeless {
    float energy = tuning::full_energy;
    int seeds = 0;
    Gadget gadget = Gadget::Deme;
    /// Those that he has, by Gadget. Empty hands are always among them.
    std::bitset<gadget_names.size()> gadgets{0b1111};
    Facts facts;
    /// Where he last arrived, which serves as the entrance outside any puzzle.
    std::optional<core::Frame> haven;
    Attempt attempt;
    Homing homing;
    /// A word for each seed, key, pick-up and timeless lever.
    std::vector<std::int32_t> marks;
    /// Oldest first.
    std::vector<Recording> echoes;
    Recording own;
    Tick wall{};
    /// When Xylos was last put somewhere else.
    Tick arrived_at{};
    Rewind rewind;
    Tally tally;
    /// For how many ticks Dismiss and Eat have been held.
    int dismissing = 0;
    int eating = 0;
    /// Whether the script has yet to hear of the newest echo.
    bool echo_is_news = false;
};

} // namespace xylos::world
