#pragma once

#include "xylos/world/parts/control.hpp"

namespace xylos::world {

struct LeverState {
    Flag on = 0;
    Tick pulled_at{};
};

class Lever : public Stateful<LeverState, InteractableObject>, public Control {
public:
    explicit Lever(const Spawn& spawn);

    bool on() const override { return state().on != 0; }
    Phase phase() const override { return Phase::Controls; }
    bool tick() override { return false; }
    std::optional<int> offer(const Pose& /*user*/) const override { return on() ? 0 : 1; }
    bool use(Pose& user, int setting) override;
    bool is_on() const override { return on(); }
    bool drive(std::optional<bool> on) override;
    std::string_view verb() const override { return "verb.pull"; }
    void show(Look& look) const override;

protected:
    /// `swing` goes from 0 to 1 as the handle reaches its position.
    void show_as(std::string_view base, std::string_view handle, float swing, Look& look) const;
};

/// Keeps its position through a rewind, and echoes cannot move it.
class TimelessLever final : public Lever {
public:
    explicit TimelessLever(const Spawn& spawn);

    bool on() const override;
    bool use(Pose& user, int setting) override;
    bool replayed() const override { return false; }
    void restart() override;
    void show(Look& look) const override { show_as("parts/timelesslever:base", "parts/timelesslever:handle", 1, look); }

private:
    std::size_t mark_;
};

} // namespace xylos::world
