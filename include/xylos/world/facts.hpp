#pragma once

#include <map>
#include <string>
#include <variant>

namespace xylos::world {

/// What a script has kept in its `story` table. A fact that is false is left out.
using Fact = std::variant<bool, int>;
using Facts = std::map<std::string, Fact, std::less<>>;

/// A node is in the world only while all of its conditions are met.
struct Condition {
    std::string fact;
    bool wanted = true;

    bool met(const Facts& facts) const {
        const auto found = facts.find(fact);
        return (found != facts.end() && found->second != Fact(0)) == wanted;
    }
};

} // namespace xylos::world
