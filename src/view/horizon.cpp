#include "horizon.hpp"

#include "land.hpp"
#include "xylos/core/random.hpp"
#include "xylos/world/kind.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

using core::up;

/// Too wide for anyone to mistake for a jump.
constexpr float moat = 15;
/// Of a crag of the usual size.
constexpr float radius = 8;

class Horizon {
public:
    Horizon(const world::Level& level, const Survey& survey, Kit& kit, std::vector<render::Item>& items)
        : level_(level), survey_(survey), theme_(theme_of(level.theme)), kit_(kit), items_(items),
          ground_(level.entrance(0).origin.y) {
        const std::size_t stride = 1 + level.nodes.size() / 20'000;
        for (std::size_t i = 0; i < level.nodes.size(); ++i) {
            // A lift or a platform takes up all the room that it moves through.
            const world::Node& node = level.nodes[i];
            core::Bounds route = node.box.bounds();
            for (const std::size_t partner : node.partners) {
                route.add(level.nodes[partner].frame.origin);
            }
            if (node.kind->name == "terrain" && node.form.model.size() > 1) {
                for (const auto& square : node.form.model) {
                    const core::Bounds bounds = square->bounds().under(node.form.matrix);
                    taken_.push_back({bounds.centre(), bounds.size() / 2.0F});
                }
            } else if (!node.partners.empty() ||
                       (i % stride == 0 && node.kind->name != "themezone" &&
                        (node.kind->placement >= world::Placement::Box || glm::length(node.box.half) > 4))) {
                taken_.push_back(node.partners.empty() ? node.box
                                                       : collision::Box{route.centre(), route.size() / 2.0F});
            }
        }
        const float height = ground_ - survey_.floor() + 30;
        for (const float narrowness : {0.9F, 0.7F}) {
            const Landform form{.shape = world::Shape::Cylinder,
                                .box = {up * (-height / 2), {radius, height / 2, radius * narrowness}},
                                .grain = 6};
            const LandMeshes land = land_meshes(form, nullptr);
            core::Mesh crag;
            append(land.turf, theme_.turf, theme_.rock, crag);
            append(land.rock, theme_.turf, theme_.rock, crag);
            core::Mesh outline;
            append_outline(form, {theme_.turf, theme_.rock}, outline);
            crags_.push_back({&kit_.keep(crag), &kit_.keep(outline)});
        }
    }

    void add_crags() {
        each_cell(40, 105, [&](Vec3 place) {
            const float size = random_.between(0.6F, 1.3F);
            const float room = room_at(place) - radius * size * 1.4F;
            if (room < moat || room > 95 || random_.chance(0.15F)) {
                return;
            }
            // They rise with distance, like the seats of a theatre, and so hide nothing of the level.
            const Vec3 top = place + up * (ground_ - 9 + random_.between(0.05F, 0.36F) * room);
            const float yaw = random_.between(0, 2 * core::pi);
            add_crag(crags_[random_.below(2)], top, yaw, size);
            add_crag(crags_[0], top + core::heading(yaw) * (radius * size) - up * random_.between(2, 6), yaw,
                     size * 0.6F);
            for (int i = 0; i < 4; ++i) {
                const Vec3 out = core::heading(yaw + static_cast<float>(i) * 1.7F) * random_.between(0.15F, 0.55F);
                const std::string_view prop = theme_.landmarks[random_.below(i == 0 ? 4 : 3)];
                add_prop(prop, top + out * (radius * size), Vec3(random_.between(0.9F, 1.5F)), 170);
            }
        });
    }

    void add_mountains() {
        each_cell(85, 270, [&](Vec3 place) {
            const float room = room_at(place);
            if (room > 135 && room < 260) {
                const float rise = ground_ - survey_.floor() + random_.between(12, 48);
                const float width = random_.between(2.2F, 3.4F);
                if (theme_.mountain.empty()) {
                    add_crag(crags_[random_.below(2)], place + up * (survey_.floor() + rise), rise, width);
                } else {
                    const float height = kit_.model(theme_.mountain).bounds().size().y;
                    add_prop(theme_.mountain, place + up * survey_.floor(), {width, rise / height, width}, 900);
                }
            }
        });
    }

