#pragma once

#include "live_level.hpp"
#include "xylos/ui/speech.hpp"

namespace xylos::states {

/// Moves the camera and Xylos over a level that stands still, so that skipping it leaves the same state.
class CutScene final : public State {
public:
    CutScene(Services& services, Stack& stack, LiveLevel& level, std::vector<world::Shot> shots);

    std::string_view name() const override { return "cutscene"; }
    world::Input read(const platform::Hands& hands) override;
    void update(const world::Input& input) override;
    void draw(Picture& picture) override;

private:
    void begin_shot(std::size_t index);

    Services& services_;
    Stack& stack_;
    LiveLevel& level_;
    std::vector<world::Shot> shots_;
    std::size_t shot_ = 0;
    ui::Speech speech_;
    int age_ = 0;
};

} // namespace xylos::states
