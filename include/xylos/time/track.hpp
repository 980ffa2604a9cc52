#pragma once

#include "xylos/time/column_codec.hpp"
#include "xylos/time/tick.hpp"

#include <array>
#include <memory>

namespace xylos::time {

/// A row of words for each tick of a span, kept as sealed stretches. Copies share the stretches, and so does a
/// track that is split off, so handing minutes of play to an echo copies nothing.
class WordTrack {
public:
    WordTrack(std::size_t width, Tick first) : width_(width), first_(first), last_(first - 1) {}

    Tick first() const { return first_; }
    /// One before `first` while the track is empty.
    Tick last() const { return last_; }
    std::size_t bytes() const;

    void append(std::span<const Word> row);
    /// `tick` must be held.
    void read(Tick tick, std::span<Word> row) const;
    /// Keeps only the ticks from `from` to `to`, as far as they are held.
    void keep(Tick from, Tick to);
    /// Puts the ticks of `earlier` that come before this track's first in front of it.
    void extend_back(WordTrack earlier);
    /// Seals the last stretch and frees the space for reading, for a track that is done with for now.
    void rest();

private:
    struct Stretch {
        /// The tick of the first sealed row, and the first of them that this track uses.
        Tick base;
        Tick from;
        int rows;
        std::shared_ptr<const Sealed> sealed;
    };

    Tick open_base() const { return last_ + 1 - open_rows_; }
    void seal_open_rows();

    std::size_t width_;
    Tick first_;
    Tick last_;
    std::vector<Stretch> stretches_;
    std::vector<Word> open_;
    int open_rows_ = 0;

    /// The stretch last read, and the ticks that it answers for.
    mutable std::vector<Word> unsealed_;
    mutable Tick unsealed_base_{};
    mutable Tick unsealed_from_{};
    mutable Tick unsealed_end_{};
};

/// A WordTrack of structs.
template <ObjectState T>
class Track : public WordTrack {
public:
    explicit Track(Tick first = {}) : WordTrack(std::tuple_size_v<Row>, first) {}

    void append(const T& value) { WordTrack::append(std::bit_cast<Row>(value)); }
    T at(Tick tick) const {
        Row row;
        read(tick, row);
        return std::bit_cast<T>(row);
    }

private:
    using Row = std::array<Word, sizeof(T) / sizeof(Word)>;
};

} // namespace xylos::time
