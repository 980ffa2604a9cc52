#pragma once

#include "xylos/states/services.hpp"
#include "xylos/states/state.hpp"

/// The ways into the game. Each begins with a Loading screen, which throws an Error from its update if it fails.
namespace xylos::states {

/// The title first tells of any `trouble` that led back to it.
std::unique_ptr<State> open_title(Services& services, Stack& stack, const std::string& trouble = {});
std::unique_ptr<State> open_level(Services& services, Stack& stack, const Path& file);

/// Shows a message over whatever is there.
std::unique_ptr<State> notice(Services& services, Stack& stack, std::string message);

/// The same, for one that depends on the machine rather than on the game.
std::unique_ptr<State> aside(Services& services, Stack& stack, std::string message);

constexpr std::string_view loading_screen = "loading";

} // namespace xylos::states
