#include "xylos/render/renderer.hpp"

#include "finishing.hpp"
#include "gl_calls.hpp"
#include "shadow_map.hpp"
#include "xylos/render/geometry.hpp"

#include <algorithm>

namespace xylos::render {
namespace {

struct Preset {
    /// How far a simplified mesh may stray, in pixels of a picture 720 high.
    float pixels;
    /// Scales the distances between which items are drawn.
    float reach;
    /// The radius, in those pixels, of the smallest piece of scenery that is drawn.
    float speck;
    /// Shadows fall on turf nearer than the first distance, and on anything else whose middle is nearer than the
    /// second.
    float turf_shadows;
    float other_shadows;
    /// Beyond this only landmarks are drawn, and the haze is thick enough to hide that.
    float horizon;
};
constexpr std::array<Preset, 3> presets{{{5.5F, 0.6F, 6, 32, 11, 185},
                                         {3.5F, 0.85F, 3.5F, 50, 50, core::infinity},
                                         {0.8F, 1.8F, 0.5F, 100, 130, core::infinity}}};
constexpr float landmark_radius = 13;

/// The block `Frame` of common.glsl.
struct Uniforms {
    Mat4 view;
    Mat4 shadow_view;
    Vec4 eye_and_seconds;
    Vec4 toward_sun_and_texel;
    Vec4 sun_and_rewind;
    Vec4 shade_and_rewind_seconds;
    Vec4 zenith_and_haze_floor;
    Vec4 haze_and_beginning;
    Vec4 depths_and_haze_rate;
    Vec4 sand_and_drab;
};

/// A ball seen from inside. Its rings crowd at the horizon, where the sky's colour changes fastest.
core::Mesh dome() {
    constexpr std::uint32_t sides = 24;
    constexpr std::uint32_t rings = 20;
    core::Mesh mesh;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const float along = 2 * static_cast<float>(ring) / rings - 1;
        const float pitch = along * std::abs(along) * core::pi / 2;
        for (std::uint32_t side = 0; side < sides; ++side) {
            mesh.vertices.push_back({core::heading(2 * core::pi * static_cast<float>(side) / sides) * core::cos(pitch) +
                                     core::up * core::sin(pitch)});
            const std::uint32_t here = ring * sides + side;
            const std::uint32_t next = ring * sides + (side + 1) % sides;
            if (ring < rings) {
                mesh.indices.insert(mesh.indices.end(), {here, here + sides, next, next, here + sides, next + sides});
            }
        }
    }
    return mesh;
}

} // namespace

Renderer::Renderer(Shaders& shaders)
    : shaders_(shaders), batcher_(std::make_unique<Batcher>(shaders)), shadows_(std::make_unique<ShadowMap>()),
      finishing_(std::make_unique<Finishing>(shaders)), dome_(std::make_unique<Geometry>(dome())) {}

Renderer::~Renderer() = default;

void Renderer::set_uniforms(const Scene& scene, const Camera& camera, const Mat4& view, Quality quality) {
    Atmosphere air = scene.atmosphere;
    air.haze_ends = std::min(air.haze_ends, 1.5F * presets[static_cast<std::size_t>(quality)].horizon);
    const Uniforms uniforms{view,
                            core::compose(Vec3(0.5F), Mat3(1), Vec3(0.5F)) * shadows_->matrix(),
                            {camera.position, scene.seconds},
                            {air.toward_sun, ShadowMap::texel_metres()},
                            {air.sun, scene.rewind},
                            {glm::sqrt(air.shade / air.sun), scene.rewind_seconds},
                            {air.zenith, air.haze_floor},
                            {air.haze, air.haze_begins},
                            {air.depths, 1 / (air.haze_ends - air.haze_begins)},
                            {air.sand, scene.drab}};
    fill_buffer<Uniforms>(GL_UNIFORM_BUFFER, uniforms_, {&uniforms, 1});
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
}

