#include "xylos/core/math.hpp"

#include <algorithm>
#include <cmath>

namespace xylos::core {
namespace {

constexpr double half_turn = std::numbers::pi;

double wrapped(double angle) {
    return angle - 2 * half_turn * std::floor(angle / (2 * half_turn) + 0.5);
}

/// The arc tangent of a ratio from 0 to 1.
double atan_unit(double ratio) {
    // Halving the angle twice brings it to where the series converges in a few terms.
    for (int i = 0; i < 2; ++i) {
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    }
    double sum = 0;
    for (int n = 17; n >= 1; n -= 2) {
        sum = 1.0 / n - ratio * ratio * sum;
    }
    return 4 * ratio * sum;
}

} // namespace

double sin(double angle) {
    double x = wrapped(angle);
    if (std::abs(x) > half_turn / 2) {
        x = std::copysign(half_turn, x) - x;
    }
    double sum = 1;
    for (int n = 16; n >= 2; n -= 2) {
        sum = 1 - x * x * (1.0 / (n * (n + 1))) * sum;
    }
    return x * sum;
}

double cos(double angle) {
    return sin(angle + half_turn / 2);
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    if (across == 0 && along == 0) {
        return 0;
    }
    const double acute = along > across ? half_turn / 2 - atan_unit(across / along) : atan_unit(along / across);
    const double angle = x < 0 ? half_turn - acute : acute;
    return y < 0 ? -angle : angle;
}

float wrap_angle(float angle) {
    return static_cast<float>(wrapped(angle));
}

Mat4 along(Vec3 from, Vec3 to, float width) {
    const Vec3 y = unit_or(to - from, up);
    const Vec3 x = unit_or(glm::cross(y, Vec3(0, 0, 1)), Vec3(1, 0, 0));
    return compose(from, Mat3(x, y, glm::cross(x, y)), {width, glm::max(glm::distance(from, to), 1e-4F), width});
}

float approach_angle(float from, float to, float step) {
    const float turn = wrap_angle(to - from);
    return std::abs(turn) <= step ? to : wrap_angle(from + std::copysign(step, turn));
}

Mat3 rotation_x(float angle) {
    const float s = sin(angle);
    const float c = cos(angle);
    return {1, 0, 0, 0, c, s, 0, -s, c};
}

Mat3 rotation_y(float angle) {
    const float s = sin(angle);
    const float c = cos(angle);
    return {c, 0, -s, 0, 1, 0, s, 0, c};
}

Mat3 rotation_z(float angle) {
    const float s = sin(angle);
    const float c = cos(angle);
    return {c, s, 0, -s, c, 0, 0, 0, 1};
}

Mat4 compose(Vec3 position, const Mat3& rotation, Vec3 scale) {
    return {Vec4(rotation[0] * scale.x, 0), Vec4(rotation[1] * scale.y, 0), Vec4(rotation[2] * scale.z, 0),
            Vec4(position, 1)};
}

Bounds Bounds::under(const Mat4& matrix) const {
    const Mat3 spread(glm::abs(Vec3(matrix[0])), glm::abs(Vec3(matrix[1])), glm::abs(Vec3(matrix[2])));
    return around(transformed(matrix, centre()), spread * (size() * 0.5F));
}

} // namespace xylos::core
