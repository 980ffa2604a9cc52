#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Ticks the objects that are awake, in a fixed order: by phase, then by id.
class Schedule {
public:
    void add(DynamicObject& object) { order_.push_back(&object); }
    /// Fixes the order, once all are added.
    void close();

    const std::vector<DynamicObject*>& objects() const { return order_; }
    std::size_t awake() const;
    /// Does nothing to an object that has no tick.
    void wake(ObjectId id);
    void wake_all();
    /// An object woken on the way gets this tick if its turn is yet to come.
    void run(Phase first, Phase last);

private:
    std::vector<DynamicObject*> order_;
    /// By id, counted from 1.
    std::vector<std::uint32_t> rank_;
    /// Where each phase begins in the order.
    std::vector<std::size_t> starts_;
    std::vector<std::uint64_t> awake_;
};

} // namespace xylos::world
