#pragma once

#include "xylos/core/random.hpp"

#include <array>
#include <memory>
#include <memory_resource>
#include <string>
#include <vector>

namespace xylos::lsystem {

/// Rules with the same left side are alternatives, and one is chosen each time by their weights.
struct Rule {
    std::string left;
    std::string right;
    float weight = 1;
};

struct Grammar {
    std::string variables;
    std::string constants;
    std::string axiom;
    std::vector<Rule> rules;
};

struct RuleTable;

/// Rewrites a grammar's axiom, step by step. It goes from left to right, takes the longest left side that fits, and
/// uses no symbol twice.
class LSystem {
public:
    static constexpr std::size_t most_steps = 100;
    /// Of all its steps together.
    static constexpr std::size_t most_symbols = std::size_t{16} << 20U;

    /// Throws an Error that says what is wrong with the grammar.
    explicit LSystem(const Grammar& grammar, std::uint32_t seed = 0);
    /// Another of the same grammar, with no steps taken.
    LSystem reseeded(std::uint32_t seed) const { return {table_, seed}; }

    /// The string after so many steps. Each is kept, so asking again gives the same one. Throws an Error past a limit.
    std::string_view step(std::size_t count);
    std::size_t steps_held() const { return steps_.size() - 1; }

private:
    /// A string, and where in it a left side could begin. A step visits only those places, and never scans.
    struct Step {
        std::string_view text;
        const std::uint32_t* sites = nullptr;
        std::size_t site_count = 0;
    };

    LSystem(std::shared_ptr<const RuleTable> table, std::uint32_t seed);
    Step rewritten(const Step& last);

    std::shared_ptr<const RuleTable> table_;
    core::Random random_;
    /// Steps are never freed one by one, and all those of a small tree fit in the first block.
    std::array<std::byte, 4096> first_block_;
    std::pmr::monotonic_buffer_resource memory_{first_block_.data(), first_block_.size()};
    std::pmr::vector<Step> steps_{&memory_};
    std::size_t symbols_ = 0;
};

} // namespace xylos::lsystem
