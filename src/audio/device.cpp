#include "xylos/audio/device.hpp"

#include "openal.hpp"
#include "xylos/core/error.hpp"

#include XYLOS_STB_VORBIS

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
            openal().alDeleteBuffers(1, &buffer);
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
        openal().alGenBuffers(1, &name);
        openal().alBufferData(name, channels_ == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
                              static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), rate_);
    }
    return name;
}

Voice::Voice(const Clip& clip, std::optional<Vec3> position, bool loops) : clip_(clip) {
    openal().alGenSources(1, &source_);
    const Vec3 at = position.value_or(Vec3(0));
    openal().alSource3f(source_, AL_POSITION, at.x, at.y, at.z);
    openal().alSourcei(source_, AL_SOURCE_RELATIVE, position ? AL_FALSE : AL_TRUE);
    openal().alSourcef(source_, AL_REFERENCE_DISTANCE, near_distance);
    openal().alSourcei(source_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
}

Voice::~Voice() {
    openal().alDeleteSources(1, &source_);
}

void Voice::play(double from, bool backward) {
    backward_ = backward;
    const int last = clip_.frames() - 1;
    const int frame = std::clamp(static_cast<int>(std::lround(from * clip_.rate_)), 0, last);
    openal().alSourceStop(source_);
    openal().alSourcei(source_, AL_BUFFER, static_cast<ALint>(clip_.buffer(backward)));
    openal().alSourcei(source_, AL_SAMPLE_OFFSET, backward ? last - frame : frame);
    openal().alSourcePlay(source_);
}

void Voice::set_gain(float gain) const {
    openal().alSourcef(source_, AL_GAIN, gain);
}
void Voice::set_speed(float speed) const {
    openal().alSourcef(source_, AL_PITCH, speed);
}

void Voice::set_paused(bool paused) const {
    ALint state = 0;
    openal().alGetSourcei(source_, AL_SOURCE_STATE, &state);
    if (state == (paused ? AL_PLAYING : AL_PAUSED)) {
        paused ? openal().alSourcePause(source_) : openal().alSourcePlay(source_);
    }
}

bool Voice::ended() const {
    ALint state = AL_STOPPED;
    openal().alGetSourcei(source_, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
}

double Voice::position() const {
    ALint frame = 0;
    openal().alGetSourcei(source_, AL_SAMPLE_OFFSET, &frame);
    return static_cast<double>(backward_ ? clip_.frames() - 1 - frame : frame) / clip_.rate_;
}

bool Device::has_library() {
    return openal().complete;
}

std::unique_ptr<Device> Device::open() {
    ALCdevice* device = has_library() ? openal().alcOpenDevice(nullptr) : nullptr;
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
    return std::make_unique<Device>(openal().alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
}

Device::Batch::Batch() {
    openal().alDeferUpdatesSOFT();
}
Device::Batch::~Batch() {
    openal().alProcessUpdatesSOFT();
}

Device::Device(void* device, const int* attributes) : device_(device) {
    openal().alcMakeContextCurrent(openal().alcCreateContext(native(device), attributes));
}

Device::~Device() {
    ALCcontext* context = openal().alcGetCurrentContext();
    openal().alcMakeContextCurrent(nullptr);
    openal().alcDestroyContext(context);
    openal().alcCloseDevice(native(device_));
}

bool Device::connected() const {
    ALCint connected = ALC_FALSE;
    openal().alcGetIntegerv(native(device_), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE && openal().alcGetCurrentContext() != nullptr;
}

void Device::listen_from(Vec3 position, Vec3 forward) const {
    const std::array orientation{forward.x, forward.y, forward.z, 0.0F, 1.0F, 0.0F};
    openal().alListener3f(AL_POSITION, position.x, position.y, position.z);
    openal().alListenerfv(AL_ORIENTATION, orientation.data());
}

std::vector<float> Device::render(int frames) const {
    std::vector<float> samples(std::size_t{2} * frames);
    openal().alcRenderSamplesSOFT(native(device_), samples.data(), frames);
    return samples;
}

} // namespace xylos::audio
