#pragma once

#include "xylos/time/state_store.hpp"
#include "xylos/world/look.hpp"
#include "xylos/world/pose.hpp"

namespace xylos::collision {
enum class BodyId : std::uint32_t;
}

namespace xylos::world {

class World;

/// What an object is made from. Both the world and the node outlive it.
struct Spawn {
    World& world;
    const Node& node;
    ObjectId id;
};

/// The passive base: a place, a look and perhaps something solid.
class StaticObject {
public:
    explicit StaticObject(const Spawn& spawn) : world_(spawn.world), node_(spawn.node), id_(spawn.id) {}
    StaticObject(const StaticObject&) = delete;
    StaticObject& operator=(const StaticObject&) = delete;
    virtual ~StaticObject() = default;

    ObjectId id() const { return id_; }
    const Node& node() const { return node_; }
    /// Where it is now. What stands on it keeps its place in this frame.
    virtual core::Frame frame() const { return node_.frame; }

    /// Called once every object exists.
    virtual void connect() {}
    /// Called each tick for each self within the bounds that it gave to World::sense.
    virtual void touch(const Self& /*self*/) {}
    /// Whether a self at `point`, within those bounds, could come to harm by it.
    virtual bool endangers(Vec3 /*point*/) const { return false; }
    /// The height of its surface, if it is water that holds `point`.
    virtual std::optional<float> water_level(Vec3 /*point*/) const { return std::nullopt; }
    /// Its solid box, if it is something loose that has weight.
    virtual std::optional<collision::Box> cargo() const { return std::nullopt; }
    /// What a script's `is_on` says of it: pressed, pulled, active, taken, planted, found or toppled.
    virtual bool is_on() const { return false; }
    /// A script's say over its links or its position; with none, the script lets go. Returns whether it takes any.
    virtual bool drive(std::optional<bool> /*on*/) { return false; }
    /// Whether something has happened to it that a save keeps, and making that so again.
    virtual bool is_kept() const { return false; }
    virtual void recall() {}
    /// Whether its node's conditions are met. Otherwise it is not drawn, solid, touched or ticked.
    bool present() const { return present_; }
    void set_present(bool present) { present_ = present; }

    /// Puts it as it began, for Restart puzzle.
    virtual void restart() {}

    /// Adds the pieces that never change, and those that do.
    virtual void show_fixed(Look& /*look*/) const {}
    virtual void show(Look& /*look*/) const {}

protected:
    World& world() { return world_; }
    const World& world() const { return world_; }
    /// Story time in seconds, so that what is drawn from it runs backward too.
    float seconds() const;

private:
    World& world_;
    const Node& node_;
    ObjectId id_;
    bool present_ = true;
};

/// The order of work within a tick. Selves move between Cargo and Guards.
enum class Phase : std::uint8_t { Machines, Cargo, Selves, Guards, Controls };

/// An object with a tick, and with state that rewinds.
class DynamicObject : public StaticObject {
public:
    using StaticObject::StaticObject;

    virtual Phase phase() const = 0;
    /// Returns whether it needs the next tick too. Otherwise it sleeps until a self touches it, a body moves
    /// near it or a link changes. A tick that it sleeps through must be one that would have changed nothing.
    virtual bool tick() = 0;
    /// Brings whatever follows from its state, such as its body, up to date.
    virtual void refresh() {}
    /// Whether a word of the store is part of its state.
    virtual bool owns(std::size_t word) const = 0;

protected:
    /// Moves, makes or removes its one solid body.
    void place(const std::optional<collision::Box>& box);
    time::StateStore& store();
    const time::StateStore& store() const;

private:
    std::optional<collision::BodyId> body_;
};

/// Gives an object its one record. Until something changes there is no record, and the state is the initial one.
template <time::ObjectState State, std::derived_from<DynamicObject> Base = DynamicObject>
class Stateful : public Base {
public:
    explicit Stateful(const Spawn& spawn, const State& initial = {})
        : Base(spawn), slot_(this->store().template add<State>()), initial_(initial) {}

    State state() const { return this->store().exists(slot_) ? this->store().read(slot_) : initial_; }
    bool owns(std::size_t word) const override { return slot_.holds(word); }
    void restart() override {
        Base::restart();
        this->store().erase(slot_);
    }

protected:
    /// Returns whether that was a change.
    bool set(const State& next) {
        using Bits = std::array<time::Word, sizeof(State) / sizeof(time::Word)>;
        const bool untouched =
            !this->store().exists(slot_) && std::bit_cast<Bits>(next) == std::bit_cast<Bits>(initial_);
        if (untouched || !this->store().write(slot_, next)) {
            return false;
        }
        this->refresh();
        return true;
    }

private:
    time::Slot<State> slot_;
    State initial_;
};

/// What Interact works on: levers, anchors and crates.
class InteractableObject : public DynamicObject {
public:
    using DynamicObject::DynamicObject;

    /// The point that a self must be able to reach.
    virtual Vec3 handle() const { return frame().origin + core::up * 0.6F; }
    /// What Interact would set it to now, if it can be used at all.
    virtual std::optional<int> offer(const Pose& user) const = 0;
    /// Sets it, and never toggles it. An echo calls this with what Xylos once did. Returns whether that was possible.
    virtual bool use(Pose& user, int setting) = 0;
    /// The string table's key for what Interact would do.
    virtual std::string_view verb() const = 0;
    /// Whether echoes repeat its use, and so claim it.
    virtual bool replayed() const { return true; }

    bool within_reach(const Pose& user) const;

protected:
    /// Lets selves near it find it.
    void offer_around(Vec3 point);
};

} // namespace xylos::world
