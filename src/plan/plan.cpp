#include "xylos/plan/plan.hpp"

#include "xylos/core/error.hpp"
#include "xylos/world/world.hpp"

#include <lua.hpp>

namespace xylos::plan {
namespace {

constexpr std::size_t most_nested = 16;
/// Calls that take no update, such as `wait(0)`, must not go on for ever either.
constexpr int most_idle_calls = 100'000;

} // namespace

Plan::Plan(const Path& file, Stage& stage) : stage_(stage) {
    define_moves();
    define_readings();
    begin(file, 0, {});
    runs_.back().began = Tick{};
}

void Plan::begin(const Path& file, std::size_t scene, const core::Frame& place) {
    if (runs_.size() == most_nested) {
        throw core::Error("plans may play one another at most {} deep", most_nested);
    }
    lua_State* thread = lua_newthread(sandbox_.lua());
    const int reference = luaL_ref(sandbox_.lua(), LUA_REGISTRYINDEX);
    script::Sandbox::load(thread, core::read_file(file, 4 * core::megabyte), core::to_text(file));
    runs_.push_back({thread, reference, file, scene, place});
}

std::pair<int, int> Plan::stay() const {
    return {stage_.levels_begun(), stage_.world() != nullptr ? stage_.world()->timeless().tally.arrivals : 0};
}

std::optional<world::Input> Plan::interruption() {
    const world::World* world = stage_.world();
    const std::string screen = stage_.screen();
    if (screen == "play" && world != nullptr && world->timeless().rewind.mode == world::Rewind::Mode::Rescue) {
        if (!runs_.back().began) {
            throw core::Error("Xylos died on his way to the puzzle's entrance");
        }
        move_.reset();
        return world::Input{};
    }
    // A conversation ends a walk, since only the plan can answer it.
    if (move_ && move_->needs_control &&
        (stay() != move_stay_ || (move_->steps > 0 && (screen == "conversation" || move_->steps == move_->length)))) {
        move_.reset();
    }
    if (!move_) {
        return std::nullopt;
    }
    if (screen == "play" && world != nullptr && world->rewinding() && !move_->rewinds) {
        return world::Input{};
    }
    if (move_->needs_control && screen != "play") {
        return screen == "cutscene" ? world::Input{}
                                    : throw core::Error("Xylos cannot move while the {} screen is up", screen);
    }
    return std::nullopt;
}

void Plan::resume() {
    Run& run = runs_.back();
    if (!run.began) {
        const world::Timeless& timeless = world().timeless();
        run.began = world().now();
        run.seeds = timeless.seeds;
        run.deaths = timeless.tally.deaths;
        run.broken = timeless.tally.echoes_broken;
    }
    if (!sandbox_.resume(run.thread)) {
        luaL_unref(sandbox_.lua(), LUA_REGISTRYINDEX, runs_.back().reference);
        runs_.pop_back();
    }
    move_stay_ = stay();
}

std::optional<world::Input> Plan::next() {
    allowance_.refill();
    for (int calls = 0; !runs_.empty(); ++calls) {
        try {
            if (calls > most_idle_calls) {
                throw core::Error("the plan goes on without any time passing");
            }
            auto input = interruption();
            if (!input && move_) {
                ++move_->steps;
                input = move_->step();
            }
            if (input) {
                input->aim = aim_;
                return input;
            }
        } catch (const core::Error& error) {
            // A plan that `play` has begun has no line of its own until Xylos has reached its entrance.
            const Run& running = runs_.back().began ? runs_.back() : runs_[runs_.size() - 2];
            throw core::Error("{}{}", script::Sandbox::position(running.thread, 0), error.what());
        }
        move_.reset();
        resume();
    }
    return std::nullopt;
}

} // namespace xylos::plan
