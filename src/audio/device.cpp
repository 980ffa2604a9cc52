#include "xylos/audio/device.hpp"

#include "xylos/core/error.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <stb_vorbis.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace xylos::audio {
namespace {

/// Within this many metres a sound is at its full loudness.
constexpr float near_distance = 7;

ALCdevice* native(void* device) {
    return static_cast<ALCdevice*>(device);
}

} // namespace

Clip::Clip(const Path& file) {
    const std::string bytes = core::read_file(file);
    short* decoded = nullptr;
    const int frames = stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), &channels_, &rate_, &decoded);
    const std::unique_ptr<short, void (*)(void*)> owned(decoded, std::free);
    if (frames <= 0 || channels_ > 2) {
        throw core::Error("{}: this is not an Ogg Vorbis sound of one or two channels", core::to_text(file));
    }
    samples_.assign(decoded, decoded + std::ptrdiff_t{frames} * channels_);
}

Clip::~Clip() {
    for (const unsigned buffer : {forward_, backward_}) {
        if (buffer != 0) {
            alDeleteBuffers(1, &buffer);
        }
    }
}

unsigned Clip::buffer(bool backward) const {
    unsigned& name = backward ? backward_ : forward_;
    if (name == 0) {
        std::vector<std::int16_t> samples = samples_;
        if (backward) {
            std::ranges::reverse(samples);
            for (std::size_t left = 0; channels_ == 2 && left < samples.size(); left += 2) {
                std::swap(samples[left], samples[left + 1]);
            }
        }
        alGenBuffers(1, &name);
        alBufferData(name, channels_ == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), rate_);
    }
    return name;
}

Voice::Voice(const Clip& clip, std::optional<Vec3> position, bool loops) : clip_(clip) {
    alGenSources(1, &source_);
    const Vec3 at = position.value_or(Vec3(0));
    alSource3f(source_, AL_POSITION, at.x, at.y, at.z);
    alSourcei(source_, AL_SOURCE_RELATIVE, position ? AL_FALSE : AL_TRUE);
    alSourcef(source_, AL_REFERENCE_DISTANCE, near_distance);
    alSourcei(source_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
}

Voice::~Voice() {
    alDeleteSources(1, &source_);
}

void Voice::play(double from, bool backward) {
    backward_ = backward;
    const int last = clip_.frames() - 1;
    const int frame = std::clamp(static_cast<int>(std::lround(from * clip_.rate_)), 0, last);
    alSourceStop(source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(clip_.buffer(backward)));
    alSourcei(source_, AL_SAMPLE_OFFSET, backward ? last - frame : frame);
    alSourcePlay(source_);
}

void Voice::set_gain(float gain) const {
    alSourcef(source_, AL_GAIN, gain);
}
void Voice::set_speed(float speed) const {
    alSourcef(source_, AL_PITCH, speed);
}

void Voice::set_paused(bool paused) const {
    ALint state = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    if (state == (paused ? AL_PLAYING : AL_PAUSED)) {
        paused ? alSourcePause(source_) : alSourcePlay(source_);
    }
}

bool Voice::ended() const {
    ALint state = AL_STOPPED;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
}

double Voice::position() const {
    ALint frame = 0;
    alGetSourcei(source_, AL_SAMPLE_OFFSET, &frame);
    return static_cast<double>(backward_ ? clip_.frames() - 1 - frame : frame) / clip_.rate_;
}

std::unique_ptr<Device> Device::open() {
    ALCdevice* device = alcOpenDevice(nullptr);
    return device != nullptr ? std::make_unique<Device>(device) : nullptr;
}

std::unique_ptr<Device> Device::open_loopback() {
    constexpr std::array attributes{ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    loopback_rate,
                                    0};
    return std::make_unique<Device>(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
}

Device::Batch::Batch() {
    alDeferUpdatesSOFT();
}
Device::Batch::~Batch() {
    alProcessUpdatesSOFT();
}

Device::Device(void* device, const int* attributes) : device_(device) {
    alcMakeContextCurrent(alcCreateContext(native(device), attributes));
}

Device::~Device() {
    ALCcontext* context = alcGetCurrentContext();
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(native(device_));
}

bool Device::connected() const {
    ALCint connected = ALC_FALSE;
    alcGetIntegerv(native(device_), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE && alcGetCurrentContext() != nullptr;
}

void Device::listen_from(Vec3 position, Vec3 forward) const {
    const std::array orientation{forward.x, forward.y, forward.z, 0.0F, 1.0F, 0.0F};
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

std::vector<float> Device::render(int frames) const {
    std::vector<float> samples(std::size_t{2} * frames);
    alcRenderSamplesSOFT(native(device_), samples.data(), frames);
    return samples;
}

} // namespace xylos::audio
