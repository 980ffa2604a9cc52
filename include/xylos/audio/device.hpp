#pragma once

#include "xylos/core/files.hpp"
#include "xylos/core/math.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace xylos::audio {

/// A decoded sound. Any thread can load one: it reaches OpenAL only when it is first played.
class Clip {
public:
    /// Reads Ogg Vorbis. Throws an Error that names the file.
    explicit Clip(const Path& file);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

    double seconds() const { return static_cast<double>(frames()) / rate_; }

private:
    friend class Voice;

    int frames() const { return static_cast<int>(samples_.size()) / channels_; }
    unsigned buffer(bool backward) const;

    std::vector<std::int16_t> samples_;
    int channels_ = 1;
    int rate_ = 1;
    mutable unsigned forward_ = 0;
    mutable unsigned backward_ = 0;
};

/// One clip being played, either way and at any speed. The clip must outlive it.
class Voice {
public:
    /// With no position it is heard everywhere alike.
    explicit Voice(const Clip& clip, std::optional<Vec3> position = std::nullopt, bool loops = false);
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice();

    /// Plays from so many seconds into the clip.
    void play(double from = 0, bool backward = false);
    void set_gain(float gain) const;
    void set_speed(float speed) const;
    void set_paused(bool paused) const;

    bool ended() const;
    /// In seconds from the clip's true beginning, whichever way it is being played.
    double position() const;

private:
    const Clip& clip_;
    unsigned source_ = 0;
    bool backward_ = false;
};

/// Where sound goes. It must outlive every clip and voice.
class Device {
public:
    static constexpr int loopback_rate = 48000;

    /// The system's own, or nothing if it has none.
    static std::unique_ptr<Device> open();
    /// Whether OpenAL Soft is installed. Without it no device opens.
    static bool has_library();
    /// One that plays into memory, and only as far as `render` asks.
    static std::unique_ptr<Device> open_loopback();

    /// While one exists, changes to voices wait, and then all take effect at the same sample.
    struct Batch {
        Batch();
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch();
    };

    /// Takes over an ALCdevice, a type that OpenAL's versions declare in different ways.
    explicit Device(void* device, const int* attributes = nullptr);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Once it is not, it never is again.
    bool connected() const;
    void listen_from(Vec3 position, Vec3 forward) const;
    /// The next frames of a loopback device: left, right, left and so on.
    std::vector<float> render(int frames) const;

private:
    void* device_;
};

} // namespace xylos::audio
