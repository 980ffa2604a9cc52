#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace xylos::world {

/// How the world reaches a level's scripts. It is only called during a tick, so what a script changes rewinds.
class ScriptHost {
public:
    enum class Hook : std::uint8_t { Start, Echo, EchoesEnd, Won };

    virtual ~ScriptHost() = default;
    /// Calls a function of the script that answers for the scene.
    virtual void call(std::size_t scene, std::string_view function) = 0;
    /// Calls the script's function for this hook, if it has one.
    virtual void notify(std::size_t scene, Hook hook) = 0;
    /// Puts the variables of a puzzle's scripts as they were when play began.
    virtual void restart(std::size_t puzzle) = 0;
};

} // namespace xylos::world
