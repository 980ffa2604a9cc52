#pragma once

#include "xylos/time/column_codec.hpp"

#include <zstd.h>

#include <list>
#include <memory>

/// Two usual ways to keep a history of snapshots, to measure the timeline against.
namespace xylos::test {

using Snapshot = std::vector<time::Word>;

class SnapshotList {
public:
    void record(const Snapshot& snapshot) { list_.push_back(snapshot); }
    /// Walks from the newest.
    void seek(int index, Snapshot& snapshot) const { snapshot = *std::prev(list_.end(), std::ssize(list_) - index); }
    std::size_t bytes() const {
        return list_.size() * (2 * sizeof(void*) + sizeof(Snapshot) + list_.front().size() * sizeof(time::Word));
    }

private:
    std::list<Snapshot> list_;
};

/// Each snapshot is XORed with the one before, and every two seconds of those go through zstd at its fastest level.
class XorZstd {
public:
    explicit XorZstd(std::size_t words)
        : last_(words), open_(words * time::run_ticks), packed_(ZSTD_compressBound(open_bytes())) {}

    void record(const Snapshot& snapshot) {
        time::Word* row = &open_[rows_ * last_.size()];
        for (std::size_t i = 0; i < last_.size(); ++i) {
            row[i] = rows_ == 0 ? snapshot[i] : snapshot[i] ^ last_[i];
        }
        last_ = snapshot;
        if (++rows_ == time::run_ticks) {
            const std::size_t size =
                ZSTD_compressCCtx(packer_.get(), packed_.data(), packed_.size(), open_.data(), open_bytes(), 1);
            runs_.emplace_back(packed_.data(), packed_.data() + size);
            rows_ = 0;
        }
    }

    /// Only after a whole number of runs.
    void seek(int index, Snapshot& snapshot) {
        const std::vector<char>& run = runs_[index / time::run_ticks];
        ZSTD_decompressDCtx(unpacker_.get(), open_.data(), open_bytes(), run.data(), run.size());
        snapshot.assign(last_.size(), 0);
        for (int row = 0; row <= index % time::run_ticks; ++row) {
            const time::Word* words = &open_[row * last_.size()];
            for (std::size_t i = 0; i < last_.size(); ++i) {
                snapshot[i] ^= words[i];
            }
        }
    }

    /// Its working buffers are not counted.
    std::size_t bytes() const {
        std::size_t total = 0;
        for (const auto& run : runs_) {
            total += run.size();
        }
        return total;
    }

private:
    std::size_t open_bytes() const { return open_.size() * sizeof(time::Word); }

    Snapshot last_;
    std::vector<time::Word> open_;
    std::vector<char> packed_;
    std::size_t rows_ = 0;
    std::vector<std::vector<char>> runs_;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer_{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

} // namespace xylos::test
