#include "in_game.hpp"

#include "cutscene.hpp"
#include "loading.hpp"
#include "menu_screen.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/world/player.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::states {
namespace {

using world::Action;
using world::Event;

/// Radians for a point of the mouse's travel, and for an update of a stick's full tilt.
constexpr float mouse_turn = 0.0032F;
constexpr Vec2 stick_turn{0.05F, 0.03F};

} // namespace

InGame::InGame(Services& services, Stack& stack, std::unique_ptr<LiveLevel> level,
               std::optional<std::vector<Path>> following)
    : services_(services), stack_(stack), level_(std::move(level)), following_(std::move(following)),
      camera_(level_->world()), hud_(level_->world(), services.words) {
    services.level_begun(level_->world().level());
}

world::Input InGame::read(const platform::Hands& hands) {
    const platform::Settings& settings = services_.settings;
    camera_.turn((hands.mouse * mouse_turn + hands.look * stick_turn * camera_.turning_share(hands.input)) *
                 Vec2(1, settings.invert_camera != 0 ? -1 : 1) * (static_cast<float>(settings.camera_speed) / 100));
    world::Input input{.held = hands.input.held,
                       .pressed = hands.input.pressed,
                       .move = world::Stick::from(camera_.to_world(hands.move)),
                       .aim = world::Stick::from(camera_.to_world({0, 1}))};
    if (hands.interrupted) {
        return input.press(Action::Pause);
    }
    const bool rescuing = level_->world().timeless().rewind.mode == world::Rewind::Mode::Rescue;
    if (std::exchange(rewind_is_owed_, rescuing && (rewind_is_owed_ || input.presses(Action::Rewind))) &&
        input.holds(Action::Rewind)) {
        input.press(Action::Rewind);
        dial_ = {};
    }
    rewind_is_parked_ = rewind_is_parked_ && !input.holds(Action::Rewind) && hands.move == Vec2(0);
    const bool clicked = dial_.clicked();
    dial_.turn(input, level_->world());
    if (dial_.clicked() && !clicked && level_->world().rewinding()) {
        services_.play("rewind_click");
        services_.rumble(0.3F);
    }
    return rewind_is_parked_ ? input.hold(Action::Rewind) : input;
}

void InGame::update(const world::Input& input) {
    if (input.presses(Action::Pause)) {
        pause();
        return;
    }
    world::World& world = level_->world();
    const auto halt = world.timeless().rewind.halt;
    world.set_endless_energy(services_.settings.endless_energy != 0);
    level_->update(input, camera_.camera(1));
    camera_.follow(input);
    hud_.update();

    if (halt == world::Rewind::Halt::None && world.timeless().rewind.halt != halt) {
        services_.play("rewind_halt");
    }
    for (const view::Moment& moment : level_->moments().fresh()) {
        if (moment.rumble > 0) {
            services_.rumble(moment.rumble);
        }
    }
    if (const ui::Speech* speech = hud_.speech()) {
        babble(services_, speech->speaker.empty() ? "kron" : speech->speaker, services_.words(speech->line),
               speech->age);
    }
    // The last to be pushed is the first to be seen, so what happened first goes on top.
    std::for_each(world.events().rbegin(), world.events().rend(), [this](const Event& event) { answer(event); });
    if (!world.rewinding() && std::exchange(updates_to_result_, std::max(0, updates_to_result_ - 1)) == 1) {
        show_result("won");
    }
}

void InGame::rest() {
    // A cutscene keeps the music going.
    if (stack_.top().name() != "cutscene") {
        level_->pause();
    }
}

