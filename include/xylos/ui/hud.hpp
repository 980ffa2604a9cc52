#pragma once

#include "xylos/render/camera.hpp"
#include "xylos/ui/speech.hpp"

#include <deque>

namespace xylos::world {
struct Event;
class World;
} // namespace xylos::world

namespace xylos::ui {

/// All that is drawn over play: the meters, the goal, the time bar, prompts and what Kron says.
class Hud {
public:
    Hud(const world::World& world, const Words& words);

    /// Call it after each of the world's updates.
    void update();
    /// What is being said, if anything.
    const Speech* speech() const { return speeches_.empty() ? nullptr : &speeches_.front(); }
    /// `blend` goes from the update before the last, at 0, to the last.
    void draw(Canvas& canvas, const render::Camera& camera, float blend) const;

private:
    void hear(const world::Event& event, std::deque<Speech>& heard);
    void draw_meters(Canvas& canvas) const;
    void draw_goal(Canvas& canvas) const;
    void draw_labels(Canvas& canvas, const render::Camera& camera, float blend) const;
    void draw_controls(Canvas& canvas) const;
    void draw_banner(Canvas& canvas) const;

    const world::World& world_;
    const Words& words_;
    std::deque<Speech> speeches_;
    std::string banner_;
    std::string_view banner_icon_;
    /// Updates since each of these.
    int since_banner_ = 0;
    int since_seed_ = 1000;
    float energy_;
    float time_bar_ = 0;
};

} // namespace xylos::ui
