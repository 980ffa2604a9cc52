#pragma once

#include "xylos/audio/device.hpp"

#include <list>
#include <map>

namespace xylos::audio {

/// From 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
    float voices = 1;
};

/// The game's effects by name, and the playing of those that are outside time, such as a menu's.
class Sounds {
public:
    /// Loads every file in the folder. Throws an Error if one is damaged.
    Sounds(std::unique_ptr<Device> device, const Path& folder);

    const Device& device() const { return *device_; }
    bool has(std::string_view name) const { return clips_.contains(name); }
    /// Throws an Error if there is none of that name.
    const Clip& clip(std::string_view name) const;
    void play(std::string_view name, float speed = 1);
    /// Holds, or lets go on, all but the sounds of menus.
    void set_paused(bool paused) const;
    void stop() { voices_.clear(); }

    Volumes volumes;

private:
    std::unique_ptr<Device> device_;
    std::map<std::string, Clip, std::less<>> clips_;
    std::list<Voice> voices_;
    std::list<Voice> menu_voices_;
};

} // namespace xylos::audio
