#pragma once

#include "xylos/convert/rig.hpp"

#include <string_view>

namespace xylos::view {

/// A skeleton posed by a blend of clips.
class Posture {
public:
    /// A clip that does not loop holds its last frame. Throws an Error if the rig has no such clip.
    Posture(const convert::Rig& rig, std::string_view clip, float seconds);

    /// Moves that share of the way to another clip.
    void blend(std::string_view clip, float seconds, float share);
    /// Shuts the eyes for a moment every few seconds.
    void blink(float seconds);

    /// Where each joint is, in the model's space.
    std::vector<Mat4> joints() const;
    /// Appends what takes a vertex from rest to this posture, for each joint.
    void append_skin(std::vector<Mat4>& matrices) const;
    /// The joint's place in the list, or the list's size.
    std::size_t find(std::string_view joint) const;

private:
    const convert::Rig& rig_;
    std::vector<convert::Rig::Placing> placings_;
};

} // namespace xylos::view
