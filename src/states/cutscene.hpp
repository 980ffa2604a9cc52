#pragma once

#include "interlude_screen.hpp"

namespace xylos::states {

/// Moves the camera and a cast over a level that stands still, so that skipping it leaves the same state.
class CutScene final : public InterludeScreen {
public:
    CutScene(Services& services, Stack& stack, LiveLevel& level, Answer answer);

    std::string_view name() const override { return "cutscene"; }
    world::Input read(const platform::Hands& hands) override;
    void draw(Picture& picture) override;

private:
    void advance(const world::Input& input, bool paging) override;
    std::function<void()> skip() override {
        return [this] { end(); };
    }
    void begin();
    void begin_shot(std::size_t index);
    void end();

    std::vector<world::Shot> shots_;
    std::size_t shot_ = 0;
    /// Longer than the shot's own, if its line takes longer to read.
    float seconds_ = 0;
};

} // namespace xylos::states
