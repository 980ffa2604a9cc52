#pragma once

#include "xylos/collision/space.hpp"
#include "xylos/time/time_manager.hpp"
#include "xylos/world/event.hpp"
#include "xylos/world/input.hpp"
#include "xylos/world/schedule.hpp"
#include "xylos/world/script_host.hpp"
#include "xylos/world/timeless.hpp"

namespace xylos::world {

class Cast;
class Clearings;
class Gate;
class Seed;
class Player;

/// Raised by any change that makes the same inputs play differently, so that an old replay is refused.
constexpr int simulation_version = 1;

/// The settings that change the rules.
struct Rules {
    /// From 0 to 4. Time can be rewound only when there is one.
    int players = 1;
    bool endless_energy = false;
};

/// A moment that the world can be put back to, along with all that is outside time.
struct Checkpoint {
    Tick tick{};
    Timeless timeless;
};

/// A level being played. Its only input is `update`, and the same inputs give the same bits.
class World {
public:
    /// The level must outlive the world.
    explicit World(const Level& level, Rules rules = {});
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Playing.

    /// One update: a tick forward, or a step of a rewind. Takes an input for each player. An interlude that is
    /// waiting is passed over, with its first reply.
    void update(std::span<const Input> inputs);
    void update(const Input& input) { update({&input, 1}); }
    void restart_puzzle();
    /// What a script is waiting to show, if anything. No time passes until it is answered.
    const Interlude* interlude() const { return scripts_ != nullptr ? scripts_->interlude() : nullptr; }
    void answer(std::size_t reply = 0);
    /// Gives each the first reply. A conversation that will not end that way is left waiting.
    void pass_interludes();
    /// Stands Xylos there, behind a new wall.
    void put_at(const core::Frame& place);
    /// The same, and outside puzzles he now begins again from there.
    void arrive(const core::Frame& place);
    /// The same, leaving the puzzle that he was in as it began.
    void travel(const core::Frame& place);
    /// Brings in and takes out the objects that have conditions, after the facts were replaced.
    void apply_facts();
    /// Ends all echoes, and no rewind crosses it. Within a tick, it waits for the tick's end.
    void raise_wall();
    /// The host must outlive the world. What it has stored by now is the beginning of history.
    void attach(ScriptHost& host);
    void set_endless_energy(bool endless) { rules_.endless_energy = endless; }
    /// Lets the world run on without them.
    void remove_players();

    Checkpoint checkpoint() const { return {now(), timeless_}; }
    /// The tick must still be held, with no rewind or wall since.
    void restore(const Checkpoint& checkpoint);

    // Reading.

    const Level& level() const { return level_; }
    const time::TimeManager& time() const { return time_; }
    Tick now() const { return time_.clock().tick; }
    const Timeless& timeless() const { return timeless_; }
    bool rewinding() const { return timeless_.rewind.mode != Rewind::Mode::None; }
    bool endless_energy() const { return rules_.endless_energy || level_.endless_energy; }
    const collision::Space& space() const { return space_; }
    /// Echoes from the oldest, then players.
    std::span<const Self> selves() const { return selves_; }
    const Cast& cast() const { return *cast_; }
    const Player& player(std::size_t index = 0) const { return *players_[index]; }
    const Clearings& clearings() const { return *clearings_; }
    /// What happened in the last update.
    std::span<const Event> events() const { return events_; }
    /// One for each of the level's nodes.
    std::span<const std::unique_ptr<StaticObject>> objects() const { return objects_; }
    const StaticObject& object(ObjectId id) const { return *objects_[static_cast<std::size_t>(id) - 1]; }
    static ObjectId id_of(std::size_t node) { return ObjectId{static_cast<std::uint32_t>(node + 1)}; }
    /// The objects that sense within these bounds. The span lasts until the next call.
    std::span<const ObjectId> sensors_in(const core::Bounds& bounds) const;
    /// Whether no solid but `except` lies between two points.
    bool is_clear(Vec3 from, Vec3 to, ObjectId except = nobody) const;
    float pit_height() const { return pit_height_; }
    bool is_won(std::size_t puzzle) const;
    /// All of these win it.
    std::span<const Seed* const> prizes_of(std::size_t puzzle) const { return puzzles_[puzzle].prizes; }
    /// "seed" or "book", for a puzzle that has prizes.
    std::string_view prize_kind(std::size_t puzzle) const;
    const Gate* gate_of(std::size_t puzzle) const { return puzzles_[puzzle].gate; }
    /// Where Xylos is, or the level's start if there is no player.
    core::Frame whereabouts() const;
    /// Of these nodes' objects, the nearest to Xylos, and one that is present if any is.
    const StaticObject& nearest_of(std::span<const std::size_t> nodes) const;
    /// Whether there is fixed ground there, and room over it.
    bool has_standing_room(Vec3 foot) const;
    /// Where Xylos begins a puzzle again.
    core::Frame entrance(std::size_t puzzle) const;
    /// Throws an Error if the script fails.
    Guidance guidance() const;
    /// How many times an object has come or gone with the story.
    int scenery_changes() const { return scenery_changes_; }

