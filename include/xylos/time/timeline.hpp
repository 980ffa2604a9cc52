#pragma once

#include "xylos/time/column_codec.hpp"
#include "xylos/time/state_store.hpp"
#include "xylos/time/tick.hpp"

#include <list>

namespace xylos::time {

/// The history of a StateStore: a linked list of runs of PITSCs, with a cursor at "now".
///
/// A run holds a column for each word that changed in it, and nothing for the rest, so objects at rest cost
/// nothing. A seek adds up the net changes of the runs that it passes, and unseals only the one where it lands.
class Timeline {
public:
    /// Holds the `span` ticks before the furthest tick reached.
    Timeline(StateStore& store, int span);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline() = default;

    Tick now() const { return now_; }
    Tick oldest() const;
    Tick newest() const { return runs_.back().last(); }
    std::size_t runs() const { return runs_.size(); }
    std::size_t bytes() const;

    /// Makes the store's present state the tick after now, in place of any later ones.
    void record();
    /// Gives the store the state that it had at `tick`, or at the nearest tick held.
    void seek(Tick tick);
    /// Drops every tick after now.
    void cut();
    /// Drops every tick but now, which becomes the store's present state.
    void restart();

private:
    struct Change {
        std::uint32_t word;
        /// Over the whole run, modulo 2^32.
        Word net;
    };
    struct Run {
        /// The tick before its first: the state that its columns are relative to.
        Tick base{};
        int rows = 0;
        std::vector<Change> changes;
        Sealed sealed;

        Tick last() const { return base + rows; }
    };
    using Cursor = std::list<Run>::iterator;

    bool is_open(Cursor run) const { return &*run == &runs_.back(); }
    void note(std::uint32_t word, Word change);
    void fill_open_columns();
    void index_open_columns(bool present);
    void seal_open_run();
    /// Adds or takes away the changes from the base of the cursor's run to now.
    void shift_to_now(Word sign);
    void shift_by_net(const Run& run, Word sign);

    StateStore& store_;
    int span_;
    std::list<Run> runs_;
    Cursor cursor_;
    Tick now_{};
    Tick furthest_{};

    /// The last run is open: its columns, how far each is filled, and each word's column counted from 1.
    std::vector<Word> open_;
    std::vector<std::uint8_t> filled_;
    std::vector<std::uint32_t> column_of_;
    /// The columns of the cursor's run, when that is a sealed one.
    std::vector<Word> unsealed_;
};

} // namespace xylos::time
