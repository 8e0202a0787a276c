#pragma once

#include <cstdint>

namespace shaderscope {

/// Sums and products stop here instead of wrapping around. It is exact as a JSON number.
inline constexpr std::uint64_t kHuge = std::uint64_t{1} << 53U;

constexpr std::uint64_t cappedSum(std::uint64_t a, std::uint64_t b) {
    return a >= kHuge || b >= kHuge - a ? kHuge : a + b;
}
constexpr std::uint64_t cappedProduct(std::uint64_t a, std::uint64_t b) {
    return b != 0 && a > kHuge / b ? kHuge : a * b;
}
constexpr std::uint64_t roundedUp(std::uint64_t size, std::uint64_t unit) {
    return (size + unit - 1) / unit * unit;
}

}  // namespace shaderscope
