#include "xylos/time/column_codec.hpp"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

// Each column is differenced, as integers, as many times as leaves the least: once for a value that rests,
// twice for a steady run, three times for a fall or a turn. What is left is mostly zero, and is written as
//   a header byte: the order, and whether a mask follows
//   a mask with a bit for each row that is not zero
//   those rows as variable-length integers.
// Masks and integers go into separate streams, which zstd then packs.

namespace xylos::time {
namespace {

constexpr int highest_order = 3;
constexpr std::uint8_t all_zero = 0;
constexpr int longest_integer = 5;

using Column = std::array<Word, run_ticks>;

Word zigzag(Word value) {
    return (value << 1U) ^ (0U - (value >> 31U));
}
Word unzigzag(Word value) {
    return (value >> 1U) ^ (0U - (value & 1U));
}

/// Roughly the bytes that a column of residuals takes.
int cost(const Column& residuals, int rows) {
    int total = 0;
    for (int i = 0; i < rows; ++i) {
        const Word value = zigzag(residuals[i]);
        total += static_cast<int>(value != 0) + static_cast<int>(value > 7) + static_cast<int>(value > 127) +
                 static_cast<int>(value > 2047) + 2 * static_cast<int>(value > 65535);
    }
    return total;
}

void difference(const Word* values, int rows, Column& result) {
    result[0] = values[0];
    for (int i = 1; i < rows; ++i) {
        result[i] = values[i] - values[i - 1];
    }
}

std::uint8_t* put_integer(std::uint8_t* out, Word value) {
    for (; value > 0x7F; value >>= 7U) {
        *out++ = static_cast<std::uint8_t>(value | 0x80U);
    }
    *out++ = static_cast<std::uint8_t>(value);
    return out;
}

Word take_integer(const std::uint8_t*& in) {
    Word value = 0;
    for (unsigned shift = 0;; shift += 7) {
        const Word byte = *in++;
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
}

std::size_t mask_bytes(int rows) {
    return static_cast<std::size_t>(rows + 7) / 8;
}

/// Making a context costs more than packing a run, so each thread keeps one. They hold nothing between calls.
struct Workspace {
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::vector<std::uint8_t> plain;
    std::vector<std::uint8_t> packed;

    static Workspace& for_columns(std::size_t count, int rows) {
        thread_local Workspace workspace;
        const std::size_t most = count * (1 + mask_bytes(rows) + std::size_t{longest_integer} * rows);
        workspace.plain.resize(std::max(workspace.plain.size(), most));
        workspace.packed.resize(ZSTD_compressBound(workspace.plain.size()));
        return workspace;
    }
};

std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(result));
    }
    return result;
}

} // namespace

Sealed seal(std::span<const Word> columns, int rows) {
    const std::size_t count = columns.size() / run_ticks;
    Workspace& work = Workspace::for_columns(count, rows);
    std::uint8_t* orders = work.plain.data();
    std::uint8_t* masks = orders + count;
    std::uint8_t* integers = masks + count * mask_bytes(rows);
    std::fill(orders, integers, all_zero);

    std::array<Column, highest_order> residuals{};
    for (std::size_t c = 0; c < count; ++c, masks += mask_bytes(rows)) {
        int best = 0;
        int least = 0;
        for (int order = 0; order < highest_order; ++order) {
            difference(order == 0 ? &columns[c * run_ticks] : residuals[order - 1].data(), rows, residuals[order]);
            const int bytes = cost(residuals[order], rows);
            if (order > 0 && bytes >= least) {
                break;
            }
            best = order;
            least = bytes;
        }
        orders[c] = least == 0 ? all_zero : static_cast<std::uint8_t>(best + 1);
        for (int i = 0; i < rows && least > 0; ++i) {
            if (const Word residual = residuals[best][i]; residual != 0) {
                masks[i / 8] |= static_cast<std::uint8_t>(1U << (i % 8U));
                integers = put_integer(integers, zigzag(residual));
            }
        }
    }
    const std::size_t size = checked(ZSTD_compressCCtx(work.packer.get(), work.packed.data(), work.packed.size(),
                                                       work.plain.data(), integers - work.plain.data(), 1));
    return {work.packed.data(), work.packed.data() + size};
}

void unseal(const Sealed& sealed, std::span<Word> columns, int rows) {
    const std::size_t count = columns.size() / run_ticks;
    Workspace& work = Workspace::for_columns(count, rows);
    checked(
        ZSTD_decompressDCtx(work.unpacker.get(), work.plain.data(), work.plain.size(), sealed.data(), sealed.size()));
    const std::uint8_t* orders = work.plain.data();
    const std::uint8_t* masks = orders + count;
    const std::uint8_t* integers = masks + count * mask_bytes(rows);

    std::ranges::fill(columns, 0);
    for (std::size_t c = 0; c < count; ++c, masks += mask_bytes(rows)) {
        if (orders[c] == all_zero) {
            continue;
        }
        Word* column = &columns[c * run_ticks];
        for (std::size_t byte = 0; byte < mask_bytes(rows); ++byte) {
            for (unsigned bits = masks[byte]; bits != 0; bits &= bits - 1) {
                column[byte * 8 + std::countr_zero(bits)] = unzigzag(take_integer(integers));
            }
        }
        for (int order = 0; order < orders[c]; ++order) {
            Word sum = 0;
            for (int i = 0; i < rows; ++i) {
                column[i] = sum += column[i];
            }
        }
    }
}

} // namespace xylos::time
