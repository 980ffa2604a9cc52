#pragma once

#include "xylos/app/display.hpp"
#include "xylos/app/log.hpp"
#include "xylos/plan/journal.hpp"
#include "xylos/plan/replay.hpp"
#include "xylos/states/services.hpp"

namespace xylos::app {

/// What the command line asks to be played.
struct Launch {
    /// With none, it starts at the title.
    std::optional<Path> level;
    std::optional<Path> plan;
    std::optional<Path> replay;
    std::optional<Path> record;
    /// With none, no settings or saves are read or kept.
    std::optional<Path> user_folder;
    glm::ivec2 size{1280, 720};
    /// Whether the settings choose the window's size instead.
    bool sized_by_settings = false;
    /// Overrides the settings.
    std::optional<render::Quality> quality;
    bool windowed = false;
    /// Why there is no user folder, if one was wanted.
    std::string no_folder_because;
    /// Whether every frame will be drawn.
    bool draws = false;
};

/// The state stack, and whoever gives it input: the player's hands, a plan or a replay.
class Game final : public plan::Stage {
public:
    /// Throws an Error if the plan or the replay cannot be read.
    Game(Launch launch, const core::DataFolder& data);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() override;

    /// One update. The hands count only when no plan or replay is playing. Throws an Error if that has failed.
    void update(const platform::Hands& hands = {});
    void update(const world::Input& input);
    /// Whether a plan or a replay has more to do.
    bool driven() const { return driver_ != nullptr; }
    bool over() const { return stack_.empty(); }
    /// Writes the recording, if one was asked for.
    void save_recording() const;

    /// Opened when it is first needed.
    Display& display();
    states::Services& services() { return services_; }
    const states::Stack& stack() const { return stack_; }
    render::Quality quality() const;
    const Launch& launch() const { return launch_; }
    Log& log() { return log_; }

    const world::World* world() const override { return stack_.world(); }
    std::string screen() const override { return over() ? "none" : std::string(stack_.top().name()); }
    plan::MenuView menu() const override { return over() ? plan::MenuView{} : stack_.top().menu(); }
    int levels_begun() const override { return levels_begun_; }
    void screenshot(const Path& file) override;

private:
    void load_settings();
    /// First makes a replay of any journal that a crash has left.
    void begin_journal();
    /// Lets go of a sound device that has been unplugged, and looks for one now and then while there is none.
    void keep_sound();
    void note_level(const world::Level& level);

    Launch launch_;
    Log log_;
    /// The states hold things of OpenGL's and OpenAL's, and so are destroyed before these two.
    std::unique_ptr<Display> display_;
    states::Services services_;
    states::Stack stack_;
    std::optional<plan::Replay> replay_;
    std::unique_ptr<plan::Driver> driver_;
    plan::Replay recording_;
    std::optional<plan::Journal> journal_;
    /// Strings' keys and their blanks, to be shown once there is a screen to show them over.
    std::vector<std::pair<std::string_view, std::string>> notices_;
    int levels_begun_ = 0;
    bool interrupted_while_loading_ = false;
    std::weak_ptr<audio::Sounds> last_sounds_;
    int updates_to_sound_check_ = 0;
};

} // namespace xylos::app
