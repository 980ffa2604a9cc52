#pragma once

#include "xylos/world/pose.hpp"

#include <array>
#include <string>
#include <vector>

namespace xylos::world {

/// Why an echo broke, or Xylos died.
enum class Mishap : std::uint32_t {
    None,
    Blocked,
    GroundGone,
    OutOfReach,
    Orphaned,
    Pit,
    Hazard,
    Water,
    Blight,
    Guard
};

/// Something that happened in the last update, for whoever shows the world or makes its sounds.
struct Event {
    enum class Type : std::uint8_t {
        Switched,
        SeedTaken,
        SeedEaten,
        BookTaken,
        PlaceFound,
        /// Xylos has been put somewhere else.
        Arrived,
        KeyTaken,
        EnergyTaken,
        Sprouted,
        Toppled,
        PuzzleEntered,
        PuzzleWon,
        PuzzleRestarted,
        EchoMade,
        EchoBroke,
        EchoEnded,
        Died,
        RewindStart,
        RewindStop,
        EndOfPlayback,
        Wall,
        /// Something is said while play goes on. `text` is a string table's key, or the words themselves.
        Remark,
        StoryStep,
        /// Play goes on in the level whose file is `text`, at the node `detail`.
        Journey,
        Finished,
        ScriptError,
    };

    Type type{};
    Vec3 position{0};
    /// Who did it, and what caused a mishap.
    ObjectId subject = nobody;
    ObjectId cause = nobody;
    Mishap mishap = Mishap::None;
    std::string text;
    /// For a Remark, the speaker, and the figure whose face they have. With neither, it is Kron.
    std::string detail;
    std::string_view face;
};

} // namespace xylos::world
