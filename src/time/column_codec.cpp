#include "xylos/time/column_codec.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// Each column is differenced, as integers, as many times as leaves the least: once for a value that rests,
// twice for a steady run, three times for a fall or a turn. What is left is mostly zero, and is written in bits as
//   the order, or 0 if the column is all zero
//   then, over and over: a count of zeros, how much wider the next residual is than the last, and that residual.
// A run is a few hundred bytes, which is too few for a general compressor's tables to pay for themselves.

namespace xylos::time {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int highest_order = 3;
constexpr int order_bits = 2;
/// A reader looks this far ahead.
constexpr std::size_t padding = sizeof(std::uint64_t) - 1;
constexpr std::size_t most_bytes_a_row = 8;

using Column = std::array<Word, run_ticks>;

Word zigzag(Word value) {
    return (value << 1U) ^ (0U - (value >> 31U));
}

Word unzigzag(Word value) {
    return (value >> 1U) ^ (0U - (value & 1U));
}

std::uint64_t low_bits(std::uint64_t value, unsigned count) {
    return value & ((std::uint64_t{1} << count) - 1);
}

class Writer {
public:
    explicit Writer(std::uint8_t* bytes) : next_(bytes) {}

    void put(std::uint64_t value, unsigned count) {
        held_ |= low_bits(value, count) << count_;
        count_ += count;
        std::memcpy(next_, &held_, sizeof(held_));
        next_ += count_ / 8;
        held_ >>= count_ / 8 * 8;
        count_ %= 8;
    }
    /// Elias's gamma code, in which small numbers are short.
    void put_small(Word value) {
        const unsigned width = std::bit_width(value + 1) - 1;
        put(((std::uint64_t{value} + 1) << 1U | 1U) << width, 2 * width + 1);
    }
    std::uint8_t* end() const { return next_ + (count_ > 0 ? 1 : 0); }

private:
    std::uint8_t* next_;
    std::uint64_t held_ = 0;
    unsigned count_ = 0;
};

class Reader {
public:
    explicit Reader(const std::uint8_t* bytes) : bytes_(bytes) {}

    Word take(unsigned count) {
        const auto value = static_cast<Word>(low_bits(ahead(), count));
        position_ += count;
        return value;
    }
    Word take_small() {
        const std::uint64_t bits = ahead();
        const unsigned width = std::countr_zero(bits);
        position_ += 2 * width + 1;
        return static_cast<Word>(low_bits(bits >> (width + 1), width) + (std::uint64_t{1} << width) - 1);
    }

private:
    std::uint64_t ahead() const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes_ + position_ / 8, sizeof(bits));
        return bits >> (position_ % 8);
    }

    const std::uint8_t* bytes_;
    std::size_t position_ = 0;
};

/// Roughly the size of a column of residuals, in fours of bits.
int cost(const Column& residuals, int rows) {
    int total = 0;
    for (int i = 0; i < rows; ++i) {
        const Word value = zigzag(residuals[i]);
        total += static_cast<int>(value != 0) + static_cast<int>(value > 7) + static_cast<int>(value > 127) +
                 static_cast<int>(value > 2047) + static_cast<int>(value > 32767) +
                 2 * static_cast<int>(value > 1048575);
    }
    return total;
}

void difference(const Word* values, int rows, Column& result) {
    result[0] = values[0];
    for (int i = 1; i < rows; ++i) {
        result[i] = values[i] - values[i - 1];
    }
}

void put_column(const Word* values, int rows, Writer& writer) {
    std::array<Column, highest_order> residuals; // NOLINT(*-member-init): each is written before it is read
    int best = 0;
    int least = 0;
    for (int order = 0; order < highest_order; ++order) {
        difference(order == 0 ? values : residuals[order - 1].data(), rows, residuals[order]);
        // The first value is written whole, whatever the order, and must not count as a change.
        residuals[order][0] = order == 0 ? 0 : residuals[order][0];
        const int size = cost(residuals[order], rows);
        if (order > 0 && size >= least) {
            break;
        }
        best = order;
        least = size;
    }
    const bool all_zero = least == 0 && values[0] == 0;
    writer.put(all_zero ? 0 : best + 1, order_bits);
    residuals[best][0] = values[0];
    Word zeros = 0;
    Word last_width = 0;
    for (int row = 0; row < rows && !all_zero; ++row) {
        if (const Word residual = zigzag(residuals[best][row]); residual != 0) {
            const Word width = std::bit_width(residual);
            writer.put_small(zeros);
            writer.put_small(zigzag(width - last_width));
            writer.put(residual, width - 1);
            last_width = width;
            zeros = 0;
        } else {
            ++zeros;
        }
    }
    if (!all_zero) {
        writer.put_small(zeros);
    }
}

void take_column(Word* column, int rows, Reader& reader) {
    const Word order = reader.take(order_bits);
    if (order == 0) {
        return;
    }
    Word width = 0;
    bool changes = false;
    for (Word row = reader.take_small(); row < static_cast<Word>(rows); row += 1 + reader.take_small()) {
        width += unzigzag(reader.take_small());
        column[row] = unzigzag(reader.take(width - 1) | Word{1} << (width - 1));
        changes = row > 0;
    }
    if (!changes) {
        std::fill_n(column, rows, column[0]);
        return;
    }
    // All three sums are run at once, and the order decides which of them the residuals feed.
    const Word keeps_change = order > 1 ? ~Word{0} : 0;
    const Word keeps_bend = order > 2 ? ~Word{0} : 0;
    Word bend = 0;
    Word change = 0;
    Word value = column[0];
    for (int row = 1; row < rows; ++row) {
        bend = (bend & keeps_bend) + column[row];
        change = (change & keeps_change) + bend;
        column[row] = value += change;
    }
}

} // namespace

Sealed seal(std::span<const Word> columns, int rows) {
    const std::size_t count = columns.size() / run_ticks;
    Sealed bytes(count * (rows + 1) * most_bytes_a_row + sizeof(std::uint64_t));
    Writer writer(bytes.data());
    for (std::size_t c = 0; c < count; ++c) {
        put_column(&columns[c * run_ticks], rows, writer);
    }
    return {bytes.data(), writer.end() + padding};
}

void unseal(const Sealed& sealed, std::span<Word> columns, int rows) {
    std::ranges::fill(columns, 0);
    Reader reader(sealed.data());
    for (std::size_t first = 0; first < columns.size(); first += run_ticks) {
        take_column(&columns[first], rows, reader);
    }
}

} // namespace xylos::time
