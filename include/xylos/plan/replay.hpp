#pragma once

#include "xylos/plan/stage.hpp"

#include <map>

namespace xylos::plan {

/// Recorded inputs, with all else that decides what they do.
struct Replay {
    struct Stretch {
        world::Input input;
        int updates = 0;

        std::string line() const;
    };

    /// Whether it begins at the title screen rather than in a level.
    bool from_title = false;
    bool endless_energy = false;
    /// The hash of each level, in the order that they were loaded.
    std::vector<std::uint64_t> levels;
    std::vector<Stretch> inputs;
    /// The saves and records that there were at its start, by name.
    std::map<std::string, std::string> shelf;

    void add(const world::Input& input, int updates = 1);
    std::string to_xml() const;
    void save(const Path& file) const { core::write_file(file, to_xml()); }
    /// Throws an Error if it is damaged, or is from another version of the simulation.
    static Replay from_xml(const Path& file, std::string_view text);
    static Replay load(const Path& file) { return from_xml(file, core::read_file(file)); }
};

class ReplayDriver final : public Driver {
public:
    /// The replay must outlive it.
    explicit ReplayDriver(const Replay& replay) : rest_(replay.inputs) {}
    std::optional<world::Input> next() override;

private:
    std::span<const Replay::Stretch> rest_;
    int done_ = 0;
};

} // namespace xylos::plan
