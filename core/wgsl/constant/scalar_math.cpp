#include "core/wgsl/constant/scalar_math.h"

#include "core/base/half.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shaderscope::wgsl {
namespace {

constexpr std::int64_t kLowestAbstractInt = std::numeric_limits<std::int64_t>::min();
constexpr Problem kIntegerOverflow = "the result does not fit in a 64-bit integer";
constexpr Problem kDivisionByZero = "it divides by zero";

Number floatToInteger(double value, Scalar from, Scalar to) {
    if (to == Scalar::I64)
        return Number::ofInteger(static_cast<std::int64_t>(std::clamp(value, -0x1p63, 0x1.fffffffffffffp62)));
    if (to == Scalar::U64)
        return ScalarMath(to).wrap(static_cast<std::uint64_t>(std::clamp(value, 0.0, 0x1.fffffffffffffp63)));
    // The limits are the last values of the integer type that the float type can hold too.
    const bool isSigned = to == Scalar::I32;
    double highest = isSigned ? 2147483647.0 : 4294967295.0;
    if (from == Scalar::F32) highest = isSigned ? 2147483520.0 : 4294967040.0;
    return Number::ofInteger(static_cast<std::int64_t>(std::clamp(value, isSigned ? -2147483648.0 : 0.0, highest)));
}

}  // namespace

double ScalarMath::fit(double exact) {
    // Halfway from the largest f32 to the next power of two, from where rounding gives infinity.
    constexpr double kF32Overflow = 0x1.ffffffp127;
    const bool isDouble = m_scalar == Scalar::AbstractFloat || m_scalar == Scalar::F64;
    if (!isDouble && std::abs(exact) < kF32Overflow) {
        const double single = static_cast<float>(exact);
        if (m_scalar == Scalar::F32) return single;
        if (std::abs(single) <= half::kLargest) return half::round(single);
    }
    if (isDouble && std::isfinite(exact)) return exact;
    require(!std::isnan(exact), "the result is not a number");
    require(m_scalar != Scalar::F16, "the result is too large for f16, which ends at 65504");
    require(m_scalar != Scalar::F32, "the result is too large for f32, which ends near 3.4e38");
    require(false, "the result is too large for any floating-point type");
    return 0;
}

double ScalarMath::divide(double a, double b) {
    require(b != 0, kDivisionByZero);
    return b == 0 ? 0 : fit(a / b);
}

Number ScalarMath::wrap(std::uint64_t bits) const {
    if (m_scalar == Scalar::I32) return Number::ofInteger(static_cast<std::int32_t>(bits));
    return Number::ofInteger(m_scalar == Scalar::U32 ? static_cast<std::uint32_t>(bits)
                                                     : static_cast<std::int64_t>(bits));
}

Number ScalarMath::unary(TokenKind op, Number a) {
    const auto bits = static_cast<std::uint64_t>(a.integer());
    if (op == TokenKind::Bang) return Number::ofInteger(bits == 0 ? 1 : 0);
    if (op == TokenKind::Tilde) return wrap(~bits);
    return isFloat(m_scalar) ? Number::ofFloat(-a.real()) : wrap(0 - bits);
}

Number ScalarMath::binary(TokenKind op, Number a, Number b) {
    if (!isComparison(op)) {
        return isFloat(m_scalar) ? Number::ofFloat(floatBinary(op, a.real(), b.real()))
                                 : integerBinary(op, a.integer(), b.integer());
    }
    bool holds = false;
    if (less(a, b)) {
        holds = op == TokenKind::Less || op == TokenKind::LessEqual || op == TokenKind::NotEqual;
    } else if (less(b, a)) {
        holds = op == TokenKind::Greater || op == TokenKind::GreaterEqual || op == TokenKind::NotEqual;
    } else {
        holds = op == TokenKind::EqualEqual || op == TokenKind::LessEqual || op == TokenKind::GreaterEqual;
    }
    return Number::ofInteger(holds ? 1 : 0);
}

