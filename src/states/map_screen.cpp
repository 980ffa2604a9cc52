#include "map_screen.hpp"

#include "menu_screen.hpp"
#include "xylos/ui/signposts.hpp"
#include "xylos/view/chart.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/world.hpp"

#include <cmath>

namespace xylos::states {
namespace {

using world::Action;

constexpr Vec2 chart_centre{-175, 0};
constexpr float chart_side = 620;
constexpr float column = 322;

class MapScreen final : public State {
public:
    MapScreen(Services& services, Stack& stack, const world::World& world, world::Guidance guidance,
              std::vector<const world::Waystone*> stones, std::vector<ui::MenuItem> items)
        : services_(services), stack_(stack), world_(world), guidance_(std::move(guidance)), stones_(std::move(stones)),
          menu_(std::move(items), {column, 90}, 310, 440) {}

    std::string_view name() const override { return "map"; }
    plan::MenuView menu() const override { return view_of(menu_); }

    void update(const world::Input& input) override {
        ++age_;
        if (!operate(menu_, input, services_) &&
            (input.presses(Action::Back) || input.presses(Action::Map) || input.presses(Action::Pause))) {
            services_.play("menu_back");
            stack_.pop();
        }
    }

    void draw(Picture& picture) override {
        using namespace ui;
        Canvas& canvas = picture.canvas;
        const Words& words = services_.words;
        dim(canvas);
        canvas.card(Rect::around(chart_centre, Vec2(chart_side + 8)), 30, color(0xcdeefb), color(0x9fcdf5));
        if (!chart_) {
            chart_ = view::chart_of(world_);
            canvas.forget_picture();
        }
        canvas.picture(chart_->image, chart_centre, chart_side);
        draw_marks(canvas);

        write(canvas, words("screen.map"), {column, -290}, {44, white, 0.5F, 4});
        if (!guidance_.goal.empty()) {
            const Prose goal(canvas, describe(guidance_, words), {20, ink, 0.5F}, 236);
            const Rect card = Rect::around({column, -200}, {310, std::max(64.0F, goal.size().y + 16)});
            canvas.card(card, 20, white, cream);
            canvas.icon("flag", {card.low.x + 30, card.centre().y}, 44);
            goal.draw(card.centre() + Vec2(22, 0));
        }
        menu_.draw(canvas, words);
        write(canvas, words(stones_.empty() ? "menu.help" : "map.controls"), {0, canvas.corner().y - 20},
              {18, white, 0.5F, 3});
    }

private:
    void draw_marks(ui::Canvas& canvas) const {
        using namespace ui;
        const auto at = [&](Vec3 point) {
            return chart_centre + glm::clamp(chart_->place_of(point), -0.49F, 0.49F) * chart_side;
        };
        const float pulse = 1 + 0.1F * std::sin(static_cast<float>(age_) / 9);
        for (std::size_t puzzle = 1; puzzle < world_.level().scenes.size(); ++puzzle) {
            if (const world::Gate* gate = world_.gate_of(puzzle); gate != nullptr && gate->present()) {
                canvas.icon(world_.is_won(puzzle) ? "star" : "puzzle", at(world_.entrance(puzzle).to_world({0, 0, 14})),
                            24);
            }
        }
        for (const world::Waystone* stone : stones_) {
            canvas.icon("stop", at(stone->frame().origin), 26);
        }
        if (menu_.selected() < stones_.size()) {
            const Vec2 place = at(stones_[menu_.selected()]->frame().origin);
            canvas.icon("stop", place, 42, white, pulse);
            write(canvas, services_.words(menu_.items()[menu_.selected()].label), place + Vec2(0, 32),
                  {17, white, 0.5F, 3});
        }
        if (guidance_.place) {
            canvas.icon("flag", at(*guidance_.place) + Vec2(9, -16), 42, white, pulse);
        }
        canvas.icon("xylos", at(world_.whereabouts().origin), 38);
    }

    Services& services_;
    Stack& stack_;
    const world::World& world_;
    world::Guidance guidance_;
    std::vector<const world::Waystone*> stones_;
    ui::Menu menu_;
    /// Made when it is first seen, since a plan may never look.
    std::optional<view::Chart> chart_;
    int age_ = 0;
};

} // namespace

std::unique_ptr<State> open_map(Services& services, Stack& stack, const world::World& world, world::Guidance guidance,
                                const std::function<void(const core::Frame&)>& travel) {
    std::vector<const world::Waystone*> stones;
    std::vector<ui::MenuItem> items;
    for (const auto& object : world.objects()) {
        const auto* stone = dynamic_cast<const world::Waystone*>(object.get());
        if (stone != nullptr && stone->is_on() && stone->present()) {
            const world::Node& node = stone->node();
            stones.push_back(stone);
            items.push_back({node.id, node.title.empty() ? node.id : node.title, "stop", [&stack, travel, stone](int) {
                                 stack.pop();
                                 travel(stone->arrival());
                             }});
        }
    }
    items.push_back(closing_item(stack, "back", "door"));
    return std::make_unique<MapScreen>(services, stack, world, std::move(guidance), std::move(stones),
                                       std::move(items));
}

} // namespace xylos::states
