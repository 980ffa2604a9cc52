#include "xylos/time/timeline.hpp"

#include <algorithm>
#include <utility>

namespace xylos::time {
namespace {

constexpr Word forward = 1;
constexpr Word backward = ~Word{0};

} // namespace

Timeline::Timeline(StateStore& store, int span) : store_(store), span_(span), runs_(1), cursor_(runs_.begin()) {
    restart();
}

Tick Timeline::oldest() const {
    return std::max(runs_.front().base, furthest_ - span_);
}

std::size_t Timeline::bytes() const {
    std::size_t total = (open_.capacity() + unsealed_.capacity() + column_of_.capacity()) * sizeof(Word);
    for (const Run& run : runs_) {
        total += sizeof(Run) + 2 * sizeof(void*) + run.changes.capacity() * sizeof(Change) + run.sealed.capacity();
    }
    return total + filled_.capacity();
}

void Timeline::record() {
    cut();
    if (cursor_->rows == run_ticks) {
        seal_open_run();
    }
    column_of_.resize(store_.words().size());
    store_.commit([this](std::uint32_t word, Word change) { note(word, change); });
    ++cursor_->rows;
    now_ = now_ + 1;
    furthest_ = std::max(furthest_, now_);
    while (runs_.front().last() < furthest_ - span_) {
        runs_.pop_front();
    }
}

void Timeline::note(std::uint32_t word, Word change) {
    Run& run = *cursor_;
    if (column_of_[word] == 0) {
        run.changes.push_back({word, 0});
        filled_.push_back(0);
        column_of_[word] = static_cast<std::uint32_t>(run.changes.size());
        if (open_.size() == open_.capacity()) {
            // Doubling would leave up to half of the largest buffer unused.
            open_.reserve(open_.size() + std::max(open_.size() / 4, std::size_t{8} * run_ticks));
        }
        open_.resize(run.changes.size() * run_ticks);
    }
    const std::size_t c = column_of_[word] - 1;
    Word* column = &open_[c * run_ticks];
    Word& net = run.changes[c].net;
    for (int row = filled_[c]; row < run.rows; ++row) {
        column[row] = net;
    }
    column[run.rows] = net += change;
    filled_[c] = static_cast<std::uint8_t>(run.rows + 1);
}

void Timeline::fill_open_columns() {
    const Run& run = runs_.back();
    for (std::size_t c = 0; c < run.changes.size(); ++c) {
        Word* column = &open_[c * run_ticks];
        std::fill(column + filled_[c], column + run.rows, run.changes[c].net);
        filled_[c] = static_cast<std::uint8_t>(run.rows);
    }
}

void Timeline::index_open_columns(bool present) {
    std::uint32_t column = 0;
    for (const Change& change : runs_.back().changes) {
        column_of_[change.word] = present ? ++column : 0;
    }
}

void Timeline::seal_open_run() {
    fill_open_columns();
    index_open_columns(false);
    cursor_->sealed = seal(open_, cursor_->rows);
    cursor_->changes.shrink_to_fit();
    open_.clear();
    filled_.clear();
    cursor_ = runs_.insert(runs_.end(), Run{.base = now_});
}

void Timeline::shift_to_now(Word sign) {
    const int row = now_ - cursor_->base - 1;
    const std::vector<Word>& columns = is_open(cursor_) ? open_ : unsealed_;
    for (std::size_t c = 0; row >= 0 && c < cursor_->changes.size(); ++c) {
        store_.shift(cursor_->changes[c].word, sign * columns[c * run_ticks + row]);
    }
}

void Timeline::shift_by_net(const Run& run, Word sign) {
    for (const Change& change : run.changes) {
        store_.shift(change.word, sign * change.net);
    }
}

void Timeline::seek(Tick tick) {
    store_.revert();
    fill_open_columns();
    shift_to_now(backward);
    now_ = std::clamp(tick, oldest(), newest());
    const Cursor from = cursor_;
    while (now_ < cursor_->base) {
        shift_by_net(*--cursor_, backward);
    }
    while (now_ > cursor_->last()) {
        shift_by_net(*cursor_++, forward);
    }
    if (cursor_ != from && !is_open(cursor_)) {
        unsealed_.reserve(cursor_->changes.size() * run_ticks);
        unsealed_.resize(cursor_->changes.size() * run_ticks);
        unseal(cursor_->sealed, unsealed_, cursor_->rows);
    }
    shift_to_now(forward);
}

void Timeline::cut() {
    if (now_ == newest() && is_open(cursor_)) {
        return;
    }
    if (!is_open(cursor_)) {
        index_open_columns(false);
        runs_.erase(std::next(cursor_), runs_.end());
        cursor_->sealed = Sealed();
        open_ = std::exchange(unsealed_, {});
        index_open_columns(true);
    }
    const int rows = cursor_->rows = now_ - cursor_->base;
    filled_.assign(cursor_->changes.size(), static_cast<std::uint8_t>(rows));
    for (std::size_t c = 0; c < cursor_->changes.size(); ++c) {
        cursor_->changes[c].net = rows > 0 ? open_[c * run_ticks + rows - 1] : 0;
    }
}

void Timeline::restart() {
    store_.commit([](std::uint32_t, Word) {});
    index_open_columns(false);
    open_.clear();
    filled_.clear();
    runs_.assign(1, Run{.base = now_});
    cursor_ = runs_.begin();
    furthest_ = now_;
}

} // namespace xylos::time
