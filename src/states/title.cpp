#include "loading.hpp"
#include "menu_screen.hpp"
#include "title_menus.hpp"
#include "xylos/convert/converter.hpp"
#include "xylos/core/error.hpp"
#include "xylos/plan/plan.hpp"
#include "xylos/states/screens.hpp"

#include <algorithm>

namespace xylos::states {
namespace {

constexpr Vec2 menu_centre{-310, 122};

/// The logo and the main menu, over a level in which a plan plays round and round.
class Title final : public State {
public:
    Title(Services& services, Stack& stack, std::unique_ptr<LiveLevel> level)
        : services_(services), level_(std::move(level)), stage_(level_->world()),
          menu_(title_items(services, stack), menu_centre, 300, 440) {}

    std::string_view name() const override { return "title"; }
    plan::MenuView menu() const override { return view_of(menu_); }

    void update(const world::Input& input) override {
        rest();
        operate(menu_, input, services_);
    }

    /// The scene lives on behind the other menus.
    void rest() override {
        ++age_;
        auto input = demo_ ? demo_->next() : std::nullopt;
        if (!input) {
            demo_.emplace(services_.data.levels() / "title.plan.lua", stage_);
        }
        level_->update(input.value_or(world::Input{}), camera(1));
    }

    void draw(Picture& picture) override {
        level_->draw({camera(picture.blend)}, picture);
        if (picture.on_top) {
            const auto age = static_cast<float>(age_);
            picture.canvas.icon("logo", {menu_centre.x + 50, -205 + 4 * std::sin(age / 50)}, 200, ui::white,
                                0.7F + 0.3F * ui::spring(age / 24));
            menu_.draw(picture.canvas, services_.words);
        }
    }

private:
    /// It sways before the level's start, and keeps that to the right of the menu.
    render::Camera camera(float blend) const {
        const core::Frame start = level_->world().level().entrance(0);
        const float sway =
            services_.settings.reduced_motion != 0 ? 0 : std::sin((static_cast<float>(age_) + blend) / 420);
        return {start.to_world({-1.2F + 1.3F * sway, 2.7F, 8.6F}), start.to_world({-2.3F, 1.9F, 0}), core::radians(46)};
    }

    Services& services_;
    std::unique_ptr<LiveLevel> level_;
    plan::BareStage stage_;
    std::optional<plan::Plan> demo_;
    ui::Menu menu_;
    int age_ = 0;
};

} // namespace

std::unique_ptr<State> open_title(Services& services, Stack& stack, const std::string& trouble) {
    const auto begin = [&services, &stack, trouble](const std::function<std::unique_ptr<LiveLevel>()>& take) {
        stack.replace_all(std::make_unique<Title>(services, stack, take()));
        if (!trouble.empty()) {
            services.warn(trouble);
            stack.push(notice(services, stack, trouble));
        }
    };
    return std::make_unique<Loading>(services, services.data.levels() / "title.xml", nullptr, begin);
}

} // namespace xylos::states
