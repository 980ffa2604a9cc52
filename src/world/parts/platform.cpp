#include "xylos/world/parts/platform.hpp"

#include "xylos/world/parts/lift.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {

Platform::Platform(const Spawn& spawn) : Stateful(spawn), timetable_{{0, Vec3(0)}}, once_(node().has("once")) {
    std::vector<std::size_t> route = node().partners;
    if (node().has("loop")) {
        route.push_back(route.front());
    } else if (!once_) {
        route.insert(route.end(), std::next(node().partners.rbegin()), node().partners.rend());
    }
    const int pause = ticks_in(node().property("pause", 0));
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Stop from = timetable_.back();
        const Vec3 to = world().level().nodes[route[i]].frame.origin - node().frame.origin;
        timetable_.push_back({from.tick + pause, from.offset});
        timetable_.push_back({from.tick + pause + travel_ticks(node(), glm::distance(from.offset, to)), to});
        world().extend_down_to(node().box.moved(to).bounds().low.y);
    }
    // A rider wakes one that is waiting to set off.
    world().sense(id(), once_ ? node().box.bounds().grown(0.1F) : core::Bounds{});
}

Vec3 Platform::offset(int progress) const {
    const auto next = std::ranges::upper_bound(timetable_, progress, {}, &Stop::tick);
    const Stop& last = *std::prev(next);
    if (next == timetable_.end()) {
        return last.offset;
    }
    const float along = static_cast<float>(progress - last.tick) / static_cast<float>(next->tick - last.tick);
    return last.offset + (next->offset - last.offset) * along;
}

bool Platform::tick() {
    const int now = state().progress;
    const int end = timetable_.back().tick;
    const auto rides = [&](const Self& self) { return self.pose.ground == id(); };
    if (!active() || now == end || (once_ && now == 0 && std::ranges::none_of(world().selves(), rides))) {
        return false;
    }
    const int next = once_ ? now + 1 : (now + 1) % end;
    const Vec3 to = offset(next);
    return is_obstructed(node().box.moved(to), (to - offset(now)).y) || set({next});
}

void Platform::show_fixed(Look& look) const {
    const std::size_t legs = node().partners.size() - (node().has("loop") ? 0 : 1);
    for (std::size_t leg = 0; leg < legs; ++leg) {
        show_route(node().box.centre + timetable_[2 * leg].offset, node().box.centre + timetable_[2 * leg + 2].offset,
                   look);
    }
}

} // namespace xylos::world
