#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct ChainedGuardState {
    enum class Mood : std::uint32_t { Idle, Returning, Chasing, Straining, Off };

    core::Frame place;
    Mood mood = Mood::Idle;
};

/// Runs at the nearest self in sight, as far as its chain. Interacting with its anchor, at the node, shuts it off.
class ChainedGuard final : public Stateful<ChainedGuardState, InteractableObject> {
public:
    explicit ChainedGuard(const Spawn& spawn);

    Phase phase() const override { return Phase::Guards; }
    core::Frame frame() const override { return state().place; }
    Vec3 handle() const override { return node().frame.origin + core::up * 0.5F; }
    std::optional<int> offer(const Pose& user) const override;
    bool use(Pose& user, int setting) override;
    std::string_view verb() const override { return "verb.switch_off"; }
    bool endangers(Vec3 point) const override;
    bool tick() override;
    bool is_on() const override { return state().mood == ChainedGuardState::Mood::Off; }
    void show_fixed(Look& look) const override;
    void show(Look& look) const override;

private:
    /// One tick toward a point, within the chain and never over an edge.
    Vec3 step_toward(Vec3 from, Vec3 goal, float speed) const;
    void show_chain(Vec3 collar, Look& look) const;
};

} // namespace xylos::world
