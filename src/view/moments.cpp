#include "xylos/view/moments.hpp"

#include "xylos/world/guards/chained_guard.hpp"
#include "xylos/world/guards/shield_bearer.hpp"
#include "xylos/world/guards/turret.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/control.hpp"
#include "xylos/world/parts/responder.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

using core::rgb;
using world::Stance;

constexpr Vec3 gold = rgb(0xffd84a);
constexpr Vec3 echo_blue = rgb(0x7fe6ff);
constexpr Vec3 dust = rgb(0xfff4e0);
constexpr Vec3 spray = rgb(0xd6f6ff);
constexpr float earshot = 30;
/// Only Xylos and the newest echoes raise dust.
constexpr std::size_t most_selves = 8;
/// Half of the run clip.
constexpr int ticks_per_step = 15;

bool is_alert(const world::StaticObject& object) {
    using Mood = world::ChainedGuardState::Mood;
    if (const auto* guard = dynamic_cast<const world::ChainedGuard*>(&object)) {
        return guard->state().mood == Mood::Chasing || guard->state().mood == Mood::Straining;
    }
    if (const auto* guard = dynamic_cast<const world::ShieldBearer*>(&object)) {
        return guard->state().watching != 0;
    }
    const auto* turret = dynamic_cast<const world::Turret*>(&object);
    return turret != nullptr && turret->state().aiming > 0;
}

} // namespace

Moments::Moments(const world::World& world) : world_(world), last_(world.now()) {
    constexpr auto noisy =
        std::to_array<std::string_view>({"elevator_start", "platform", "turntable", "enemy", "turret", "shieldbearer"});
    for (const auto& object : world.objects()) {
        if (std::ranges::count(noisy, object->node().kind->name) > 0) {
            watched_.push_back({object.get(), object->frame()});
        }
    }
}

void Moments::note_switch(const world::StaticObject& object, Vec3 position) {
    const std::string_view kind = object.node().kind->name;
    if (const auto* control = dynamic_cast<const world::Control*>(&object)) {
        const std::string_view click = control->on() ? "button_down" : "button_up";
        fresh_.push_back({position, kind == "button" ? click : "lever", control->on() ? Burst::Pulse : Burst::None});
        for (const world::Link& link : object.node().links) {
            const auto& driven =
                dynamic_cast<const world::ButtonResponder&>(world_.object(world::World::id_of(link.node)));
            constexpr std::array<std::array<std::string_view, 2>, 2> sounds{
                {{"machine_stop", "machine_start"}, {"field_close", "field_open"}}};
            const bool field = driven.node().kind->name == "forcefield";
            if (driven.active() || (!driven.node().has("latch") && control->on() != link.wanted)) {
                fresh_.push_back({driven.frame().origin, sounds[field ? 1 : 0][driven.active() ? 1 : 0]});
            }
        }
    } else if (kind == "lock") {
        fresh_.push_back({position, "unlock", Burst::Sparkle, gold});
    } else if (kind == "turret") {
        fresh_.push_back({position, "shot", Burst::Step, dust});
    } else {
        fresh_.push_back({position, kind == "spring" ? "spring" : "crumble", Burst::Dust, dust, 1, 0.25F});
    }
}

void Moments::note(const world::Event& event) {
    using enum world::Event::Type;
    const Vec3 at = event.position;
    switch (event.type) {
    case Switched: note_switch(world_.object(event.subject), at); break;
    case SeedTaken: fresh_.push_back({at, "seed", Burst::Sparkle, gold, 1, 0.3F}); break;
    case BookTaken: fresh_.push_back({at, "book", Burst::Sparkle, gold, 1, 0.3F}); break;
    case PlaceFound: fresh_.push_back({at, "energy", Burst::Sparkle, echo_blue, 1, 0.15F}); break;
    case Arrived: fresh_.push_back({at, "travel", Burst::Swirl, echo_blue}); break;
    case SeedEaten: fresh_.push_back({at, "eat", Burst::Sparkle, gold}); break;
    case KeyTaken: fresh_.push_back({at, "key", Burst::Sparkle, gold, 1, 0.3F}); break;
    case EnergyTaken: fresh_.push_back({at, "energy", Burst::Sparkle, echo_blue, 1, 0.15F}); break;
    case Sprouted: fresh_.push_back({at, "grow", Burst::Leaves, rgb(0x8fe05a), 1, 0.3F}); break;
    case Toppled: fresh_.push_back({at, "topple", Burst::Dust, dust, 1, 0.4F}); break;
    case PuzzleWon: fresh_.push_back({.position = at, .burst = Burst::Confetti}); break;
    case EchoMade: fresh_.push_back({at, "echo_made", Burst::Swirl, echo_blue, 1, 0.2F}); break;
    case EchoEnded: fresh_.push_back({at, "echo_end", Burst::Swirl, echo_blue}); break;
    case EchoBroke: fresh_.push_back({at, "echo_break", Burst::Shatter, echo_blue, 1, 0.6F, event.cause}); break;
    case Died: fresh_.push_back({at, {}, Burst::Dust, dust, 1, 0.9F, event.cause}); break;
    default: break;
    }
}

