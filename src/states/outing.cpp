#include "outing.hpp"

#include "in_game.hpp"
#include "loading.hpp"

#include <algorithm>

namespace xylos::states {

std::unique_ptr<State> set_out(Services& services, Stack& stack, const Outing& outing) {
    const auto begin = [&services, &stack, outing](const std::function<std::unique_ptr<LiveLevel>()>& take) {
        std::unique_ptr<LiveLevel> level;
        try {
            level = take();
        } catch (const core::Error& error) {
            outing.required ? throw : stack.replace_all(open_title(services, stack, error.what()));
            return;
        }
        if (const auto& progress = outing.progress) {
            progress->apply(level->world());
            if (!progress->node.empty() &&
                std::ranges::count(level->world().level().nodes, progress->node, &world::Node::name) == 0) {
                services.warn(fmt::format("{}: warning: there is no node '{}' to arrive at", core::to_text(outing.file),
                                          progress->node));
            }
        }
        stack.replace_all(std::make_unique<InGame>(services, stack, std::move(level), outing));
    };
    return std::make_unique<Loading>(services, outing.file, outing.watch, begin);
}

std::unique_ptr<State> open_level(Services& services, Stack& stack, const Path& file) {
    return set_out(services, stack, {.file = file, .watch = std::make_shared<platform::FileWatch>(), .required = true});
}

} // namespace xylos::states