Counts Renderer::draw(const Scene& scene, const Camera& camera, const Target& target, const Viewport& viewport,
                      Quality quality) {
    const bool lavish = quality == Quality::High;
    batcher_->begin_frame(scene.joints, quality);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    // The fourth channel is how much a pixel glows, and translucent things leave it alone.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    shadows_->aim(scene, camera);
    set_uniforms(scene, camera, shadows_->matrix(), quality);
    shadows_->draw(scene, camera, Frustum(camera.matrix(viewport.aspect())), *batcher_);
    glBindTexture(GL_TEXTURE_2D, shadows_->texture());
    // Smoothing a shadow's edge takes four reads in place of one.
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, quality == Quality::Low ? GL_NEAREST : GL_LINEAR);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    bind_texture(Unit::Shadow, shadows_->texture());

    const bool finished = lavish || (quality == Quality::Medium && scene.rewind > 0);
    finished ? finishing_->begin(viewport.size, lavish).bind({{0, 0}, viewport.size}) : target.bind(viewport);
    glClear(GL_DEPTH_BUFFER_BIT);
    set_uniforms(scene, camera, camera.matrix(viewport.aspect()), quality);
    draw_items(scene, camera, viewport, quality);
    draw_lines(scene.lines);
    if (finished) {
        finishing_->end(target, viewport);
    }
    return batcher_->counts();
}

void Renderer::draw_items(const Scene& scene, const Camera& camera, const Viewport& viewport, Quality quality) {
    const Preset& preset = presets[static_cast<std::size_t>(quality)];
    const float metres_per_pixel = 2 * std::tan(camera.field_of_view / 2) / 720;
    const Frustum frustum(camera.matrix(viewport.aspect()));
    std::vector<Entry> opaque;
    std::vector<Entry> flat;
    std::vector<Entry> translucent;
    std::vector lists = scene.patches;
    lists.insert(lists.end(), {*scene.fixed, scene.moving});
    for (const std::span<const Item>& items : lists) {
        for (const Item& item : items) {
            const float distance = glm::distance(item.bounds.centre, camera.position);
            const bool in_range = distance >= item.nearest * preset.reach && distance < item.furthest * preset.reach;
            const bool speck = &items != &lists.back() && item.glow == 0 &&
                               item.bounds.radius < distance * metres_per_pixel * preset.speck;
            const bool lost = distance > preset.horizon + 0.3F * item.bounds.radius &&
                              (item.material != Material::Solid || item.bounds.radius < landmark_radius);
            if (!in_range || speck || lost || item.opacity <= 0 || !frustum.sees(item.bounds)) {
                continue;
            }
            const float error = std::max(0.0F, distance - item.bounds.radius / 2) * metres_per_pixel * preset.pixels;
            auto& blended = item.material <= Material::Water ? flat : translucent;
            Entry& entry = (item.material <= Material::Silhouette ? opaque : blended)
                               .emplace_back(Entry::of(item, distance, error));
            // The pieces of a tree share their bounds, and this puts the nearest of them first.
            entry.distance += 0.001F * glm::distance(Vec3(item.transform[3]), camera.position);
            entry.shadowed = item.takes_shadow &&
                             item.material <= (quality == Quality::Low ? Material::Turf : Material::Rock) &&
                             (item.material == Material::Turf ? distance - item.bounds.radius < preset.turf_shadows
                                                              : distance < preset.other_shadows);
        }
    }
    Batcher::group(opaque);
    batcher_->draw(opaque, Batcher::Pass::Color);
    draw_sky();
    Batcher::group(flat);
    batcher_->draw(flat, Batcher::Pass::Color);
    std::ranges::stable_sort(translucent, std::greater(), &Entry::distance);
    batcher_->draw(translucent, Batcher::Pass::Color);
}

void Renderer::draw_sky() {
    shaders_.use("sky", "plain");
    dome_->bind();
    glDepthMask(GL_FALSE);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(dome_->level(0).indices), GL_UNSIGNED_INT, nullptr);
    glDepthMask(GL_TRUE);
}

void Renderer::draw_lines(const std::vector<Vec3>& lines) {
    if (lines.empty()) {
        return;
    }
    shaders_.use("lines", "plain");
    glBindVertexArray(line_array_.name());
    fill_buffer<Vec3>(GL_ARRAY_BUFFER, line_buffer_, lines);
    describe_attribute(0, 3, GL_FLOAT, false, sizeof(Vec3), 0);
    glDisable(GL_DEPTH_TEST);
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(lines.size()));
}

} // namespace xylos::render
