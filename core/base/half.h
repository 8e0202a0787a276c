#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

// IEEE-754 binary16, without std::float16_t, which not every compiler has and which rounds to nearest.
namespace shaderscope::half {

inline constexpr double kLargest = 65504;

/// The power of two that the last bit of `value`'s significand stands for.
inline int lastPlace(double value) {
    return value == 0 ? -24 : std::max(std::ilogb(value), -14) - 10;
}

/// WGSL allows rounding either way; toward zero is what Chrome does.
inline double round(double value) {
    const int place = lastPlace(value);
    return std::ldexp(std::trunc(std::ldexp(value, -place)), place);
}

/// `value` is within the finite range.
inline std::uint32_t toBits(double value) {
    const int place = lastPlace(value);
    // A normal number's leading bit carries into the exponent field, which is why that is one less here.
    const auto significand = static_cast<std::uint32_t>(std::ldexp(std::abs(value), -place));
    return (std::signbit(value) ? 0x8000U : 0U) + (static_cast<std::uint32_t>(place + 24) << 10U) + significand;
}

inline double fromBits(std::uint32_t bits) {
    const auto exponent = static_cast<int>((bits >> 10U) & 0x1FU);
    if (exponent == 0x1F) return std::numeric_limits<double>::infinity();
    const double magnitude = std::ldexp((bits & 0x3FFU) + (exponent == 0 ? 0 : 0x400), std::max(exponent, 1) - 25);
    return (bits & 0x8000U) != 0 ? -magnitude : magnitude;
}

}  // namespace shaderscope::half
