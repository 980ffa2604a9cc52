#include "xylos/world/schedule.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr std::size_t bits = 64;

std::uint64_t bit(std::size_t index) {
    return std::uint64_t{1} << (index % bits);
}

} // namespace

void Schedule::close() {
    std::ranges::stable_sort(order_, {}, &DynamicObject::phase);
    for (std::size_t i = 0; i < order_.size(); ++i) {
        const auto id = static_cast<std::size_t>(order_[i]->id());
        rank_.resize(std::max(rank_.size(), id + 1));
        rank_[id] = static_cast<std::uint32_t>(i + 1);
    }
    for (int phase = 0; phase <= static_cast<int>(Phase::Controls) + 1; ++phase) {
        starts_.push_back(std::ranges::lower_bound(order_, static_cast<Phase>(phase), {}, &DynamicObject::phase) -
                          order_.begin());
    }
    awake_.resize(order_.size() / bits + 1);
}

std::size_t Schedule::awake() const {
    std::size_t count = 0;
    for (const std::uint64_t word : awake_) {
        count += std::popcount(word);
    }
    return count;
}

void Schedule::wake(ObjectId id) {
    if (const auto index = static_cast<std::size_t>(id); index < rank_.size() && rank_[index] != 0) {
        awake_[(rank_[index] - 1) / bits] |= bit(rank_[index] - 1);
    }
}

void Schedule::wake_all() {
    for (std::size_t i = 0; i < order_.size(); ++i) {
        awake_[i / bits] |= bit(i);
    }
}

void Schedule::run(Phase first, Phase last) {
    const std::size_t end = starts_[static_cast<std::size_t>(last) + 1];
    for (std::size_t i = starts_[static_cast<std::size_t>(first)]; i < end;) {
        const std::uint64_t ahead = awake_[i / bits] >> (i % bits);
        if ((ahead & 1U) == 0) {
            i += ahead == 0 ? bits - i % bits : std::countr_zero(ahead);
            continue;
        }
        awake_[i / bits] &= ~bit(i);
        if (order_[i]->present() && order_[i]->tick()) {
            awake_[i / bits] |= bit(i);
        }
        ++i;
    }
}

} // namespace xylos::world
