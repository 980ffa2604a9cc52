#pragma once

#include "xylos/states/screens.hpp"
#include "xylos/ui/menu.hpp"

namespace xylos::states {

/// The title's items, with the menus that they lead to.
std::vector<ui::MenuItem> title_items(Services& services, Stack& stack);

} // namespace xylos::states
