#pragma once

#include "xylos/core/files.hpp"
#include "xylos/world/world.hpp"

#include <set>

namespace xylos::story {

/// How far a player has come: all that goes with Xylos from level to level, and into a save.
struct Progress {
    /// The file of the level that he is in, within its folder.
    std::string level;
    /// Where he goes on from: a place, or else the node of that name, or else the level's start.
    std::optional<core::Frame> place;
    std::string node;
    int seeds = 0;
    std::bitset<world::gadget_names.size()> gadgets{1};
    world::Gadget in_hand = world::Gadget::None;
    world::Facts facts;
    /// The prizes taken, waystones found and lasting trees, of every level.
    std::set<std::string> kept;
    /// These two only describe a save: the time played, and the goal.
    int seconds = 0;
    std::string goal;
    /// Rises with each save to any slot, so that Continue finds the last.
    int serial = 0;

    /// Takes in what has happened in a level.
    void capture(const world::World& world);
    /// Puts a level that has just been loaded as this says. A place or a node that it lacks gives its start.
    void apply(world::World& world) const;
    /// How many seeds and books of puzzles have been taken.
    int prizes() const;

    std::string to_xml() const;
    /// Throws an Error that names the line and the cause.
    static Progress from_xml(const Path& file, std::string_view text);

    bool operator==(const Progress&) const = default;
};

/// The best that has been done on each puzzle that has been found, by the name of its file.
struct Records {
    struct Best {
        std::optional<int> ticks;
        std::optional<int> echoes;
        bool operator==(const Best&) const = default;
    };
    std::map<std::string, Best> puzzles;

    /// Notes that Xylos is in his present puzzle, and if he has just `won` it, how well.
    void note(const world::World& world, std::size_t puzzle, bool won);

    std::string to_xml() const;
    static Records from_xml(const Path& file, std::string_view text);

    bool operator==(const Records&) const = default;
};

} // namespace xylos::story
