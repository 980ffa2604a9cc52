#pragma once

#include "live_level.hpp"

#include <atomic>
#include <future>

namespace xylos::states {

/// Loads a level on another thread, behind a progress bar and the controls, and then hands it on.
class Loading final : public State {
public:
    /// Is given a function that returns the level, or throws the Error that kept it from loading.
    using Next = std::function<void(const std::function<std::unique_ptr<LiveLevel>()>&)>;

    /// Any `watch` is told of the level's files.
    Loading(Services& services, const Path& file, const std::shared_ptr<platform::FileWatch>& watch, Next next);

    std::string_view name() const override;
    void update(const world::Input& input) override;
    void draw(Picture& picture) override;

private:
    Services& services_;
    Next next_;
    int age_ = 0;
    std::atomic<float> progress_ = 0;
    std::future<std::unique_ptr<LiveLevel>> level_;
};

} // namespace xylos::states
