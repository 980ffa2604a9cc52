#pragma once

#include "xylos/world/interlude.hpp"

#include <optional>

namespace xylos::world {

/// What a level's script says that the player should know just now.
struct Guidance {
    /// A string table's key or the words themselves, and where it is to be done.
    std::string goal;
    std::optional<Vec3> place;
    /// So many of so many, if there is anything to count.
    int count = 0;
    int total = 0;
    /// "hunger", "thirst" or "sickness", and how much of it is left, from 0 to 1.
    std::string_view need;
    float need_left = 0;
    /// How much colour the land has, from 0 to 1.
    float color = 1;
};

/// How the world reaches a level's scripts. Calls wait for the end of the tick and are part of it, so what a script
/// changes rewinds.
class ScriptHost {
public:
    enum class Hook : std::uint8_t { Start, Echo, EchoesEnd, Won, Solved, Switch, Toppled };

    virtual ~ScriptHost() = default;

    /// Calls the function that a trigger or an `npc` names.
    virtual void call(ObjectId caller) = 0;
    /// Calls the function for this hook, in each script that answers for the scene and has one.
    virtual void notify(std::size_t scene, Hook hook, ObjectId subject) = 0;
    /// Makes the calls that are due, until one has to wait for the player.
    virtual void run() = 0;
    virtual const Interlude* interlude() const = 0;
    /// Goes on from the interlude, with the reply at that place in its list if it had any.
    virtual void answer(std::size_t reply) = 0;
    /// Puts the variables of a puzzle's scripts as they were when play began.
    virtual void restart(std::size_t puzzle) = 0;
    /// Changes nothing. Throws an Error if the script fails.
    virtual Guidance guidance(std::size_t puzzle) = 0;
};

} // namespace xylos::world
