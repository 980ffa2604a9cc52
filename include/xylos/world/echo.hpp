#pragma once

#include "xylos/world/event.hpp"
#include "xylos/world/objects.hpp"
#include "xylos/world/recording.hpp"

namespace xylos::world {

/// How an echo differs from its recording. While it does not differ, it has no record and costs no history.
struct EchoState {
    Vec3 offset{0};
    /// The part of the offset that its ground does not account for, and that is being eased away.
    Vec3 slack{0};
    float turn = 0;
    Mishap mishap = Mishap::None;
    Tick broken_at{};
};

/// A past self: replays a recording, rides what it stood on, and breaks rather than do the impossible.
class Echo final : public Stateful<EchoState> {
public:
    using Stateful::Stateful;

    /// The recording must stay where it is until the next call. With none, the object waits to be used again.
    void play(const Recording* recording, const Echo* source);
    const Recording& recording() const { return *recording_; }
    /// The echo that it steps out of, if that is not Xylos.
    const Echo* source() const { return source_; }

    /// Whether it is in the world now.
    bool present() const { return present_; }
    /// Whether it has broken, or will never appear because its source has.
    bool broken() const;
    /// Only while present.
    const Self& self() const { return self_; }

    Phase phase() const override { return Phase::Selves; }
    core::Frame frame() const override { return {self_.pose.position, self_.pose.facing}; }
    bool tick() override;
    /// Its first tick, which must come after its source's.
    void step_out();
    void shatter(Mishap mishap, ObjectId cause);
    /// Reads its pose afresh, after time has jumped.
    void reread();

private:
    struct Trouble {
        Mishap mishap;
        ObjectId cause;
    };

    std::optional<Trouble> repeat_deeds();
    std::optional<Trouble> ride(const Pose& recorded, EchoState& state) const;
    std::optional<Trouble> fit(const Pose& recorded, EchoState& state) const;
    bool lands_on(ObjectId mover) const;
    void take_pose(const Pose& recorded, const EchoState& state);

    const Recording* recording_ = nullptr;
    const Echo* source_ = nullptr;
    /// These follow from the recording and the state.
    bool present_ = false;
    Self self_;
};

} // namespace xylos::world
