#pragma once

#include "xylos/core/files.hpp"
#include "xylos/render/scene.hpp"
#include "xylos/view/direction.hpp"
#include "xylos/view/moments.hpp"
#include "xylos/world/look.hpp"

namespace xylos::view {

class Actors;
class Backdrop;
class Kit;
class Painter;

/// A world as something to see. It reads the world and never writes to it, and any thread can make one.
class WorldView {
public:
    /// Throws an Error if one of the game's own files is missing.
    WorldView(const world::World& world, const Moments& moments, const core::DataFolder& data);
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;
    ~WorldView();

    /// Call it after each of the world's updates.
    void capture();
    /// `blend` goes from the capture before the last, at 0, to the last. The scene lasts until the next call.
    render::Scene& compose(const Direction& direction, float blend);

private:
    /// An object that can change, and its pieces at the last two captures.
    struct Changing {
        const world::StaticObject* object;
        world::Look before;
        world::Look now;
    };

    const world::World& world_;
    const Moments& moments_;
    std::unique_ptr<Kit> kit_;
    std::unique_ptr<Painter> painter_;
    std::unique_ptr<Actors> actors_;
    std::unique_ptr<Backdrop> backdrop_;
    render::Scene scene_;
    std::vector<Changing> changing_;
    Tick before_{};
    Tick now_{};
    Vec3 eye_{0};
};

} // namespace xylos::view
