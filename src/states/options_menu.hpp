#pragma once

#include "xylos/states/screens.hpp"
#include "xylos/ui/menu.hpp"

namespace xylos::states {

ui::MenuItem options_item(Services& services, Stack& stack);
/// Opens the list of what each action is bound to on that device, where any can be changed.
ui::MenuItem bindings_item(Services& services, Stack& stack, platform::Device device);
/// Applies the settings and keeps them, or says why it could not.
void commit_settings(Services& services, Stack& stack);

} // namespace xylos::states
