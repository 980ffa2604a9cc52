#include "side_by_side.hpp"
#include "support/played.hpp"
#include "xylos/app/game.hpp"
#include "xylos/world/kind.hpp"

#include <algorithm>

namespace xylos::test {
namespace {

constexpr std::array levels{"present.xml", "past.xml", "finale.xml"};
/// The world is at its fullest when the story is over.
constexpr std::array facts{"begun", "escaped", "fed",     "freed",  "school", "kid1",
                           "kid2",  "kid3",    "watered", "healed", "peace"};

struct Viewpoint {
    core::Frame place;
    std::string name;
    double milliseconds = 0;
};

/// Eight ways round from every road, landmark and entrance, at least 14 m from the last.
std::vector<Viewpoint> viewpoints_of(const world::Level& level) {
    constexpr auto kinds = std::to_array<std::string_view>({"path", "marker", "playerstart"});
    std::vector<Viewpoint> all;
    for (const world::Node& node : level.nodes) {
        const auto near = [&](const Viewpoint& other) {
            return glm::distance(other.place.origin, node.frame.origin) < 14;
        };
        if (std::ranges::count(kinds, node.kind->name) > 0 && std::ranges::none_of(all, near)) {
            for (int way = 0; way < 8; ++way) {
                const Vec3 at = node.frame.origin;
                all.push_back({{at, static_cast<float>(way) * core::pi / 4},
                               fmt::format("{:.0f} {:.0f} turn {}", at.x, at.z, 45 * way)});
            }
        }
    }
    return all;
}

class Tour {
public:
    explicit Tour(const Path& level) : game_({.level = level, .quality = render::Quality::Low, .draws = true}, data()) {
        while (game_.screen() == "loading") {
            game_.update();
        }
        // Only a benchmark can set the story and put Xylos anywhere.
        for (const char* fact : facts) {
            world().timeless().facts[fact] = true;
        }
        world().apply_facts();
        game_.display();
        target_ = render::Target::picture({1280, 720});
    }

    world::World& world() { return const_cast<world::World&>(*game_.world()); }

    /// The mean of some whole frames, after one that settles the shadows.
    double milliseconds_at(const core::Frame& place, int frames) {
        for (const Vec3 off : {core::up * 9.0F, Vec3(0)}) {
            world().put_at({place.origin + off, place.yaw});
            do {
                game_.update(
                    world::Input{}.press(game_.screen() == "cutscene" ? world::Action::Back : world::Action::Confirm));
            } while (game_.screen() != "play");
        }
        frame();
        return microseconds_of([&] {
                   for (int done = 0; done < frames; ++done) {
                       frame();
                   }
               }) /
               1000 / frames;
    }

    render::Counts counts;

private:
    void frame() {
        game_.update(world::Input{});
        counts = game_.display().draw(game_.stack(), 1, render::Quality::Low, target_);
        render::finish_drawing();
    }

    app::Game game_;
    render::Target target_;
};

/// Finds the twenty dearest views of a level of the adventure on the low preset, and then times those again.
void busiest_viewpoints(benchmark::State& state) {
    constexpr std::size_t kept = 20;
    Tour tour(data().levels() / "adventure" / levels[state.range(0)]);
    std::vector<Viewpoint> views = viewpoints_of(tour.world().level());
    state.counters["views"] = static_cast<double>(views.size());
    while (state.KeepRunning()) {
        for (const int frames : {1, 3, 20}) {
            for (Viewpoint& view : views) {
                view.milliseconds = tour.milliseconds_at(view.place, frames);
            }
            std::ranges::sort(views, std::greater(), &Viewpoint::milliseconds);
            views.resize(std::min(views.size(), frames == 1 ? 4 * kept : kept));
        }
    }
    tour.milliseconds_at(views.front().place, 1);
    state.counters["dearest_ms"] = views.front().milliseconds;
    state.counters["twentieth_ms"] = views.back().milliseconds;
    state.SetLabel(fmt::format("{} at {}: {} draws, {} triangles", levels[state.range(0)], views.front().name,
                               tour.counts.draws, tour.counts.triangles));
}
BENCHMARK(busiest_viewpoints)->DenseRange(0, levels.size() - 1)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace xylos::test
