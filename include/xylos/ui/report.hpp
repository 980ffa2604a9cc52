#pragma once

#include "xylos/ui/canvas.hpp"

namespace xylos::ui {

/// A designer's errors or warnings, to be shown over everything.
struct Report {
    std::string heading;
    /// One finding to a line.
    std::string text;
    bool grave = true;

    void draw(Canvas& canvas) const;
};

} // namespace xylos::ui
