#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct CrateState {
    enum class Mode : std::uint32_t {
        Solid,
        Carried,
        /// Let go where a self is, so not solid until they have parted.
        Yielding,
    };

    /// The middle of its underside. While it is carried, where its holder stands.
    core::Frame place;
    Mode mode = Mode::Solid;
    float fall_speed = 0;
    ObjectId mover = nobody;
    core::Frame mover_frame;
};

/// Can be carried, put down and stood on. It falls, stacks and rides.
///
/// It does not store who holds it, since a rewind turns Xylos into an echo: its holder is whichever self's pose says
/// so.
class Crate final : public Stateful<CrateState, InteractableObject> {
public:
    explicit Crate(const Spawn& spawn);

    Phase phase() const override { return Phase::Cargo; }
    core::Frame frame() const override;
    std::optional<collision::Box> cargo() const override;
    Vec3 handle() const override { return frame().origin + core::up * (tuning::crate_size / 2); }
    std::optional<int> offer(const Pose& user) const override;
    bool use(Pose& user, int setting) override;
    std::string_view verb() const override;

    bool tick() override;
    void refresh() override;
    void show(Look& look) const override;

private:
    const Self* holder() const;
    collision::Box box_at(const core::Frame& place) const;
    bool meets_a_self(const collision::Box& box) const;
    /// Where it fits in front of someone standing there.
    std::optional<Vec3> room_before(const core::Frame& user) const;
    void let_go(Vec3 foot);
    void ride(CrateState& crate) const;
    /// Returns whether it is still in the air.
    bool fall(CrateState& crate) const;
};

} // namespace xylos::world
