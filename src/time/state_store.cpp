#include "xylos/time/state_store.hpp"

#include <xxhash.h>

#include <algorithm>

namespace xylos::time {

Record StateStore::grow(std::size_t size) {
    const Record record{static_cast<std::uint32_t>(words_.size()), static_cast<std::uint32_t>(size)};
    words_.resize(words_.size() + size);
    committed_.resize(words_.size());
    return record;
}

void StateStore::erase(Record record) {
    if (exists(record)) {
        std::fill_n(&words_[record.offset], record.size, 0);
        marked_.push_back(record);
    }
}

std::uint64_t StateStore::hash() const {
    std::size_t size = words_.size();
    while (size > 0 && words_[size - 1] == 0) {
        --size;
    }
    return XXH3_64bits(words_.data(), size * sizeof(Word));
}

void StateStore::revert() {
    for (const Record record : marked_) {
        std::copy_n(&committed_[record.offset], record.size, &words_[record.offset]);
    }
    marked_.clear();
}

} // namespace xylos::time
