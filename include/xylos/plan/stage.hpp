#pragma once

#include "xylos/core/files.hpp"
#include "xylos/world/input.hpp"

#include <vector>

namespace xylos::world {
class World;
}

namespace xylos::plan {

struct MenuView {
    std::vector<std::string> ids;
    std::size_t selected = 0;
};

/// What a plan can see of the game. It can change nothing through this.
class Stage {
public:
    virtual ~Stage() = default;

    /// The world being played, if there is one.
    virtual const world::World* world() const = 0;
    /// The name of the top state. The world has the player's input only when this is "play".
    virtual std::string screen() const = 0;
    /// How many levels have been begun, so that a plan can tell when its world has been replaced.
    virtual int levels_begun() const { return 0; }
    /// Empty unless the top state is a menu.
    virtual MenuView menu() const = 0;
    virtual void screenshot(const Path& file) = 0;
};

/// A stage that is just a world: no menus, and nothing to see.
class BareStage final : public Stage {
public:
    explicit BareStage(const world::World& world) : world_(world) {}

    const world::World* world() const override { return &world_; }
    std::string screen() const override { return "play"; }
    MenuView menu() const override { return {}; }
    void screenshot(const Path& file) override;

private:
    const world::World& world_;
};

/// Something other than a player's hands that gives the game its input.
class Driver {
public:
    virtual ~Driver() = default;
    /// The input for the coming update, or nothing once it has ended. Throws an Error if it has failed.
    virtual std::optional<world::Input> next() = 0;
};

} // namespace xylos::plan
