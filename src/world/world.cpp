#include "xylos/world/world.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/clearings.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/player.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace xylos::world {

World::World(const Level& level, Rules rules) : level_(level), rules_(rules) {
    for (const Node& node : level.nodes) {
        objects_.push_back(node.kind->spawn({*this, node, id_of(objects_.size())}));
        if (auto* dynamic = dynamic_cast<DynamicObject*>(objects_.back().get())) {
            schedule_.add(*dynamic);
        }
    }
    schedule_.close();
    index_puzzles();
    apply_facts();
    for (const auto& object : objects_) {
        object->connect();
    }
    for (DynamicObject* object : schedule_.objects()) {
        object->refresh();
        extend_down_to(object->node().kind->placement == Placement::Box ? object->node().box.bounds().low.y
                                                                        : core::infinity);
    }
    extend_down_to(level.entrance(0).origin.y);
    clearings_ = std::make_unique<Clearings>(store());

    // Selves have no nodes of their own, so any will do.
    const auto spawn_self = [&] { return Spawn{*this, level.nodes.front(), id_of(objects_.size() + players_.size())}; };
    for (int i = 0; i < rules.players; ++i) {
        players_.push_back(std::make_unique<Player>(spawn_self()));
        players_.back()->put_at(level.entrance(0));
    }
    cast_ = std::make_unique<Cast>(spawn_self());
    time_.listen([this](time::TimeEvent event) { on_time_event(event); });
    raise_wall();
    events_.clear();
}

World::~World() = default;

void World::attach(ScriptHost& host) {
    scripts_ = &host;
    time_.raise_wall();
}

void World::remove_players() {
    players_.clear();
    gather_selves();
}

void World::update(std::span<const Input> inputs) {
    pass_interludes();
    if (interlude() != nullptr) {
        return;
    }
    events_.clear();
    const Input first = inputs.empty() ? Input{} : inputs.front();
    if (!rewinding() && players_.size() == 1 && first.presses(Action::Rewind) && first.holds(Action::Rewind)) {
        start_rewind();
        if (!rewinding()) {
            return;
        }
    }
    switch (timeless_.rewind.mode) {
    case Rewind::Mode::None: tick(inputs); break;
    case Rewind::Mode::Rescue: continue_rescue(); break;
    case Rewind::Mode::Held: first.holds(Action::Rewind) ? scrub(first.scrub) : release_rewind(); break;
    }
}

void World::tick(std::span<const Input> inputs) {
    if (!players_.empty() && !inputs.empty()) {
        use_timeless_controls(inputs.front());
    }
    ticking_ = true;
    time_.begin_tick();
    ++timeless_.tally.ticks;
    if (now() == Tick{1}) {
        notify_script(0, ScriptHost::Hook::Start);
    }
    if (std::exchange(timeless_.echo_is_news, false) && !players_.empty()) {
        notify_script(player().puzzle(), ScriptHost::Hook::Echo);
    }
    if (cast_->has_just_ended() && !players_.empty()) {
        notify_script(player().puzzle(), ScriptHost::Hook::EchoesEnd);
    }

    schedule_.run(Phase::Machines, Phase::Cargo);
    cast_->tick();
    for (std::size_t i = 0; i < players_.size(); ++i) {
        players_[i]->control(i < inputs.size() ? inputs[i] : Input{});
        players_[i]->tick();
    }
    gather_selves();
    clearings_->tick(selves_, now());
    touch_sensors();
    schedule_.run(Phase::Guards, Phase::Controls);
    resolve_strikes();
    if (!rescue_is_due_) {
        go_home();
    }
    if (scripts_ != nullptr) {
        scripts_->run();
    }
    finish_tick();
}

