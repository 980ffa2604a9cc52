#pragma once

#include "live_level.hpp"
#include "xylos/ui/hud.hpp"
#include "xylos/view/follow_camera.hpp"
#include "xylos/world/rewind_dial.hpp"

namespace xylos::states {

/// Play: gives the player's input to a level, and answers what happens in it.
class InGame final : public State {
public:
    /// `following` are the levels to offer, one after another, once it is won. With none at all, it just plays on.
    InGame(Services& services, Stack& stack, std::unique_ptr<LiveLevel> level,
           std::optional<std::vector<Path>> following);

    std::string_view name() const override { return "play"; }
    world::Input read(const platform::Hands& hands) override;
    void update(const world::Input& input) override;
    void rest() override;
    void draw(Picture& picture) override;
    const world::World* world() const override { return &level_->world(); }

private:
    void answer(const world::Event& event);
    void pause();
    void show_hint();
    void show_result(std::string_view screen);

    Services& services_;
    Stack& stack_;
    std::unique_ptr<LiveLevel> level_;
    std::optional<std::vector<Path>> following_;
    view::FollowCamera camera_;
    ui::Hud hud_;
    world::RewindDial dial_;
    /// A rewind that was paused holds still until the player takes it up again or moves.
    bool rewind_is_parked_ = false;
    /// Rewind was pressed during a rescue, and takes effect once that is over.
    bool rewind_is_owed_ = false;
    std::size_t hints_shown_ = 0;
    int updates_to_result_ = 0;
};

} // namespace xylos::states