    std::size_t objects_awake() const { return schedule_.awake(); }
    /// Of the state and of what is outside time.
    std::uint64_t hash() const;
    /// All history and all recordings.
    std::size_t timeline_bytes() const;
    /// The name of the object whose state holds a word of the store.
    std::string owner_of(std::size_t word) const;

    // For objects.

    time::StateStore& store() { return time_.store(); }
    Timeless& timeless() { return timeless_; }
    Player& player(ObjectId id) { return *players_[static_cast<std::size_t>(id) - objects_.size() - 1]; }
    StaticObject& object(ObjectId id) { return *objects_[static_cast<std::size_t>(id) - 1]; }
    /// Reserves one of Timeless::marks.
    std::size_t add_mark();
    void add_solid(const Node& node, ObjectId id);
    void add_solid(const collision::Box& box, ObjectId id) { space_.add(box, id); }
    /// Says, while the world is being built, that something solid can be this low.
    void extend_down_to(float height) { pit_height_ = std::min(pit_height_, height - tuning::pit_depth); }
    collision::BodyId add_body(ObjectId id) { return space_.add_body(id); }
    /// Also wakes whatever senses where the body was or now is.
    void place_body(collision::BodyId body, const std::optional<collision::Box>& box);
    /// From now on the object is touched by selves, and woken by bodies, within these bounds.
    void sense(ObjectId id, const core::Bounds& bounds) { sensors_.place(static_cast<std::uint32_t>(id), bounds); }
    void wake(ObjectId id) { schedule_.wake(id); }
    /// Breaks an echo, or kills Xylos, at the end of this tick.
    void strike(const Self& self, Mishap mishap, ObjectId cause);
    void emit(Event event) { events_.push_back(std::move(event)); }
    void call_script(ObjectId caller);
    void notify_script(std::size_t scene, ScriptHost::Hook hook, ObjectId subject = nobody);
    /// A guard has fallen.
    void topple(const StaticObject& guard, Vec3 where);
    void win(const Seed& prize);
    void begin_attempt(std::size_t puzzle);
    /// These three are steps in the story: each raises a wall, and is told when its tick ends.
    void step_story();
    void set_fact(std::string_view name, Fact fact);
    void give(Gadget gadget);

private:
    struct Puzzle {
        std::vector<const Seed*> prizes;
        const Gate* gate = nullptr;
    };

    void tick(std::span<const Input> inputs);
    /// Does nothing while an interlude waits.
    void finish_tick();
    void gather_selves();
    void touch_sensors();
    void resolve_strikes();
    void use_timeless_controls(const Input& input);
    void on_time_event(time::TimeEvent event);
    /// Brings all that follows from the state up to date, after the state was replaced.
    void refresh();

    // world_rewind.cpp
    void start_rewind();
    void scrub(int ticks);
    void release_rewind();
    void start_rescue();
    void continue_rescue();
    void return_to_entrance(Player& player);
    void abandon_rewind();
    void reset_puzzle(std::size_t puzzle);

    // world_story.cpp
    void index_puzzles();
    void go_home();

    const Level& level_;
    Rules rules_;
    time::TimeManager time_;
    Timeless timeless_;
    collision::Space space_;
    collision::Grid sensors_;
    Schedule schedule_;
    std::vector<std::unique_ptr<StaticObject>> objects_;
    std::vector<std::unique_ptr<Player>> players_;
    std::unique_ptr<Clearings> clearings_;
    std::unique_ptr<Cast> cast_;
    /// By scene.
    std::vector<Puzzle> puzzles_;
    std::vector<StaticObject*> conditional_;
    int scenery_changes_ = 0;
    ScriptHost* scripts_ = nullptr;
    float pit_height_ = core::infinity;

    std::vector<Self> selves_;
    std::vector<Event> events_;
    /// These last no longer than a tick.
    std::vector<Event> strikes_;
    bool ticking_ = false;
    bool wall_is_due_ = false;
    bool step_is_due_ = false;
    bool rescue_is_due_ = false;
    mutable std::vector<std::uint32_t> found_;
    mutable std::vector<ObjectId> found_ids_;
    std::vector<ObjectId> touched_;
};

} // namespace xylos::world
