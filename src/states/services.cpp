#include "xylos/states/services.hpp"

#include <algorithm>

namespace xylos::states {

void Services::apply_settings() {
    words.bindings = settings.bindings;
    words.swap_sticks = settings.swap_sticks != 0;
    words.text_scale = static_cast<float>(settings.text_size) / 100;
    std::vector wanted = system_languages;
    wanted.insert(wanted.begin(), settings.language);
    const auto found = std::ranges::find_first_of(wanted, words.languages());
    words.set_language(found != wanted.end() ? *found : "en");
}

} // namespace xylos::states
