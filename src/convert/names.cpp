#include "xylos/convert/names.hpp"

#include "xylos/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xylos::convert {
namespace {

using world::Fields;
using world::Kind;
using Words = std::span<const std::string_view>;

constexpr float largest_number = 1000;
constexpr std::size_t fields_per_link = 3;

/// Takes a name's fields one at a time. Throws an Error at the first that is wrong.
class FieldReader {
public:
    FieldReader(Words fields, std::span<const Kind> kinds) : rest_(fields), kinds_(kinds) {}

    Words rest() const { return rest_; }

    std::string_view word(std::string_view what) {
        if (rest_.empty() || rest_.front().empty()) {
            throw core::Error("its {} is missing", what);
        }
        const std::string_view field = rest_.front();
        rest_ = rest_.subspan(1);
        return field;
    }

    int count(std::string_view what) {
        const std::string_view field = word(what);
        const auto value = core::parse_integer(field);
        if (!value || *value < 0) {
            throw core::Error("its {} must be a whole number, not '{}'", what, field);
        }
        return *value;
    }

    float number(std::string_view what) {
        const std::string_view field = word(what);
        const auto value = core::parse_number(field);
        if (!value || *value <= 0 || *value > largest_number) {
            throw core::Error("its {} must be a number above 0 and up to {}, with a point for decimals, not '{}'", what,
                              largest_number, field);
        }
        return *value;
    }

    std::vector<NamedLink> links() {
        const int promised = count("number of links");
        std::vector<NamedLink> all;
        for (int i = 1; i <= promised; ++i) {
            if (rest_.size() < fields_per_link) {
                throw core::Error("link {} of {} is incomplete; a link is <kind>_<id>_<0|1>", i, promised);
            }
            all.push_back(link());
        }
        if (rest_.size() >= fields_per_link && linked_kind(rest_[0]) != nullptr &&
            (rest_[2] == "0" || rest_[2] == "1")) {
            throw core::Error("it has more links than the {} that it counts", promised);
        }
        return all;
    }

private:
    const Kind* linked_kind(std::string_view code) const {
        const auto found = std::ranges::find_if(kinds_, [&](const Kind& kind) {
            return !kind.link_codes.empty() && std::ranges::count(core::words(kind.link_codes), code) > 0;
        });
        return found == kinds_.end() ? nullptr : &*found;
    }

    NamedLink link() {
        const std::string_view code = word("link's kind");
        NamedLink link{linked_kind(code), std::string(word("link's id"))};
        if (link.kind == nullptr) {
            std::vector<std::string> known;
            for (const Kind& kind : kinds_) {
                if (!kind.link_codes.empty()) {
                    known.push_back(fmt::format("{} ({})", core::words(kind.link_codes).front(), kind.name));
                }
            }
            throw core::Error("'{}' is not a kind of link; they are {}", code, fmt::join(known, ", "));
        }
        const std::string_view wanted = word("link's 0 or 1");
        if (wanted != "0" && wanted != "1") {
            throw core::Error("a link ends in 1 (while on) or 0 (while off), not '{}'", wanted);
        }
        link.wanted = wanted == "1";
        return link;
    }

