#pragma once

#include "xylos/render/camera.hpp"
#include "xylos/ui/signposts.hpp"
#include "xylos/ui/speech.hpp"

#include <deque>

namespace xylos::world {
struct Event;
class Key;
class World;
} // namespace xylos::world

namespace xylos::ui {

/// All that is drawn over play: the meters, the goal, the time bar, prompts and what Kron says.
class Hud {
public:
    Hud(const world::World& world, const Words& words);

    /// Call it after each of the world's updates.
    void update();
    /// These have Kron tell of a script's error, or of some other trouble.
    void complain(std::string error) { speeches_ = {{"hud.script_error", std::move(error), "kron_worried"}}; }
    void warn(std::string trouble) { warning_ = {"screen.notice", std::move(trouble), "kron_worried"}; }
    /// Drops the remarks that were being shown before this update.
    void hush() {
        if (!speeches_.empty() && speeches_.front().age > 0) {
            speeches_.clear();
        }
    }
    void show_saved() { since_save_ = 0; }
    /// For a player who was too slow for it, or too busy.
    const std::string& last_remark() const { return last_remark_; }
    /// What is being said, if anything.
    const Speech* speech() const { return speeches_.empty() ? nullptr : &speeches_.front(); }
    /// `blend` goes from the update before the last, at 0, to the last.
    void draw(Canvas& canvas, const render::Camera& camera, float blend, const world::Guidance& guidance) const;

private:
    void hear(const world::Event& event, std::deque<Speech>& heard);
    void draw_meters(Canvas& canvas) const;

    void draw_labels(Canvas& canvas, const render::Camera& camera, float blend) const;
    void draw_controls(Canvas& canvas) const;
    void draw_banner(Canvas& canvas) const;

    const world::World& world_;
    const Words& words_;
    Signposts signposts_;
    std::vector<const world::Key*> keys_;
    std::deque<Speech> speeches_;
    /// No remark takes its place.
    std::optional<Speech> warning_;
    std::string last_remark_;
    std::string banner_;
    std::string_view banner_icon_;
    /// Updates since each of these.
    int since_banner_ = 0;
    int since_seed_ = 1000;
    int since_save_ = 1000;
    float energy_;
    float time_bar_ = 0;
};

} // namespace xylos::ui
