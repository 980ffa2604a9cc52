#include "xylos/convert/converter.hpp"

#include "level_builder.hpp"

namespace xylos::convert {

world::Level convert(const Path& file, const Options& options, core::Diagnostics& diagnostics) {
    try {
        LevelBuilder builder(file, options, diagnostics);
        builder.add_scene(file, {}, std::nullopt, {core::to_text(file)});
        return builder.finish();
    } catch (const OverLimit& limit) {
        diagnostics.error(limit.where, limit.message);
        return {};
    }
}

} // namespace xylos::convert
