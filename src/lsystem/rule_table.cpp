#include "rule_table.hpp"

#include "xylos/core/error.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace xylos::lsystem {
namespace {

void check(const Grammar& grammar) {
    const std::string alphabet = grammar.variables + grammar.constants;
    const auto check_symbols = [&](const std::string& text) {
        if (const std::size_t at = text.find_first_not_of(alphabet); at != std::string::npos) {
            throw core::Error("'{}' in '{}' is neither a variable nor a constant", text[at], text);
        }
    };
    if (const std::size_t at = grammar.variables.find_first_of(grammar.constants); at != std::string::npos) {
        throw core::Error("'{}' cannot be both a variable and a constant", grammar.variables[at]);
    }
    check_symbols(grammar.axiom);
    for (const Rule& rule : grammar.rules) {
        check_symbols(rule.left);
        check_symbols(rule.right);
        if (rule.left.find_first_of(grammar.variables) == std::string::npos) {
            throw core::Error("the left side '{}' holds no variable", rule.left);
        }
        if (!std::isfinite(rule.weight) || rule.weight <= 0) {
            throw core::Error("the weight of a rule for '{}' must be above 0", rule.left);
        }
    }
}

RuleTable::Production production_of(const std::string& text, const RuleTable& table, double share = 1) {
    std::vector<std::uint32_t> sites;
    for (std::uint32_t at = 0; at < text.size(); ++at) {
        if (!table.groups_of(text[at]).empty()) {
            sites.push_back(at);
        }
    }
    const auto site_count = static_cast<std::uint32_t>(sites.size());
    sites.resize(site_count + spare_sites);
    return {text + std::string(spare_symbols, ' '), std::move(sites), static_cast<std::uint32_t>(text.size()),
            site_count, static_cast<std::uint32_t>(share * std::numeric_limits<std::uint32_t>::max())};
}

} // namespace

RuleTable::RuleTable(const Grammar& grammar) {
    check(grammar);
    for (const Rule& rule : grammar.rules) {
        std::vector<Group>& list = groups[static_cast<unsigned char>(rule.left.front())];
        if (std::ranges::find(list, rule.left, &Group::left) == list.end()) {
            const auto shorter = [&](const Group& other) { return other.left.size() < rule.left.size(); };
            list.insert(std::ranges::find_if(list, shorter), {rule.left});
        }
    }
    for (std::vector<Group>& list : groups) {
        for (Group& group : list) {
            double total = 0;
            for (const Rule& rule : grammar.rules) {
                total += rule.left == group.left ? rule.weight : 0;
            }
            double sum = 0;
            for (const Rule& rule : grammar.rules) {
                if (rule.left == group.left) {
                    sum += rule.weight;
                    group.alternatives.push_back(production_of(rule.right, *this, sum / total));
                }
            }
        }
    }
    axiom = production_of(grammar.axiom, *this);
}

} // namespace xylos::lsystem