    /// It stands a little to one side of the way that Xylos first looks.
    void add_castle() {
        const core::Frame start = level_.entrance(0);
        Vec3 place = core::raised(core::flat(start.origin));
        while (room_at(place) < 125) {
            place += core::heading(start.yaw + 0.42F) * 10.0F;
        }
        add_prop("props/castle", place + up * (ground_ + 8), Vec3(1.3F));
        add_crag(crags_[0], place + up * (ground_ + 8), 0, 3.8F);
    }

    void add_clouds() {
        constexpr std::array<std::string_view, 3> clouds{"props/cloud_a", "props/cloud_b", "props/cloud_c"};
        const auto add = [&](Vec3 place, float size, float furthest) {
            add_prop(clouds[random_.below(3)], place, Vec3(size), furthest);
        };
        each_cell(34, 70, [&](Vec3 place) {
            if (room_at(place) > 5) {
                const float height = survey_.floor() + random_.between(4, 8);
                add(place + up * height, random_.between(1.1F, 2), 170);
            }
        });
        each_cell(105, 330, [&](Vec3 place) {
            const float height = std::max(ground_, survey_.extent().high.y - 15) + random_.between(38, 85);
            add(place + up * height, random_.between(2.6F, 5), 640);
        });
    }

private:
    /// Visits a random place in each cell of a grid that reaches beyond the level. A vast level gets larger cells.
    template <class Visit>
    void each_cell(float cell, float beyond, Visit visit) {
        const core::Bounds area = survey_.extent().grown(beyond);
        const Vec2 size = core::flat(area.size());
        const glm::ivec2 cells(glm::clamp(size / cell, 1.0F, 32.0F));
        for (int z = 0; z < cells.y; ++z) {
            for (int x = 0; x < cells.x; ++x) {
                const float across = random_.between(0.2F, 0.8F);
                const Vec2 within(across, random_.between(0.2F, 0.8F));
                visit(core::raised(core::flat(area.low) + (Vec2(x, z) + within) / Vec2(cells) * size));
            }
        }
    }

    /// To the nearest thing of the level's, on the map.
    float room_at(Vec3 place) const {
        float room = core::infinity;
        for (const collision::Box& box : taken_) {
            const Vec3 local = box.to_local(core::raised(core::flat(place), box.centre.y));
            room = std::min(room, glm::length(glm::max(glm::abs(local) - box.half, 0.0F)));
        }
        return room;
    }

    struct Crag {
        const render::Geometry* whole;
        const render::Geometry* outline;
    };

    void add_crag(const Crag& crag, Vec3 top, float yaw, float size) {
        items_.push_back(render::bounded({.geometry = crag.outline,
                                          .transform = core::compose(top, core::rotation_y(yaw), {size, 1.3F, size}),
                                          .material = render::Material::Rock,
                                          .casts_shadow = false,
                                          .takes_shadow = false,
                                          .nearest = 100 * size + 50,
                                          .furthest = 200 * size + 60}));
        render::Item near = items_.back();
        near.geometry = crag.whole;
        near.furthest = std::exchange(near.nearest, 0);
        items_.push_back(near);
    }

    void add_prop(std::string_view model, Vec3 foot, Vec3 scale, float furthest = core::infinity) {
        items_.push_back(render::bounded(
            {.geometry = &kit_.model(model),
             .transform = core::compose(foot, core::rotation_y(random_.between(0, 2 * core::pi)), scale),
             .casts_shadow = false,
             .takes_shadow = false,
             .furthest = furthest}));
    }

    const world::Level& level_;
    const Survey& survey_;
    const Theme& theme_;
    Kit& kit_;
    std::vector<render::Item>& items_;
    float ground_;
    std::vector<collision::Box> taken_;
    std::vector<Crag> crags_;
    core::Random random_{7};
};

} // namespace

void add_horizon(const world::Level& level, const Survey& survey, Kit& kit, std::vector<render::Item>& items) {
    Horizon horizon(level, survey, kit, items);
    horizon.add_crags();
    horizon.add_mountains();
    horizon.add_clouds();
    if (theme_of(level.theme).castle && std::ranges::count(level.nodes, "castle_keep", &world::Node::id) == 0) {
        horizon.add_castle();
    }
}

} // namespace xylos::view
