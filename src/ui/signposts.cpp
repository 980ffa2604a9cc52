#include "xylos/ui/signposts.hpp"

#include "xylos/core/files.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

namespace xylos::ui {

using core::up;

std::optional<Vec2> on_canvas(const Canvas& canvas, const render::Camera& camera, Vec3 point) {
    const auto seen = camera.project(point, canvas.corner().x / canvas.corner().y);
    return seen ? std::optional(*seen * canvas.corner() * Vec2(1, -1)) : std::nullopt;
}

std::string title_of(const world::Scene& scene) {
    return scene.title.empty() ? core::to_text(core::path_from(scene.file).stem()) : scene.title;
}

std::string describe(const world::Guidance& guidance, const Words& words) {
    return words(guidance.goal) + (guidance.total > 0 ? fmt::format(" ({}/{})", guidance.count, guidance.total) : "");
}

Signposts::Signposts(const world::World& world, const Words& words) : world_(world), words_(words) {
    for (std::size_t puzzle = 1; puzzle < world.level().scenes.size(); ++puzzle) {
        if (const world::Gate* gate = world.gate_of(puzzle)) {
            gates_.push_back(gate);
        }
    }
}

void Signposts::draw(Canvas& canvas, const render::Camera& camera, const world::Guidance& guidance) const {
    draw_gates(canvas, camera);
    if (guidance.place) {
        draw_flag(canvas, camera, *guidance.place);
    }
    draw_heading(canvas, guidance);
}

void Signposts::draw_heading(Canvas& canvas, const world::Guidance& guidance) const {
    const std::size_t puzzle = world_.player().puzzle();
    const world::Scene& scene = world_.level().scenes[puzzle];
    const world::Node* zone = puzzle == 0 ? world_.level().zone_at(world_.whereabouts().origin) : nullptr;
    const bool won = world_.is_won(puzzle) && guidance.goal.empty();
    const Vec2 corner = margin - canvas.corner();
    const std::string_view task = guidance.goal.empty() ? "puzzle" : "flag";
    canvas.icon(won ? "star" : task, corner + Vec2(28, 28), 58);
    const Prose title(canvas, words_(zone != nullptr && !zone->title.empty() ? zone->title : title_of(scene)),
                      {std::min(33.0F, 27 * words_.text_scale), white, 0, 3}, 560);
    title.draw(corner + Vec2(66, title.size().y / 2 - 3));

    const auto prizes = world_.prizes_of(puzzle);
    const std::string prize = prizes.empty() ? "explore" : std::string(world_.prize_kind(puzzle));
    const std::string usual = words_(won ? "hud.solved" : "hud.goal." + prize);
    const Prose goal(canvas, guidance.goal.empty() ? usual : describe(guidance, words_),
                     {19 * words_.text_scale, gold, 0, 3}, 560);
    goal.draw(corner + Vec2(66, title.size().y - 5 + goal.size().y / 2));
    if (guidance.need.empty() || puzzle != 0) {
        return;
    }
    const Vec2 low = corner + Vec2(40, title.size().y + goal.size().y + 14);
    const Rect meter{low, low + Vec2(190, 22)};
    canvas.card(meter, 11, dusk, ink);
    if (guidance.need_left > 0) {
        canvas.panel({low + 2.0F, {glm::mix(low.x + 30, meter.high.x - 2, guidance.need_left), meter.high.y - 2}}, 9,
                     amber, alarm);
    }
    write(canvas, words_(fmt::format("need.{}", guidance.need)), meter.centre() + Vec2(8, 0), {15, white, 0.5F, 2});
    canvas.icon(guidance.need, low + Vec2(-8, 10), 44);
}

void Signposts::draw_flag(Canvas& canvas, const render::Camera& camera, Vec3 goal) const {
    const float distance = glm::distance(goal, world_.whereabouts().origin);
    const Vec2 room = canvas.corner() - Vec2(64, 170);
    const auto seen = on_canvas(canvas, camera, goal + up * 2.6F);
    // What is behind the camera waits at the side that is the shorter way round to it.
    const float side = glm::dot(goal - camera.position, glm::cross(camera.target - camera.position, up)) < 0 ? -1 : 1;
    const Vec2 at = seen && std::abs(seen->x) < room.x ? glm::clamp(*seen, -room, room) : Vec2(side * room.x, 0);
    canvas.opacity = glm::smoothstep(2.5F, 5.0F, distance);
    canvas.icon("flag", at, 44);
    if (std::abs(at.x) >= room.x) {
        canvas.text(side < 0 ? U"‹" : U"›", at + Vec2(side * 34, -5), {54, white, 0.5F, 3});
    }
    write(canvas, words_("hud.distance", fmt::format("{:.0f}", distance)), at + Vec2(0, 33), {15, white, 0.5F, 2});
    canvas.opacity = 1;
}

void Signposts::draw_gates(Canvas& canvas, const render::Camera& camera) const {
    for (const world::Gate* gate : gates_) {
        const Vec3 board = gate->frame().origin + up * 4.8F;
        const float distance = glm::distance(board, camera.position);
        const bool in_sight = distance < 30 && gate->present() && world_.player().puzzle() == 0 &&
                              world_.is_clear(camera.position, board, gate->id());
        if (const auto at = in_sight ? on_canvas(canvas, camera, board) : std::nullopt) {
            canvas.opacity = glm::smoothstep(30.0F, 25.0F, distance);
            // Glyphs are made for each size, so there are only a few.
            const float size = 3 * std::round(std::clamp(110 / distance, 5.0F, 9.0F));
            write(canvas, words_(title_of(world_.level().scenes[gate->puzzle()])), *at, {size, white, 0.5F, 3});
        }
    }
    canvas.opacity = 1;
}

} // namespace xylos::ui
