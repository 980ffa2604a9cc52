#include "xylos/view/posture.hpp"

#include "xylos/core/error.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace xylos::view {
namespace {

using Placing = convert::Rig::Placing;

Placing mixed(const Placing& a, const Placing& b, float share) {
    const float same_way = glm::dot(a.rotation, b.rotation) < 0 ? -1 : 1;
    return {glm::mix(a.position, b.position, share), glm::normalize(glm::mix(a.rotation, b.rotation * same_way, share)),
            glm::mix(a.scale, b.scale, share)};
}

} // namespace

Posture::Posture(const convert::Rig& rig, std::string_view clip, float seconds)
    : rig_(rig), placings_(rig.joints.size()) {
    blend(clip, seconds, 1);
}

void Posture::blend(std::string_view clip, float seconds, float share) {
    const auto found = rig_.clips.find(clip);
    if (found == rig_.clips.end()) {
        throw core::Error("the character has no clip named '{}'", clip);
    }
    if (share <= 0) {
        return;
    }
    const auto& frames = found->second.frames;
    const float laps = seconds / std::max(found->second.seconds, 1e-3F);
    const float at =
        (found->second.loops ? glm::fract(laps) : std::clamp(laps, 0.0F, 1.0F)) * static_cast<float>(frames.size() - 1);
    const auto& before = frames[static_cast<std::size_t>(at)];
    const auto& after = frames[std::min(static_cast<std::size_t>(at) + 1, frames.size() - 1)];
    for (std::size_t joint = 0; joint < placings_.size(); ++joint) {
        placings_[joint] =
            mixed(placings_[joint], mixed(before[joint], after[joint], glm::fract(at)), std::min(share, 1.0F));
    }
}

void Posture::blink(float seconds) {
    constexpr float every = 3.7F;
    constexpr float half_blink = 0.08F;
    if (const std::size_t eyes = find("eyes"); eyes < placings_.size()) {
        placings_[eyes].scale.y *= std::clamp(std::abs(glm::mod(seconds, every) - 2) / half_blink, 0.1F, 1.0F);
    }
}

std::vector<Mat4> Posture::joints() const {
    std::vector<Mat4> joints;
    joints.reserve(placings_.size());
    for (const Placing& placing : placings_) {
        const Vec4 turn = placing.rotation;
        const Mat4 local =
            core::compose(placing.position, glm::mat3_cast(glm::quat(turn.w, turn.x, turn.y, turn.z)), placing.scale);
        const int parent = rig_.joints[joints.size()].parent;
        joints.push_back(parent < 0 ? local : joints[parent] * local);
    }
    return joints;
}

void Posture::append_skin(std::vector<Mat4>& matrices) const {
    const std::vector<Mat4> posed = joints();
    for (std::size_t joint = 0; joint < posed.size(); ++joint) {
        matrices.push_back(posed[joint] * rig_.joints[joint].inverse_bind);
    }
}

std::size_t Posture::find(std::string_view joint) const {
    return std::ranges::find(rig_.joints, joint, &convert::Rig::Joint::name) - rig_.joints.begin();
}

} // namespace xylos::view
