#pragma once

#include "kit.hpp"
#include "survey.hpp"
#include "theme.hpp"

namespace xylos::view {

/// Surrounds a level with country that nobody can reach: crags, mountains, clouds and Worf's castle.
void add_horizon(const world::Level& level, const Survey& survey, Kit& kit, std::vector<render::Item>& items);

} // namespace xylos::view
