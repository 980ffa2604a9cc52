#include "batcher.hpp"

#include "gl_calls.hpp"
#include "xylos/render/geometry.hpp"

#include <algorithm>
#include <tuple>

namespace xylos::render {
namespace {

constexpr GLuint first_instance_attribute = 8;
constexpr auto fragment_shaders = std::to_array<std::string_view>(
    {"solid", "turf", "rock", "silhouette", "decal", "water", "ghost", "glass", "field", "beam"});

auto run_key(const Entry& entry) {
    const Item& item = *entry.item;
    return std::tuple(item.material, item.geometry, entry.level, entry.mirrored, entry.shadowed, item.joints,
                      item.first_joint);
}

/// What stands near hides the land, and the land hides what stands far off.
auto order_of(const Entry& entry) {
    constexpr float near = 30;
    const Material material = entry.item->material;
    const bool behind_land = material == Material::Solid && entry.distance > near;
    return std::tuple(behind_land ? Material::Rock : material, behind_land, entry.distance);
}

std::size_t run_length(std::span<const Entry> entries) {
    const auto differs = [&](const Entry& entry) { return run_key(entry) != run_key(entries.front()); };
    return std::ranges::find_if(entries, differs) - entries.begin();
}

void set_state(Material material) {
    const bool translucent = material >= Material::Decal;
    translucent ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glDepthMask(material <= Material::Rock ? GL_TRUE : GL_FALSE);
    glDepthFunc(material == Material::Silhouette ? GL_GREATER : GL_LEQUAL);
}

} // namespace

Entry Entry::of(const Item& item, float distance, float error) {
    const float scale = std::max(
        {glm::length(item.transform[0]), glm::length(item.transform[1]), glm::length(item.transform[2]), 1e-6F});
    return {&item, item.geometry->level_within(error / scale), distance, glm::determinant(Mat3(item.transform)) < 0};
}

void Batcher::begin_frame(std::span<const Mat4> joints, Quality quality) {
    joints_ = joints;
    quality_ = quality;
    counts_ = {};
}

void Batcher::group(std::vector<Entry>& entries) {
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(run_key(entry), entry.distance); });
    std::vector<std::span<const Entry>> runs;
    for (std::span<const Entry> rest = entries; !rest.empty(); rest = rest.subspan(runs.back().size())) {
        runs.push_back(rest.first(run_length(rest)));
    }
    std::ranges::stable_sort(runs, {}, [](auto run) { return order_of(run.front()); });
    std::vector<Entry> ordered;
    ordered.reserve(entries.size());
    for (const auto run : runs) {
        ordered.insert(ordered.end(), run.begin(), run.end());
    }
    entries = std::move(ordered);
}

void Batcher::draw(std::span<const Entry> entries, Pass pass) {
    instances_.clear();
    for (const Entry& entry : entries) {
        const Item& item = *entry.item;
        const Mat4 rows = glm::transpose(item.transform);
        instances_.push_back({{rows[0], rows[1], rows[2]}, {item.color, item.opacity}, {item.trim, item.glow}});
    }
    fill_buffer<Instance>(GL_ARRAY_BUFFER, buffer_, instances_);

    for (std::size_t first = 0; first < entries.size();) {
        const auto run = entries.subspan(first, run_length(entries.subspan(first)));
        // A ghost lays down its depth first, so that only its nearest surface shows.
        if (pass == Pass::Color && run.front().item->material == Material::Ghost) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            draw_run(run, first, Pass::Depth);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
        draw_run(run, first, pass);
        first += run.size();
    }
    set_state(Material::Solid);
    glFrontFace(GL_CCW);
}

void Batcher::draw_run(std::span<const Entry> run, std::size_t first_instance, Pass pass) {
    const Item& item = *run.front().item;
    const Geometry& geometry = *item.geometry;
    const bool color = pass == Pass::Color;

    std::string defined;
    defined += geometry.bevelled() ? "BEVELLED " : "";
    defined += item.joints > 0 ? "SKINNED " : "";
    defined += item.material == Material::Turf || item.material == Material::Rock ? "LAND " : "";
    defined += item.material == Material::Decal ? "DECAL " : "";
    defined += item.material == Material::Silhouette ? "SILHOUETTE " : "";
    defined += color && geometry.textured() ? "TEXTURED " : "";
    defined += item.material == Material::Turf ? "TURF " : "";
    defined += item.material == Material::Turf && geometry.worn() ? "WORN " : "";
    defined += color && quality_ == Quality::Low ? "THRIFTY " : "";
    defined += color && quality_ == Quality::High ? "LAVISH " : "";
    defined += run.front().shadowed ? "SHADOWED " : "";
    const unsigned program =
        shaders_.use("mesh", color ? fragment_shaders[static_cast<std::size_t>(item.material)] : "depth", defined);
    if (item.joints > 0) {
        glUniformMatrix4fv(glGetUniformLocation(program, "joints"), static_cast<GLsizei>(item.joints), GL_FALSE,
                           &joints_[item.first_joint][0][0]);
    }
    set_state(color ? item.material : Material::Solid);
    glFrontFace(run.front().mirrored ? GL_CW : GL_CCW);

    geometry.bind();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    for (GLuint i = 0; i < sizeof(Instance) / sizeof(Vec4); ++i) {
        describe_attribute(first_instance_attribute + i, 4, GL_FLOAT, false, sizeof(Instance),
                           first_instance * sizeof(Instance) + i * sizeof(Vec4));
        glVertexAttribDivisor(first_instance_attribute + i, 1);
    }
    const Geometry::Level& level = geometry.level(run.front().level);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(level.indices), GL_UNSIGNED_INT,
                            buffer_offset(level.first_index * sizeof(std::uint32_t)), static_cast<GLsizei>(run.size()));
    ++counts_.draws;
    counts_.triangles += level.indices / 3 * run.size();
}

} // namespace xylos::render
