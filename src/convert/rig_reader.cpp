#include "assimp_parts.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace xylos::convert {
namespace {

Vec4 to_glm(const aiQuaternion& q) {
    return {q.x, q.y, q.z, q.w};
}
using convert::to_glm;

/// The value of a channel's keys at a time.
template <class Key>
auto sample(std::span<const Key> keys, double time) {
    const auto after = std::ranges::upper_bound(keys, time, {}, &Key::mTime);
    const Key& from = after == keys.begin() ? *after : *std::prev(after);
    const Key& to = after == keys.end() ? from : *after;
    const float share = to.mTime > from.mTime ? static_cast<float>((time - from.mTime) / (to.mTime - from.mTime)) : 0;
    auto value = from.mValue;
    Assimp::Interpolator<decltype(value)>()(value, from.mValue, to.mValue, share);
    return to_glm(value);
}

void gather(const aiNode& node, int parent, Rig& rig, std::vector<Rig::Placing>& rest) {
    if (node.mNumMeshes > 0 || rig.joints.size() > Rig::most_joints) {
        return;
    }
    aiVector3D scale;
    aiVector3D position;
    aiQuaternion rotation;
    node.mTransformation.Decompose(scale, rotation, position);
    rest.push_back({to_glm(position), to_glm(rotation), to_glm(scale)});
    rig.joints.push_back({node.mName.C_Str(), parent});
    const int self = static_cast<int>(rig.joints.size()) - 1;
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        gather(*child, self, rig, rest);
    }
}

Rig::Clip read_clip(const aiAnimation& animation, const Rig& rig, const std::vector<Rig::Placing>& rest) {
    constexpr double longest = 60;
    Rig::Clip clip{
        static_cast<float>(std::clamp(animation.mDuration / std::max(1.0, animation.mTicksPerSecond), 0.01, longest))};
    const int intervals = static_cast<int>(std::ceil(clip.seconds * Rig::Clip::frames_per_second));
    clip.frames.assign(intervals + 1, rest);
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const auto joint = std::ranges::find(rig.joints, channel->mNodeName.C_Str(), &Rig::Joint::name);
        const bool complete =
            channel->mNumPositionKeys > 0 && channel->mNumRotationKeys > 0 && channel->mNumScalingKeys > 0;
        for (int frame = 0; frame <= intervals && joint != rig.joints.end() && complete; ++frame) {
            const double time = animation.mDuration * frame / intervals;
            clip.frames[frame][joint - rig.joints.begin()] = {
                sample<aiVectorKey>({channel->mPositionKeys, channel->mNumPositionKeys}, time),
                sample<aiQuatKey>({channel->mRotationKeys, channel->mNumRotationKeys}, time),
                sample<aiVectorKey>({channel->mScalingKeys, channel->mNumScalingKeys}, time)};
        }
    }
    clip.loops = std::ranges::equal(clip.frames.front(), clip.frames.back(), [](const auto& a, const auto& b) {
        return glm::distance(a.position, b.position) < 1e-3F && std::abs(glm::dot(a.rotation, b.rotation)) > 0.9999F;
    });
    return clip;
}

} // namespace

std::optional<Rig> read_rig(const aiScene& scene) {
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    if (std::ranges::none_of(meshes, &aiMesh::HasBones)) {
        return std::nullopt;
    }
    Rig rig;
    std::vector<Rig::Placing> rest;
    gather(*scene.mRootNode, -1, rig, rest);
    if (rig.joints.size() > Rig::most_joints) {
        return std::nullopt;
    }
    for (const aiMesh* mesh : meshes) {
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
            const auto joint = std::ranges::find(rig.joints, bone->mName.C_Str(), &Rig::Joint::name);
            if (joint != rig.joints.end()) {
                joint->inverse_bind = to_glm(bone->mOffsetMatrix);
            }
        }
    }
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        rig.clips[animation->mName.C_Str()] = read_clip(*animation, rig, rest);
    }
    return rig;
}

} // namespace xylos::convert
