#pragma once

#include "xylos/core/random.hpp"

#include <array>
#include <deque>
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

/// Rewrites a grammar's axiom, step by step. It goes from left to right, takes the longest left side that fits, and
/// uses no symbol twice.
class LSystem {
public:
    static constexpr std::size_t most_steps = 100;
    /// Of all its steps together.
    static constexpr std::size_t most_symbols = std::size_t{64} << 20U;

    /// Throws an Error that says what is wrong with the grammar.
    explicit LSystem(const Grammar& grammar, std::uint32_t seed = 0);

    /// The string after so many steps. Each is kept, so asking again gives the same one. Throws an Error past a limit.
    const std::string& step(std::size_t count);
    std::size_t steps_held() const { return steps_.size() - 1; }

private:
    struct Production {
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
        /// It is chosen by draws up to this one, unless an earlier alternative was.
        std::uint32_t last_draw = 0;
    };
    struct Group {
        std::string left;
        std::vector<Production> alternatives;
    };
    struct Match {
        std::uint32_t at;
        std::uint32_t consumed;
        Production production;
    };

    void add_group(const std::string& left, const std::vector<Rule>& rules);
    /// Finds the matches that begin from `from` up to `to`, and returns where to go on from.
    std::size_t find_matches(const std::string& text, std::size_t from, std::size_t to, core::Random& random);
    std::string rewritten(const std::string& text);

    /// By first symbol, longest first.
    std::array<std::vector<Group>, 256> groups_;
    std::array<std::uint8_t, 256> begins_a_rule_{};
    /// Every right side, end to end.
    std::string right_sides_;
    core::Random random_;
    std::deque<std::string> steps_;
    std::size_t symbols_ = 0;
    std::vector<Match> matches_;
};

} // namespace xylos::lsystem
