#include "xylos/lsystem/lsystem.hpp"

#include "rule_table.hpp"
#include "xylos/core/error.hpp"

#include <cstring>
#include <span>

namespace xylos::lsystem {
namespace {

using Production = RuleTable::Production;

/// Calls `visit(at, consumed, production)` for each site that an earlier match has not used up. The production is
/// null where no left side fits.
template <class Visit>
void each_match(const RuleTable& table, std::string_view text, std::span<const std::uint32_t> sites,
                core::Random& random, Visit visit) {
    std::size_t free_from = 0;
    for (const std::size_t at : sites) {
        if (at < free_from) {
            continue;
        }
        const Production* chosen = nullptr;
        for (const RuleTable::Group& group : table.groups_of(text[at])) {
            if (group.left.size() == 1 || text.substr(at).starts_with(group.left)) {
                // The choice cannot be predicted, so it is made without a branch.
                const std::uint32_t draw = random.next();
                chosen = group.alternatives.data();
                for (auto other = group.alternatives.begin(); other + 1 != group.alternatives.end(); ++other) {
                    chosen += static_cast<std::size_t>(draw > other->last_draw);
                }
                free_from = at + group.left.size();
                break;
            }
        }
        visit(at, free_from - at, chosen);
    }
}

/// Both ends must have symbols to spare.
char* append(char* to, const char* from, std::size_t size) {
    std::size_t done = 0;
    do {
        std::memcpy(to + done, from + done, spare_symbols);
    } while ((done += spare_symbols) < size);
    return to + size;
}

std::uint32_t* append_sites(std::uint32_t* to, const Production& production, std::uint32_t shift) {
    std::size_t done = 0;
    do {
        std::array<std::uint32_t, spare_sites> sites{};
        std::memcpy(sites.data(), &production.sites[done], sizeof(sites));
        for (std::uint32_t& site : sites) {
            site += shift;
        }
        std::memcpy(to + done, sites.data(), sizeof(sites));
    } while ((done += spare_sites) < production.site_count);
    return to + production.site_count;
}

} // namespace

LSystem::LSystem(const Grammar& grammar, std::uint32_t seed) : LSystem(std::make_shared<RuleTable>(grammar), seed) {}

// NOLINTNEXTLINE(*-member-init): the first block is written before it is read
LSystem::LSystem(std::shared_ptr<const RuleTable> table, std::uint32_t seed) : table_(std::move(table)), random_(seed) {
    constexpr std::size_t usual_steps = 16;
    const Production& axiom = table_->axiom;
    steps_.reserve(usual_steps);
    steps_.push_back({{axiom.text.data(), axiom.size}, axiom.sites.data(), axiom.site_count});
}

LSystem::Step LSystem::rewritten(const Step& last) {
    const std::span sites(last.sites, last.site_count);
    // The same draws are made twice: to measure the result, and then to write it.
    std::size_t size = last.text.size();
    std::size_t site_count = 0;
    core::Random random = random_;
    each_match(*table_, last.text, sites, random, [&](std::size_t, std::size_t consumed, const Production* production) {
        size += production != nullptr ? production->size - consumed : 0;
        site_count += production != nullptr ? production->site_count : 1;
    });
    if (symbols_ + size > most_symbols) {
        throw core::Error("the L-system runs away: step {} takes it past {} symbols", steps_.size(), most_symbols);
    }

    std::pmr::polymorphic_allocator<> allocator(&memory_);
    auto* const first_site = allocator.allocate_object<std::uint32_t>(site_count + spare_sites);
    char* const text = allocator.allocate_object<char>(size + spare_symbols);
    std::uint32_t* site = first_site;
    char* out = text;
    std::size_t copied = 0;
    random = random_;
    each_match(*table_, last.text, sites, random,
               [&, in = last.text.data()](std::size_t at, std::size_t consumed, const Production* production) {
                   out = append(out, in + copied, at - copied);
                   const auto here = static_cast<std::uint32_t>(out - text);
                   if (production != nullptr) {
                       site = append_sites(site, *production, here);
                       out = append(out, production->text.data(), production->size);
                       copied = at + consumed;
                   } else {
                       *site++ = here;
                       copied = at;
                   }
               });
    append(out, last.text.data() + copied, last.text.size() - copied);
    random_ = random;
    symbols_ += size;
    return {{text, size}, first_site, site_count};
}

std::string_view LSystem::step(std::size_t count) {
    if (count > most_steps) {
        throw core::Error("an L-system may take at most {} steps", most_steps);
    }
    while (steps_.size() <= count) {
        steps_.push_back(rewritten(steps_.back()));
    }
    return steps_[count].text;
}

} // namespace xylos::lsystem
