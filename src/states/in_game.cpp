#include "in_game.hpp"

#include "conversation.hpp"
#include "cutscene.hpp"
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

InGame::InGame(Services& services, Stack& stack, std::unique_ptr<LiveLevel> level, Outing outing)
    : services_(services), stack_(stack), level_(std::move(level)), outing_(std::move(outing)),
      chronicle_(services, outing_, level_->world()), reloader_(services, outing_), camera_(level_->world()),
      hud_(level_->world(), services.words) {
    services.level_begun(level_->world().level());
}

world::Input InGame::read(const platform::Hands& hands) {
    const platform::Settings& settings = services_.settings;
    camera_.turn((hands.mouse * mouse_turn + hands.look * stick_turn * camera_.turning_share(hands.input)) *
                 Vec2(settings.invert_turning != 0 ? -1 : 1, settings.invert_camera != 0 ? -1 : 1) *
                 (static_cast<float>(settings.camera_speed) / 100));
    world::Input input{.held = hands.input.held,
                       .pressed = hands.input.pressed,
                       .move = world::Stick::from(camera_.to_world(hands.move)),
                       .aim = world::Stick::from(camera_.to_world({0, 1}))};
    if (hands.interrupted) {
        return input.press(Action::Pause);
    }
    if (settings.rewind_toggle != 0) {
        const bool pressed = input.presses(Action::Rewind);
        const bool rewinding = level_->world().timeless().rewind.mode == world::Rewind::Mode::Held;
        rewind_is_latched_ =
            pressed ? !(rewinding && rewind_is_latched_) : rewind_is_latched_ && (rewinding || rewind_is_owed_);
        input.held &= ~world::Input::bit(Action::Rewind);
        input.pressed &= rewind_is_latched_ ? ~std::uint64_t{0} : ~world::Input::bit(Action::Rewind);
        rewind_is_latched_ ? void(input.hold(Action::Rewind)) : void();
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
    if (auto level = reloader_.poll()) {
        reload(std::move(level));
        return;
    }
    if (input.presses(Action::Pause) || input.presses(Action::Map)) {
        input.presses(Action::Pause) ? pause() : show_map();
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
        babble(services_, speech->portrait, services_.words(speech->line), speech->age);
    }
    attend();
    if (world.interlude() != nullptr) {
        show_interlude();
    } else if (!world.rewinding() && std::exchange(updates_to_result_, std::max(0, updates_to_result_ - 1)) == 1) {
        show_result("won");
    }
}

void InGame::close() {
    if (level_->world().interlude() == nullptr) {
        chronicle_.close();
        keep();
    }
}

void InGame::rest() {
    if (!stack_.top().plays_on_beneath()) {
        level_->pause();
    }
    if (auto level = reloader_.poll()) {
        reload(std::move(level));
    }
}

void InGame::attend() {
    const world::World& world = level_->world();
    for (const Event& event : world.events()) {
        answer(event);
        chronicle_.note(event);
    }
    if (world.interlude() != nullptr) {
        return;
    }
    ask_guidance();
    if (std::exchange(journey_is_due_, false)) {
        keep();
        updates_to_result_ = 0;
        outing_.file.replace_filename(core::path_from(outing_.progress->level));
        stack_.replace_all(set_out(services_, stack_, outing_));
        return;
    }
    if (std::exchange(ending_is_due_, false)) {
        show_result(outing_.slot ? "credits" : "finished");
    }
    keep();
}

void InGame::answer(const Event& event) {
    const world::World& world = level_->world();
    const auto note_result = [&] {
        const world::Timeless& timeless = world.timeless();
        const world::Attempt since = event.type == Event::Type::PuzzleWon ? timeless.attempt : world::Attempt{};
        result_ = services_.words("result.time", clock_text((timeless.tally.ticks - since.ticks) / ticks_per_second)) +
                  "\n" +
                  services_.words("result.echoes", fmt::format("{}", timeless.tally.echoes_made - since.echoes_made));
    };
    switch (event.type) {
    case Event::Type::RewindStart: services_.play("rewind_start"); break;
    case Event::Type::RewindStop: services_.play("rewind_stop"); break;
    case Event::Type::Died: services_.play("died"); break;
    case Event::Type::Journey: journey_is_due_ = true; break;
    case Event::Type::ScriptError: services_.script_failed(event.text); break;
    case Event::Type::Wall: updates_to_guidance_ = std::min(updates_to_guidance_, std::optional(0)); break;
    case Event::Type::PuzzleEntered:
        hints_shown_ = 0;
        if (world.player().puzzle() != 0 && !world.is_won(world.player().puzzle())) {
            services_.play("puzzle_enter");
        }
        break;
    case Event::Type::PuzzleWon:
        services_.play("puzzle_won");
        note_result();
        updates_to_result_ = outing_.following && world.is_won(0) ? ticks_in(3) : 0;
        break;
    case Event::Type::Finished:
        note_result();
        ending_is_due_ = true;
        updates_to_result_ = 0;
        break;
    case Event::Type::Remark:
        if (event.text.starts_with("kron.no_") || event.text == "kron.claimed") {
            services_.play("refuse");
        }
        break;
    default: break;
    }
}

void InGame::show_interlude() {
    hud_.hush();
    const auto answer = [this](std::size_t choice) { return reply(choice); };
    if (std::holds_alternative<world::Exchange>(*level_->world().interlude())) {
        stack_.push(std::make_unique<Conversation>(services_, stack_, *level_, answer, camera(1)));
    } else {
        stack_.push(std::make_unique<CutScene>(services_, stack_, *level_, answer));
    }
}

bool InGame::reply(std::size_t choice) {
    world::World& world = level_->world();
    const std::size_t sort = world.interlude()->index();
    world.answer(choice);
    level_->catch_up();
    camera_.follow({});
    hud_.update();
    const bool goes_on = world.interlude() != nullptr && world.interlude()->index() == sort;
    if (!goes_on) {
        stack_.pop();
    }
    attend();
    if (!goes_on && world.interlude() != nullptr) {
        show_interlude();
    }
    return goes_on;
}

void InGame::ask_guidance() {
    constexpr int updates_between = 10;
    if (!updates_to_guidance_ || --*updates_to_guidance_ > 0) {
        return;
    }
    try {
        guidance_ = level_->world().guidance();
        updates_to_guidance_ = updates_between;
        level_->set_color(guidance_.color);
        services_.words.check(guidance_.goal);
    } catch (const core::Error& error) {
        updates_to_guidance_.reset();
        hud_.complain(error.what());
        services_.script_failed(error.what());
    }
}

void InGame::keep() {
    try {
        if (chronicle_.keep(guidance_.goal)) {
            hud_.show_saved();
        }
    } catch (const core::Error& error) {
        services_.warn(error.what());
        hud_.warn(services_.words("notice.game_not_saved", error.what()));
    }
}

void InGame::reload(std::unique_ptr<LiveLevel> level) {
    const auto scripts_of = [](const world::World& world) {
        std::string texts;
        for (const world::Scene& scene : world.level().scenes) {
            std::ranges::for_each(scene.scripts, [&](const world::Script& script) { texts += script.text; });
        }
        return texts;
    };
    world::World& world = level->world();
    if (outing_.progress) {
        outing_.progress->apply(world);
    }
    // An opening scene is worth seeing again only if it may have changed.
    if (scripts_of(world) == scripts_of(level_->world())) {
        world.update(world::Input{});
        world.pass_interludes();
    }
    world.put_at(level_->world().whereabouts());
    auto next = std::make_unique<InGame>(services_, stack_, std::move(level), outing_);
    next->camera_.take_angle(camera_);
    next->reloader_.announce(*next->level_);
    for (const Event& event : world.events()) {
        if (event.type == Event::Type::ScriptError) {
            next->hud_.complain(event.text);
            services_.script_failed(event.text);
        }
    }
    stack_.replace_all(std::move(next));
}

render::Camera InGame::camera(float blend) const {
    render::Camera camera = camera_.camera(blend);
    camera.field_of_view = core::radians(static_cast<float>(services_.settings.field_of_view));
    return camera;
}

void InGame::draw(Picture& picture) {
    const ui::Speech* speech = hud_.speech();
    picture.report = reloader_.report();
    if (!stack_.top().plays_on_beneath() && (picture.on_top || level_->world().interlude() == nullptr)) {
        level_->draw({.camera = camera(picture.blend),
                      .kron_talks = speech && speech->portrait == "kron" && speech->age < ticks_in(1.5)},
                     picture);
    }
    if (picture.on_top) {
        hud_.draw(picture.canvas, picture.camera, picture.blend, guidance_);
    }
}

} // namespace xylos::states
