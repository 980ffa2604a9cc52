#pragma once

#include "xylos/time/state_store.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace xylos::time {

/// The most ticks in a run of history or a stretch of a track: two seconds.
constexpr int run_ticks = 120;

using Sealed = std::vector<std::uint8_t>;

/// Packs columns without loss. Each holds one word's value at `rows` successive ticks, and they lie
/// `run_ticks` words apart.
Sealed seal(std::span<const Word> columns, int rows);
/// Fills `columns`, which must be as large as it was when sealed.
void unseal(const Sealed& sealed, std::span<Word> columns, int rows);

} // namespace xylos::time