void Moments::note(const world::Self& self, const world::Pose& before) {
    const world::Pose& pose = self.pose;
    const int tick = world_.now() - Tick{};
    const auto add = [&](std::string_view sound, Burst burst = Burst::None, Vec3 color = dust, float rumble = 0) {
        const Vec3 surface =
            pose.position + core::up * (pose.stance == Stance::Swimming ? world::tuning::swim_depth : 0);
        fresh_.push_back({surface, sound, burst, self.is_echo && color == dust ? echo_blue : color,
                          self.is_echo ? 0.4F : 1, self.is_echo ? 0 : rumble});
    };
    const bool moving = pose.pace > world::Pose::full_pace / 3;
    if (pose.stance == Stance::Rising && before.stance != Stance::Rising) {
        add("jump", Burst::Step);
    } else if (pose.stance == Stance::Swimming && before.stance != Stance::Swimming) {
        add("splash", Burst::Splash, spray, 0.2F);
    } else if (pose.stance == Stance::Standing && before.airborne()) {
        add("land", Burst::Dust, dust, before.position.y - pose.position.y > 0.2F ? 0.3F : 0);
    } else if (pose.stance == Stance::Standing && moving && tick % (ticks_per_step / 3) == 0) {
        constexpr std::array<std::string_view, 3> steps{"step_1", "step_2", "step_3"};
        add(tick % ticks_per_step == 0 ? steps[tick / ticks_per_step % 3] : "", Burst::Step);
    } else if (pose.stance == Stance::Swimming && moving && tick % (2 * ticks_per_step) == 0) {
        add("stroke", Burst::Pulse, spray);
    }

    if (pose.carrying != before.carrying) {
        add(pose.carrying == world::nobody ? "crate_down" : "crate_up");
    }
    if (pose.gadget != before.gadget && !self.is_echo) {
        add("gadget_switch");
    }
    const bool begun = pose.working != 0 && before.working == 0;
    if (pose.gadget == world::Gadget::Osei && pose.working != 0 && (begun || tick % 30 == 0)) {
        add("osei", Burst::Bubbles, spray, 0.1F);
    } else if (begun && pose.gadget != world::Gadget::Osei) {
        const bool deme = pose.gadget == world::Gadget::Deme;
        add(deme ? "plant" : "acea", Burst::Swirl, deme ? gold : rgb(0xffa8e0), 0.2F);
    }
}

void Moments::note(Watched& watched, bool ticked) {
    const Watched before = watched;
    watched.frame = watched.object->frame();
    if (glm::distance(watched.frame.origin, selves_.back().pose.position) > earshot) {
        return;
    }
    watched.alert = is_alert(*watched.object);
    if (ticked && watched.alert && !before.alert) {
        fresh_.push_back({watched.frame.origin, "guard_alert", Burst::Pulse, world::palette::danger});
    }
    if (ticked && watched.frame != before.frame && (world_.now() - Tick{}) % 30 == 0) {
        const bool guard = watched.object->node().kind->name == "enemy";
        fresh_.push_back(
            {watched.frame.origin, guard ? "guard_chain" : "machine_run", guard ? Burst::Step : Burst::None});
    }
}

void Moments::watch() {
    fresh_.clear();
    const Tick now = world_.now();
    const auto has = [&](world::Event::Type type) {
        return std::ranges::count(world_.events(), type, &world::Event::type) > 0;
    };
    const bool ticked = now == last_ + 1 && !world_.rewinding();
    last_ = now;
    while (!world_.rewinding() && !all_.empty() && all_.back().tick > now - (ticked ? 1 : 0)) {
        all_.pop_back();
    }
    if (has(world::Event::Type::PuzzleRestarted)) {
        all_.clear();
    }
    while (!all_.empty() && all_.front().tick < now - time::TimeManager::history_ticks && !world_.rewinding()) {
        all_.pop_front();
    }

    for (const world::Event& event : world_.events()) {
        note(event);
    }
    const auto selves = world_.selves().last(std::min(most_selves, world_.selves().size()));
    for (const world::Self& self : selves) {
        const auto before = std::ranges::find(selves_, self.id, &world::Self::id);
        if (ticked && before != selves_.end()) {
            note(self, before->pose);
        }
    }
    selves_.assign(selves.begin(), selves.end());
    for (Watched& watched : watched_) {
        note(watched, ticked);
    }
    for (Moment& moment : fresh_) {
        moment.tick = now;
        all_.insert(std::ranges::upper_bound(all_, now, {}, &Moment::tick), moment);
    }
}

} // namespace xylos::view
