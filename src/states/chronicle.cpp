#include "chronicle.hpp"

#include "xylos/world/player.hpp"

#include <algorithm>

namespace xylos::states {

using Type = world::Event::Type;

Chronicle::Chronicle(Services& services, Outing& outing, const world::World& world)
    : services_(services), outing_(outing), world_(world),
      records_(services.shelf.records().content.value_or(story::Records{})),
      seconds_before_(outing.progress ? outing.progress->seconds : 0) {}

void Chronicle::note(const world::Event& event) {
    const bool won = event.type == Type::PuzzleWon;
    const world::Level& level = world_.level();
    const std::size_t puzzle =
        won ? level.scenes[world_.object(event.subject).node().scene].puzzle : world_.player().puzzle();
    const bool entered = event.type == Type::PuzzleEntered && puzzle != 0;
    if ((won || entered) && (outing_.slot || (outing_.following && !outing_.watch))) {
        const story::Records before = records_;
        records_.note(world_, puzzle, won);
        records_are_due_ = records_are_due_ || records_ != before;
    }
    constexpr std::array steps{Type::SeedTaken, Type::BookTaken, Type::PlaceFound, Type::StoryStep, Type::Arrived};
    progress_is_due_ = progress_is_due_ || entered || std::ranges::count(steps, event.type) > 0;
    journey_ = event.type == Type::Journey ? event : journey_;
}

bool Chronicle::keep(const std::string& goal) {
    const bool saves = std::exchange(progress_is_due_, false);
    if (saves && (outing_.slot || journey_)) {
        story::Progress& progress = outing_.progress ? *outing_.progress : outing_.progress.emplace();
        progress.capture(world_);
        progress.seconds = seconds_before_ + world_.timeless().tally.ticks / ticks_per_second;
        progress.goal = goal.empty() ? progress.goal : goal;
        if (journey_) {
            progress.level = journey_->text;
            progress.node = journey_->detail;
            progress.place.reset();
        }
    }
    try {
        if (saves && outing_.slot) {
            services_.shelf.save(*outing_.slot, *outing_.progress);
            failing_ = false;
        }
        if (std::exchange(records_are_due_, false)) {
            services_.shelf.save(records_);
        }
    } catch (const core::Error&) {
        if (!std::exchange(failing_, true)) {
            throw;
        }
    }
    return saves && outing_.slot && !failing_;
}

} // namespace xylos::states
