#include "xylos/world/recording.hpp"

#include <algorithm>

namespace xylos::world {

std::size_t Recording::bytes() const {
    return sizeof(Recording) + poses.bytes() + deeds.capacity() * sizeof(Deed) + presses.capacity() * sizeof(Press);
}

void Recording::note_press(Tick tick, ObjectId button) {
    for (auto press = presses.rbegin(); press != presses.rend() && press->to >= tick - 1; ++press) {
        if (press->button == button) {
            press->to = tick;
            return;
        }
    }
    presses.push_back({tick, tick, button});
}

void Recording::keep(Tick from, Tick to) {
    poses.keep(from, to);
    std::erase_if(deeds, [&](const Deed& deed) { return deed.tick <= from || deed.tick > to; });
    std::erase_if(presses, [&](const Press& press) { return press.to < from || press.from > to; });
    for (Press& press : presses) {
        press = {std::max(press.from, from), std::min(press.to, to), press.button};
    }
}

void Recording::extend_back(Recording earlier, Tick from) {
    earlier.keep(from, begin());
    deeds.insert(deeds.begin(), earlier.deeds.begin(), earlier.deeds.end());
    presses.insert(presses.begin(), earlier.presses.begin(), earlier.presses.end());
    poses.extend_back(std::move(earlier.poses));
}

} // namespace xylos::world
