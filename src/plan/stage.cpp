#include "xylos/plan/stage.hpp"

#include "xylos/core/error.hpp"

namespace xylos::plan {

void BareStage::screenshot(const Path& file) {
    throw core::Error("there is no picture here to save as {}", core::to_text(file));
}

} // namespace xylos::plan
