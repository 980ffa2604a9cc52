#include "live_level.hpp"

#include "xylos/core/random.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/player.hpp"

#include <algorithm>

namespace xylos::states {
namespace {

/// Roughly how the time of loading divides.
constexpr float converted = 0.4F;

} // namespace

LiveLevel::LiveLevel(const Path& file, const Services& services, platform::FileWatch* watch,
                     const std::function<void(float)>& progress)
    : services_(services), level_(file,
                                  {world::kinds(), services.data, [&](float share) { progress(share * converted); },
                                   [&](const Path& named) { watch != nullptr ? watch->add(named) : void(); }},
                                  {.endless_energy = services.settings.endless_energy != 0}),
      moments_(level_.world()), theme_(world().level().theme) {
    if (services.draws) {
        view_ = std::make_unique<view::WorldView>(world(), moments_, services.data);
    }
    progress(1);
}

LiveLevel::~LiveLevel() {
    if (sounds_) {
        sounds_->stop();
    }
}

void LiveLevel::follow_device() {
    if (sounds_ == services_.sounds) {
        return;
    }
    next_music_ = {};
    soundtrack_.reset();
    sounds_ = services_.sounds;
}

Path LiveLevel::music_of(world::Theme theme) const {
    return services_.data.assets() / "music" / core::path_from(world::theme_names[static_cast<std::size_t>(theme)]);
}

float LiveLevel::follow_theme() {
    constexpr int fade = ticks_in(1.5);
    const world::Node* zone = world().level().zone_at(world().whereabouts().origin);
    const world::Theme here = zone != nullptr ? world::theme_named(zone->id) : world().level().theme;
    if (sounds_ && !next_music_.valid() && (!soundtrack_ || here != theme_) && !world().rewinding()) {
        theme_ = here;
        updates_fading_ = soundtrack_ ? 0 : fade;
        next_music_ = std::async(std::launch::async,
                                 [music = music_of(here)] { return std::make_unique<audio::Soundtrack>(music); });
    }
    if (next_music_.valid() && ++updates_fading_ > fade && !world().rewinding() &&
        next_music_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        soundtrack_ = next_music_.get();
    }
    return next_music_.valid() ? 0 : 1;
}

void LiveLevel::update(const world::Input& input, const render::Camera& camera) {
    world().update(input);
    catch_up();
    follow_device();
    if (soundtrack_) {
        // Sounds are as loud as they are to Xylos, and on the side that the camera sees them.
        const Vec3 ear = glm::mix(world().player().pose().centre(), camera.position, 0.25F);
        services_.sounds->device().listen_from(ear, camera.target - camera.position);
        for (const view::Moment& moment : moments_.fresh()) {
            if (!moment.sound.empty()) {
                soundtrack_->add({&services_.sounds->clip(moment.sound), moment.tick, moment.position, moment.gain});
            }
        }
    }
    linger();
}

void LiveLevel::linger() {
    if (view_) {
        view_->capture();
    }
    follow_device();
    ++updates_;
    rewind_ = core::approach(rewind_, world().rewinding() ? 1.0F : 0.0F, 0.08F);
    if (color_) {
        color_->x = core::approach(color_->x, color_->y, 0.002F);
    }
    const float loudness = follow_theme();
    if (sounds_) {
        sounds_->set_paused(false);
    }
    if (soundtrack_) {
        const auto when = [&](bool on) { return on ? loudness : 0.0F; };
        const int echoes = world().cast().unfinished();
        const bool won =
            world().is_won(world().player().puzzle()) ||
            (world().player().puzzle() == 0 && !world().timeless().facts.empty() && color_ && color_->x > 0.7F);
        soundtrack_->follow(world().time().clock(), world().rewinding(),
                            {loudness, when(echoes > 0), when(echoes > 1), when(won)}, services_.sounds->volumes);
    }
}

void LiveLevel::pause() {
    follow_device();
    if (sounds_) {
        sounds_->set_paused(true);
    }
    if (soundtrack_) {
        soundtrack_->pause();
    }
}

void LiveLevel::draw(view::Direction direction, Picture& picture) {
    if (!view_) {
        view_ = std::make_unique<view::WorldView>(world(), moments_, services_.data);
    }
    direction.seconds = (static_cast<float>(updates_) + picture.blend) / ticks_per_second;
    direction.rewind = std::max(direction.rewind, rewind_);
    direction.color = color_ ? color_->x : 1;
    direction.calm = services_.settings.reduced_motion != 0;
    picture.scene = &view_->compose(direction, picture.blend);
    picture.camera = direction.camera;
}

void babble(const Services& services, std::string_view portrait, std::string_view line, int age) {
    constexpr int updates_per_syllable = 8;
    const std::size_t syllables = std::min<std::size_t>(8, 2 + line.size() / 12);
    if (!services.sounds || age % updates_per_syllable != 0 ||
        std::cmp_greater_equal(age / updates_per_syllable, syllables)) {
        return;
    }
    core::Random random(static_cast<std::uint32_t>(line.size() * 97 + age));
    const int syllable = 1 + random.below(4);
    const std::string own = fmt::format("voice_{}_{}", portrait.substr(0, portrait.find('_')), syllable);
    services.play(services.sounds->has(own) ? own : fmt::format("voice_villager_{}", syllable),
                  random.between(0.92F, 1.1F));
}

} // namespace xylos::states
