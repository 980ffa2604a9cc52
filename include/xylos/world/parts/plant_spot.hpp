#pragma once

#include "xylos/world/objects.hpp"

#include <array>

namespace xylos::world {

struct PlantSpotState {
    /// Ticks of growth.
    std::int32_t grown = 0;
};

/// Soil in which Deme plants a seed, and the tree that grows there. That it was planted, and when, is outside time.
class PlantSpot final : public Stateful<PlantSpotState> {
public:
    explicit PlantSpot(const Spawn& spawn);

    bool planted() const;
    bool within_reach(const Pose& gardener) const;
    /// Spends one of Xylos's seeds.
    void plant();

    Phase phase() const override { return Phase::Machines; }
    bool tick() override;
    void refresh() override;
    void restart() override;
    bool is_on() const override { return planted(); }
    bool is_kept() const override { return planted() && node().has("kept"); }
    void recall() override;
    void show_fixed(Look& look) const override;
    void show(Look& look) const override;

private:
    /// The trunk, two boughs and the crown, each solid from a tick of growth on.
    struct Limb {
        collision::Box box;
        int from = 0;
        collision::BodyId body{};
    };

    bool is_obstructed(const collision::Box& box) const;

    /// Holds the tick of planting, or 0.
    std::size_t mark_;
    std::array<Limb, 4> limbs_;
};

} // namespace xylos::world
