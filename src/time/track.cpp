#include "xylos/time/track.hpp"

#include <algorithm>
#include <cassert>

namespace xylos::time {

std::size_t WordTrack::bytes() const {
    constexpr std::size_t shared_count = 2 * sizeof(void*);
    std::size_t total =
        (open_.capacity() + unsealed_.capacity()) * sizeof(Word) + stretches_.capacity() * sizeof(Stretch);
    for (const Stretch& stretch : stretches_) {
        total += shared_count + sizeof(Sealed) + stretch.sealed->capacity();
    }
    return total;
}

void WordTrack::append(std::span<const Word> row) {
    if (open_rows_ == run_ticks) {
        seal_open_rows();
    }
    open_.resize(width_ * run_ticks);
    for (std::size_t c = 0; c < width_; ++c) {
        open_[c * run_ticks + open_rows_] = row[c];
    }
    ++open_rows_;
    last_ = last_ + 1;
}

void WordTrack::seal_open_rows() {
    if (open_rows_ > 0) {
        stretches_.push_back({open_base(), open_base(), open_rows_, std::make_shared<Sealed>(seal(open_, open_rows_))});
        open_rows_ = 0;
    }
}

void WordTrack::read(Tick tick, std::span<Word> row) const {
    assert(tick >= first_ && tick <= last_);
    const bool open = tick >= open_base();
    if (!open && (tick < unsealed_from_ || tick >= unsealed_end_)) {
        const auto after = std::ranges::upper_bound(stretches_, tick, {}, &Stretch::from);
        const Stretch& stretch = *std::prev(after);
        unsealed_.resize(width_ * run_ticks);
        unseal(*stretch.sealed, unsealed_, stretch.rows);
        unsealed_base_ = stretch.base;
        unsealed_from_ = stretch.from;
        unsealed_end_ = after == stretches_.end() ? open_base() : after->from;
    }
    const Word* words = open ? &open_[tick - open_base()] : &unsealed_[tick - unsealed_base_];
    for (std::size_t c = 0; c < width_; ++c) {
        row[c] = words[c * run_ticks];
    }
}

void WordTrack::keep(Tick from, Tick to) {
    if (to < last_) {
        open_rows_ = std::max(0, open_rows_ - (last_ - to));
        last_ = to;
        stretches_.erase(std::ranges::upper_bound(stretches_, to, {}, &Stretch::from), stretches_.end());
        unsealed_end_ = unsealed_from_;
    }
    first_ = std::max(first_, from);
    if (stretches_.size() > 1 && stretches_[1].from <= first_) {
        stretches_.erase(stretches_.begin(),
                         std::prev(std::ranges::upper_bound(stretches_, first_, {}, &Stretch::from)));
    }
}

void WordTrack::extend_back(WordTrack earlier) {
    earlier.keep(earlier.first_, first_ - 1);
    earlier.rest();
    rest();
    std::erase_if(stretches_, [&](const Stretch& stretch) { return stretch.base + stretch.rows <= first_; });
    stretches_.front().from = first_;
    stretches_.insert(stretches_.begin(), earlier.stretches_.begin(), earlier.stretches_.end());
    first_ = earlier.first_;
}

void WordTrack::rest() {
    seal_open_rows();
    open_ = std::vector<Word>();
    unsealed_ = std::vector<Word>();
    unsealed_end_ = unsealed_from_;
}

} // namespace xylos::time
