#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// The arch before a puzzle, which shows how hard it is and whether it is won. Kron brings Xylos back to it.
class Gate final : public StaticObject {
public:
    explicit Gate(const Spawn& spawn);

    /// The puzzle with the nearest entrance.
    std::size_t puzzle() const { return puzzle_; }
    /// Just outside it, facing away.
    core::Frame outside() const;

    void show(Look& look) const override;

private:
    std::size_t puzzle_ = 0;
};

/// A stone that the map can take Xylos to, once he has come near it.
class Waystone final : public StaticObject {
public:
    explicit Waystone(const Spawn& spawn);

    /// Before it and to one side, so that it does not hide him from the camera.
    core::Frame arrival() const { return {frame().to_world({1.2F, 0, 2}), frame().yaw}; }

    bool is_on() const override;
    bool is_kept() const override { return is_on(); }
    void recall() override;
    void touch(const Self& self) override;
    void show(Look& look) const override;

private:
    std::size_t mark_;
};

} // namespace xylos::world
