#pragma once

#include "xylos/world/event.hpp"

#include <deque>
#include <span>

namespace xylos::world {
class StaticObject;
class World;
} // namespace xylos::world

namespace xylos::view {

enum class Burst : std::uint8_t { None, Step, Dust, Splash, Sparkle, Confetti, Shatter, Swirl, Leaves, Bubbles, Pulse };

/// Something to see, hear or feel that began at a tick. All of it follows from the ticks since, so it rewinds.
struct Moment {
    Vec3 position{0};
    std::string_view sound;
    Burst burst = Burst::None;
    Vec3 color{1};
    float gain = 1;
    float rumble = 0;
    /// What is to be pointed out as the cause of a mishap.
    world::ObjectId blame = world::nobody;
    Tick tick{};
};

/// Watches a world, and keeps its moments for as long as a rewind could reach them.
class Moments {
public:
    explicit Moments(const world::World& world);

    /// Call it after each of the world's updates.
    void watch();

    /// Those of the last update.
    std::span<const Moment> fresh() const { return fresh_; }
    /// In the order of their ticks. During a rewind, the last of them lie ahead.
    const std::deque<Moment>& all() const { return all_; }

private:
    /// A machine or a guard, and how it was at the last update.
    struct Watched {
        const world::StaticObject* object = nullptr;
        core::Frame frame;
        bool alert = false;
    };

    void note(const world::Event& event);
    void note_switch(const world::StaticObject& object, Vec3 position);
    void note(const world::Self& self, const world::Pose& before);
    void note(Watched& watched, bool ticked);

    const world::World& world_;
    std::vector<world::Self> selves_;
    std::vector<Watched> watched_;
    Tick last_{};
    std::vector<Moment> fresh_;
    std::deque<Moment> all_;
};

} // namespace xylos::view
