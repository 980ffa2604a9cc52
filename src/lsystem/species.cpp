#include "xylos/lsystem/species.hpp"

#include "xylos/core/attributes.hpp"

#include <algorithm>

namespace xylos::lsystem {
namespace {

Grammar read_grammar(const tinyxml2::XMLElement& root, core::Attributes& attributes, core::Diagnostics& diagnostics) {
    Grammar grammar{.axiom = std::string(attributes.text("axiom").value_or("FL"))};
    for (const auto* element : core::children(root)) {
        core::Attributes rule(*element, attributes.where().file, diagnostics);
        const auto left = rule.text("from");
        const auto right = rule.text("to");
        if (core::name_of(*element) != "rule" || !left || !right) {
            rule.error(R"(expected <rule from="..." to="..."/>)");
            continue;
        }
        grammar.rules.push_back({std::string(*left), std::string(*right), rule.number("weight").value_or(1)});
        grammar.variables += *left;
        rule.close();
    }
    std::ranges::copy_if(TreeTurtle::symbols, std::back_inserter(grammar.constants),
                         [&](char symbol) { return grammar.variables.find(symbol) == std::string::npos; });
    return grammar;
}

} // namespace

Species Species::load(const Path& file) {
    const core::XmlFile xml(file, {"species", 1});
    core::Diagnostics diagnostics;
    core::Attributes attributes(xml.root(), core::to_text(file), diagnostics);
    attributes.text("version");
    Species species{read_grammar(xml.root(), attributes, diagnostics)};
    TreeTurtle& turtle = species.turtle;
    turtle.angle = core::radians(attributes.number("angle", 0, 180).value_or(25));
    turtle.radius = attributes.number("radius", 0.01F, 10).value_or(turtle.radius);
    turtle.thinning = attributes.number("thinning", 0.1F, 1).value_or(turtle.thinning);
    turtle.shortening = attributes.number("shortening", 0.1F, 1).value_or(turtle.shortening);
    turtle.wobble = attributes.number("wobble", 0, 0.9F).value_or(0.2F);
    species.leaves = static_cast<int>(attributes.number("leaves", 1, 2000).value_or(12));
    species.height = attributes.number("height", 0.1F, 100).value_or(5);
    species.width = attributes.number("width", 0.1F, 100).value_or(3);
    constexpr std::array<std::string_view, 3> leaves{"round", "cone", "frond"};
    species.leaf = leaves[attributes.choice("leaf", leaves).value_or(0)];
    species.leaf_size = attributes.scale("leaf_size").value_or(Vec3(1));
    constexpr std::array<std::string_view, 2> pointings{"along", "up"};
    species.upright = attributes.choice("pointing", pointings) == 1U;
    species.bark = attributes.color("bark").value_or(Vec3(0.3F, 0.13F, 0.06F));
    species.foliage = attributes.color("foliage").value_or(Vec3(0.15F, 0.55F, 0.1F));
    species.fruit = attributes.color("fruit");
    attributes.close();
    try {
        species.system = std::make_shared<LSystem>(species.grammar);
        species.grow(0);
    } catch (const core::Error& error) {
        attributes.error(error.what());
    }
    return diagnostics.failed() ? throw core::Error("{}", diagnostics.text()) : species;
}

Skeleton Species::grow(std::uint32_t seed) const {
    constexpr std::size_t most_steps = 24;
    LSystem own = system->reseeded(seed);
    std::size_t steps = 0;
    while (steps < most_steps && std::ranges::count(own.step(steps), 'L') < leaves) {
        ++steps;
    }
    Skeleton tree = turtle.read(own.step(steps), seed);

    float top = 0.1F;
    float reach = 0.1F;
    for (const Vec3 end : tree.ends()) {
        top = std::max(top, end.y);
        reach = std::max(reach, glm::length(core::flat(end)));
    }
    const float across = std::min(width / 2 / reach, 2 * height / top);
    for (Skeleton::Branch& branch : tree.branches) {
        branch.span *= Vec3(across, height / top, across);
        const Skeleton::Branch parent = branch.parent < 0 ? Skeleton::Branch{} : tree.branches[branch.parent];
        branch.distance = parent.distance + glm::length(parent.span);
    }
    return tree;
}

} // namespace xylos::lsystem
