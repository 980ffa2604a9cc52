#pragma once

#include "xylos/audio/soundtrack.hpp"
#include "xylos/platform/file_watch.hpp"
#include "xylos/states/services.hpp"
#include "xylos/states/state.hpp"
#include "xylos/story/loaded_level.hpp"
#include "xylos/view/world_view.hpp"

#include <future>

namespace xylos::states {

/// A level that is being played, seen and heard. Any thread can make one.
class LiveLevel {
public:
    /// Throws an Error that lists everything wrong with the level. Any `watch` is told of its files, and
    /// `progress` of the share that is done.
    LiveLevel(const Path& file, const Services& services, platform::FileWatch* watch,
              const std::function<void(float)>& progress);

    LiveLevel(const LiveLevel&) = delete;
    LiveLevel& operator=(const LiveLevel&) = delete;
    ~LiveLevel();

    world::World& world() { return level_.world(); }
    const world::World& world() const { return level_.world(); }
    const view::Moments& moments() const { return moments_; }
    std::string warnings() const { return level_.warnings(); }

    /// One update of the world, heard from where the camera is.
    void update(const world::Input& input, const render::Camera& camera);
    /// Call it after the world was changed in some other way.
    void catch_up() { moments_.watch(); }
    /// One update in which the world stands still and the music goes on.
    void linger();
    /// One in which all is silent.
    void pause();
    /// How much colour the land is to have, from 0 to 1. After the first time, it gets there slowly.
    void set_color(float color) { color_ = {color_ ? color_->x : color, color}; }
    /// The direction's clock and colour are filled in here, and the world's own rewind.
    void draw(view::Direction direction, Picture& picture);

private:
    /// Loads the music afresh if the sound device has come or gone.
    void follow_device();
    /// Lets the music fade, and another take its place, once Xylos is in a zone of another theme. Returns how loud
    /// it is to be.
    float follow_theme();
    Path music_of(world::Theme theme) const;
    const Services& services_;
    story::LoadedLevel level_;
    view::Moments moments_;
    /// Made when it is first needed, since a plan may never look.
    std::unique_ptr<view::WorldView> view_;
    std::shared_ptr<audio::Sounds> sounds_;
    std::unique_ptr<audio::Soundtrack> soundtrack_;
    /// Of the music that is playing, or that is being loaded, and how long that has taken.
    world::Theme theme_;
    std::future<std::unique_ptr<audio::Soundtrack>> next_music_;
    int updates_fading_ = 0;
    /// As it is shown, and as it is to be.
    std::optional<Vec2> color_;
    int updates_ = 0;
    float rewind_ = 0;
};

/// Plays a few syllables in the voice of a portrait while a line appears. `age` is in updates.
void babble(const Services& services, std::string_view portrait, std::string_view line, int age);

} // namespace xylos::states
