#pragma once

#include "xylos/world/input.hpp"
#include "xylos/world/movement.hpp"
#include "xylos/world/objects.hpp"

namespace xylos::world {

struct PlayerState {
    Motion motion;
    /// The puzzle that he is in, and when he entered it.
    std::uint32_t puzzle = 0;
    Tick entered_at{};
};

/// Xylos: joins his input to movement and to actions.
class Player final : public Stateful<PlayerState> {
public:
    using Stateful::Stateful;

    Pose pose() const { return state().motion.pose; }
    Self self() const { return {id(), false, pose(), before_}; }
    std::size_t puzzle() const { return state().puzzle; }
    Tick entered_at() const { return state().entered_at; }
    /// What Interact would work on, claimed or not.
    const InteractableObject* within_reach() const;

    Phase phase() const override { return Phase::Selves; }
    core::Frame frame() const override { return {pose().position, pose().facing}; }
    /// The input for the coming tick.
    void control(const Input& input) { input_ = input; }
    bool tick() override;
    /// Stands him there, at rest and empty-handed.
    void put_at(const core::Frame& place);
    /// Sends him that high from where he is.
    void throw_up(float height);

private:
    void interact(Pose& pose);
    /// A crate from one puzzle would be a free step in the next, so he cannot carry it out.
    void keep_load_at_home(Motion& motion);
    void use_gadget(Pose& pose);
    /// Returns whether he planted a seed.
    bool plant(const Pose& pose);
    /// How far the ground has carried him since the last tick. It turns him too.
    Vec3 ride(Pose& pose) const;
    std::optional<float> water_round(const Pose& pose) const;
    bool is_safe(const Motion& motion) const;

    Input input_;
    Vec3 before_{0};
};

} // namespace xylos::world
