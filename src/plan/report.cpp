#include "xylos/plan/report.hpp"

#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

namespace xylos::plan {

std::string report(const world::World* world) {
    const world::Timeless nothing;
    const world::Timeless& timeless = world != nullptr ? world->timeless() : nothing;
    const world::Tally& tally = timeless.tally;
    // Adding 0 turns a rounded -0 into 0.
    const Vec3 position =
        world != nullptr ? glm::round(world->player().pose().position * 1000.0F) / 1000.0F + 0.0F : Vec3(0);
    return fmt::format("ticks: {}\nseeds: {}\ndeaths: {}\nechoes_made: {}\nechoes_broken: {}\nenergy: {:.2f}\n"
                       "position: {:.3f} {:.3f} {:.3f}\nwon: {}\ntimeline_bytes: {}\nhash: {:016x}\n",
                       tally.ticks, timeless.seeds, tally.deaths, tally.echoes_made, tally.echoes_broken,
                       timeless.energy, position.x, position.y, position.z,
                       world != nullptr && world->is_won(0) ? "yes" : "no",
                       world != nullptr ? world->timeline_bytes() : 0, world != nullptr ? world->hash() : 0);
}

} // namespace xylos::plan