void InGame::answer(const Event& event) {
    const world::World& world = level_->world();
    switch (event.type) {
    case Event::Type::RewindStart: services_.play("rewind_start"); break;
    case Event::Type::RewindStop: services_.play("rewind_stop"); break;
    case Event::Type::Died: services_.play("died"); break;
    case Event::Type::PuzzleEntered:
        hints_shown_ = 0;
        if (world.player().puzzle() != 0 && !world.is_won(world.player().puzzle())) {
            services_.play("puzzle_enter");
        }
        break;
    case Event::Type::PuzzleWon:
        services_.play("puzzle_won");
        updates_to_result_ = following_ ? ticks_in(3) : 0;
        break;
    case Event::Type::Remark:
        if (event.text.starts_with("kron.no_") || event.text == "kron.claimed") {
            services_.play("refuse");
        }
        break;
    case Event::Type::Cutscene: stack_.push(std::make_unique<CutScene>(services_, stack_, *level_, event.shots)); break;
    case Event::Type::Finished: show_result("finished"); break;
    case Event::Type::ScriptError: services_.script_failed(event.text); break;
    default: break;
    }
}

void InGame::show_result(std::string_view screen) {
    const world::Tally& tally = level_->world().timeless().tally;
    const int seconds = tally.ticks / ticks_per_second;
    const std::string text = services_.words("result.time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)) +
                             "\n" + services_.words("result.echoes", fmt::to_string(tally.echoes_made));
    std::vector<ui::MenuItem> items;
    if (following_ && !following_->empty()) {
        items.push_back(item("next_puzzle", "forward", [this] {
            stack_.replace_all(open_level(services_, stack_, following_->front(), *following_));
        }));
    }
    items.push_back(item("quit_to_title", "door", [this] { stack_.replace_all(open_title(services_, stack_)); }));
    items.push_back(closing_item(stack_, "keep_playing", "play"));
    auto result = std::make_unique<MenuScreen>(services_, stack_, screen, std::move(items), 380, text);
    result->arrive_unasked();
    stack_.push(std::move(result));
}

void InGame::show_hint() {
    const world::World& world = level_->world();
    const auto& hints = world.level().scenes[world.player().puzzle()].hints;
    stack_.push(std::make_unique<MenuScreen>(services_, stack_, "hint",
                                             std::vector{closing_item(stack_, "back", "door")}, 380,
                                             hints.empty() ? "hint.none" : hints[hints_shown_++ % hints.size()]));
}

void InGame::pause() {
    const auto restart = [this] {
        level_->world().restart_puzzle();
        level_->catch_up();
        rewind_is_parked_ = false;
        updates_to_result_ = 0;
        services_.play("restart");
        stack_.pop();
    };
    rewind_is_parked_ = level_->world().timeless().rewind.mode == world::Rewind::Mode::Held;
    stack_.push(std::make_unique<MenuScreen>(
        services_, stack_, "pause",
        std::vector{closing_item(stack_, "resume", "play"), item("hint", "hint", [this] { show_hint(); }),
                    item("restart", "restart", restart), options_item(services_, stack_),
                    item("quit_to_title", "door", [this] { stack_.replace_all(open_title(services_, stack_)); })}));
}

void InGame::draw(Picture& picture) {
    render::Camera camera = camera_.camera(picture.blend);
    camera.field_of_view = core::radians(static_cast<float>(services_.settings.field_of_view));
    const ui::Speech* speech = hud_.speech();
    level_->draw({.camera = camera, .kron_talks = speech && speech->speaker.empty() && speech->age < ticks_in(1.5)},
                 picture);
    if (picture.on_top) {
        hud_.draw(picture.canvas, camera, picture.blend);
    }
}

std::unique_ptr<State> open_level(Services& services, Stack& stack, const Path& file, std::vector<Path> series) {
    std::optional<std::vector<Path>> following;
    if (const auto place = std::ranges::find(series, file); place != series.end()) {
        following.emplace(place + 1, series.end());
    }
    return std::make_unique<Loading>(services, file, [&services, &stack, following](std::unique_ptr<LiveLevel> level) {
        stack.replace_all(std::make_unique<InGame>(services, stack, std::move(level), following));
    });
}

} // namespace xylos::states
