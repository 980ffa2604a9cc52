#include "shadow_map.hpp"

#include "gl_calls.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace xylos::render {
namespace {

constexpr int side = 2048;
constexpr float half_width = 52;
constexpr float half_depth = 110;
/// It is centred this far before the camera, and drawn again once that point has strayed by `slack`.
constexpr float lead = 20;
constexpr float slack = 17;
/// Further off, a moving thing's shadow is too small to miss.
constexpr float moving_range = 32;

} // namespace

ShadowMap::Layer::Layer() : depth(make_texture(GL_LINEAR, GL_CLAMP_TO_EDGE)) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindTexture(GL_TEXTURE_2D, 0);
}

ShadowMap::ShadowMap() = default;

float ShadowMap::texel_metres() {
    return 2 * half_width / side;
}

void ShadowMap::aim(const Scene& scene, const Camera& camera) {
    const Vec3 ahead = core::unit_or(core::raised(core::flat(camera.target - camera.position)), Vec3(0));
    const Vec3 wanted = core::raised(core::flat(camera.position), camera.target.y) + ahead * lead;
    stale_ = drawn_.lock() != scene.fixed || glm::distance(wanted, centre_) > slack;
    if (!stale_) {
        return;
    }
    drawn_ = scene.fixed;
    centre_ = wanted;
    // Moving by whole texels leaves every shadow's edge as it was.
    const Mat4 view = glm::lookAt(scene.atmosphere.toward_sun, Vec3(0), Vec3(0, 0, 1));
    const Vec3 at = glm::round(core::transformed(view, centre_) / texel_metres()) * texel_metres();
    matrix_ = glm::ortho(at.x - half_width, at.x + half_width, at.y - half_width, at.y + half_width, -at.z - half_depth,
                         -at.z + half_depth) *
              view;
}

void ShadowMap::draw_into(const Layer& layer, std::vector<Entry>& casters, Batcher& batcher) const {
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer.name());
    glViewport(0, 0, side, side);
    if (&layer == &fixed_) {
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    // The outermost texels stay clear, and so all that lies beyond the map is in the sun.
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, side - 2, side - 2);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 6);
    Batcher::group(casters);
    batcher.draw(casters, Batcher::Pass::Depth);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);
}

void ShadowMap::soil(const Sphere& sphere) {
    const Vec2 centre = Vec2(core::transformed(matrix_, sphere.centre)) * 0.5F + 0.5F;
    const float radius = (sphere.radius + 0.1F) / (2 * half_width);
    const auto tile = [](Vec2 at) {
        return glm::ivec2(glm::clamp(at * float{tiles_across}, 0.0F, tiles_across - 1.0F));
    };
    const glm::ivec2 low = tile(centre - radius);
    const glm::ivec2 high = tile(centre + radius);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            soiled_[y].set(x);
        }
    }
}

void ShadowMap::restore_soiled() {
    constexpr int tile = side / tiles_across;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, fixed_.framebuffer.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, live_.framebuffer.name());
    for (int y = 0; y < tiles_across; ++y) {
        for (int x = 0; x < tiles_across; ++x) {
            const int first = x;
            while (x < tiles_across && soiled_[y][x]) {
                ++x;
            }
            if (x > first) {
                const glm::ivec4 strip = glm::ivec4(first, y, x, y + 1) * tile;
                glBlitFramebuffer(strip.x, strip.y, strip.z, strip.w, strip.x, strip.y, strip.z, strip.w,
                                  GL_DEPTH_BUFFER_BIT, GL_NEAREST);
            }
        }
    }
    soiled_ = {};
}

void ShadowMap::draw(const Scene& scene, const Camera& camera, const Frustum& seen, Batcher& batcher) {
    const Frustum frustum(matrix_);
    const auto casters_among = [&](std::span<const Item> items, float range) {
        std::vector<Entry> casters;
        for (const Item& item : items) {
            const bool in_range = glm::distance(item.bounds.centre, camera.position) - item.bounds.radius < range;
            if (item.casts_shadow && item.material <= Material::Rock && in_range && frustum.sees(item.bounds)) {
                casters.push_back(Entry::of(item, 0, (range < core::infinity ? 4 : 2) * texel_metres()));
            }
        }
        return casters;
    };
    bind_texture(Unit::Shadow, 0);
    if (stale_) {
        auto casters = casters_among(*scene.fixed, core::infinity);
        draw_into(fixed_, casters, batcher);
        soiled_.fill(std::bitset<tiles_across>().set());
    }
    restore_soiled();
    auto casters = casters_among(scene.moving, moving_range);
    std::erase_if(casters, [&](const Entry& caster) {
        // Its shadow lies within a row of spheres that leads away from the sun.
        const Sphere& sphere = caster.item->bounds;
        return std::ranges::none_of(std::array{1.0F, 4.0F, 7.0F, 10.0F}, [&](float along) {
            return seen.sees({sphere.centre - scene.atmosphere.toward_sun * along, sphere.radius + 1});
        });
    });
    for (const Entry& caster : casters) {
        soil(caster.item->bounds);
    }
    draw_into(live_, casters, batcher);
}

} // namespace xylos::render
