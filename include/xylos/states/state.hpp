#pragma once

#include "xylos/plan/stage.hpp"
#include "xylos/platform/devices.hpp"
#include "xylos/render/camera.hpp"
#include "xylos/render/scene.hpp"
#include "xylos/ui/report.hpp"

#include <memory>

namespace xylos::ui {
class Canvas;
}

namespace xylos::states {

/// One frame, as the states fill it in from the bottom of the stack.
struct Picture {
    ui::Canvas& canvas;
    /// From the update before the last, at 0, to the last.
    float blend = 1;
    /// Whether the state that is drawing is the top one.
    bool on_top = true;
    render::Scene* scene = nullptr;
    render::Camera camera;
    ui::Report report;
};

class State {
public:
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    virtual ~State() = default;

    /// What a plan's `screen()` calls it.
    virtual std::string_view name() const = 0;
    /// Turns the player's hands into input, for the state on top.
    virtual world::Input read(const platform::Hands& hands) { return hands.input; }
    virtual void update(const world::Input& input) = 0;
    /// Called in place of `update` while another state lies over it.
    virtual void rest() {}
    /// Called when the player closes the window.
    virtual void close() {}
    /// Whether it is no part of the game, so that its input is not recorded and a plan or a replay never meets it.
    virtual bool is_aside() const { return false; }
    /// Whether the level under it keeps its music, and is drawn by it.
    virtual bool plays_on_beneath() const { return false; }
    virtual void draw(Picture& picture) = 0;

    virtual const world::World* world() const { return nullptr; }
    virtual plan::MenuView menu() const { return {}; }
};

/// Only the top state takes input. Changes wait for the end of the update, so no state is destroyed while it runs.
class Stack {
public:
    void push(std::unique_ptr<State> state) { changes_.push_back({0, std::move(state)}); }
    void pop() { changes_.push_back({1, nullptr}); }
    /// Takes the place of every state. With none, the game ends.
    void replace_all(std::unique_ptr<State> state) { changes_.push_back({SIZE_MAX, std::move(state)}); }
    void apply_changes();

    bool empty() const { return states_.empty(); }
    State& top() const { return *states_.back(); }
    /// The topmost state's that has one.
    const world::World* world() const;

    void update(const world::Input& input);
    void close() const;
    void draw(Picture& picture) const;

private:
    struct Change {
        std::size_t pops;
        std::unique_ptr<State> state;
    };

    std::vector<std::unique_ptr<State>> states_;
    std::vector<Change> changes_;
};

} // namespace xylos::states
