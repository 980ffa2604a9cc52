#pragma once

#include "chronicle.hpp"
#include "reloader.hpp"
#include "xylos/ui/hud.hpp"
#include "xylos/view/follow_camera.hpp"
#include "xylos/world/rewind_dial.hpp"

namespace xylos::states {

/// Play: gives the player's input to a level, and answers what happens in it.
class InGame final : public State {
public:
    InGame(Services& services, Stack& stack, std::unique_ptr<LiveLevel> level, Outing outing);

    std::string_view name() const override { return "play"; }
    world::Input read(const platform::Hands& hands) override;
    void update(const world::Input& input) override;
    void rest() override;
    void close() override;
    void draw(Picture& picture) override;
    const world::World* world() const override { return &level_->world(); }

private:
    render::Camera camera(float blend) const;
    /// Answers what has just happened in the world.
    void attend();
    void answer(const world::Event& event);
    void show_interlude();
    bool reply(std::size_t choice);
    void ask_guidance();
    void keep();
    void reload(std::unique_ptr<LiveLevel> level);

    // in_game_menus.cpp
    void pause();
    void show_map();
    void show_hint();
    void show_result(std::string_view screen);
    /// After a menu has changed the world.
    void carry_on();

    Services& services_;
    Stack& stack_;
    std::unique_ptr<LiveLevel> level_;
    Outing outing_;
    Chronicle chronicle_;
    Reloader reloader_;
    view::FollowCamera camera_;
    ui::Hud hud_;
    world::RewindDial dial_;
    world::Guidance guidance_;
    /// It is asked for a few times a second, and no more once it has failed.
    std::optional<int> updates_to_guidance_ = 0;
    /// A rewind that was paused holds still until the player takes it up again or moves.
    bool rewind_is_parked_ = false;
    /// Rewind was pressed during a rescue, and takes effect once that is over.
    bool rewind_is_owed_ = false;
    /// With rewind as a toggle: it has been pressed once.
    bool rewind_is_latched_ = false;
    /// These wait for the script to finish.
    bool journey_is_due_ = false;
    bool ending_is_due_ = false;
    std::size_t hints_shown_ = 0;
    int updates_to_result_ = 0;
    /// How the last puzzle was won.
    std::string result_;
};

} // namespace xylos::states
