#include "xylos/audio/sounds.hpp"

#include "xylos/core/error.hpp"

namespace xylos::audio {

Sounds::Sounds(std::unique_ptr<Device> device, const Path& folder) : device_(std::move(device)) {
    for (const Path& file : core::files_in(folder, ".ogg")) {
        clips_.try_emplace(core::to_text(file.stem()), file);
    }
}

const Clip& Sounds::clip(std::string_view name) const {
    const auto found = clips_.find(name);
    return found != clips_.end() ? found->second : throw core::Error("the sound {}.ogg is missing", name);
}

void Sounds::set_paused(bool paused) const {
    for (const Voice& voice : voices_) {
        voice.set_paused(paused);
    }
}

void Sounds::play(std::string_view name, float speed) {
    constexpr std::size_t most_voices = 5;
    std::list<Voice>& voices = name.starts_with("menu_") ? menu_voices_ : voices_;
    voices.remove_if([](const Voice& voice) { return voice.ended(); });
    if (voices.size() == most_voices) {
        voices.pop_front();
    }
    Voice& voice = voices.emplace_back(clip(name));
    voice.set_gain(name.starts_with("voice_") ? volumes.voices : volumes.effects);
    voice.set_speed(speed);
    voice.play();
}

} // namespace xylos::audio
