#include "xylos/ui/hud.hpp"

#include "xylos/ui/time_bar.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/echo.hpp"
#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::ui {
namespace {

using world::Event;

constexpr int banner_updates = ticks_in(2.8);
constexpr std::size_t most_labels = 40;

/// In the order of world::Mishap.
constexpr auto mishaps = std::to_array<std::string_view>(
    {"", "blocked", "ground_gone", "out_of_reach", "", "pit", "hazard", "water", "blight", "guard"});
/// In the order of world::Rewind::Halt, and of world::Gadget.
constexpr auto halts = std::to_array<std::string_view>({"", "hud.halt.oldest", "hud.halt.wall", "hud.halt.energy"});
constexpr auto gadgets = std::to_array<std::string_view>({"", "deme", "osei", "acea"});

} // namespace

Hud::Hud(const world::World& world, const Words& words)
    : world_(world), words_(words), signposts_(world, words), energy_(world.timeless().energy) {
    for (const auto& object : world.objects()) {
        if (const auto* key = dynamic_cast<const world::Key*>(object.get())) {
            keys_.push_back(key);
        }
    }
}

void Hud::hear(const Event& event, std::deque<Speech>& heard) {
    const auto announce = [&](std::string text, std::string_view icon) {
        banner_ = std::move(text);
        banner_icon_ = icon;
        since_banner_ = 0;
    };
    const auto say = [&](std::string line, std::string_view portrait) {
        heard.push_back({.line = std::move(line), .portrait = portrait});
    };

    const std::string_view mishap = mishaps[static_cast<std::size_t>(event.mishap)];
    switch (event.type) {
    case Event::Type::Remark:
        if (event.detail.empty() || event.face == "kron") {
            say(event.text, "kron");
        } else {
            heard.push_back({event.detail, event.text, event.face});
        }
        break;
    case Event::Type::PlaceFound:
        if (const std::string& title = world_.object(event.subject).node().title; !title.empty()) {
            announce(title, "stop");
        }
        break;
    case Event::Type::ScriptError: heard.push_back({"hud.script_error", event.text, "kron_worried"}); break;
    case Event::Type::Died:
        say(fmt::format("kron.rescue_{}", 1 + world_.timeless().tally.deaths % 4), "kron_worried");
        break;
    case Event::Type::EchoBroke:
        if (!mishap.empty()) {
            say(fmt::format("kron.broke.{}", mishap), "kron_worried");
        }
        break;
    case Event::Type::SeedTaken: since_seed_ = 0; break;
    case Event::Type::PuzzleWon: announce("hud.solved", "star"); break;
    case Event::Type::PuzzleEntered:
        if (const std::size_t puzzle = world_.player().puzzle(); puzzle != 0 && !world_.is_won(puzzle)) {
            announce(title_of(world_.level().scenes[puzzle]), "puzzle");
        }
        break;
    default: break;
    }
}

void Hud::update() {
    since_banner_ = std::min(since_banner_ + 1, banner_updates);
    since_seed_ = std::min(since_seed_ + 1, banner_updates);
    since_save_ = std::min(since_save_ + 1, banner_updates);
    if (warning_ && seconds_in(++warning_->age) > reading_seconds(warning_->line)) {
        warning_.reset();
    }
    // A lesson about rewinding stays up while the player tries it.
    if (!speeches_.empty()) {
        Speech& first = speeches_.front();
        first.age += 1;
        last_remark_ = first.line;
        if (seconds_in(first.age) > reading_seconds(words_(first.line)) && !world_.rewinding()) {
            speeches_.pop_front();
        }
    }
    // What is said in one tick is shown in turn, in place of anything older.
    std::deque<Speech> heard;
    for (const Event& event : world_.events()) {
        hear(event, heard);
    }
    if (!heard.empty() && (speeches_.empty() || heard.front().line != speeches_.front().line)) {
        speeches_ = std::move(heard);
    }
    energy_ += (world_.timeless().energy - energy_) * 0.2F;
    time_bar_ = core::approach(time_bar_, needs_time_bar(world_) ? 1.0F : 0.0F, 0.2F);
}

void Hud::draw_meters(Canvas& canvas) const {
    const world::Timeless& timeless = world_.timeless();
    const Vec2 corner = canvas.corner() * Vec2(1, -1) + Vec2(-margin, margin);
    const Rect meter{corner + Vec2(-236, 16), corner + Vec2(-44, 42)};
    const float cost = world::tuning::rewind_start_cost(world_.cast().unfinished());
    const bool spent = !world_.endless_energy() && timeless.energy < cost;
    canvas.card(meter, 13, dusk, ink);
    const float left = glm::mix(meter.high.x - 26, meter.low.x + 2, energy_ / world::tuning::full_energy);
    const Rect fill{{left, meter.low.y + 2}, meter.high - 2.0F};
    canvas.panel(fill, 11, spent ? amber : sky, spent ? alarm : teal);
    canvas.panel({fill.low + Vec2(9, 3), {fill.high.x, fill.low.y + 8}}, 3, faded(white, 0.6F));
    canvas.icon(spent ? "kron_worried" : "kron", corner + Vec2(-34, 26), 84);

    const float pop = 1 + 0.5F * (1 - spring(static_cast<float>(since_seed_) / 25));
    canvas.icon("seed", corner + Vec2(-34, 102), 56, white, pop);
    write(canvas, fmt::to_string(timeless.seeds), corner + Vec2(-68, 104), {42, white, 1, 4});

    Vec2 place = corner + Vec2(-34, 162);
    if (since_save_ < banner_updates / 2) {
        canvas.icon("save", corner + Vec2(-272, 28), 40,
                    faded(white, std::min(1.0F, static_cast<float>(banner_updates - 2 * since_save_) / 40)));
    }
    for (const world::Key* key : keys_) {
        const world::Node& node = key->node();
        if (key->taken() && world_.level().scenes[node.scene].puzzle == world_.player().puzzle()) {
            canvas.card(Rect::around(place, Vec2(42)), 21, white, {glm::sqrt(world::channel_color(node.channel)), 1});
            canvas.icon("key", place, 40);
            place.x -= 54;
        }
    }
}

