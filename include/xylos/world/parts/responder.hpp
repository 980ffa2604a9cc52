#pragma once

#include "xylos/world/parts/control.hpp"

namespace xylos::world {

/// What buttons and levers drive: fields, lifts, bridges and platforms.
class ButtonResponder : public DynamicObject {
public:
    explicit ButtonResponder(const Spawn& spawn) : DynamicObject(spawn), order_(store().add<Order>()) {}

    Phase phase() const override { return Phase::Machines; }
    void connect() override;
    /// What a script has ordered, or else whether every link holds, or with `_any` one of them.
    bool active() const;
    bool is_on() const override { return active(); }
    bool drive(std::optional<bool> on) override;
    void restart() override { store().erase(order_); }

protected:
    virtual bool active_with_no_links() const { return false; }
    /// Nothing crushes: whether a self or a crate forbids its body to become `next`. `rise` is how far that would
    /// lift its riders, for a machine that carries any.
    bool is_obstructed(const collision::Box& next, std::optional<float> rise = std::nullopt) const;
    /// A rimmed deck in its colour, with its symbol on top.
    void show_deck(const collision::Box& box, Look& look) const;
    /// A dotted line that shows where it goes.
    void show_route(Vec3 from, Vec3 to, Look& look) const;

private:
    struct Order {
        Flag on = 0;
    };

    bool has_headroom(const collision::Capsule& capsule, float rise) const;

    time::Slot<Order> order_;

    std::vector<const Control*> controls_;
    bool any_ = false;
};

/// How far a field or a bridge has opened, in ticks, and whether a latch holds it.
struct OpeningState {
    std::int32_t open = 0;
    Flag latched = 0;

    /// One tick on toward open or shut.
    OpeningState driven(bool active, bool latches, int full) const {
        const bool opening = active || latched != 0;
        return {glm::clamp(open + (opening ? 1 : -1), 0, full), opening && latches ? 1U : 0U};
    }
};

} // namespace xylos::world
