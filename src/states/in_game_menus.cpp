// The part of InGame that puts up menus.

#include "in_game.hpp"
#include "map_screen.hpp"
#include "menu_screen.hpp"
#include "options_menu.hpp"
#include "xylos/ui/signposts.hpp"
#include "xylos/world/player.hpp"

namespace xylos::states {

void InGame::carry_on() {
    level_->catch_up();
    rewind_is_parked_ = false;
    chronicle_.close();
}

void InGame::pause() {
    const auto restart = [this] {
        level_->world().restart_puzzle();
        carry_on();
        services_.play("restart");
        stack_.pop();
    };
    const auto leave = [this] {
        close();
        stack_.replace_all(open_title(services_, stack_));
    };
    rewind_is_parked_ = level_->world().timeless().rewind.mode == world::Rewind::Mode::Held;
    std::vector items{closing_item(stack_, "resume", "play"), item("hint", "hint", [this] { show_hint(); }),
                      item("map", "map",
                           [this] {
                               stack_.pop();
                               show_map();
                           }),
                      options_item(services_, stack_), item("quit_to_title", "door", leave)};
    if (!outing_.slot || level_->world().player().puzzle() != 0) {
        items.insert(items.begin() + 2, item("restart", "restart", restart));
    }
    items.insert(items.end() - 2, item("again", "kron", [this] {
                     stack_.push(std::make_unique<MenuScreen>(
                         services_, stack_, "again", std::vector{closing_item(stack_, "back", "door")}, 380,
                         hud_.last_remark().empty() ? "kron.silent" : hud_.last_remark()));
                 }));
    rewind_is_latched_ = false;
    stack_.push(std::make_unique<MenuScreen>(services_, stack_, "pause", std::move(items)));
}

void InGame::show_map() {
    rewind_is_latched_ = false;
    rewind_is_parked_ = level_->world().timeless().rewind.mode == world::Rewind::Mode::Held;
    stack_.push(open_map(services_, stack_, level_->world(), guidance_, [this](const core::Frame& place) {
        level_->world().travel(place);
        carry_on();
        services_.play("travel");
    }));
}

void InGame::show_hint() {
    const world::World& world = level_->world();
    const auto& hints = world.level().scenes[world.player().puzzle()].hints;
    const std::string otherwise =
        guidance_.goal.empty() ? "hint.none" : services_.words("hint.goal", ui::describe(guidance_, services_.words));
    stack_.push(std::make_unique<MenuScreen>(services_, stack_, "hint",
                                             std::vector{closing_item(stack_, "back", "door")}, 380,
                                             hints.empty() ? otherwise : hints[hints_shown_++ % hints.size()]));
}

void InGame::show_result(std::string_view screen) {
    std::vector<ui::MenuItem> items;
    if (outing_.following && !outing_.following->empty()) {
        const auto& following = *outing_.following;
        const Outing next{.file = following.front(), .following = std::vector(following.begin() + 1, following.end())};
        items.push_back(
            item("next_puzzle", "forward", [this, next] { stack_.replace_all(set_out(services_, stack_, next)); }));
    }
    items.push_back(title_item(services_, stack_));
    items.push_back(closing_item(stack_, "keep_playing", "play"));
    auto result = std::make_unique<MenuScreen>(services_, stack_, screen, std::move(items), 380,
                                               screen == "credits" ? "credits.text" : result_);
    result->arrive_unasked();
    stack_.push(std::move(result));
}

} // namespace xylos::states
