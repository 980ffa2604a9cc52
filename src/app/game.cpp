#include "xylos/app/game.hpp"

#include "xylos/core/error.hpp"
#include "xylos/plan/plan.hpp"
#include "xylos/states/screens.hpp"
#include "xylos/world/level.hpp"

#include <set>

namespace xylos::app {

Game::Game(Launch launch, const core::DataFolder& data)
    : launch_(std::move(launch)), log_(launch_.windowed && launch_.user_folder ? Log(*launch_.user_folder) : Log()),
      services_(data) {
    services_.warn = [this](std::string_view text) {
        log_.write(text);
        core::print_error(text);
    };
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
    if (replay_ || (launch_.windowed && driver_)) {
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

    services_.script_failed = [this](std::string_view text) {
        launch_.windowed ? services_.warn(text) : throw core::Error("{}", text);
    };
    services_.words.missed = [this, told = std::set<std::string>()](std::string_view key) mutable {
        if (told.emplace(key).second) {
            services_.warn(fmt::format("warning: the string table has no '{}', so it is shown as typed", key));
        }
    };
    if (launch_.windowed) {
        display().window().set_icon(core::decode_image(core::read_file(data.assets() / "ui/kron.png")));
        log_.write(render::describe_driver());
        keep_sound();
        if (!audio::Device::has_library()) {
            notices_.push_back({"notice.no_openal", ""});
        }
        log_.write(services_.sounds ? "" : "there is no sound device");
        if (launch_.user_folder && !launch_.level && !driver_) {
            begin_journal();
        }
    }
    stack_.push(launch_.level ? states::open_level(services_, stack_, *launch_.level)
                              : states::open_title(services_, stack_));
    stack_.apply_changes();
}

Game::~Game() = default;

void Game::load_settings() {
    if (!launch_.no_folder_because.empty()) {
        notices_.push_back({"notice.not_saved", launch_.no_folder_because});
    }
    services_.system_languages = launch_.windowed ? platform::preferred_languages() : std::vector<std::string>();
    try {
        if (launch_.user_folder) {
            const Path file = *launch_.user_folder / "settings.xml";
            services_.settings = platform::load_settings(file);
            services_.settings_changed = [this, file] { platform::save_settings(services_.settings, file); };
        }
        services_.apply_settings();
    } catch (const core::Error& error) {
        // The file is left as it is, and so nothing is saved over it.
        if (!launch_.windowed) {
            throw;
        }
        notices_.push_back({"notice.not_loaded", error.what()});
    }
}

void Game::begin_journal() {
    const Path file = *launch_.user_folder / "journal.part";
    std::error_code error;
    // One that is still being written belongs to another window.
    if (const auto written = last_write_time(file, error);
        !error && std::chrono::abs(std::filesystem::file_time_type::clock::now() - written) < std::chrono::seconds(1)) {
        return;
    }
    try {
        if (const auto replay = plan::Journal::recover(file)) {
            notices_.push_back({"notice.crash", core::to_text(*replay)});
        }
        journal_.emplace(file, recording_);
    } catch (const core::Error& trouble) {
        services_.warn(trouble.what());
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
    log_.write(level.scenes.front().file);
    if (!launch_.record && !replay_ && !journal_) {
        return;
    }
    const std::size_t count = recording_.levels.size();
    recording_.levels.push_back(level.hash());
    if (journal_) {
        journal_->add_level(recording_.levels.back());
    }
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
    while (driver_ && !over() && stack_.top().is_aside()) {
        stack_.pop();
        stack_.apply_changes();
    }
    if (driver_) {
        const auto input = driver_->next();
        if (input && over()) {
            throw core::Error("{}: it goes on after the game has quit",
                              core::to_text(launch_.plan.value_or(launch_.replay.value_or(""))));
        }
        input ? update(*input) : driver_.reset();
    } else if (!notices_.empty()) {
        for (const auto& [key, blank] : std::exchange(notices_, {})) {
            log_.write(services_.words(key, blank));
            stack_.push(states::aside(services_, stack_, services_.words(key, blank)));
        }
        stack_.apply_changes();
    } else {
        platform::Hands now = hands;
        now.interrupted = std::exchange(interrupted_while_loading_, false) || hands.interrupted;
        update(stack_.top().read(now));
    }
}

void Game::update(const world::Input& input) {
    if (launch_.record && !stack_.top().is_aside()) {
        recording_.add(input);
    }
    if (journal_ && !stack_.top().is_aside()) {
        journal_->add(input);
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
        display_ = std::make_unique<Display>(
            kind, launch_.sized_by_settings ? services_.settings.window_points() : launch_.size, services_.data);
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
