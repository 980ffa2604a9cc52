#include "xylos/story/loaded_level.hpp"

#include "xylos/story/advice.hpp"

namespace xylos::story {
namespace {

void require_sound(const core::Diagnostics& diagnostics) {
    if (diagnostics.failed()) {
        throw core::Error("{}", diagnostics.text());
    }
}

world::Level sound_level(const Path& file, const convert::Options& options, core::Diagnostics& diagnostics) {
    world::Level level = convert::convert(file, options, diagnostics);
    require_sound(diagnostics);
    return level;
}

} // namespace

LoadedLevel::LoadedLevel(const Path& file, const convert::Options& options, world::Rules rules)
    : level_(sound_level(file, options, diagnostics_)), world_(level_, rules), scripts_(world_, diagnostics_) {
    advise(world_, diagnostics_);
    require_sound(diagnostics_);
}

} // namespace xylos::story
