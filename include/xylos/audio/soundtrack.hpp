#pragma once

#include "xylos/audio/sounds.hpp"
#include "xylos/time/time_manager.hpp"

#include <array>
#include <deque>

namespace xylos::audio {

/// A sound that began at a tick of story time.
struct Cue {
    const Clip* clip = nullptr;
    Tick tick{};
    std::optional<Vec3> position;
    float gain = 1;
    float speed = 1;
};

/// One level's music and effects, in step with story time. It remembers what was heard at each tick, so that a
/// rewind plays that very stretch backward, and play resumes from where it lands.
class Soundtrack {
public:
    static constexpr std::array<std::string_view, 4> layer_names{"base", "echo1", "echo2", "healed"};
    /// A gain for each layer of the music.
    using Mix = std::array<float, layer_names.size()>;

    /// Loads a folder of music. Any thread can do this.
    explicit Soundtrack(const Path& music);

    /// For the tick that the next `follow` will see.
    void add(const Cue& cue) { fresh_.push_back(cue); }
    /// Call it after every update. The music fades toward `mix`.
    void follow(const time::StoryTime& clock, bool rewinding, const Mix& mix, const Volumes& volumes);
    /// Everything holds still until the next `follow`.
    void pause();

private:
    struct Heard {
        double music_position = 0;
        Mix mix{};
    };
    struct Playing {
        explicit Playing(const Cue& played) : cue(played), voice(*played.clip, played.position) {}
        Cue cue;
        Voice voice;
    };

    Heard heard_at(Tick tick) const;
    /// Seconds of music to a second of the story, about now. It is less than 1 where play was fast-forwarded.
    float tempo() const;
    /// Starts everything afresh as it was at `now_`.
    void cue_up(bool backward);
    void start(const Cue& cue, Tick at, bool backward);
    void play_on(Tick tick, const Mix& mix);
    void scrub(const time::StoryTime& clock);

    std::list<Clip> layers_;
    std::list<Voice> music_;
    std::list<Playing> effects_;
    std::vector<Cue> fresh_;
    std::deque<Cue> cues_;
    /// For each tick up to `latest_`.
    std::deque<Heard> heard_;
    Tick latest_{};
    Tick now_{};
    bool rewinding_ = false;
    bool backward_ = false;
    float speed_ = 1;
};

} // namespace xylos::audio