void World::finish_tick() {
    if (interlude() != nullptr) {
        return;
    }

    if (players_.size() == 1) {
        timeless_.own.poses.append(player().pose());
    }
    const int echoes = cast_->unfinished();
    timeless_.energy =
        std::min(tuning::full_energy, timeless_.energy + tuning::refill_per_second(echoes) * tick_seconds);
    time_.set_playback_end(cast_->playback_end());
    time_.end_tick();
    cast_->forget_before(time_.timeline().oldest());
    ticking_ = false;

    if (std::exchange(wall_is_due_, false)) {
        raise_wall();
    }
    if (std::exchange(step_is_due_, false)) {
        ++timeless_.tally.story_steps;
        emit({Event::Type::StoryStep});
    }
    if (std::exchange(rescue_is_due_, false)) {
        start_rescue();
    }
}

void World::gather_selves() {
    selves_.clear();
    cast_->add_selves(selves_);
    for (const auto& player : players_) {
        selves_.push_back(player->self());
    }
}

void World::touch_sensors() {
    for (const Self& self : selves_) {
        const auto near = sensors_in(self.pose.capsule().bounds());
        touched_.assign(near.begin(), near.end());
        for (const ObjectId id : touched_) {
            wake(id);
            object(id).touch(self);
        }
        if (self.pose.position.y < pit_height_) {
            strike(self, Mishap::Pit, nobody);
        }
    }
}

void World::strike(const Self& self, Mishap mishap, ObjectId cause) {
    if (std::ranges::find(strikes_, self.id, &Event::subject) == strikes_.end()) {
        strikes_.push_back({Event::Type::Died, self.pose.centre(), self.id, cause, mishap});
    }
}

void World::resolve_strikes() {
    if (strikes_.empty()) {
        return;
    }
    for (const Event& strike : std::exchange(strikes_, {})) {
        const auto player = std::ranges::find(players_, strike.subject, &Player::id);
        if (player == players_.end()) {
            cast_->shatter(strike.subject, strike.mishap, strike.cause);
            continue;
        }
        ++timeless_.tally.deaths;
        emit(strike);
        rescue_is_due_ = players_.size() == 1;
        if (players_.size() > 1) {
            return_to_entrance(**player);
        }
    }
    gather_selves();
}

void World::use_timeless_controls(const Input& input) {
    const auto held_long = [&](int& ticks, Action action) {
        ticks = input.holds(action) ? ticks + 1 : 0;
        return ticks == tuning::long_press_ticks;
    };
    const bool dismiss_all = held_long(timeless_.dismissing, Action::Dismiss);
    if (dismiss_all || input.presses(Action::Dismiss)) {
        while (cast_->dismiss_newest() && dismiss_all) {
        }
        gather_selves();
    }
    if (held_long(timeless_.eating, Action::Eat) && timeless_.seeds > 0 && timeless_.energy < tuning::full_energy) {
        --timeless_.seeds;
        ++timeless_.tally.seeds_eaten;
        timeless_.energy = tuning::full_energy;
        emit({Event::Type::SeedEaten, player().pose().centre()});
    }

    constexpr std::array choices{Action::NoGadget, Action::Deme, Action::Osei, Action::Acea};
    for (std::size_t i = 0; i < choices.size(); ++i) {
        timeless_.gadget =
            input.presses(choices[i]) && timeless_.gadgets[i] ? static_cast<Gadget>(i) : timeless_.gadget;
    }
    for (bool turning = input.presses(Action::NextGadget); turning;) {
        const std::size_t next = (static_cast<std::size_t>(timeless_.gadget) + 1) % choices.size();
        timeless_.gadget = static_cast<Gadget>(next);
        turning = !timeless_.gadgets[next];
    }
}

void World::on_time_event(time::TimeEvent event) {
    switch (event) {
    case time::TimeEvent::RewindStart: emit({Event::Type::RewindStart}); break;
    case time::TimeEvent::RewindStop: emit({Event::Type::RewindStop}); break;
    case time::TimeEvent::EndOfPlayback: emit({Event::Type::EndOfPlayback}); break;
    }
}

