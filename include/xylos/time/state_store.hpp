#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace xylos::time {

using Word = std::uint32_t;

/// All that can change in an object: a struct of 4-byte fields, with ids in place of pointers.
template <class T>
concept ObjectState = std::is_trivially_copyable_v<T> && alignof(T) == sizeof(Word);

/// Where one record lies in the store. Its first word says whether it exists.
struct Record {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    bool holds(std::size_t word) const { return word >= offset && word < offset + size; }
};

template <ObjectState T>
struct Slot : Record {};

/// The state of every object as one array of words, so that saving, restoring, hashing and compressing are
/// written once. A record that does not exist is all zeros, which is also what it was before it was added.
class StateStore {
public:
    /// Makes room for a record, which does not exist until it is written.
    template <ObjectState T>
    Slot<T> add() {
        return {grow(1 + sizeof(T) / sizeof(Word))};
    }

    bool exists(Record record) const { return words_[record.offset] != 0; }

    /// The record, or a default T if it does not exist.
    template <ObjectState T>
    T read(Slot<T> slot) const {
        T state{};
        if (exists(slot)) {
            std::memcpy(static_cast<void*>(&state), &words_[slot.offset + 1], sizeof(T));
        }
        return state;
    }

    /// Marks the record, if this changes it. Returns whether it did.
    template <ObjectState T>
    bool write(Slot<T> slot, const T& state) {
        if (exists(slot) && std::memcmp(&words_[slot.offset + 1], static_cast<const void*>(&state), sizeof(T)) == 0) {
            return false;
        }
        words_[slot.offset] = 1;
        std::memcpy(&words_[slot.offset + 1], &state, sizeof(T));
        marked_.push_back(slot);
        return true;
    }

    void erase(Record record);

    std::span<const Word> words() const { return words_; }
    /// The same for equal states, however many absent records have been added since.
    std::uint64_t hash() const;

    /// Calls `visit(index, change)` for each word that differs from the last commit. Only marked records are read.
    template <std::invocable<std::uint32_t, Word> Visit>
    void commit(Visit visit) {
        for (const Record record : marked_) {
            for (std::uint32_t i = record.offset; i < record.offset + record.size; ++i) {
                if (words_[i] != committed_[i]) {
                    visit(i, words_[i] - committed_[i]);
                    committed_[i] = words_[i];
                }
            }
        }
        marked_.clear();
    }
    /// Undoes whatever was written since the last commit.
    void revert();
    /// Applies a change that `commit` once reported, or its negative.
    void shift(std::uint32_t index, Word change) { committed_[index] = words_[index] += change; }

private:
    Record grow(std::size_t size);

    std::vector<Word> words_;
    std::vector<Word> committed_;
    std::vector<Record> marked_;
};

/// A fixed number of records of one type, for things that come and go.
template <ObjectState T>
class Pool {
public:
    Pool(StateStore& store, std::size_t capacity) {
        for (std::size_t i = 0; i < capacity; ++i) {
            slots_.push_back(store.add<T>());
        }
    }

    std::span<const Slot<T>> slots() const { return slots_; }

    /// The first slot that holds nothing, if there is one.
    std::optional<Slot<T>> vacancy(const StateStore& store) const {
        for (const Slot<T> slot : slots_) {
            if (!store.exists(slot)) {
                return slot;
            }
        }
        return std::nullopt;
    }

    /// Calls `visit(slot, state)` for each record that exists.
    template <class Visit>
    void for_each(const StateStore& store, Visit visit) const {
        for (const Slot<T> slot : slots_) {
            if (store.exists(slot)) {
                visit(slot, store.read(slot));
            }
        }
    }

private:
    std::vector<Slot<T>> slots_;
};

} // namespace xylos::time
