#pragma once

#include "xylos/time/state_store.hpp"
#include "xylos/world/pose.hpp"

namespace xylos::world {

/// Where Acea has cleared blight, and until when.
class Clearings {
public:
    struct Clearing {
        Vec3 centre{0};
        Tick until{};
    };

    explicit Clearings(time::StateStore& store) : store_(store), pool_(store, capacity) {}

    bool covers(Vec3 point, Tick now) const;
    std::vector<Clearing> open_at(Tick now) const;
    bool owns(std::size_t word) const;

    /// Makes one for each self whose Acea is at work.
    void tick(std::span<const Self> selves, Tick now);
    void restart();

private:
    /// Past this many at once, a new one takes the place of the oldest.
    static constexpr std::size_t capacity = 64;

    time::StateStore& store_;
    time::Pool<Clearing> pool_;
};

} // namespace xylos::world
