#include "xylos/story/shelf.hpp"

#include "xylos/core/xml.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::story {
namespace {

std::string slot_stem(int slot) {
    return fmt::format("slot{}", slot);
}

std::string main_name(const std::string& stem) {
    return stem + ".xml";
}

std::string backup_name(const std::string& stem) {
    return stem + ".backup.xml";
}

} // namespace

Shelf::Shelf(const Path& folder) : folder_(folder) {
    for (int slot = 0; slot <= slots; ++slot) {
        const std::string stem = slot == 0 ? "records" : slot_stem(slot);
        for (const std::string& name : {main_name(stem), backup_name(stem)}) {
            try {
                if (std::error_code ignored; exists(path_of(name), ignored)) {
                    // A power cut can leave zeros, which a replay could not carry.
                    std::ranges::replace(files_[name] = core::read_file(path_of(name), 4 * core::megabyte), '\0', '<');
                }
            } catch (const core::Error&) {
                // It then counts as damaged, and so is kept.
                files_[name] = "unreadable";
            }
        }
    }
}

template <class Content>
Stored<Content> Shelf::read(const std::string& stem) const {
    Stored<Content> stored;
    for (const std::string& name : {main_name(stem), backup_name(stem)}) {
        try {
            if (const auto file = files_.find(name); file != files_.end() && !stored.content) {
                stored.content = Content::from_xml(path_of(name), file->second);
            }
        } catch (const core::NewerFormat& error) {
            return {.trouble = error.what()};
        } catch (const core::Error& error) {
            stored.trouble = stored.trouble.empty() ? error.what() : stored.trouble;
        }
    }
    return stored;
}

template <class Content>
void Shelf::write(const std::string& stem, const Content& content) {
    for (const std::string& name : {backup_name(stem), main_name(stem)}) {
        try {
            files_.contains(name) ? void(Content::from_xml(path_of(name), files_.at(name))) : void();
        } catch (const core::NewerFormat&) {
            throw;
        } catch (const core::Error&) {
            set_aside(name);
        }
    }
    if (const auto last = files_.find(main_name(stem)); last != files_.end()) {
        put(backup_name(stem), last->second);
    }
    put(main_name(stem), content.to_xml());
}

void Shelf::put(const std::string& name, std::string text) {
    if (folder_) {
        core::write_file(path_of(name), text);
    }
    files_[name] = std::move(text);
}

void Shelf::set_aside(const std::string& name) {
    if (folder_ && files_.contains(name)) {
        std::error_code error;
        Path aside = path_of(name);
        for (int copy = 1; exists(aside, error); ++copy) {
            aside = path_of(fmt::format("{}.old{}", name, copy));
        }
        if (aside != path_of(name)) {
            std::filesystem::rename(path_of(name), aside, error);
        }
        if (error) {
            throw core::Error("cannot set {} aside: {}", core::to_text(path_of(name)), error.message());
        }
    }
    files_.erase(name);
}

Stored<Progress> Shelf::load(int slot) const {
    return read<Progress>(slot_stem(slot));
}

Stored<Records> Shelf::records() const {
    return read<Records>("records");
}

std::optional<int> Shelf::latest() const {
    std::optional<int> latest;
    int serial = -1;
    for (int slot = 1; slot <= slots; ++slot) {
        if (const auto progress = load(slot).content; progress && progress->serial > serial) {
            serial = progress->serial;
            latest = slot;
        }
    }
    return latest;
}

void Shelf::save(int slot, Progress progress) {
    const auto last = latest();
    progress.serial = last ? load(*last).content->serial + 1 : 0;
    write(slot_stem(slot), progress);
}

void Shelf::save(const Records& records) {
    write("records", records);
}

void Shelf::clear(int slot) {
    set_aside(backup_name(slot_stem(slot)));
    set_aside(main_name(slot_stem(slot)));
}

} // namespace xylos::story
