#include "menu_screen.hpp"
#include "options_menu.hpp"

#include <algorithm>

namespace xylos::states {
namespace {

using platform::Binding;
using platform::Control;
using platform::Device;
using world::Action;

std::string name_of(Action action, const ui::Words& words) {
    return words(fmt::format("bind.{}", world::action_names()[static_cast<std::size_t>(action)]));
}

/// Waits for the control that an action is to have.
class Listening final : public State {
public:
    Listening(Services& services, Stack& stack, Action action, Device device)
        : services_(services), stack_(stack), action_(action), device_(device) {}

    std::string_view name() const override { return "listening"; }
    bool is_aside() const override { return true; }

    world::Input read(const platform::Hands& hands) override {
        heard_ = hands.control;
        return {};
    }

    void update(const world::Input& /*input*/) override {
        if (--updates_left_ > 0 && !heard_) {
            return;
        }
        stack_.pop();
        if (heard_ && heard_->device() == device_) {
            offer({action_, *heard_});
        }
    }

    void draw(Picture& picture) override {
        const ui::Words& words = services_.words;
        dim(picture.canvas);
        picture.canvas.card(ui::Rect::around({0, 0}, {760, 220}), 30, ui::white, ui::cream);
        write(picture.canvas, name_of(action_, words), {0, -55}, {38, ui::ink, 0.5F});
        write(picture.canvas, words(device_ == Device::Keyboard ? "bind.press_key" : "bind.press_button"), {0, 10},
              {26, ui::ink, 0.5F});
        write(picture.canvas, words("bind.wait", fmt::format("{}", 1 + updates_left_ / ticks_per_second)), {0, 62},
              {20, ui::dusk, 0.5F});
    }

private:
    void offer(const Binding& wanted) const {
        const ui::Words& words = services_.words;
        const auto bind = [&services = services_, &stack = stack_, wanted] {
            platform::rebind(services.settings.bindings, wanted);
            commit_settings(services, stack);
        };
        const auto other = platform::conflict(services_.settings.bindings, wanted);
        if (wanted.control.is_stick() && !platform::is_for_menus(action_)) {
            stack_.push(aside(services_, stack_, "bind.stick"));
        } else if (other == Action::Click) {
            stack_.push(aside(services_, stack_, "bind.pointer"));
        } else if (!other) {
            bind();
        } else {
            const auto old = controls_of(services_.settings.bindings, action_, device_);
            const std::string text = words.filled(old.empty() ? "bind.taken_from" : "bind.taken",
                                                  {{"control", words.control(wanted.control)},
                                                   {"other", name_of(*other, words)},
                                                   {"old", old.empty() ? "" : words.control(old.front())}});
            const auto swap = [&stack = stack_, bind] {
                stack.pop();
                bind();
            };
            auto question = std::make_unique<MenuScreen>(
                services_, stack_, "conflict",
                std::vector{item("swap", "restart", swap), closing_item(stack_, "leave", "door")}, 420, text);
            question->set_aside();
            stack_.push(std::move(question));
        }
    }

    Services& services_;
    Stack& stack_;
    Action action_;
    Device device_;
    std::optional<Control> heard_;
    int updates_left_ = ticks_in(6) - 1;
};

ui::MenuItem action_item(Services& services, Stack& stack, Action action, Device device) {
    const std::string id(world::action_names()[static_cast<std::size_t>(action)]);
    const auto bound = [&services, action, device] {
        std::string labels;
        for (const Control& control : controls_of(services.settings.bindings, action, device)) {
            labels += (labels.empty() ? "" : ", ") + services.words(control.label());
        }
        const bool by_stick =
            device == Device::Gamepad &&
            (action <= Action::Right || (action >= Action::CameraLeft && action <= Action::CameraDown));
        const bool left = (action <= Action::Right) != (services.settings.swap_sticks != 0);
        const std::string_view stick = left ? "control.left_stick" : "control.right_stick";
        return labels.empty() ? services.words(by_stick ? stick : "bind.none") : labels;
    };
    return {.id = id == "back" ? "menu_back" : id,
            .label = "bind." + id,
            .act = [&services, &stack, action,
                    device](int) { stack.push(std::make_unique<Listening>(services, stack, action, device)); },
            .note = bound};
}

} // namespace

ui::MenuItem bindings_item(Services& services, Stack& stack, Device device) {
    const std::string_view name = device == Device::Keyboard ? "keyboard" : "gamepad";
    return item(std::string(name), name, [&services, &stack, device, name] {
        const auto reset = [&services, &stack, device] {
            const auto on_device = [device](const Binding& binding) { return binding.control.device() == device; };
            std::erase_if(services.settings.bindings, on_device);
            std::ranges::copy_if(platform::default_bindings(), std::back_inserter(services.settings.bindings),
                                 on_device);
            commit_settings(services, stack);
        };
        std::vector<ui::MenuItem> items;
        for (auto action = Action::Forward; action < Action::Click;
             action = static_cast<Action>(static_cast<int>(action) + 1)) {
            items.push_back(action_item(services, stack, action, device));
        }
        items.push_back(item("defaults", "restart", reset));
        items.push_back(closing_item(stack, "back", "door"));
        stack.push(std::make_unique<MenuScreen>(services, stack, name, std::move(items), 860));
    });
}

} // namespace xylos::states
