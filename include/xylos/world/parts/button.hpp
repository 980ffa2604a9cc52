#pragma once

#include "xylos/world/parts/control.hpp"

namespace xylos::world {

struct ButtonState {
    Flag pressed = 0;
};

/// A pad that is on while a self or a crate is on it.
class Button final : public Stateful<ButtonState>, public Control {
public:
    explicit Button(const Spawn& spawn);

    bool on() const override { return state().pressed != 0; }
    Phase phase() const override { return Phase::Controls; }
    bool tick() override;
    bool is_on() const override { return on(); }
    void touch(const Self& self) override;
    void show(Look& look) const override;

private:
    bool bears(Vec3 foot, float radius) const;
    bool bears_cargo() const;

    /// From a touch until this tick's turn.
    bool stood_on_ = false;
};

} // namespace xylos::world