double ScalarMath::floatBinary(TokenKind op, double a, double b) {
    switch (op) {
    case TokenKind::Plus: return add(a, b);
    case TokenKind::Minus: return subtract(a, b);
    case TokenKind::Star: return multiply(a, b);
    case TokenKind::Slash: return divide(a, b);
    default: {
        // As in browsers, the quotient of two f16 values may exceed f16.
        ScalarMath steps(m_scalar == Scalar::F16 ? Scalar::F32 : m_scalar);
        const double remainder = steps.subtract(a, steps.multiply(b, std::trunc(steps.divide(a, b))));
        require(steps.problem().empty(), steps.problem());
        return fit(remainder);
    }
    }
}

Number ScalarMath::integerBinary(TokenKind op, std::int64_t a, std::int64_t b) {
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    const bool isAbstract = m_scalar == Scalar::AbstractInt;
    const auto isNegative = [](std::uint64_t bits) { return static_cast<std::int64_t>(bits) < 0; };
    switch (op) {
    case TokenKind::Plus:
        require(!isAbstract || !isNegative((x ^ (x + y)) & (y ^ (x + y))), kIntegerOverflow);
        return wrap(x + y);
    case TokenKind::Minus:
        require(!isAbstract || !isNegative((x ^ y) & (x ^ (x - y))), kIntegerOverflow);
        return wrap(x - y);
    case TokenKind::Star:
        if (isAbstract && a != 0) {
            require(a == -1 ? b != kLowestAbstractInt : static_cast<std::int64_t>(x * y) / a == b, kIntegerOverflow);
        }
        return wrap(x * y);
    case TokenKind::Slash:
    case TokenKind::Percent: {
        if (m_scalar == Scalar::U64 && b != 0) return wrap(op == TokenKind::Slash ? x / y : x % y);
        const bool overflows =
            b == -1 && a == (m_scalar == Scalar::I32 ? std::numeric_limits<std::int32_t>::min() : kLowestAbstractInt);
        require(b != 0, kDivisionByZero);
        require(!overflows, "the most negative integer cannot be divided by -1");
        if (b == 0 || overflows) return {};
        return Number::ofInteger(op == TokenKind::Slash ? a / b : a % b);
    }
    case TokenKind::ShiftLeft: return shiftLeft(a, b);
    case TokenKind::ShiftRight: return shiftRight(a, std::min<std::int64_t>(b, 63));
    case TokenKind::And: return wrap(x & y);
    case TokenKind::Xor: return wrap(x ^ y);
    default: return wrap(x | y);
    }
}

Number ScalarMath::shiftRight(std::int64_t value, std::int64_t amount) const {
    return m_scalar == Scalar::U64 ? wrap(static_cast<std::uint64_t>(value) >> amount)
                                   : Number::ofInteger(value >> amount);
}

Number ScalarMath::shiftLeft(std::int64_t value, std::int64_t amount) {
    if (value == 0) return {};
    const Number shifted = amount < 64 ? wrap(static_cast<std::uint64_t>(value) << amount) : Number();
    require(amount < 64 && shiftRight(shifted.integer(), amount).integer() == value,
            "the shift pushes set bits out, or changes the sign");
    return shifted;
}

std::optional<Number> convertNumber(Number value, Scalar from, Scalar to) {
    if (to == Scalar::Bool) return Number::ofInteger(value.asDouble(from) != 0 ? 1 : 0);
    if (isFloat(to)) {
        const double exact = value.asDouble(from);
        if (to == Scalar::AbstractFloat || to == Scalar::F64) return Number::ofFloat(exact);
        if (std::abs(exact) > (to == Scalar::F32 ? std::numeric_limits<float>::max() : half::kLargest))
            return std::nullopt;
        return Number::ofFloat(ScalarMath(to).fit(exact));
    }
    if (isFloat(from)) return floatToInteger(value.real(), from, to);
    const Number wrapped = ScalarMath(to).wrap(static_cast<std::uint64_t>(value.integer()));
    if (from == Scalar::AbstractInt &&
        (wrapped.integer() != value.integer() || (to == Scalar::U64 && value.integer() < 0)))
        return std::nullopt;
    return wrapped;
}

}  // namespace shaderscope::wgsl
