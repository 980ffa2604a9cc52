#include "xylos/world/cast.hpp"
#include "xylos/world/clearings.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

// The part of World that moves time other than forward: rewinds, rescues, walls and restarts.

namespace xylos::world {

void World::start_rewind() {
    const int echoes = cast_->unfinished();
    if (!endless_energy() && timeless_.energy < tuning::rewind_start_cost(echoes)) {
        emit({.type = Event::Type::Remark, .text = "kron.no_energy"});
        return;
    }
    timeless_.rewind = {.mode = Rewind::Mode::Held, .energy = timeless_.energy, .echoes = echoes};
    time_.start_rewind();
}

void World::scrub(int ticks) {
    Rewind& rewind = timeless_.rewind;
    const Tick origin = time_.origin();
    const Tick oldest = time_.timeline().oldest();
    const float budget = rewind.energy - tuning::rewind_start_cost(rewind.echoes);
    const float per_tick = tuning::rewind_cost_per_second(rewind.echoes) * tick_seconds;
    const int held = origin - oldest;
    const int reach = endless_energy() ? held : std::clamp(static_cast<int>(budget / per_tick), 0, held);

    const int depth = std::clamp(origin - now() + std::clamp(ticks, -held, held), 0, reach);
    time_.scrub_to(origin - depth);
    refresh();
    timeless_.energy =
        depth == 0 || endless_energy() ? rewind.energy : std::max(0.0F, budget - per_tick * static_cast<float>(depth));
    if (depth < reach) {
        rewind.halt = Rewind::Halt::None;
    } else if (reach < held) {
        rewind.halt = Rewind::Halt::Energy;
    } else {
        rewind.halt = oldest == timeless_.wall ? Rewind::Halt::Wall : Rewind::Halt::Oldest;
    }
}

void World::release_rewind() {
    const bool undid_something = now() < time_.origin();
    timeless_.rewind = {};
    time_.stop_rewind();
    if (undid_something) {
        cast_->make_echo();
        ++timeless_.tally.echoes_made;
        timeless_.echo_is_news = true;
        emit({Event::Type::EchoMade, player().pose().centre()});
    }
    refresh();
}

void World::start_rescue() {
    const Tick oldest = time_.timeline().oldest();
    timeless_.rewind = {.mode = Rewind::Mode::Rescue, .updates_left = tuning::rescue_updates};
    for (Tick tick = std::max(oldest, now() - tuning::rescue_ticks); tick >= oldest; tick = tick - 1) {
        if (tick < now() && timeless_.own.poses.at(tick).safe != 0) {
            timeless_.rewind.refuge = tick;
            break;
        }
    }
    time_.start_rewind();
}

void World::continue_rescue() {
    Rewind& rewind = timeless_.rewind;
    if (rewind.updates_left <= tuning::rescue_updates - tuning::rescue_pause) {
        const int left = now() - rewind.refuge.value_or(now());
        time_.scrub_to(now() - (left + rewind.updates_left - 1) / rewind.updates_left);
        refresh();
    }
    if (--rewind.updates_left > 0) {
        return;
    }
    const bool found_refuge = rewind.refuge.has_value();
    rewind = {};
    time_.stop_rewind();
    if (found_refuge) {
        cast_->discard_own_future();
        refresh();
    } else {
        // Whatever killed him may now be waiting at the entrance, so the puzzle begins again too.
        restart_puzzle();
    }
}

void World::return_to_entrance(Player& player) {
    player.put_at(entrance(player.puzzle()));
}

core::Frame World::entrance(std::size_t puzzle) const {
    return puzzle == 0 && timeless_.haven && has_standing_room(timeless_.haven->origin) ? *timeless_.haven
                                                                                        : level_.entrance(puzzle);
}

void World::abandon_rewind() {
    if (rewinding()) {
        timeless_.rewind = {};
        time_.stop_rewind();
    }
}

void World::reset_puzzle(std::size_t puzzle) {
    for (const auto& object : objects_) {
        if (level_.scenes[object->node().scene].puzzle == puzzle) {
            object->restart();
        }
    }
    clearings_->restart();
    if (scripts_ != nullptr) {
        scripts_->restart(puzzle);
    }
    refresh();
}

void World::restart_puzzle() {
    abandon_rewind();
    reset_puzzle(player().puzzle());
    begin_attempt(player().puzzle());
    for (const auto& player : players_) {
        return_to_entrance(*player);
    }
    raise_wall();
    emit({Event::Type::PuzzleRestarted});
}

void World::raise_wall() {
    if (ticking_) {
        wall_is_due_ = true;
        return;
    }
    cast_->end_all();
    timeless_.wall = now();
    timeless_.own = {time::Track<Pose>(now())};
    if (players_.size() == 1) {
        timeless_.own.poses.append(player().pose());
    }
    time_.raise_wall();
    refresh();
    emit({Event::Type::Wall});
}

} // namespace xylos::world