void Hud::draw_labels(Canvas& canvas, const render::Camera& camera, float blend) const {
    const auto echoes = world_.cast().echoes();
    for (const world::Echo* echo : echoes.last(std::min(echoes.size(), most_labels))) {
        const world::Self& self = echo->self();
        const Vec3 foot = glm::mix(self.before, self.pose.position, world_.rewinding() ? 1 : blend);
        const float height = self.pose.carrying != world::nobody ? 2.4F : 1.35F;
        if (const auto at = echo->present() ? on_canvas(canvas, camera, foot + core::up * height) : std::nullopt) {
            const Prose number(canvas, fmt::to_string(echo->recording().number), {21, ink, 0.5F});
            const Rect badge = Rect::around(*at - Vec2(0, 17), {std::max(26.0F, number.size().x + 12), 26});
            canvas.panel(badge.grown(2.5F), 16, ink);
            canvas.panel(badge, 13, white, sky);
            number.draw(badge.centre());
        }
    }
    const world::InteractableObject* thing = world_.rewinding() ? nullptr : world_.player().within_reach();
    if (const auto at =
            thing != nullptr ? on_canvas(canvas, camera, thing->handle() + core::up * 1.25F) : std::nullopt) {
        const bool claimed = world_.player().pose().carrying != thing->id() && world_.cast().claims(thing->id());
        write(canvas, claimed ? words_("hud.claimed") : words_.control("interact") + " " + words_(thing->verb()), *at,
              {24 * words_.text_scale, claimed ? sky : white, 0.5F, 3});
    }
}

void Hud::draw_controls(Canvas& canvas) const {
    Vec2 place = canvas.corner() * Vec2(-1, 1) + Vec2(margin + 26, -margin - 24);
    canvas.icon("rewind", place, 56, white, world_.rewinding() ? 1.15F : 1);
    write(canvas, words_("hud.rewind"), place + Vec2(34, 0), {21 * std::min(1.2F, words_.text_scale), white, 0, 3});
    if (world_.cast().unfinished() > 0 || world_.rewinding()) {
        write(canvas, words_("hud.fast_forward"), place + Vec2(-22, -48), {18, white, 0, 3});
    }
    if (world_.cast().unfinished() > 0 && !world_.rewinding()) {
        write(canvas, words_("hud.dismiss"), place + Vec2(-22, -80), {18, white, 0, 3});
    }

    if (const std::string_view gadget = gadgets[static_cast<std::size_t>(world_.timeless().gadget)]; !gadget.empty()) {
        place = canvas.corner() - Vec2(margin + 34, margin + 34);
        canvas.card(Rect::around(place, Vec2(64)), 32, cream, parchment);
        canvas.icon(gadget, place, 56);
        write(canvas, words_.control("gadget"), place + Vec2(-34, 24), {21, white, 0.5F});
    }
    if (world_.timeless().gadgets.count() > (world_.timeless().gadget == world::Gadget::None ? 1U : 2U)) {
        write(canvas, words_("hud.next_gadget"), canvas.corner() - Vec2(margin - 4, margin + 90), {16, white, 1, 3});
    }
}

void Hud::draw_banner(Canvas& canvas) const {
    const std::string_view halt = halts[static_cast<std::size_t>(world_.timeless().rewind.halt)];
    if (!halt.empty()) {
        write(canvas, words_(halt), {0, -200}, {30, white, 0.5F, 4});
    } else if (!banner_.empty() && since_banner_ < banner_updates) {
        const auto age = static_cast<float>(since_banner_);
        const Prose title(canvas, words_(banner_), {50, white, 0.5F, 5}, 800);
        const Vec2 place(36, -200 - 50 * (1 - spring(age / 20)));
        canvas.opacity = std::min({1.0F, age / 8, (banner_updates - age) / 20});
        canvas.icon(banner_icon_, place - Vec2(title.size().x / 2 + 50, 0), 80);
        title.draw(place);
        canvas.opacity = 1;
    }
}

void Hud::draw(Canvas& canvas, const render::Camera& camera, float blend, const world::Guidance& guidance) const {
    draw_labels(canvas, camera, blend);
    signposts_.draw(canvas, camera, guidance);
    draw_meters(canvas);
    draw_controls(canvas);
    draw_banner(canvas);
    Vec2 foot(0, canvas.corner().y - margin);
    if (needs_time_bar(world_)) {
        foot.y -=
            (draw_time_bar(canvas, words_, world_, foot + Vec2(14, 70 * (1 - spring(time_bar_)))) + 18) * time_bar_;
    }
    if (const Speech* said = warning_ ? &*warning_ : speech()) {
        said->draw(canvas, words_, foot - Vec2(0, 6), 22);
    }
}

} // namespace xylos::ui
