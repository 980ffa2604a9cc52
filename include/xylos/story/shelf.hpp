#pragma once

#include "xylos/story/progress.hpp"

namespace xylos::story {

/// What was found under one name on the shelf.
template <class Content>
struct Stored {
    /// Empty if there is nothing, or nothing that can be read.
    std::optional<Content> content;
    /// Why the file could not be read. With content as well, that came from its backup.
    std::string trouble;
};

/// The player's saves and records. Each has a backup, one step behind. A file that cannot be read is never written
/// over: a damaged one is set aside under another name, and one from a newer version stays where it is.
class Shelf {
public:
    static constexpr int slots = 3;
    /// Their texts, by name.
    using Files = std::map<std::string, std::string>;

    /// One that lasts only as long as the program.
    explicit Shelf(Files files = {}) : files_(std::move(files)) {}
    explicit Shelf(const Path& folder);

    const Files& files() const { return files_; }
    /// Slots count from 1.
    Stored<Progress> load(int slot) const;
    Stored<Records> records() const;
    /// The slot that was last saved to, if any can be read.
    std::optional<int> latest() const;

    /// These throw an Error that gives the cause, and then the last file is still whole.
    void save(int slot, Progress progress);
    void save(const Records& records);
    /// Sets a slot's files aside.
    void clear(int slot);

private:
    template <class Content>
    Stored<Content> read(const std::string& stem) const;
    template <class Content>
    void write(const std::string& stem, const Content& content);
    void put(const std::string& name, std::string text);
    void set_aside(const std::string& name);
    Path path_of(const std::string& name) const { return folder_.value_or(Path()) / core::path_from(name); }

    std::optional<Path> folder_;
    Files files_;
};

} // namespace xylos::story
