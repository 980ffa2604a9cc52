#include "xylos/lsystem/lsystem.hpp"

#include "xylos/core/error.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace xylos::lsystem {
namespace {

/// Copying a fixed number of bytes, and then stepping back, is far cheaper than copying a varying few.
constexpr std::size_t stride = 32;
/// Symbols are matched this many at a time, so that the matches stay in the processor's cache.
constexpr std::size_t block = 2048;

std::size_t index_of(char symbol) {
    return static_cast<unsigned char>(symbol);
}

/// `readable` is how many bytes there are at `from`. There must be `stride` to spare at `to`.
char* append(char* to, const char* from, std::size_t size, std::size_t readable) {
    if (size <= stride && readable >= stride) {
        std::memcpy(to, from, stride);
    } else {
        std::memcpy(to, from, size);
    }
    return to + size;
}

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

} // namespace

LSystem::LSystem(const Grammar& grammar, std::uint32_t seed) : random_(seed), steps_{grammar.axiom} {
    check(grammar);
    for (const Rule& rule : grammar.rules) {
        add_group(rule.left, grammar.rules);
    }
    right_sides_.append(stride, ' ');
}

void LSystem::add_group(const std::string& left, const std::vector<Rule>& rules) {
    std::vector<Group>& groups = groups_[index_of(left.front())];
    if (std::ranges::find(groups, left, &Group::left) != groups.end()) {
        return;
    }
    double total = 0;
    for (const Rule& rule : rules) {
        total += rule.left == left ? rule.weight : 0;
    }
    Group group{left};
    double sum = 0;
    for (const Rule& rule : rules) {
        if (rule.left == left) {
            sum += rule.weight;
            group.alternatives.push_back(
                {static_cast<std::uint32_t>(right_sides_.size()), static_cast<std::uint32_t>(rule.right.size()),
                 static_cast<std::uint32_t>(sum / total * std::numeric_limits<std::uint32_t>::max())});
            right_sides_ += rule.right;
        }
    }
    const auto shorter =
        std::ranges::find_if(groups, [&](const Group& other) { return other.left.size() < left.size(); });
    groups.insert(shorter, std::move(group));
    begins_a_rule_[index_of(left.front())] = 1;
}

std::size_t LSystem::find_matches(const std::string& text, std::size_t from, std::size_t to, core::Random& random) {
    // Neither finding the variables nor choosing among alternatives branches, since neither can be predicted.
    std::array<std::uint32_t, block + 1> candidates; // NOLINT(*-member-init): each is written before it is read
    std::size_t count = 0;
    for (std::size_t at = from; at < to; ++at) {
        candidates[count] = static_cast<std::uint32_t>(at);
        count += begins_a_rule_[index_of(text[at])];
    }
    matches_.resize(count);
    Match* match = matches_.data();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t at = candidates[i];
        for (const Group& group : groups_[index_of(text[at])]) {
            if (at >= from && (group.left.size() == 1 || text.compare(at, group.left.size(), group.left) == 0)) {
                const std::uint32_t draw = random.next();
                std::size_t chosen = 0;
                for (const Production& alternative : group.alternatives) {
                    chosen += static_cast<std::size_t>(draw > alternative.last_draw);
                }
                *match++ = {at, static_cast<std::uint32_t>(group.left.size()), group.alternatives[chosen]};
                from = at + group.left.size();
                break;
            }
        }
    }
    matches_.resize(match - matches_.data());
    return std::max(from, to);
}

std::string LSystem::rewritten(const std::string& text) {
    core::Random random = random_;
    std::string result;
    std::string part;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = find_matches(text, from, std::min(text.size(), from + block), random);
        std::size_t size = end - from;
        for (const Match& match : matches_) {
            size += match.production.size;
            size -= match.consumed;
        }
        if (symbols_ + result.size() + size > most_symbols) {
            throw core::Error("the L-system runs away: step {} takes it past {} symbols", steps_.size(), most_symbols);
        }
        if (from == 0) {
            // The rest grows much as the first block does.
            result.reserve(std::min(most_symbols, text.size() * size / end * 9 / 8));
        }
        part.resize(std::max(part.size(), size + stride));
        char* out = part.data();
        for (const Match& match : matches_) {
            out = append(out, &text[from], match.at - from, text.size() - from);
            out = append(out, &right_sides_[match.production.offset], match.production.size, stride);
            from = match.at + match.consumed;
        }
        std::memcpy(out, &text[from], end - from);
        result.append(part, 0, size);
        from = end;
    }
    random_ = random;
    return result;
}

const std::string& LSystem::step(std::size_t count) {
    if (count > most_steps) {
        throw core::Error("an L-system may take at most {} steps", most_steps);
    }
    while (steps_.size() <= count) {
        symbols_ += steps_.emplace_back(rewritten(steps_.back())).size();
    }
    return steps_[count];
}

} // namespace xylos::lsystem
