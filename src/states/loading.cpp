#include "loading.hpp"

#include "xylos/states/screens.hpp"

namespace xylos::states {

Loading::Loading(Services& services, const Path& file, const std::shared_ptr<platform::FileWatch>& watch, Next next)
    : services_(services), next_(std::move(next)), level_(std::async(std::launch::async, [this, file, watch] {
          return std::make_unique<LiveLevel>(file, services_, watch.get(), [this](float share) { progress_ = share; });
      })) {}

std::string_view Loading::name() const {
    return loading_screen;
}

void Loading::update(const world::Input& /*input*/) {
    ++age_;
    if (level_.wait_for(std::chrono::milliseconds(2)) == std::future_status::ready) {
        next_([this] {
            auto level = level_.get();
            services_.warn(level->warnings());
            return level;
        });
    }
}

void Loading::draw(Picture& picture) {
    using namespace ui;
    Canvas& canvas = picture.canvas;
    const Words& words = services_.words;
    canvas.panel(Rect{-canvas.corner(), canvas.corner()}.grown(2), 0, color(0x4a9cf0), color(0xb9a6f2));
    for (int i = 0; i < 24; ++i) {
        const auto n = static_cast<float>(i);
        const Vec2 centre =
            canvas.corner() * Vec2(n / 11.5F - 1, 1) + Vec2(0, 22 * std::sin(n * 2.1F + static_cast<float>(age_) / 50));
        canvas.panel(Rect::around(centre, Vec2(canvas.corner().x * (0.24F + 0.05F * std::sin(n * 4.3F)))), 400, cream);
    }
    canvas.icon("logo", {0, -255}, 160);

    constexpr auto actions = std::to_array<std::string_view>(
        {"move", "camera", "jump", "interact", "gadget", "rewind", "fast_forward", "dismiss", "next_gadget", "pause"});
    canvas.card(Rect::around({0, -10}, {860, 290}), 30, white, cream);
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const Vec2 place(i < actions.size() / 2 ? -225 : 175, -114 + 52 * static_cast<int>(i % (actions.size() / 2)));
        write(canvas, words.control(actions[i]), place, {26, ink, 1});
        write(canvas, words(fmt::format("action.{}", actions[i])), place + Vec2(14, 0), {24});
    }

    const Rect bar = Rect::around({0, 205}, {620, 24});
    const float reached = glm::mix(bar.low.x + 24, bar.high.x - 2, progress_.load());
    canvas.card(bar, 12, dusk, ink);
    canvas.panel({bar.low + 2.0F, {reached, bar.high.y - 2}}, 10, gold, amber);
    canvas.icon("kron", {reached, bar.centre().y - 8 - 5 * std::abs(std::sin(static_cast<float>(age_) / 9))}, 76);
}

} // namespace xylos::states
