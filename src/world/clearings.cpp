#include "xylos/world/clearings.hpp"

#include <algorithm>

namespace xylos::world {

bool Clearings::covers(Vec3 point, Tick now) const {
    return std::ranges::any_of(pool_.slots(), [&](time::Slot<Clearing> slot) {
        const Clearing clearing = store_.read(slot);
        return now < clearing.until && glm::distance(point, clearing.centre) <= tuning::acea_range;
    });
}

std::vector<Clearings::Clearing> Clearings::open_at(Tick now) const {
    std::vector<Clearing> open;
    pool_.for_each(store_, [&](time::Record, const Clearing& clearing) {
        if (now < clearing.until) {
            open.push_back(clearing);
        }
    });
    return open;
}

bool Clearings::owns(std::size_t word) const {
    return std::ranges::any_of(pool_.slots(), [&](time::Record record) { return record.holds(word); });
}

void Clearings::tick(std::span<const Self> selves, Tick now) {
    for (const Self& self : selves) {
        const Pose& pose = self.pose;
        if (pose.gadget != Gadget::Acea || pose.working == 0) {
            continue;
        }
        const Clearing made{pose.position, now + tuning::acea_ticks};
        // An echo that steps out at this very tick stands where its source has just made one.
        const bool made_already = std::ranges::any_of(pool_.slots(), [&](time::Slot<Clearing> slot) {
            return store_.read(slot).until == made.until && store_.read(slot).centre == made.centre;
        });
        if (!made_already) {
            const auto until = [&](time::Slot<Clearing> slot) { return store_.read(slot).until; };
            store_.write(*std::ranges::min_element(pool_.slots(), {}, until), made);
        }
    }
}

void Clearings::restart() {
    for (const time::Record record : pool_.slots()) {
        store_.erase(record);
    }
}

} // namespace xylos::world
