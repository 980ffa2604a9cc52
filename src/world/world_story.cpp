// The part of World that serves the story: facts, gadgets, prizes, and being put somewhere else.

#include "xylos/world/kind.hpp"
#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>
#include <utility>

namespace xylos::world {

void World::index_puzzles() {
    puzzles_.resize(level_.scenes.size());
    for (const auto& object : objects_) {
        const Node& node = object->node();
        if (const auto* seed = dynamic_cast<const Seed*>(object.get())) {
            puzzles_[level_.scenes[node.scene].puzzle].prizes.push_back(seed);
        } else if (const auto* gate = dynamic_cast<const Gate*>(object.get())) {
            puzzles_[gate->puzzle()].gate = gate;
        }
        if (!node.conditions.empty()) {
            conditional_.push_back(object.get());
        }
    }
    // A world that holds puzzles behind gates is not one itself, whatever seeds lie about in it.
    if (std::ranges::any_of(puzzles_.begin() + 1, puzzles_.end(),
                            [](const Puzzle& puzzle) { return puzzle.gate != nullptr; })) {
        puzzles_.front().prizes.clear();
    }
    // Goals decide if there are any. Otherwise all the seeds do.
    const auto is_extra = [](const Seed* seed) { return !seed->node().has("goal"); };
    for (Puzzle& puzzle : puzzles_) {
        if (!std::ranges::all_of(puzzle.prizes, is_extra)) {
            std::erase_if(puzzle.prizes, is_extra);
        }
    }
}

bool World::is_won(std::size_t puzzle) const {
    const auto& prizes = puzzles_[puzzle].prizes;
    return std::ranges::any_of(prizes, &Seed::taken) &&
           std::ranges::all_of(prizes, [](const Seed* prize) { return prize->taken() || !prize->present(); });
}

std::string_view World::prize_kind(std::size_t puzzle) const {
    return prizes_of(puzzle).front()->node().kind->name;
}

bool World::has_standing_room(Vec3 foot) const {
    const collision::Capsule body{foot + core::up * 0.4F, tuning::radius, tuning::height};
    return !space_.overlap(body, {.bodies = false}, 0.2F) && space_.sweep(body, core::up * -2.5F, {.bodies = false});
}

core::Frame World::whereabouts() const {
    return players_.empty() ? level_.entrance(0) : player().frame();
}

const StaticObject& World::nearest_of(std::span<const std::size_t> nodes) const {
    const auto remoteness = [this, here = whereabouts().origin](std::size_t node) {
        return std::pair(!objects_[node]->present(), glm::distance(objects_[node]->frame().origin, here));
    };
    return *objects_[std::ranges::min(nodes, {}, remoteness)];
}

void World::win(const Seed& prize) {
    const std::size_t puzzle = level_.scenes[prize.node().scene].puzzle;
    emit({Event::Type::PuzzleWon, prize.frame().origin, prize.id()});
    notify_script(puzzle, ScriptHost::Hook::Won);
    if (puzzle != 0 && gate_of(puzzle) != nullptr) {
        timeless_.homing = {prize.id(), tuning::homing_ticks};
    } else if (puzzle != 0) {
        notify_script(0, ScriptHost::Hook::Solved, prize.id());
    }
}

void World::go_home() {
    if (timeless_.homing.ticks == 0) {
        return;
    }
    --timeless_.homing.ticks;
    if (timeless_.homing.ticks > 0 || players_.empty()) {
        return;
    }
    const std::size_t puzzle = level_.scenes[object(timeless_.homing.prize).node().scene].puzzle;
    reset_puzzle(puzzle);
    arrive(gate_of(puzzle)->outside());
    notify_script(0, ScriptHost::Hook::Solved, timeless_.homing.prize);
}

void World::begin_attempt(std::size_t puzzle) {
    timeless_.attempt = {puzzle, timeless_.tally.ticks, timeless_.tally.echoes_made};
}

void World::put_at(const core::Frame& place) {
    for (const auto& player : players_) {
        player->put_at(place);
        begin_attempt(player->puzzle());
    }
    rescue_is_due_ = false;
    ++timeless_.tally.arrivals;
    timeless_.arrived_at = now();
    raise_wall();
    emit({Event::Type::Arrived, place.origin + core::up * 0.6F});
}

void World::arrive(const core::Frame& place) {
    abandon_rewind();
    timeless_.haven = place;
    put_at(place);
}

void World::travel(const core::Frame& place) {
    abandon_rewind();
    if (std::exchange(timeless_.homing.ticks, 0) > 0) {
        notify_script(0, ScriptHost::Hook::Solved, timeless_.homing.prize);
    }
    if (player().puzzle() != 0) {
        reset_puzzle(player().puzzle());
    }
    arrive(place);
}

void World::step_story() {
    raise_wall();
    step_is_due_ = true;
}

void World::set_fact(std::string_view name, Fact fact) {
    const auto old = timeless_.facts.find(name);
    if ((old != timeless_.facts.end() ? old->second : Fact(false)) == fact) {
        return;
    }
    if (fact == Fact(false)) {
        timeless_.facts.erase(old);
    } else {
        timeless_.facts.insert_or_assign(std::string(name), fact);
    }
    apply_facts();
    for (const auto& player : players_) {
        // A mesh that has appeared round him would hold him for good.
        if (space_.surface_above(player->pose().centre())) {
            player->put_at(player->frame());
        }
    }
    step_story();
}

void World::apply_facts() {
    for (StaticObject* object : conditional_) {
        const bool present = std::ranges::all_of(
            object->node().conditions, [&](const Condition& condition) { return condition.met(timeless_.facts); });
        if (present != object->present()) {
            object->set_present(present);
            space_.set_absent(object->id(), !present);
            ++scenery_changes_;
        }
    }
}

void World::give(Gadget gadget) {
    timeless_.gadgets.set(static_cast<std::size_t>(gadget));
    timeless_.gadget = gadget;
    step_story();
}

Guidance World::guidance() const {
    return scripts_ != nullptr && !players_.empty() ? scripts_->guidance(player().puzzle()) : Guidance{};
}

void World::pass_interludes() {
    constexpr int most = 1000;
    for (int passed = 0; passed < most && interlude() != nullptr; ++passed) {
        answer();
    }
}

void World::answer(std::size_t reply) {
    events_.clear();
    scripts_->answer(reply);
    finish_tick();
}

} // namespace xylos::world
