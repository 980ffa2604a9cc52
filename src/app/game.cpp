#include "xylos/app/game.hpp"

#include "xylos/core/error.hpp"
#include "xylos/plan/plan.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/world/level.hpp"

#include <set>

namespace xylos::app {

Game::Game(Launch launch, const core::DataFolder& data) : launch_(std::move(launch)), services_(data) {
    load_settings();
    if (launch_.user_folder) {
        services_.shelf = story::Shelf(*launch_.user_folder / "saves");
        services_.custom_levels = *launch_.user_folder / "levels";
    }
    if (launch_.plan) {
        driver_ = std::make_unique<plan::Plan>(*launch_.plan, *this);
        services_.settings.endless_energy = launch_.level ? 0 : services_.settings.endless_energy;
    } else if (launch_.replay) {
        replay_ = plan::Replay::load(*launch_.replay);
        if (replay_->from_title == launch_.level.has_value()) {
            throw core::Error("{}: it begins {}", core::to_text(*launch_.replay),
                              replay_->from_title ? "at the title, so give no level"
                                                  : "in a level, so name that level");
        }
        driver_ = std::make_unique<plan::ReplayDriver>(*replay_);
        services_.settings.endless_energy = replay_->endless_energy ? 1 : 0;
        services_.shelf = story::Shelf(replay_->shelf);
    }
    if (launch_.windowed && driver_) {
        // What a plan or a replay does in the menus is not the player's choice.
        services_.settings_changed = [] {};
        services_.shelf = story::Shelf(services_.shelf.files());
    }
    recording_ = {.from_title = !launch_.level, .endless_energy = services_.settings.endless_energy != 0};

    recording_.shelf = launch_.level ? story::Shelf::Files() : services_.shelf.files();
    services_.draws = launch_.draws;
    // Inputs that are played or recorded belong to one version of a level.
    services_.may_reload = [this] { return launch_.windowed && !driven() && !launch_.record; };
    services_.level_begun = [this](const world::Level& level) { note_level(level); };
    services_.warn = [](std::string_view text) { fmt::print(stderr, "{}{}", text, text.empty() ? "" : "\n"); };
    services_.script_failed = [this](std::string_view text) {
        launch_.windowed ? services_.warn(text) : throw core::Error("{}", text);
    };
    services_.words.missed = [this, told = std::set<std::string>()](std::string_view key) mutable {
        if (told.emplace(key).second) {
            services_.warn(fmt::format("warning: the string table has no '{}', so it is shown as typed", key));
        }
    };
    if (launch_.windowed) {
        display();
        keep_sound();
    }
    stack_.push(launch_.level ? states::open_level(services_, stack_, *launch_.level)
                              : states::open_title(services_, stack_));
    stack_.apply_changes();
}

Game::~Game() = default;

void Game::load_settings() {
    if (!launch_.user_folder) {
        notice_ =
            launch_.no_folder_because.empty() ? "" : services_.words("notice.not_saved", launch_.no_folder_because);
        return;
    }
    const Path file = *launch_.user_folder / "settings.xml";
    try {
        services_.settings = platform::load_settings(file);
        services_.settings_changed = [this, file] {
            try {
                platform::save_settings(services_.settings, file);
            } catch (const core::Error& error) {
                // A notice would use up input that a replay has no notice for.
                launch_.record || launch_.replay ? services_.warn(error.what()) : throw;
            }
        };
    } catch (const core::Error& error) {
        // The file is left as it is, and so nothing is saved over it.
        if (!launch_.windowed) {
            throw;
        }
        notice_ = services_.words("notice.not_loaded", error.what());
    }
}

void Game::keep_sound() {
    updates_to_sound_check_ -= 1;
    if (services_.sounds && !services_.sounds->device().connected()) {
        services_.sounds.reset();
        updates_to_sound_check_ = ticks_in(1);
    }
    // OpenAL has one current device, so the old one must be gone before another is opened.
    if (updates_to_sound_check_ <= 0) {
        updates_to_sound_check_ = ticks_in(10);
        if (auto device = last_sounds_.expired() ? audio::Device::open() : nullptr) {
            last_sounds_ = services_.sounds =
                std::make_shared<audio::Sounds>(std::move(device), services_.data.assets() / "sounds");
        }
    }
}

void Game::note_level(const world::Level& level) {
    ++levels_begun_;
    if (!launch_.record && !replay_) {
        return;
    }
    const std::size_t count = recording_.levels.size();
    recording_.levels.push_back(level.hash());
    if (replay_ && driven() &&
        (count >= replay_->levels.size() || replay_->levels[count] != recording_.levels.back())) {
        throw core::Error("{}: it was recorded on another level, or {} has changed since",
                          core::to_text(launch_.replay.value_or("")), level.scenes.front().file);
    }
}

void Game::update(const platform::Hands& hands) {
    // How long loading takes varies, so it uses up no input.
    if (screen() == states::loading_screen) {
        interrupted_while_loading_ = interrupted_while_loading_ || hands.interrupted;
        stack_.update({});
        return;
    }
    if (launch_.windowed) {
        keep_sound();
    }
    if (driver_) {
        const auto input = driver_->next();
        if (input && over()) {
            throw core::Error("{}: it goes on after the game has quit",
                              core::to_text(launch_.plan.value_or(launch_.replay.value_or(""))));
        }
        input ? update(*input) : driver_.reset();
    } else if (!notice_.empty() && !launch_.record) {
        stack_.push(states::notice(services_, stack_, std::exchange(notice_, {})));
        stack_.apply_changes();
    } else {
        platform::Hands now = hands;
        now.interrupted = std::exchange(interrupted_while_loading_, false) || hands.interrupted;
        update(stack_.top().read(now));
    }
}

void Game::update(const world::Input& input) {
    if (launch_.record) {
        recording_.add(input);
    }
    stack_.update(input);
}

void Game::save_recording() const {
    if (launch_.record && (recording_.from_title || !recording_.levels.empty())) {
        recording_.save(*launch_.record);
    }
}

Display& Game::display() {
    if (!display_) {
        const auto kind = launch_.windowed ? platform::Window::Kind::OnScreen : platform::Window::Kind::OffScreen;
        display_ = std::make_unique<Display>(kind, launch_.size, services_.data);
    }
    return *display_;
}

render::Quality Game::quality() const {
    const int chosen = services_.settings.quality;
    const render::Quality unmeasured = launch_.windowed ? render::Quality::Low : render::Quality::High;
    return launch_.quality.value_or(chosen == 0 ? unmeasured : static_cast<render::Quality>(chosen - 1));
}

void Game::screenshot(const Path& file) {
    Display& drawing = display();
    const render::Target target = render::Target::picture(launch_.size);
    drawing.draw(stack_, 1, quality(), target);
    core::write_file(file, core::encode_png(target.read()));
}

} // namespace xylos::app
