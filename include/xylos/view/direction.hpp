#pragma once

#include "xylos/render/camera.hpp"
#include "xylos/world/interlude.hpp"

#include <string_view>

namespace xylos::view {

/// What a picture shows that the world does not decide.
struct Direction {
    render::Camera camera;
    /// A clock that is outside time, for Kron.
    float seconds = 0;
    /// How strongly a rewind shows, from 0 to 1.
    float rewind = 0;
    /// A clip for Xylos to play in place of his own, and how long it has run.
    std::string_view act;
    float act_seconds = 0;
    /// Those who act a scene, and how far each has gone on its way, from 0 to 1.
    std::span<const world::Role> cast;
    float cast_share = 0;
    bool with_echoes = true;
    bool with_kron = true;
    bool kron_talks = false;
    /// How much colour the land has, from 0 to 1.
    float color = 1;
    /// For a player who has asked for less motion: no ripple, no flicker and no flying particles.
    bool calm = false;
};

} // namespace xylos::view
