#include "cutscene.hpp"

#include "menu_screen.hpp"

namespace xylos::states {

using world::Action;

CutScene::CutScene(Services& services, Stack& stack, LiveLevel& level, std::vector<world::Shot> shots)
    : services_(services), stack_(stack), level_(level), shots_(std::move(shots)) {
    begin_shot(0);
}

void CutScene::begin_shot(std::size_t index) {
    shot_ = index;
    const world::Shot& shot = shots_[index];
    const bool pictured = shot.speaker == "name.kron" || shot.speaker == "name.xylos";
    speech_ = {shot.speaker, shot.line,
               pictured ? std::string_view(shot.speaker).substr(shot.speaker.find('.') + 1) : ""};
}

world::Input CutScene::read(const platform::Hands& hands) {
    return hands.interrupted ? world::Input{}.press(Action::Pause) : hands.input;
}

void CutScene::update(const world::Input& input) {
    // Some controls are bound to two of these, and each does only the first.
    const bool paging = input.presses(Action::Confirm) || input.presses(Action::Click);
    if (!paging && input.presses(Action::Pause)) {
        const auto skip = [this] {
            stack_.pop();
            stack_.pop();
        };

        stack_.push(
            std::make_unique<MenuScreen>(services_, stack_, "pause",
                                         std::vector{closing_item(stack_, "resume", "play"),
                                                     item("skip", "forward", skip), options_item(services_, stack_)}));
        return;
    }
    level_.linger();
    ++age_;
    if (!speech_.speaker.empty()) {
        babble(services_, speech_.speaker, services_.words(speech_.line), speech_.age);
    }
    const bool over = paging || seconds_in(++speech_.age) >= shots_[shot_].seconds;
    if ((over && shot_ + 1 == shots_.size()) || (!paging && input.presses(Action::Back))) {
        stack_.pop();
    } else if (over) {
        services_.play("page");
        begin_shot(shot_ + 1);
    }
}

void CutScene::draw(Picture& picture) {
    const world::Shot& shot = shots_[shot_];
    const float seconds = (static_cast<float>(speech_.age) + picture.blend) / ticks_per_second;
    const float share = glm::smoothstep(0.0F, shot.seconds, seconds);
    level_.draw({.camera = {glm::mix(shot.from, shot.to, share), glm::mix(shot.look_from, shot.look_to, share),
                            core::radians(45)},
                 .act = shot.act.empty() ? std::string_view("idle") : shot.act,
                 .act_seconds = seconds,
                 .with_kron = shot.with_kron,
                 .kron_talks = speech_.portrait == "kron" && seconds < 1.6F},
                picture);
    if (!picture.on_top) {
        return;
    }
    ui::Canvas& canvas = picture.canvas;
    const Vec2 corner = canvas.corner() + 2.0F;
    const float bar = 48 * glm::smoothstep(0.0F, 20.0F, static_cast<float>(age_));
    canvas.panel({-corner, {corner.x, bar - corner.y}}, 0, ui::ink);
    canvas.panel({{-corner.x, corner.y - bar}, corner}, 0, ui::ink);
    write(canvas, services_.words("cutscene.controls"), corner - Vec2(24, bar - 22), {18, ui::cream, 1});
    if (!shot.line.empty()) {
        speech_.draw(canvas, services_.words, {0, corner.y - 72}, 27);
    }
}

} // namespace xylos::states