    Words rest_;
    std::span<const Kind> kinds_;
};

void read_fields(FieldReader& reader, Name& name) {
    const std::string_view pattern = name.kind->pattern;
    switch (name.kind->fields) {
    case Fields::None: break;
    case Fields::Id: name.id = reader.word("id"); break;
    case Fields::Species: name.id = reader.word("species"); break;
    case Fields::Theme: name.id = reader.word("theme"); break;
    case Fields::Function: name.id = reader.word("function"); break;
    case Fields::Number: name.number = reader.number(pattern.substr(1, pattern.size() - 2)); break;
    case Fields::Links: name.links = reader.links(); break;
    case Fields::IdAndIndex:
        name.id = reader.word("id");
        name.number = static_cast<float>(reader.count("waypoint number"));
        break;
    case Fields::Model:
        name.id = reader.word("model");
        while (!reader.rest().empty() && !reader.rest().front().empty()) {
            name.id.append("_").append(reader.word("label"));
        }
        break;
    }
}

void read_flags(Words labels, Name& name, const core::Source& where, core::Diagnostics& diagnostics) {
    const auto flags = core::words(name.kind->flags);
    for (const std::string_view label : labels) {
        if (std::ranges::count(flags, label) > 0) {
            name.flags.emplace_back(label);
            continue;
        }
        name.label = name.label.empty() ? label : name.label;
        if (const auto meant = core::near_miss(label, flags)) {
            diagnostics.warning(where, fmt::format("'_{}' is only a label; did you mean '_{}'?", label, *meant));
        }
    }
}

bool begins_with_field(std::string_view name, std::string_view head) {
    return name.starts_with(head) && (name.size() == head.size() || name[head.size()] == '_');
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_setting(std::string_view field) {
    return field.find('=') != std::string_view::npos;
}

/// Blender numbers copies from `.001`, so a high suffix straight after a number is more likely its decimals.
void warn_of_lost_decimals(const core::Source& where, const Name& name, core::Diagnostics& diagnostics) {
    const std::string_view whole = core::trimmed(where.node);
    const std::string_view kept = without_suffix(whole);
    const auto fields = core::split(kept, '_');
    const std::string_view number = fields.back().substr(fields.back().find('=') + 1);
    const bool ends_in_amount =
        is_setting(fields.back())
            ? std::ranges::count(name.kind->properties, core::lowered(core::split(fields.back(), '=').front()),
                                 &world::Property::name) > 0
            : name.kind->fields == Fields::Number && fields.size() == 2;
    if (ends_in_amount && core::parse_integer(number) && whole.size() == kept.size() + 4 &&
        whole[kept.size() + 1] != '0') {
        diagnostics.warning(
            where,
            fmt::format("'{}' is taken for Blender's number of a copy, which leaves {}; write at most two decimals",
                        whole.substr(kept.size()), number));
    }
}

} // namespace

std::string_view without_suffix(std::string_view name) {
    if (const std::size_t mark = name.find("|Dupli|"); mark != std::string_view::npos) {
        name = core::split(name.substr(0, mark), '|').back();
    }
    name = core::trimmed(name);
    const std::size_t dot = name.rfind('.');
    const bool numbered = dot != std::string_view::npos && dot > 0 && name.size() - dot > 3 &&
                          std::ranges::all_of(name.substr(dot + 1), is_digit);
    return numbered ? name.substr(0, dot) : name;
}

std::string normal_name(std::string_view name) {
    auto fields = core::split(without_suffix(name), '_');
    fields.erase(std::remove_if(fields.begin() + 1, fields.end(), is_setting), fields.end());
    return core::folded(fmt::format("{}", fmt::join(fields, "_")));
}

std::vector<std::pair<std::string, std::string>> settings_in(std::string_view name) {
    std::vector<std::pair<std::string, std::string>> settings;
    const auto fields = core::split(without_suffix(name), '_');
    for (const std::string_view field : Words(fields).subspan(1)) {
        if (const std::size_t mark = field.find('='); is_setting(field)) {
            settings.emplace_back(core::lowered(core::trimmed(field.substr(0, mark))),
                                  core::folded(core::trimmed(field.substr(mark + 1))));
        }
    }
    return settings;
}

Name read_name(const core::Source& where, std::span<const Kind> kinds, core::Diagnostics& diagnostics) {
    const std::string text = normal_name(where.node);
    const auto kind = std::ranges::find_if(kinds, [&](const Kind& each) { return begins_with_field(text, each.name); });
    if (kind == kinds.end()) {
        return {};
    }
    Name name{&*kind};
    const auto fields = core::split(text, '_');
    FieldReader reader(Words(fields).subspan(1 + std::ranges::count(kind->name, '_')), kinds);
    try {
        read_fields(reader, name);
        read_flags(reader.rest(), name, where, diagnostics);
        warn_of_lost_decimals(where, name, diagnostics);
    } catch (const core::Error& error) {
        diagnostics.error(where, fmt::format("{}; expected {}", error.what(), kind->form()));
        name.sound = false;
    }
    return name;
}

const Kind* nearly_named(std::string_view name, std::span<const Kind> kinds) {
    const std::string text = normal_name(name);
    const std::size_t first = text.find('_');
    const std::size_t second = first == std::string::npos ? first : text.find('_', first + 1);
    // The slip may be in the first field, in the first two, or in what separates them.
    const std::array heads{text.substr(0, first), text.substr(0, second),
                           text.substr(0, text.find_first_of("-. 0123456789"))};
    for (const Kind& kind : kinds) {
        for (const std::string& head : heads) {
            const bool half_of_it = head == kind.name.substr(0, kind.name.find('_'));
            if (kind.placement != world::Placement::Mesh && kind.name != "marker" && kind.name != "book" &&
                (core::near_miss(head, {&kind.name, 1}) || (half_of_it && head == text))) {
                return &kind;
            }
        }
    }
    const auto same_family =
        std::ranges::find_if(kinds, [&](const Kind& kind) { return kind.name.starts_with(heads[0] + "_"); });
    return same_family == kinds.end() ? nullptr : &*same_family;
}

} // namespace xylos::convert
