#pragma once

#include "live_level.hpp"
#include "xylos/ui/speech.hpp"

namespace xylos::states {

/// What a conversation and a cutscene share: they show what a script waits on, over a level that stands still.
class InterludeScreen : public State {
public:
    /// Answers the script. Returns whether it now waits on another of the same sort; otherwise this has been popped.
    using Answer = std::function<bool(std::size_t reply)>;

    InterludeScreen(Services& services, Stack& stack, LiveLevel& level, Answer answer)
        : services_(services), stack_(stack), level_(level), answer_(std::move(answer)) {}

    world::Input read(const platform::Hands& hands) override;
    bool plays_on_beneath() const override { return true; }
    void update(const world::Input& input) final;

protected:
    /// One update in which the game is not being paused. `paging` is whether the player has asked for more.
    virtual void advance(const world::Input& input, bool paging) = 0;
    /// What the pause menu offers in place of going on with it.
    virtual std::function<void()> skip() { return nullptr; }
    void begin_line(const world::Line& line) {
        speech_ = {line.speaker, line.text, line.face};
        services_.words.check(line.speaker);
    }

    Services& services_;
    Stack& stack_;
    LiveLevel& level_;
    Answer answer_;
    ui::Speech speech_;
    /// In updates.
    int age_ = 0;
};

} // namespace xylos::states
