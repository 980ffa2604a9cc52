#include "support/files.hpp"
#include "xylos/audio/sounds.hpp"
#include "xylos/audio/soundtrack.hpp"
#include "xylos/world/level.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace xylos::audio {
namespace {

using Samples = std::vector<float>;
using time::Direction;

constexpr int frames_per_tick = Device::loopback_rate / ticks_per_second;

float peak(const Samples& samples) {
    return std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); });
}

/// The best correlation of `part` with any stretch of `whole`, from -1 to 1. Both are left and right in turn.
double likeness(std::span<const float> part, std::span<const float> whole) {
    const auto dot = [&](const float* a, const float* b) {
        double sum = 0;
        for (std::size_t i = 0; i < part.size(); i += 14) {
            sum += a[i] * b[i];
        }
        return sum;
    };
    const double own = dot(part.data(), part.data());
    double best = -1;
    for (std::size_t shift = 0; shift + part.size() <= whole.size(); shift += 2) {
        best = std::max(best, dot(part.data(), &whole[shift]) / std::sqrt(own * dot(&whole[shift], &whole[shift])));
    }
    return best;
}

/// The frames in the opposite order, with left and right where they were.
Samples reversed(Samples samples) {
    std::ranges::reverse(samples);
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        std::swap(samples[i], samples[i + 1]);
    }
    return samples;
}

/// All but so many ticks at either end.
std::span<const float> middle(const Samples& samples, std::size_t ticks = 5) {
    return std::span(samples).subspan(ticks * 2 * frames_per_tick, samples.size() - ticks * 4 * frames_per_tick);
}

class Hearing : public testing::Test {
protected:
    /// `step` ticks in each update.
    Samples listen(int updates, int step = 1, bool rewinding = false) {
        Samples heard;
        for (int i = 0; i < updates; ++i) {
            now = now + step;
            track->follow({now, static_cast<Direction>(std::clamp(step, -1, 1)), std::abs(step)}, rewinding, mix,
                          sounds.volumes);
            const Samples more = sounds.device().render(frames_per_tick);
            heard.insert(heard.end(), more.begin(), more.end());
        }
        return heard;
    }
    void cue(std::string_view name, Vec3 position) { track->add({&sounds.clip(name), now + 1, position}); }
    static std::unique_ptr<Soundtrack> music(std::string_view theme) {
        return std::make_unique<Soundtrack>(test::data().assets() / "music" / theme);
    }

    Sounds sounds{Device::open_loopback(), test::data().assets() / "sounds"};
    std::unique_ptr<Soundtrack> track = music("quarry");
    Soundtrack::Mix mix{1};
    Tick now{};
};

TEST_F(Hearing, ARewindPlaysTheMusicJustHeardBackward) {
    listen(200);
    const Samples forward = listen(40);
    const Samples backward = listen(40, -1, true);
    EXPECT_GT(likeness(middle(reversed(backward)), forward), 0.95);
    EXPECT_LT(likeness(middle(backward), forward), 0.8);
}

TEST_F(Hearing, WhatWasFastForwardedIsRewoundAsItWasHeard) {
    listen(100);
    const Samples forward = listen(40, 4);
    listen(10, -4, true);
    const Samples backward = reversed(listen(20, -4, true));
    EXPECT_GT(likeness(middle(backward, 8), forward), 0.8);
}

TEST_F(Hearing, ARewindPlaysEffectsBackward) {
    sounds.volumes.music = 0;
    listen(20);
    cue("seed", {0, 0, -2});
    const Samples forward = listen(40);
    EXPECT_GT(likeness(middle(reversed(listen(40, -1, true))), forward), 0.95);
}

TEST_F(Hearing, PlayResumesFromWhereTheRewindLands) {
    listen(100);
    const Samples first = listen(40);
    listen(200);
    listen(60, -4, true);
    EXPECT_GT(likeness(middle(listen(40)), first), 0.95);
}

TEST_F(Hearing, AllIsSilentWhilePausedAndGoesOnAfter) {
    cue("grow", {0, 0, 1});
    listen(30);
    track->pause();
    sounds.device().render(frames_per_tick);
    EXPECT_LT(std::abs(peak(sounds.device().render(20 * frames_per_tick))), 1e-4);
    EXPECT_GT(std::abs(peak(listen(30))), 0.02);
}

TEST_F(Hearing, EffectsComeFromTheirSideAndFadeWithDistance) {
    sounds.volumes.music = 0;
    sounds.device().listen_from({0, 0, 0}, {0, 0, 1});
    const auto loudness = [&](Vec3 position) {
        cue("land", position);
        const Samples heard = listen(90);
        Vec2 sum(0);
        for (std::size_t i = 0; i < heard.size(); i += 2) {
            sum += Vec2(heard[i] * heard[i], heard[i + 1] * heard[i + 1]);
        }
        return sum;
    };
    const Vec2 on_the_left = loudness({5, 0, 0});
    EXPECT_GT(on_the_left.x, 4 * on_the_left.y);
    EXPECT_LT(loudness({40, 0, 0}).x, on_the_left.x / 4);
}

TEST_F(Hearing, LayersComeIn) {
    const auto energy = [](const Samples& heard) {
        return std::inner_product(heard.begin(), heard.end(), heard.begin(), 0.0);
    };
    listen(100);
    const double alone = energy(listen(600));
    listen(70, -10, true);
    mix = {1, 1, 1, 1};
    listen(100);
    EXPECT_GT(energy(listen(600)), 1.1 * alone);
}

TEST_F(Hearing, NothingClipsAtFullVolume) {
    const auto effects = core::files_in(test::data().assets() / "sounds", ".ogg");
    mix = {1, 1, 1, 1};
    for (const std::string_view theme : world::theme_names) {
        track = music(theme);
        now = Tick{};
        for (std::size_t i = 0; i < 700; ++i) {
            cue(core::to_text(effects[i % effects.size()].stem()), {3, 0, 0});
            if (i % 50 == 0) {
                sounds.play("puzzle_won");
            }
            ASSERT_LT(std::abs(peak(listen(6))), 1) << theme << " at " << i;
        }
        EXPECT_LT(std::abs(peak(listen(300, -12, true))), 1) << theme;
    }
}

} // namespace
} // namespace xylos::audio
