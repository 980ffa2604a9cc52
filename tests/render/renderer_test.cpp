#include "support/files.hpp"
#include "xylos/platform/window.hpp"
#include "xylos/render/geometry.hpp"
#include "xylos/render/renderer.hpp"
#include "xylos/render/shaders.hpp"
#include "xylos/render/target.hpp"

#include <gmock/gmock.h>

namespace xylos::render {
namespace {

/// A level square, 2 across, facing up.
core::Mesh tile() {
    constexpr Vec4 tinted{1, 0, 0, 0};
    core::Mesh mesh{.indices = {0, 1, 2, 0, 2, 3}};
    for (const Vec3 corner : {Vec3(-1, 0, -1), Vec3(-1, 0, 1), Vec3(1, 0, 1), Vec3(1, 0, -1)}) {
        mesh.vertices.push_back({.position = corner, .material = tinted});
    }
    return mesh;
}

class Drawing : public testing::Test {
protected:
    Drawing() {
        load_gl(platform::Window::find_gl_function);
        renderer = std::make_unique<Renderer>(shaders);
        target = Target::picture({64, 64});
        scene.atmosphere = {.toward_sun = glm::normalize(Vec3(1, 1, 0)), .shade = {0.2, 0.2, 0.4}};
        scene.fixed = std::make_shared<std::vector<Item>>(1, at({0, 0, 0}, 9, {1, 0.3, 0.1}));
    }

    Item at(Vec3 position, float size, Vec3 color = Vec3(1)) const {
        return bounded(
            {.geometry = &square, .transform = core::compose(position, Mat3(1), Vec3(size)), .color = color});
    }
    Counts draw(Quality quality = Quality::Low) {
        return renderer->draw(scene, camera, target, target.whole(), quality);
    }
    glm::ivec3 pixel(std::size_t x = 32) const {
        const core::Image image = target.read();
        const std::uint8_t* rgba = &image.rgba[4 * (std::size_t{32} * 64 + x)];
        return {rgba[0], rgba[1], rgba[2]};
    }

    platform::Window window{platform::Window::Kind::OffScreen, {64, 64}};
    Shaders shaders{test::data().shaders()};
    std::unique_ptr<Renderer> renderer;
    Target target;
    Geometry square{tile()};
    Scene scene;
    Camera camera{{0, 5, -5}, {0, 0, 0}};
};

TEST_F(Drawing, InstancesShareADrawAndThoseOutOfSightAreCulled) {
    const Counts before = draw();
    for (int i = 0; i < 500; ++i) {
        scene.moving.push_back(at({0, 0.001 * i, i % 2 == 0 ? 0 : -300}, 1));
        scene.moving.back().casts_shadow = false;
    }
    const Counts after = draw();
    EXPECT_LE(after.draws, before.draws);
    EXPECT_EQ(after.triangles, 2 * 251);
}

TEST_F(Drawing, AMovingShadowComesAndGoesAndIsTinted) {
    draw();
    const glm::ivec3 lit = pixel();
    scene.moving.push_back(at({3, 3, 0}, 1));
    draw();
    EXPECT_LT(pixel().r, lit.r * 2 / 3);
    EXPECT_GT(pixel().b * lit.r, pixel().r * lit.b);
    scene.moving.clear();
    draw();
    EXPECT_EQ(pixel(), lit);
}

TEST_F(Drawing, ARewindDrainsColourTowardBlueOnEveryPreset) {
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
        scene.rewind = 0;
        draw(quality);
        EXPECT_GT(pixel().r, 2 * pixel().b);
        scene.rewind = 1;
        draw(quality);
        EXPECT_GT(pixel().b, pixel().r);
    }
}

TEST_F(Drawing, EachViewportHasItsOwnCamera) {
    renderer->draw(scene, camera, target, {{0, 0}, {32, 64}}, Quality::Low);
    renderer->draw(scene, {{0, 5, 0}, {0, 9, 1}}, target, {{32, 0}, {32, 64}}, Quality::Low);
    EXPECT_GT(pixel(16).r, 2 * pixel(16).b);
    EXPECT_LE(pixel(48).r, pixel(48).b);
}

TEST(Shaders, AreAllStrictGlsl) {
    const test::Scratch folder;
    const std::string common = core::read_file(test::data().shaders() / "common.glsl");
    for (const char* stage : {".vert", ".frag"}) {
        for (const Path& file : core::files_in(test::data().shaders(), stage)) {
            for (const char* defined : {"PLAIN", "SKINNED", "BEVELLED", "DECAL", "SILHOUETTE", "TEXTURED", "SHADOWED",
                                        "THRIFTY\n#define TURF", "WORN", "SHADOWED\n#define LAVISH", "GLOW"}) {
                const Path whole =
                    folder.write(core::to_text(file.filename()), fmt::format("#version 330 core\n#define {}\n{}{}",
                                                                             defined, common, core::read_file(file)));
                const test::Outcome outcome = test::run_program({"glslangValidator", core::to_text(whole)});
                EXPECT_EQ(outcome.status, 0) << defined << outcome.text;
            }
        }
    }
}

} // namespace
} // namespace xylos::render
