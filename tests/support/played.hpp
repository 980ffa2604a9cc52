#pragma once

#include "files.hpp"
#include "xylos/story/loaded_level.hpp"
#include "xylos/world/player.hpp"

namespace xylos::test {

/// A level file round some elements.
std::string level_of(std::string_view elements);
/// A wide floor with its top at 0, and a start in the middle of it.
constexpr std::string_view yard = R"(<node name="floor" shape="box" at="0 -0.5 0" size="60 1 60"/>
                                     <node name="playerstart" at="0 0 0"/>)";

std::unique_ptr<story::LoadedLevel> load(const Path& file, world::Rules rules = {});

/// Throws an Error if the plan fails.
void play(world::World& world, const Path& plan);

/// A level made on the spot, and played.
class Played {
public:
    explicit Played(std::string_view elements, std::string_view script = {}, world::Rules rules = {});

    world::World& world() { return level_->world(); }
    world::Pose pose() { return world().player().pose(); }
    Vec3 position() { return pose().position; }

    /// Buttons are pressed in the first update, and held in the rest. `each` is called after every one.
    void hold(world::Input input, double seconds, const std::function<void()>& each = {});
    void run(Vec2 direction, double seconds, const std::function<void()>& each = {}) {
        hold({.move = world::Stick::from(direction)}, seconds, each);
    }
    /// Throws an Error if it fails.
    void plan(std::string_view text);
    /// Of all that has happened through `hold`.
    std::vector<std::string> texts_of(world::Event::Type type) const;

    const Scratch folder;

private:
    std::unique_ptr<story::LoadedLevel> level_;
    std::vector<world::Event> events_;
};

/// The same, in the yard.
inline Played in_yard(std::string_view elements = {}, std::string_view script = {}) {
    return Played(std::string(yard) + std::string(elements), script);
}

} // namespace xylos::test
