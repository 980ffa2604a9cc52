#include "cutscene.hpp"

namespace xylos::states {

using Effect = world::Shot::Effect;

/// While this is held, a shot does not end by itself.
constexpr world::Action linger = world::Action::Rewind;

CutScene::CutScene(Services& services, Stack& stack, LiveLevel& level, Answer answer)
    : InterludeScreen(services, stack, level, std::move(answer)) {
    begin();
}

void CutScene::begin() {
    shots_ = std::get<std::vector<world::Shot>>(*level_.world().interlude());
    begin_shot(0);
}

void CutScene::begin_shot(std::size_t index) {
    shot_ = index;
    const world::Shot& shot = shots_[index];
    begin_line(shot.line);
    seconds_ = std::max(shot.seconds,
                        shot.line.text.empty() ? 0 : 0.6F * ui::reading_seconds(services_.words(shot.line.text)));
    if (!shot.sound.empty()) {
        services_.play(shot.sound);
    }
}

void CutScene::end() {
    if (answer_(0)) {
        begin();
    }
}

world::Input CutScene::read(const platform::Hands& hands) {
    // How long a line stays depends on the language and the settings, so it reaches a replay as input.
    world::Input input = InterludeScreen::read(hands);
    const bool waits = services_.settings.text_waits != 0 && !shots_[shot_].line.text.empty();
    return waits || seconds_in(speech_.age) < seconds_ ? input.hold(linger) : input;
}

void CutScene::advance(const world::Input& input, bool paging) {
    const bool over = paging || (seconds_in(speech_.age) >= shots_[shot_].seconds && !input.holds(linger));
    if ((over && shot_ + 1 == shots_.size()) || (!paging && input.presses(world::Action::Back))) {
        end();
    } else if (over) {
        begin_shot(shot_ + 1);
    }
}

void CutScene::draw(Picture& picture) {
    const world::Shot& shot = shots_[shot_];
    const float seconds = (static_cast<float>(speech_.age) + picture.blend) / ticks_per_second;
    const float share = services_.settings.reduced_motion != 0 ? 0.7F : glm::smoothstep(0.0F, seconds_, seconds);
    const bool arriving = shot.effect == Effect::FadeIn || shot.effect == Effect::Arrive;
    // How far it is from the end at which its effect is strongest.
    const float ending = std::max(seconds_ - seconds, shot.line.text.empty() ? 0 : 0.6F);
    const float clear = shot.effect == Effect::None ? core::infinity : (arriving ? seconds : ending);
    // Whoever has walked to their place does not walk on the spot while the line is read.
    std::vector<world::Role> cast = shot.cast;
    for (world::Role& role : cast) {
        role.act = seconds > shot.seconds && role.from != role.to && (role.act == "walk" || role.act == "run")
                       ? "idle"
                       : role.act;
    }
    level_.draw({.camera = {glm::mix(shot.from, shot.to, share), glm::mix(shot.look_from, shot.look_to, share),
                            core::radians(45)},
                 .rewind = shot.effect >= Effect::Leave ? glm::smoothstep(2.6F, 1.0F, clear) : 0,
                 .act = shot.act,
                 .act_seconds = seconds,
                 .cast = cast,
                 .cast_share = std::min(1.0F, seconds / shot.seconds),
                 .with_echoes = false,
                 .with_kron = shot.with_kron,
                 .kron_talks = speech_.portrait == "kron" && seconds < 1.6F},
                picture);
    if (!picture.on_top) {
        return;
    }
    ui::Canvas& canvas = picture.canvas;
    const Vec2 corner = canvas.corner() + 2.0F;
    if (clear < 0.9F) {
        canvas.panel({-corner, corner}, 0,
                     ui::faded(shot.effect >= Effect::Leave ? ui::sky : ui::ink, glm::smoothstep(0.9F, 0.1F, clear)));
    }
    const float bar = 48 * glm::smoothstep(0.0F, 20.0F, static_cast<float>(age_));
    canvas.panel({-corner, {corner.x, bar - corner.y}}, 0, ui::ink);
    canvas.panel({{-corner.x, corner.y - bar}, corner}, 0, ui::ink);
    write(canvas, services_.words("cutscene.controls"), corner - Vec2(24, bar - 22), {18, ui::cream, 1});
    if (!shot.line.text.empty()) {
        speech_.draw(canvas, services_.words, {0, corner.y - 72}, 27);
    }
}

} // namespace xylos::states
