#include "xylos/app/debug_overlay.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <fmt/format.h>

namespace xylos::app {

void DebugOverlay::press(platform::DebugKey key, Game& game) {
    using platform::DebugKey;
    using world::Action;
    if (key == DebugKey::Overlay) {
        shown_ = !shown_;
        frozen_ = frozen_ && shown_;
        return;
    }
    if (!shown_ || game.driven() || game.screen() != "play") {
        return;
    }
    frozen_ = key != DebugKey::Freeze || !frozen_;
    // Single ticks are ordinary input, so they are recorded and obey the rules.
    const world::World& world = *game.world();
    if (key == DebugKey::TickBack) {
        game.update(world::Input{.scrub = 1}.press(Action::Rewind));
    } else if (key == DebugKey::TickForward && world.rewinding() && world.now() < world.time().origin()) {
        game.update(world::Input{.scrub = -1}.hold(Action::Rewind));
    } else if (key == DebugKey::TickForward) {
        if (world.timeless().rewind.mode == world::Rewind::Mode::Held) {
            game.update(world::Input{});
        }
        game.update(world::Input{});
    }
    frozen_ = frozen_ && game.screen() == "play";
}

void DebugOverlay::note(float updating, float drawing, float whole, const render::Counts& counts) {
    milliseconds_ = glm::mix(milliseconds_, Vec3(updating, drawing, whole), 0.1F);
    counts_ = counts;
}

void DebugOverlay::draw(const Game& game, states::Picture& picture) const {
    if (!shown_) {
        return;
    }
    std::string text = fmt::format("frame {:.1f} ms: update {:.2f}, draw {:.1f}\n{} draws, {} triangles",
                                   milliseconds_.z, milliseconds_.x, milliseconds_.y, counts_.draws, counts_.triangles);
    if (const world::World* world = game.world(); world != nullptr && picture.scene != nullptr) {
        const Vec3 at = world->player().pose().position;
        text += fmt::format("\ntick {}{}, at {:.2f} {:.2f} {:.2f}\n{} of {} objects awake, {} echoes\nhistory {} kB\n"
                            "F4 freezes, F5 ticks back, F6 ticks on",
                            world->now() - Tick{}, frozen_ ? " (frozen)" : "", at.x, at.y, at.z, world->objects_awake(),
                            world->objects().size(), world->cast().echoes().size(), world->timeline_bytes() / 1000);
        std::vector<Vec3>& lines = picture.scene->lines;
        world->space().outline(core::Bounds::around(at, Vec3(8)), lines);
        for (const world::Self& self : world->selves()) {
            const collision::Capsule capsule = self.pose.capsule();
            for (int side = 0; side < 8; ++side) {
                const Vec3 out = core::heading(static_cast<float>(side) * core::pi / 4) * capsule.radius;
                lines.insert(lines.end(), {capsule.foot, capsule.low() + out, capsule.low() + out, capsule.high() + out,
                                           capsule.high() + out, capsule.foot + core::up * capsule.height});
            }
        }
    }
    const ui::Prose prose(picture.canvas, text, {16, ui::white});
    const Vec2 low = Vec2(26, 104) - picture.canvas.corner();
    picture.canvas.panel({low, low + prose.size() + 24.0F}, 12, ui::faded(ui::ink, 0.85F));
    prose.draw(low + Vec2(12, 12 + prose.size().y / 2));
}

} // namespace xylos::app
