#pragma once

#include "xylos/core/math.hpp"
#include "xylos/world/pose.hpp"

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace xylos::world {

/// Someone or something that a cutscene can put on stage.
struct Figure {
    std::string_view name;
    std::string_view model;
    /// Its clips, separated by spaces. A thing has none.
    std::string_view acts;
    /// Whether it has a name, a portrait and a voice.
    bool speaks = false;
};

std::span<const Figure> figures();
const Figure* find_figure(std::string_view name);

/// Something said.
struct Line {
    /// Both are a string table's key, or the words themselves.
    std::string speaker;
    std::string text;
    /// The figure whose portrait and voice it has, if any.
    std::string_view face;
};

/// A page of a conversation.
struct Exchange {
    Line line;
    /// With none, the player can only go on.
    std::vector<std::string> replies;
    /// The `npc` that is being talked to, if any.
    ObjectId partner = nobody;
};

/// What one figure does during a shot. It is only seen, and changes nothing in the world.
struct Role {
    const Figure* figure = nullptr;
    /// The `npc` that it stands in for.
    ObjectId replaces = nobody;
    Vec3 from{0};
    Vec3 to{0};
    float yaw = 0;
    float scale = 1;
    Vec3 color{1};
    std::string act;
};

/// One camera move of a cutscene, with what is said and done during it.
struct Shot {
    enum class Effect : std::uint8_t { None, FadeIn, FadeOut, Leave, Arrive };

    Vec3 from{0};
    Vec3 to{0};
    Vec3 look_from{0};
    Vec3 look_to{0};
    float seconds = 3;
    Line line;
    /// Xylos's clip, unless he has a role.
    std::string act = "idle";
    bool with_kron = true;
    std::vector<Role> cast;
    Effect effect = Effect::None;
    std::string_view sound;
};

/// What a script is waiting for the player to see. The tick in which it began does not end until it has.
using Interlude = std::variant<Exchange, std::vector<Shot>>;

} // namespace xylos::world
