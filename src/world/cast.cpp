#include "xylos/world/cast.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>
#include <ranges>

namespace xylos::world {
namespace {

/// The lowest number, from `first` up, that is not among `taken`.
template <class Number>
Number lowest_free(std::vector<Number> taken, Number first) {
    std::ranges::sort(taken);
    for (const Number number : taken) {
        first += number == first ? 1 : 0;
    }
    return first;
}

} // namespace

Cast::Cast(const Spawn& first) : world_(first.world), first_(first) {}

bool Cast::is_unfinished(const Echo& echo) const {
    return world_.now() < echo.recording().end() && (echo.present() || !echo.broken());
}

int Cast::unfinished() const {
    return static_cast<int>(std::ranges::count_if(playing_, [&](const Echo* echo) { return is_unfinished(*echo); }));
}

std::optional<Tick> Cast::playback_end() const {
    std::optional<Tick> last;
    for (const Echo* echo : playing_) {
        const Tick end = echo->recording().end();
        if (echo->present() || is_unfinished(*echo)) {
            last = std::max(last.value_or(end), end);
        } else if (end == world_.now() - 1 || (end >= world_.now() && echo->state().broken_at == world_.now())) {
            last = last.value_or(world_.now() - 1);
        }
    }
    return last;
}

bool Cast::has_just_ended() const {
    const auto ended = [&](const Echo* echo) { return echo->present() && echo->recording().end() < world_.now(); };
    const auto goes_on = [&](const Echo* echo) { return echo->recording().end() >= world_.now() && !echo->broken(); };
    return std::ranges::any_of(playing_, ended) && std::ranges::none_of(playing_, goes_on);
}

bool Cast::carries(ObjectId object) const {
    return std::ranges::any_of(
        playing_, [&](const Echo* echo) { return echo->present() && echo->self().pose.carrying == object; });
}

bool Cast::claims(ObjectId object) const {
    const auto uses_later = [&](const Deed& deed) { return deed.object == object && deed.tick > world_.now(); };
    return carries(object) || std::ranges::any_of(playing_, [&](const Echo* echo) {
               return is_unfinished(*echo) && std::ranges::any_of(echo->recording().deeds, uses_later);
           });
}

bool Cast::owns(std::size_t word) const {
    return std::ranges::any_of(actors_, [&](const auto& echo) { return echo->owns(word); });
}

void Cast::add_selves(std::vector<Self>& selves) const {
    for (const Echo* echo : playing_) {
        if (echo->present()) {
            selves.push_back(echo->self());
        }
    }
}

void Cast::tick() {
    for (Echo* echo : playing_) {
        echo->tick();
    }
    // Sources are newer than the echoes that step out of them.
    for (Echo* echo : std::views::reverse(playing_)) {
        if (echo->recording().begin() == world_.now()) {
            echo->step_out();
        }
    }
}

void Cast::shatter(ObjectId echo, Mishap mishap, ObjectId cause) {
    actors_[static_cast<std::size_t>(echo) - static_cast<std::size_t>(first_.id)]->shatter(mishap, cause);
}

void Cast::make_echo() {
    Timeless& timeless = world_.timeless();
    std::vector<int> numbers;
    std::vector<std::size_t> actors;
    for (const Recording& other : timeless.echoes) {
        actors.push_back(other.actor);
        numbers.push_back(other.end() >= world_.now() ? other.number : 0);
    }
    Recording echo = timeless.own;
    echo.keep(world_.now(), echo.end());
    echo.poses.rest();
    echo.number = lowest_free(std::move(numbers), 1);
    echo.actor = lowest_free(std::move(actors), std::size_t{0});
    timeless.echoes.push_back(std::move(echo));
    timeless.own.keep(timeless.own.begin(), world_.now());
    recast();
}

void Cast::discard_own_future() {
    Timeless& timeless = world_.timeless();
    // The newest echo is the last to step out of Xylos himself.
    if (!timeless.echoes.empty() && timeless.echoes.back().begin() > world_.now()) {
        timeless.echoes.back().extend_back(timeless.own, world_.now());
    }
    timeless.own.keep(timeless.own.begin(), world_.now());
    recast();
}

bool Cast::dismiss_newest() {
    const auto newest =
        std::find_if(playing_.rbegin(), playing_.rend(), [&](const Echo* echo) { return is_unfinished(*echo); });
    if (newest == playing_.rend()) {
        return false;
    }
    // Those that were yet to step out of it have nobody to come from.
    const Tick now = world_.now();
    std::vector<bool> deleted(actors_.size());
    const Recording& dismissed = (*newest)->recording();
    deleted[dismissed.actor] = dismissed.begin() >= now;
    for (auto older = std::next(newest); older != playing_.rend(); ++older) {
        const Echo* source = (*older)->source();
        deleted[(*older)->recording().actor] = (*older)->recording().begin() > now && source != nullptr &&
                                               (source == *newest || deleted[source->recording().actor]);
    }
    std::vector<Recording>& recordings = world_.timeless().echoes;
    if (deleted[dismissed.actor]) {
        (*newest)->restart();
    } else {
        recordings[playing_.rend() - newest - 1].keep(dismissed.begin(), now);
    }
    std::erase_if(recordings, [&](const Recording& recording) { return deleted[recording.actor]; });
    recast();
    refresh();
    return true;
}

void Cast::end_all() {
    for (const auto& actor : actors_) {
        actor->restart();
    }
    world_.timeless().echoes.clear();
    recast();
}

void Cast::forget_before(Tick oldest) {
    // Stretches are freed whole, so there is nothing to gain from looking more often.
    if ((world_.now() - Tick{}) % ticks_per_second != 0) {
        return;
    }
    Timeless& timeless = world_.timeless();
    timeless.own.keep(oldest, timeless.own.end());
    if (std::erase_if(timeless.echoes, [&](const Recording& echo) { return echo.end() < oldest; }) > 0) {
        recast();
    }
    for (Recording& echo : timeless.echoes) {
        if (!echo.spans(world_.now())) {
            echo.poses.rest();
        }
    }
}

void Cast::recast() {
    for (const auto& actor : actors_) {
        actor->play(nullptr, nullptr);
    }
    const std::vector<Recording>& recordings = world_.timeless().echoes;
    playing_.resize(recordings.size());
    std::vector<const Echo*> sources;
    for (std::size_t i = recordings.size(); i-- > 0;) {
        const Recording& recording = recordings[i];
        while (actors_.size() <= recording.actor) {
            const ObjectId id{static_cast<std::uint32_t>(static_cast<std::size_t>(first_.id) + actors_.size())};
            actors_.push_back(std::make_unique<Echo>(Spawn{world_, first_.node, id}));
        }
        while (!sources.empty() && sources.back()->recording().begin() >= recording.begin()) {
            sources.pop_back();
        }
        playing_[i] = actors_[recording.actor].get();
        playing_[i]->play(&recording, sources.empty() ? nullptr : sources.back());
        sources.push_back(playing_[i]);
    }
}

void Cast::refresh() {
    for (Echo* echo : playing_) {
        echo->reread();
    }
}

} // namespace xylos::world
