#include "played.hpp"

#include "xylos/plan/plan.hpp"
#include "xylos/world/kind.hpp"

namespace xylos::test {

std::string level_of(std::string_view elements) {
    return fmt::format("<level version=\"1\">\n{}\n</level>\n", elements);
}

std::unique_ptr<story::LoadedLevel> load(const Path& file, world::Rules rules) {
    return std::make_unique<story::LoadedLevel>(file, convert::Options{world::kinds(), data()}, rules);
}

Played::Played(std::string_view elements, std::string_view script, world::Rules rules) {
    folder.write("level.lua", script);
    const std::string scripted = script.empty() ? "" : R"(<script file="level.lua"/>)";
    level_ = load(folder.write("level.xml", level_of(std::string(elements) + scripted)), rules);
}

void Played::hold(world::Input input, double seconds, const std::function<void()>& each) {
    for (int i = 0; i < ticks_in(seconds); ++i, input.pressed = 0) {
        world().update(input);
        events_.insert(events_.end(), world().events().begin(), world().events().end());
        if (each) {
            each();
        }
    }
}

void play(world::World& world, const Path& plan) {
    plan::BareStage stage(world);
    plan::Plan driver(plan, stage);
    while (const auto input = driver.next()) {
        world.update(*input);
    }
}

void Played::plan(std::string_view text) {
    play(world(), folder.write("level.plan.lua", text));
}

std::vector<std::string> Played::texts_of(world::Event::Type type) const {
    std::vector<std::string> texts;
    for (const world::Event& event : events_) {
        if (event.type == type) {
            texts.push_back(event.text);
        }
    }
    return texts;
}

} // namespace xylos::test
