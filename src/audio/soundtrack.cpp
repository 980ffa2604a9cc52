#include "xylos/audio/soundtrack.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace xylos::audio {
namespace {

constexpr std::size_t most_effects = 12;
constexpr float fade_per_update = 1.0F / ticks_per_second;
/// The music is put back in step once it is this many seconds out, at normal speed.
constexpr double tolerance = 0.2;

Tick end_of(const Cue& cue) {
    return cue.tick + static_cast<int>(cue.clip->seconds() / cue.speed * ticks_per_second);
}

} // namespace

Soundtrack::Soundtrack(const Path& music) : heard_{{0, {1}}} {
    for (const std::string_view name : layer_names) {
        layers_.emplace_back(music / core::path_from(std::string(name) + ".ogg"));
    }
}

Soundtrack::Heard Soundtrack::heard_at(Tick tick) const {
    const int last = static_cast<int>(heard_.size()) - 1;
    return heard_[std::clamp(last - (latest_ - tick), 0, last)];
}

float Soundtrack::tempo() const {
    constexpr int reach = 12;
    const Tick last = std::min(latest_, now_ + reach);
    const double heard = heard_at(last).music_position - heard_at(last - 2 * reach).music_position;
    const float share = static_cast<float>(heard) / seconds_in(2 * reach);
    // A device tells its position coarsely, so anything near 1 is 1. A jump is the end of the loop.
    return share > 0.1F && share < 0.7F ? share : 1;
}

void Soundtrack::start(const Cue& cue, Tick at, bool backward) {
    if (effects_.size() < most_effects) {
        effects_.emplace_back(cue).voice.play(seconds_in(at - cue.tick) * cue.speed, backward);
    }
}

void Soundtrack::cue_up(bool backward) {
    backward_ = backward;
    effects_.clear();
    for (const Cue& cue : cues_) {
        if (cue.tick < now_ && now_ <= end_of(cue)) {
            start(cue, now_, backward);
        }
    }
    for (Voice& layer : music_) {
        layer.play(heard_at(now_).music_position, backward);
    }
}

void Soundtrack::play_on(Tick tick, const Mix& mix) {
    if (rewinding_) {
        heard_.resize(std::max(1, static_cast<int>(heard_.size()) - (latest_ - now_)));
        latest_ = now_;
        std::erase_if(cues_, [&](const Cue& cue) { return cue.tick > now_; });
        cue_up(false);
    }
    speed_ = 1;
    Heard heard{music_.front().position(), heard_.back().mix};
    for (std::size_t layer = 0; layer < mix.size(); ++layer) {
        heard.mix[layer] = core::approach(heard.mix[layer], mix[layer], fade_per_update);
    }
    // Updates pass with no tick in a cutscene, and the music goes on.
    heard_.resize(heard_.size() + std::max(0, tick - latest_), heard);
    heard_.back() = heard;
    latest_ = now_ = tick;
    for (const Cue& cue : fresh_) {
        start(cues_.emplace_back(cue), cue.tick, false);
    }
    while (heard_.size() > time::TimeManager::history_ticks + 1) {
        heard_.pop_front();
    }
    while (!cues_.empty() && cues_.front().tick < now_ - time::TimeManager::history_ticks) {
        cues_.pop_front();
    }
}

void Soundtrack::scrub(const time::StoryTime& clock) {
    const bool backward = clock.direction == time::Direction::Backward;
    const Tick from = std::exchange(now_, clock.tick);
    // A rewind goes by whole ticks, so its speed stutters between neighbouring numbers.
    speed_ += (static_cast<float>(clock.speed) - speed_) * 0.25F;
    const double length = layers_.front().seconds();
    const double adrift = std::abs(std::remainder(music_.front().position() - heard_at(now_).music_position, length));
    if (backward != backward_ || adrift > tolerance * speed_) {
        cue_up(backward);
        return;
    }
    for (const Cue& cue : cues_) {
        const Tick entry = backward ? end_of(cue) : cue.tick;
        const bool entered = backward ? now_ <= entry && entry < from : from < entry && entry <= now_;
        if (entered && cue.tick <= now_ && now_ <= end_of(cue)) {
            start(cue, now_, backward);
        }
    }
}

void Soundtrack::follow(const time::StoryTime& clock, bool rewinding, const Mix& mix, const Volumes& volumes) {
    const Device::Batch together;
    if (music_.empty()) {
        for (const Clip& layer : layers_) {
            music_.emplace_back(layer, std::nullopt, true).play();
        }
    }
    effects_.remove_if([](const Playing& playing) { return playing.voice.ended(); });
    const bool still = rewinding && clock.speed == 0;
    if (!rewinding) {
        play_on(clock.tick, mix);
    } else if (!still) {
        scrub(clock);
    }
    fresh_.clear();
    rewinding_ = rewinding;

    // Sped up, it is shrill, and so is turned down.
    const float softer = 1 / std::sqrt(speed_);
    const Mix gains = heard_at(now_).mix;
    const float* gain = gains.data();
    for (const Voice& layer : music_) {
        layer.set_gain(*gain++ * volumes.music * softer);
        layer.set_speed(speed_ * (rewinding ? tempo() : 1));
        layer.set_paused(still);
    }
    // However many sound at once, together they have no more room than two.
    const float room = std::min(1.0F, std::sqrt(2.0F / static_cast<float>(std::max<std::size_t>(1, effects_.size()))));
    for (const Playing& playing : effects_) {
        playing.voice.set_gain(playing.cue.gain * volumes.effects * softer * room);
        playing.voice.set_speed(playing.cue.speed * speed_);
        playing.voice.set_paused(still);
    }
}

void Soundtrack::pause() {
    const Device::Batch together;
    for (const Voice& layer : music_) {
        layer.set_paused(true);
    }
    for (const Playing& playing : effects_) {
        playing.voice.set_paused(true);
    }
}

} // namespace xylos::audio
