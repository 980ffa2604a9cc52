#include "xylos/core/text.hpp"
#include "xylos/world/guards/chained_guard.hpp"
#include "xylos/world/guards/shield_bearer.hpp"
#include "xylos/world/guards/turret.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/blight.hpp"
#include "xylos/world/parts/bridge.hpp"
#include "xylos/world/parts/button.hpp"
#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/parts/crate.hpp"
#include "xylos/world/parts/crumble.hpp"
#include "xylos/world/parts/force_field.hpp"
#include "xylos/world/parts/hazard.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/parts/lever.hpp"
#include "xylos/world/parts/lift.hpp"
#include "xylos/world/parts/lock.hpp"
#include "xylos/world/parts/npc.hpp"
#include "xylos/world/parts/plant_spot.hpp"
#include "xylos/world/parts/platform.hpp"
#include "xylos/world/parts/scenery.hpp"
#include "xylos/world/parts/spring.hpp"
#include "xylos/world/parts/trigger.hpp"
#include "xylos/world/parts/turntable.hpp"
#include "xylos/world/parts/water.hpp"

#include <array>

namespace xylos::world {
namespace {

template <class Object, auto... Options>
std::unique_ptr<StaticObject> make(const Spawn& spawn) {
    return std::make_unique<Object>(spawn, Options...);
}

std::unique_ptr<StaticObject> make_platform(const Spawn& spawn) {
    return spawn.node.number == 0 ? make<Platform>(spawn) : make<StaticObject>(spawn);
}

// Above 30 a second, a machine would move further in a tick than Xylos is wide.
constexpr std::array lift_properties{Property{"speed", 0.05F, 30}};
constexpr std::array platform_properties{lift_properties[0], Property{"pause", 0, 600}};
constexpr std::array turntable_properties{Property{"speed", 1, 180}};
constexpr std::array path_properties{Property{"width", 0.2F, 100}};
constexpr std::array turret_properties{Property{"pause", 0.25F, 600}};

constexpr auto table = std::to_array<Kind>({
    {.name = "playerstart", .spawn = make<Entrance>, .summary = "Where Xylos begins: one for each puzzle"},
    {.name = "seed",
     .placement = Placement::Centre,
     .flags = "goal",
     .spawn = make<Seed>,
     .summary = "A seed. A puzzle is won by its `goal`, or else by all of its seeds"},
    {.name = "book",
     .placement = Placement::Centre,
     .flags = "goal",
     .spawn = make<Book>,
     .summary = "A book, which wins a puzzle as a seed does"},
    {.name = "seedbush", .spawn = make<SeedBush>, .summary = "Bears a seed whenever Xylos holds none"},
    {.name = "plantspot",
     .flags = "kept",
     .spawn = make<PlantSpot>,
     .summary = "Soil for a tree, whose boughs and crown can be stood on"},
    {.name = "key",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Centre,
     .needs = "lock",
     .spawn = make<Key>,
     .summary = "A key, good only in its own puzzle"},
    {.name = "lock",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .needs = "key",
     .spawn = make<Lock>,
     .summary = "A door that opens for good once its key is held"},
    {.name = "energyspawn",
     .fields = Fields::Number,
     .pattern = "<boost>",
     .placement = Placement::Centre,
     .spawn = make<EnergyPickUp>,
     .summary = "An energy pick-up that comes back after 10 s"},
    {.name = "button",
     .fields = Fields::Links,
     .pattern = "<n>_<links>",
     .flags = "secret",
     .spawn = make<Button>,
     .summary =
         "A pad that is pressed by a self or a crate. A `secret` one's sign hides whether it should be up or down"},
    {.name = "lever",
     .fields = Fields::Links,
     .pattern = "<n>_<links>",
     .spawn = make<Lever>,
     .summary = "Interact to toggle; starts off"},
    {.name = "timelesslever",
     .fields = Fields::Links,
     .pattern = "<n>_<links>",
     .spawn = make<TimelessLever>,
     .summary = "A lever that keeps its position through a rewind"},
    {.name = "forcefield",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .flags = "latch any fixed",
     .link_codes = "ff",
     .unique = true,
     .spawn = make<ForceField>,
     .summary = "Solid unless active"},
    {.name = "elevator_start",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .flags = "any",
     .properties = lift_properties,
     .link_codes = "el e1",
     .needs = "elevator_stop",
     .unique = true,
     .spawn = make<Lift>,
     .summary = "A lift: moves to its stop while active, and otherwise back"},
    {.name = "elevator_stop",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Centre,
     .needs = "elevator_start",
     .unique = true,
     .spawn = make<StaticObject>,
     .summary = "Where the lift's origin ends up"},
    {.name = "bridge",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .flags = "latch any",
     .link_codes = "br",
     .unique = true,
     .spawn = make<Bridge, Bridge::Motion::Slides>,
     .summary = "Extends from its back edge while active; place it extended"},
    {.name = "drawbridge",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .flags = "latch any",
     .link_codes = "db",
     .unique = true,
     .spawn = make<Bridge, Bridge::Motion::Swings>,
     .summary = "Swings down about its back edge while active; place it lowered"},
    {.name = "turntable",
     .fields = Fields::Id,
     .pattern = "<id>",
     .placement = Placement::Box,
     .flags = "any",
     .properties = turntable_properties,
     .link_codes = "tt",
     .unique = true,
     .spawn = make<Turntable>,
     .summary = "Turns about its vertical axis while active"},
    {.name = "platform",
     .fields = Fields::IdAndIndex,
     .pattern = "<id>_<k>",
     .placement = Placement::Box,
     .flags = "loop once any",
     .properties = platform_properties,
     .link_codes = "pf",
     .needs = "platform",
     .unique = true,
     .spawn = make_platform,
     .summary = "While active, follows waypoints k = 0, 1, 2 and so on, there and back"},
    {.name = "crate", .spawn = make<Crate>, .summary = "Can be carried, put down and stood on"},
    {.name = "spring",
     .fields = Fields::Number,
     .pattern = "<height>",
     .spawn = make<Spring>,
     .summary = "Throws a self that high"},
    {.name = "crumble",
     .placement = Placement::Box,
     .spawn = make<Crumble>,
     .summary = "Falls away a second after it is stood on"},
    {.name = "hazard", .placement = Placement::Box, .spawn = make<Hazard>, .summary = "Kills on touch"},
    {.name = "water",
     .placement = Placement::Box,
     .flags = "polluted",
     .spawn = make<Water>,
     .summary = "Clean water is swum on; polluted water kills, except where Osei cleans it"},
    {.name = "blight",
     .placement = Placement::Box,
     .spawn = make<Blight>,
     .summary = "A mist that breaks echoes, except where Acea has cleared it"},
    {.name = "enemy",
     .fields = Fields::Number,
     .pattern = "<chain length>",
     .spawn = make<ChainedGuard>,
     .summary = "A chained guard and, at the node, its anchor"},
    {.name = "turret",
     .flags = "worf",
     .properties = turret_properties,
     .spawn = make<Turret>,
     .summary = "Fires slow shots at a self in sight; a touch topples it"},
    {.name = "shieldbearer",
     .spawn = make<ShieldBearer>,
     .summary = "Bars the way and faces the first self that it saw; a touch from behind topples it"},
    {.name = "npc",
     .fields = Fields::Function,
     .pattern = "<who>",
     .flags = "still sit sick cheer",
     .spawn = make<Npc>,
     .summary = "Someone to talk to. The script needs a function of the same name as them"},
    {.name = "trigger",
     .fields = Fields::Function,
     .pattern = "<function>",
     .placement = Placement::Box,
     .flags = "deme osei acea",
     .spawn = make<TriggerObject>,
     .summary = "Calls the script when Xylos enters, or uses that gadget inside it"},
    {.name = "marker", .spawn = make<StaticObject>, .summary = "A place for scripts and plans to name"},
    {.name = "puzzlegate",
     .spawn = make<Gate>,
     .summary = "An arch that names the nearest puzzle, and that Xylos is brought back to when he has won"},
    {.name = "waystone",
     .fields = Fields::Id,
     .pattern = "<id>",
     .unique = true,
     .spawn = make<Waystone>,
     .summary = "A stone that the map can take Xylos to, once he has found it"},
    {.name = "themezone",
     .fields = Fields::Theme,
     .pattern = "<theme>",
     .placement = Placement::Box,
     .spawn = make<StaticObject>,
     .summary = "A district with a light, a music and a colour of ground of its own"},
    {.name = "prop",
     .fields = Fields::Model,
     .pattern = "<model>",
     .spawn = make<Scenery, Scenery::Role::Solid>,
     .summary = "A model from the game's kit, with its collision"},
    {.name = "forest",
     .fields = Fields::Species,
     .pattern = "<species>",
     .spawn = make<WildTree>,
     .summary = "One grown tree, with a solid trunk"},
    {.name = "path",
     .fields = Fields::IdAndIndex,
     .pattern = "<id>_<k>",
     .properties = path_properties,
     .needs = "path",
     .unique = true,
     .spawn = make<StaticObject>,
     .summary = "Paints a sandy path on land, through points k = 0, 1, 2 and so on"},
    {.name = "terrain",
     .placement = Placement::Mesh,
     .spawn = make<Scenery, Scenery::Role::Terrain>,
     .summary = "Solid land, with grass, cliffs and plants by its slope"},
    {.name = "decor",
     .placement = Placement::Mesh,
     .spawn = make<Scenery, Scenery::Role::Decor>,
     .summary = "Drawn but not solid"},
    {.name = "invisible",
     .placement = Placement::Mesh,
     .spawn = make<Scenery, Scenery::Role::Invisible>,
     .summary = "Solid but not drawn"},
    {.name = "solid",
     .placement = Placement::Mesh,
     .spawn = make<Scenery, Scenery::Role::Solid>,
     .summary = "Solid scenery, as is a mesh of any other name"},
});

} // namespace

std::string Kind::form() const {
    std::string text(name);
    if (!pattern.empty()) {
        text.append("_").append(pattern);
    }
    for (const std::string_view flag : core::words(flags)) {
        text.append("[_").append(flag).append("]");
    }
    return text;
}

std::span<const Kind> kinds() {
    return table;
}

} // namespace xylos::world
