#include "title_menus.hpp"

#include "menu_screen.hpp"
#include "options_menu.hpp"
#include "outing.hpp"
#include "xylos/convert/converter.hpp"
#include "xylos/core/text.hpp"
#include "xylos/story/custom_levels.hpp"

namespace xylos::states {
namespace {

void show(Services& services, Stack& stack, std::string_view name, std::vector<ui::MenuItem> items, float width,
          std::string text = {}) {
    items.push_back(closing_item(stack, "back", "door"));
    stack.push(std::make_unique<MenuScreen>(services, stack, name, std::move(items), width, std::move(text)));
}

void play_slot(Services& services, Stack& stack, int slot, story::Progress progress) {
    const Path file = services.data.levels() / "adventure" / core::path_from(progress.level);
    stack.replace_all(set_out(services, stack, {.file = file, .progress = std::move(progress), .slot = slot}));
}

void begin_slot(Services& services, Stack& stack, int slot) {
    try {
        services.shelf.clear(slot);
        play_slot(services, stack, slot, {.level = "present.xml"});
    } catch (const core::Error& error) {
        stack.push(notice(services, stack, services.words("notice.game_not_saved", error.what())));
    }
}

/// One whose file is damaged says so first.
void resume_slot(Services& services, Stack& stack, int slot) {
    const auto stored = services.shelf.load(slot);
    const auto resume = [&services, &stack, slot, progress = *stored.content] {
        play_slot(services, stack, slot, progress);
    };
    stored.trouble.empty() ? resume()
                           : show(services, stack, "notice", {item("continue", "play", resume)}, 380,
                                  services.words("notice.backup", stored.trouble));
}

void show_slot(Services& services, Stack& stack, int slot) {
    const auto stored = services.shelf.load(slot);
    if (!stored.content && stored.trouble.empty()) {
        begin_slot(services, stack, slot);
        return;
    }
    const auto confirm = [&services, &stack, slot] {
        // The first item is the safe one.
        stack.push(std::make_unique<MenuScreen>(
            services, stack, "start_over",
            std::vector{closing_item(stack, "keep", "save"),
                        item("erase", "trash", [&services, &stack, slot] { begin_slot(services, stack, slot); })},
            380, "slot.erase"));
    };
    std::vector items{item("start_over", "restart", confirm)};
    if (stored.content) {
        items.insert(items.begin(),
                     item("continue", "play", [&services, &stack, slot] { resume_slot(services, stack, slot); }));
    }
    show(services, stack, "slot", std::move(items), 380,
         stored.content ? stored.content->goal : services.words("notice.unreadable", stored.trouble));
}

void list_slots(Services& services, Stack& stack) {
    std::vector<ui::MenuItem> items;
    for (int slot = 1; slot <= story::Shelf::slots; ++slot) {
        const auto [progress, trouble] = services.shelf.load(slot);
        const std::string state = progress ? services.words("slot.solved", fmt::format("{}", progress->prizes())) +
                                                 "  ·  " + clock_text(progress->seconds)
                                           : services.words(trouble.empty() ? "slot.empty" : "slot.unreadable");
        const std::string_view icon = trouble.empty() ? "play" : "warning";
        items.push_back({.id = fmt::format("slot_{}", slot),
                         .label = services.words("slot.name", fmt::format("{}", slot)),
                         .icon = progress ? "save" : icon,
                         .act = [&services, &stack, slot](int) { show_slot(services, stack, slot); },
                         .note = [state] { return std::string(state); }});
    }
    show(services, stack, "slots", std::move(items), 600);
}

void list_puzzles(Services& services, Stack& stack) {
    const auto stored = services.shelf.records();
    const auto found = stored.content.value_or(story::Records{}).puzzles;
    std::vector<Path> files = core::files_in(services.data.levels() / "puzzles", ".xml");
    // The first is there from the start, so that the menu is never empty.
    files.erase(std::remove_if(files.begin() + (files.empty() ? 0 : 1), files.end(),
                               [&](const Path& file) { return !found.contains(core::to_text(file.stem())); }),
                files.end());
    std::vector<ui::MenuItem> items;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const std::string name = core::to_text(file->stem());
        const auto best = found.contains(name) ? found.at(name) : story::Records::Best{};
        const Outing outing{.file = *file, .following = std::vector(std::next(file), files.end())};
        items.push_back(
            {.id = name,
             .label = convert::title_of(*file),
             .icon = best.ticks ? "star" : "puzzle",
             .act = [&services, &stack, outing](int) { stack.replace_all(set_out(services, stack, outing)); },
             .note =
                 [&services, best] {
                     return best.ticks
                                ? clock_text(*best.ticks / ticks_per_second) + "  ·  " +
                                      services.words("puzzles.echoes", fmt::format("{}", best.echoes.value_or(0)))
                                : "";
                 }});
    }
    show(services, stack, "puzzles", std::move(items), 680);
    if (!stored.content && !stored.trouble.empty()) {
        stack.push(notice(services, stack, services.words("notice.unreadable", stored.trouble)));
    }
}

void list_custom_levels(Services& services, Stack& stack) {
    const Path folder = services.custom_levels.value_or(Path());
    std::vector<ui::MenuItem> items;
    for (const Path& file : folder.empty() ? std::vector<Path>() : story::find_levels(folder)) {
        const std::string name = core::to_text(file.lexically_relative(folder));
        const auto play = [&services, &stack, file](int) {
            stack.replace_all(set_out(
                services, stack,
                {.file = file, .following = std::vector<Path>(), .watch = std::make_shared<platform::FileWatch>()}));
        };
        items.push_back(
            {.id = core::folded(name), .label = convert::title_of(file), .icon = "puzzle", .act = play, .note = [name] {
                 return std::string(name);
             }});
    }
    if (std::error_code ignored; items.empty() && !folder.empty()) {
        create_directories(folder, ignored);
    }
    const std::string text = items.empty() ? services.words("custom.none", core::to_text(folder)) : "";
    show(services, stack, "custom_levels", std::move(items), text.empty() ? 760 : 380, text);
}

} // namespace

std::vector<ui::MenuItem> title_items(Services& services, Stack& stack) {
    std::vector items{item("new_game", "play", [&] { list_slots(services, stack); }),
                      item("puzzles", "puzzle", [&] { list_puzzles(services, stack); }),
                      item("custom_levels", "folder", [&] { list_custom_levels(services, stack); }),
                      options_item(services, stack),
                      item("credits", "star", [&] { show(services, stack, "credits", {}, 380, "credits.text"); }),
                      item("quit", "door", [&] { stack.replace_all(nullptr); })};
    if (const auto slot = services.shelf.latest()) {
        items.insert(items.begin(),
                     item("continue", "save", [&services, &stack, slot] { resume_slot(services, stack, *slot); }));
    }
    return items;
}

} // namespace xylos::states