void World::refresh() {
    for (DynamicObject* object : schedule_.objects()) {
        object->refresh();
    }
    schedule_.wake_all();
    cast_->refresh();
    gather_selves();
}

void World::restore(const Checkpoint& checkpoint) {
    time_.roll_back(checkpoint.tick);
    timeless_ = checkpoint.timeless;
    apply_facts();
    cast_->recast();
    refresh();
}

std::size_t World::add_mark() {
    timeless_.marks.push_back(0);
    return timeless_.marks.size() - 1;
}

void World::add_solid(const Node& node, ObjectId id) {
    if (node.form.shape == Shape::Box || node.form.empty()) {
        space_.add(node.box, id);
    } else {
        space_.add(triangles_of(node.form), id);
    }
    extend_down_to(node.box.bounds().low.y);
}

void World::place_body(collision::BodyId body, const std::optional<collision::Box>& box) {
    const auto& before = space_.box(body);
    if (box == before) {
        return;
    }
    core::Bounds disturbed = before ? before->bounds() : core::Bounds{};
    disturbed.add(box ? box->bounds() : core::Bounds{});
    space_.place(body, box);
    for (const ObjectId id : sensors_in(disturbed)) {
        wake(id);
    }
}

std::span<const ObjectId> World::sensors_in(const core::Bounds& bounds) const {
    sensors_.find(bounds, found_);
    found_ids_.resize(found_.size());
    std::ranges::transform(found_, found_ids_.begin(), [](std::uint32_t id) { return ObjectId{id}; });
    if (!conditional_.empty()) {
        std::erase_if(found_ids_, [this](ObjectId id) {
            return static_cast<std::size_t>(id) <= objects_.size() && !object(id).present();
        });
    }
    return found_ids_;
}

bool World::is_clear(Vec3 from, Vec3 to, ObjectId except) const {
    return !space_.sweep(collision::Capsule::sphere(from, 0.02F), to - from, {.except = except});
}

void World::call_script(ObjectId caller) {
    if (scripts_ != nullptr) {
        scripts_->call(caller);
    }
}

void World::notify_script(std::size_t scene, ScriptHost::Hook hook, ObjectId subject) {
    if (scripts_ != nullptr) {
        scripts_->notify(scene, hook, subject);
    }
}

void World::topple(const StaticObject& guard, Vec3 where) {
    emit({Event::Type::Toppled, where, guard.id()});
    notify_script(guard.node().scene, ScriptHost::Hook::Toppled, guard.id());
}

std::uint64_t World::hash() const {
    std::vector<std::int32_t> outside = timeless_.marks;
    outside.insert(outside.end(), {now() - Tick{}, std::bit_cast<std::int32_t>(timeless_.energy), timeless_.seeds,
                                   static_cast<std::int32_t>(timeless_.gadget)});
    for (const auto& [name, fact] : timeless_.facts) {
        outside.insert(outside.end(), name.begin(), name.end());
        outside.push_back(std::visit([](auto value) { return int{value}; }, fact));
    }
    for (const Recording& echo : timeless_.echoes) {
        outside.insert(outside.end(), {echo.begin() - Tick{}, echo.end() - Tick{}});
    }
    return XXH3_64bits_withSeed(outside.data(), outside.size() * sizeof(std::int32_t), time_.store().hash());
}

std::size_t World::timeline_bytes() const {
    std::size_t total = time_.timeline().bytes() + timeless_.own.bytes();
    for (const Recording& echo : timeless_.echoes) {
        total += echo.bytes();
    }
    return total;
}

std::string World::owner_of(std::size_t word) const {
    for (const DynamicObject* object : schedule_.objects()) {
        if (object->owns(word)) {
            return object->node().name;
        }
    }
    if (std::ranges::any_of(players_, [&](const auto& player) { return player->owns(word); })) {
        return "xylos";
    }
    if (cast_->owns(word)) {
        return "echo";
    }
    return clearings_->owns(word) ? "acea" : "script";
}

} // namespace xylos::world
