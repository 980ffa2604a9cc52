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

/// One camera move of a cutscene, with what is said and done during it.
struct Shot {
    static constexpr auto acts = std::to_array<std::string_view>(
        {"idle", "run", "jump", "fall", "land", "swim", "carry", "carry_run", "use", "cheer", "dig", "surprise"});
    Vec3 from{0};
    Vec3 to{0};
    Vec3 look_from{0};
    Vec3 look_to{0};
    float seconds = 3;
    std::string speaker;
    std::string line;
    /// One of `acts`, which are Xylos's clips, or none.
    std::string act;
    bool with_kron = true;
};

/// Something that happened in the last update, for whoever shows the world or makes its sounds.
struct Event {
    enum class Type : std::uint8_t {
        Switched,
        SeedTaken,
        SeedEaten,
        KeyTaken,
        EnergyTaken,
        Sprouted,
        /// An `npc` has begun to talk, and `text` is their kind of folk. A Remark in the same update is theirs.
        Spoke,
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
        /// Kron has something to say: `text` is a string table's key, or the words themselves.
        Remark,
        Cutscene,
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
    std::vector<Shot> shots;
};

} // namespace xylos::world
