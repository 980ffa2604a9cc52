#include "xylos/states/state.hpp"

#include <algorithm>

namespace xylos::states {

void Stack::apply_changes() {
    for (Change& change : std::exchange(changes_, {})) {
        for (std::size_t pops = std::min(change.pops, states_.size()); pops > 0; --pops) {
            states_.pop_back();
        }
        if (change.state) {
            states_.push_back(std::move(change.state));
        }
    }
}

const world::World* Stack::world() const {
    const world::World* topmost = nullptr;
    for (const auto& state : states_) {
        topmost = state->world() != nullptr ? state->world() : topmost;
    }
    return topmost;
}

void Stack::update(const world::Input& input) {
    // What lies beneath may have asked to be replaced, and those above it go with it.
    for (const auto& state : states_) {
        if (changes_.empty()) {
            state == states_.back() ? state->update(input) : state->rest();
        }
    }
    apply_changes();
}

void Stack::close() const {
    for (const auto& state : states_) {
        state->close();
    }
}

void Stack::draw(Picture& picture) const {
    const float blend = picture.blend;
    for (const auto& state : states_) {
        picture.on_top = state == states_.back();
        picture.blend = picture.on_top ? blend : 1;
        state->draw(picture);
    }
}

} // namespace xylos::states
