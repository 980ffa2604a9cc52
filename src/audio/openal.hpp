#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#define XYLOS_OPENAL_FUNCTIONS(each)                                                                                   \
    each(alBufferData) each(alDeferUpdatesSOFT) each(alDeleteBuffers) each(alDeleteSources) each(alGenBuffers)         \
        each(alGenSources) each(alGetSourcei) each(alListener3f) each(alListenerfv) each(alProcessUpdatesSOFT)         \
            each(alSource3f) each(alSourcePause) each(alSourcePlay) each(alSourceStop) each(alSourcef) each(alSourcei) \
                each(alcCloseDevice) each(alcCreateContext) each(alcDestroyContext) each(alcGetCurrentContext)         \
                    each(alcGetIntegerv) each(alcLoopbackOpenDeviceSOFT) each(alcMakeContextCurrent)                   \
                        each(alcOpenDevice) each(alcRenderSamplesSOFT)

namespace xylos::audio {

/// OpenAL Soft's functions. The library is loaded when they are first wanted, so the game starts without it.
struct OpenAl {
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in parentheses here.
#define XYLOS_DECLARE(name) decltype(&::name) name = nullptr;
    XYLOS_OPENAL_FUNCTIONS(XYLOS_DECLARE)
#undef XYLOS_DECLARE

    /// Whether every one of them was found.
    bool complete = false;
};

const OpenAl& openal();

} // namespace xylos::audio
