#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

struct NpcState {
    Tick spoke_at{};
};

/// Someone who potters about their node, turns to a self that comes near, and talks through the level's script.
class Npc final : public Stateful<NpcState, InteractableObject> {
public:
    explicit Npc(const Spawn& spawn);

    /// Which model and voice are theirs: the first that their name begins with, or else "villager".
    std::string_view folk() const;

    Phase phase() const override { return Phase::Controls; }
    bool tick() override { return false; }
    std::optional<int> offer(const Pose& /*user*/) const override { return 1; }
    bool use(Pose& user, int setting) override;
    std::string_view verb() const override { return "verb.talk"; }
    bool replayed() const override { return false; }
    void show(Look& look) const override;

private:
    /// Where they rest after their nth stroll.
    Vec3 haunt(int stroll) const;

    std::string_view model_;
};

} // namespace xylos::world
