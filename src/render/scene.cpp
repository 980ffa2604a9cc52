#include "xylos/render/scene.hpp"

#include "xylos/render/geometry.hpp"

namespace xylos::render {

Item bounded(Item item) {
    const core::Bounds& local = item.geometry->bounds();
    const Vec3 scale(glm::length(item.transform[0]), glm::length(item.transform[1]), glm::length(item.transform[2]));
    // A pose reaches beyond the mesh at rest.
    const float margin = item.joints > 0 ? 1.25F : 1;
    item.bounds = {core::transformed(item.transform, local.centre()), glm::length(local.size() * scale) / 2 * margin};
    return item;
}

} // namespace xylos::render
