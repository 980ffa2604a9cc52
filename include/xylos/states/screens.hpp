#pragma once

#include "xylos/states/services.hpp"
#include "xylos/states/state.hpp"

/// The ways into the game. Each begins with a Loading screen, which throws an Error from its update if it fails.
namespace xylos::states {

std::unique_ptr<State> open_title(Services& services, Stack& stack);

/// One of a `series` of levels offers the next when it is won.
std::unique_ptr<State> open_level(Services& services, Stack& stack, const Path& file, std::vector<Path> series = {});

/// Shows a message over whatever is there.
std::unique_ptr<State> notice(Services& services, Stack& stack, std::string message);

constexpr std::string_view loading_screen = "loading";

} // namespace xylos::states
