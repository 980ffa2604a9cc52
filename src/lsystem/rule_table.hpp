#pragma once

#include "xylos/lsystem/lsystem.hpp"

#include <array>

namespace xylos::lsystem {

/// Copying a fixed number of things, and then stepping back, is far cheaper than copying a varying few. So every
/// string and every list of sites has at least this much to spare after it.
constexpr std::size_t spare_symbols = 32;
constexpr std::size_t spare_sites = 4;

/// A grammar, checked and laid out for rewriting.
struct RuleTable {
    /// What takes the place of a left side.
    struct Production {
        std::string text;
        /// Where in it a left side could begin.
        std::vector<std::uint32_t> sites;
        std::uint32_t size = 0;
        std::uint32_t site_count = 0;
        /// It is chosen by draws up to this one, unless an earlier alternative was.
        std::uint32_t last_draw = 0;
    };
    struct Group {
        std::string left;
        std::vector<Production> alternatives;
    };

    /// Throws an Error that says what is wrong with the grammar.
    explicit RuleTable(const Grammar& grammar);

    const std::vector<Group>& groups_of(char symbol) const { return groups[static_cast<unsigned char>(symbol)]; }

    /// By first symbol, longest first.
    std::array<std::vector<Group>, 256> groups;
    Production axiom;
};

} // namespace xylos::lsystem
