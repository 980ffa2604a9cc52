#include "conversation.hpp"

#include "menu_screen.hpp"
#include "xylos/world/parts/npc.hpp"

namespace xylos::states {

using core::up;

Conversation::Conversation(Services& services, Stack& stack, LiveLevel& level, Answer answer,
                           const render::Camera& from)
    : InterludeScreen(services, stack, level, std::move(answer)), from_(from), to_(from) {
    frame(std::get<world::Exchange>(*level.world().interlude()).partner);
    begin();
}

void Conversation::frame(world::ObjectId partner) {
    const world::World& world = level_.world();
    const auto* npc = partner != world::nobody && world.object(partner).present()
                          ? &dynamic_cast<const world::Npc&>(world.object(partner))
                          : nullptr;
    const Vec3 there = npc != nullptr ? npc->frame().origin : world.whereabouts().origin;
    const Vec3 toward = core::unit_or(core::raised(core::flat(there - world.whereabouts().origin)),
                                      core::heading(world.whereabouts().yaw));
    // He can walk right into them, and is shown a polite step back.
    const Vec3 here =
        world.whereabouts().origin -
        toward * std::max(0.0F, (npc != nullptr ? 1.3F : 0) - glm::distance(world.whereabouts().origin, there));
    cast_ = {
        {.figure = world::find_figure("xylos"), .from = here, .to = here, .yaw = core::yaw_of(toward), .act = "idle"}};
    if (npc != nullptr && !npc->is_seated()) {
        cast_.push_back({&npc->figure(), partner, there, there, core::yaw_of(-toward), 1, npc->color(), "idle"});
    }
    const Vec3 focus = (here + there) / 2.0F + up * 0.8F;
    float best = -core::infinity;
    for (const float turn : {2.1F, -2.1F, 1.3F, -1.3F}) {
        const Vec3 offset = core::heading(core::yaw_of(toward) + turn) * 4.6F + up * 1.0F;
        const auto hit = world.space().sweep(collision::Capsule::sphere(focus, 0.3F), offset);
        const float free = hit ? hit->fraction : 1;
        if (const float merit = free - 0.01F * glm::distance(focus + offset, from_.position); merit > best) {
            best = merit;
            // They stand left of the middle, clear of the replies.
            to_ = {focus + offset * std::max(free, 0.1F), focus - up * 0.2F + glm::cross(up, offset) * (0.24F * free),
                   core::radians(45)};
        }
    }
}

void Conversation::begin() {
    const auto& exchange = std::get<world::Exchange>(*level_.world().interlude());
    begin_line(exchange.line);
    std::vector<ui::MenuItem> items;
    items.reserve(exchange.replies.size());
    for (const std::string& reply : exchange.replies) {
        services_.words.check(reply);
        items.push_back(
            {fmt::format("{}", items.size() + 1), reply, {}, [this, index = items.size()](int) { chosen_ = index; }});
    }
    chosen_ = 0;
    replies_.reset();
    if (!items.empty()) {
        const auto count = static_cast<float>(items.size());
        replies_.emplace(std::move(items), Vec2(280, 108 - 28 * count), 410, 56 * count);
    }
}

world::Input Conversation::read(const platform::Hands& hands) {
    // Whoever is paging quickly must not answer a question unseen.
    return replies_ && speech_.age < ticks_in(0.5) && !hands.interrupted ? world::Input{}
                                                                         : InterludeScreen::read(hands);
}

void Conversation::advance(const world::Input& input, bool paging) {
    const bool next =
        replies_ ? operate(*replies_, input, services_) : paging || input.presses(world::Action::Interact);
    if (next) {
        services_.play("page");
        answer_(chosen_) ? begin() : void();
    }
}

plan::MenuView Conversation::menu() const {
    return replies_ ? view_of(*replies_) : plan::MenuView{};
}

void Conversation::draw(Picture& picture) {
    const float seconds = (static_cast<float>(age_) + picture.blend) / ticks_per_second;
    const float share = services_.settings.reduced_motion != 0 ? 1 : glm::smoothstep(0.0F, 0.6F, seconds);
    const bool speaking = speech_.age < ticks_in(2);
    if (cast_.size() > 1) {
        cast_.back().act = speaking && speech_.portrait == cast_.back().figure->name ? "talk" : "idle";
    }
    level_.draw({.camera = {glm::mix(from_.position, to_.position, share), glm::mix(from_.target, to_.target, share),
                            glm::mix(from_.field_of_view, to_.field_of_view, share)},
                 .act = "idle",
                 .act_seconds = seconds,
                 .cast = cast_,
                 .kron_talks = speaking && speech_.portrait == "kron"},
                picture);
    if (picture.on_top) {
        speech_.draw(picture.canvas, services_.words, {0, 306}, 27);
        write(picture.canvas, services_.words(replies_ ? "conversation.choose" : "conversation.next"), {0, 334},
              {18, ui::white, 0.5F, 3});
        replies_ ? replies_->draw(picture.canvas, services_.words) : void();
    }
}

} // namespace xylos::states
