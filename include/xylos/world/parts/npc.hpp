#pragma once

#include "xylos/world/interlude.hpp"
#include "xylos/world/objects.hpp"

namespace xylos::world {

struct NpcState {
    Tick spoke_at{};
};

/// Someone who potters about their node, turns to a self that comes near, and talks through the level's script.
class Npc final : public Stateful<NpcState, InteractableObject> {
public:
    explicit Npc(const Spawn& spawn);

    /// Whose model and voice they have: the first that their name begins with, or else a villager's.
    const Figure& figure() const { return *figure_; }
    Vec3 color() const;
    bool is_seated() const { return pastime_ == "sit" || pastime_ == "sick"; }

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

    const Figure* figure_;
    /// The clip that a flag of their name holds them to.
    std::string_view pastime_;
};

} // namespace xylos::world
