#pragma once

#include "interlude_screen.hpp"
#include "xylos/ui/menu.hpp"

namespace xylos::states {

/// A box with the speaker's name, in which the player can only go on, choose a reply or pause.
class Conversation final : public InterludeScreen {
public:
    /// The camera moves from where it was to where it sees both who are talking.
    Conversation(Services& services, Stack& stack, LiveLevel& level, Answer answer, const render::Camera& from);

    std::string_view name() const override { return "conversation"; }
    world::Input read(const platform::Hands& hands) override;
    void draw(Picture& picture) override;
    plan::MenuView menu() const override;

private:
    void advance(const world::Input& input, bool paging) override;
    void begin();
    void frame(world::ObjectId partner);

    render::Camera from_;
    render::Camera to_;
    /// Xylos and whoever he has come to, turned to one another.
    std::vector<world::Role> cast_;
    std::optional<ui::Menu> replies_;
    std::size_t chosen_ = 0;
};

} // namespace xylos::states
