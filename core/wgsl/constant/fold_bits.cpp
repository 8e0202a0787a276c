#include "core/base/half.h"
#include "core/wgsl/constant/fold.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shaderscope::wgsl {
namespace {

constexpr Problem kNotFinite = "those bits are an infinity or not a number, which no constant can be";

constexpr std::uint32_t lowBits(std::uint32_t count) {
    return count >= 32 ? ~0U : (1U << count) - 1;
}

std::int64_t readField(std::uint32_t word, std::uint32_t offset, std::uint32_t count, bool isSigned) {
    if (count == 0) return 0;
    const std::int64_t field = (word >> offset) & lowBits(count);
    return isSigned && (field >> (count - 1)) != 0 ? field - (std::int64_t{1} << count) : field;
}

/// Evaluates the builtins that count, move, pack or reinterpret bits.
class BitsFolder {
public:
    BitsFolder(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result)
        : m_pool(pool), m_builtin(builtin), m_arguments(arguments), m_result(result), m_math(scalarOf(result)) {}

    Folded fold() {
        return foldComponents(m_pool, m_math, componentsOf(m_result), [&](std::uint32_t i) {
            if (m_builtin == Builtin::Bitcast) return bitcast(i);
            if (m_builtin >= kFirstUnpackBuiltin) return unpack(i);
            return m_math.wrap(m_builtin >= kFirstPackBuiltin ? pack() : componentWise(i));
        });
    }

private:
    [[nodiscard]] std::uint32_t word(std::size_t position, std::uint32_t i) const {
        return static_cast<std::uint32_t>(componentOf(m_pool, m_arguments[position], i).integer());
    }

    [[nodiscard]] std::uint64_t componentWise(std::uint32_t i) const {
        const std::uint32_t x = word(0, i);
        const bool isSigned = m_math.scalar() == Scalar::I32;
        std::int64_t result = 0;
        switch (m_builtin) {
        case Builtin::CountLeadingZeros: return std::countl_zero(x);
        case Builtin::CountOneBits: return std::popcount(x);
        case Builtin::CountTrailingZeros: return std::countr_zero(x);
        case Builtin::FirstLeadingBit: return 31 - std::countl_zero(isSigned && (x >> 31U) != 0 ? ~x : x);
        case Builtin::FirstTrailingBit: return x == 0 ? -1 : std::countr_zero(x);
        case Builtin::ReverseBits:
            for (std::uint32_t bit = 0; bit < 32; ++bit) result |= readField(x, bit, 1, false) << (31 - bit);
            return result;
        // The checker has made sure that offset and count stay within the word.
        case Builtin::ExtractBits: return readField(x, word(1, 0), word(2, 0), isSigned);
        case Builtin::InsertBits: {
            const std::uint64_t mask = std::uint64_t{lowBits(word(3, 0))} << word(2, 0);
            return (x & ~mask) | ((std::uint64_t{word(1, i)} << word(2, 0)) & mask);
        }
        default:
            for (std::uint32_t bit = 0; bit < 32; bit += 8)
                result += readField(x, bit, 8, isSigned) * readField(word(1, 0), bit, 8, isSigned);
            return result;
        }
    }

    std::int64_t packedField(Number value, std::uint32_t width) {
        const auto normalized = [&](double lowest, double scale) {
            return static_cast<std::int64_t>(std::floor(0.5 + (scale * std::clamp(value.real(), lowest, 1.0))));
        };
        switch (m_builtin) {
        case Builtin::Pack4x8snorm:
        case Builtin::Pack2x16snorm: return normalized(-1, lowBits(width - 1));
        case Builtin::Pack4x8unorm:
        case Builtin::Pack2x16unorm: return normalized(0, lowBits(width));
        case Builtin::Pack4xI8Clamp: return std::clamp<std::int64_t>(value.integer(), -128, 127);
        case Builtin::Pack4xU8Clamp: return std::min<std::int64_t>(value.integer(), 255);
        case Builtin::Pack2x16float:
            m_math.require(std::abs(value.real()) <= half::kLargest,
                           "a component is too large for f16, which ends at 65504");
            return half::toBits(value.real());
        default: return value.integer();
        }
    }

    std::uint32_t pack() {
        const std::uint32_t count = componentsOf(m_arguments[0].type);
        const std::uint32_t width = 32 / count;
        std::uint32_t packed = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
            packed |=
                (static_cast<std::uint32_t>(packedField(m_pool.at(m_arguments[0].value, i), width)) & lowBits(width))
                << (i * width);
        }
        return packed;
    }

    Number finite(double value) {
        m_math.require(std::isfinite(value), kNotFinite);
        return Number::ofFloat(value);
    }

    Number unpack(std::uint32_t i) {
        const std::uint32_t width = 32 / componentsOf(m_result);
        const auto field = [&](bool isSigned) { return readField(word(0, 0), i * width, width, isSigned); };
        switch (m_builtin) {
        case Builtin::Unpack4x8snorm:
        case Builtin::Unpack2x16snorm:
            return Number::ofFloat(std::max(m_math.divide(static_cast<double>(field(true)), lowBits(width - 1)), -1.0));
        case Builtin::Unpack4x8unorm:
        case Builtin::Unpack2x16unorm:
            return Number::ofFloat(m_math.divide(static_cast<double>(field(false)), lowBits(width)));
        case Builtin::Unpack2x16float: return finite(half::fromBits(static_cast<std::uint32_t>(field(false))));
        default: return Number::ofInteger(field(m_builtin == Builtin::Unpack4xI8));
        }
    }

    [[nodiscard]] std::uint32_t bitsOfComponent(std::uint32_t i) const {
        const Number value = m_pool.at(m_arguments[0].value, i);
        switch (scalarOf(m_arguments[0].type)) {
        case Scalar::F16: return half::toBits(value.real());
        case Scalar::F32: return std::bit_cast<std::uint32_t>(static_cast<float>(value.real()));
        default: return static_cast<std::uint32_t>(value.integer());
        }
    }

    Number bitcast(std::uint32_t i) {
        if (scalarOf(m_arguments[0].type) == Scalar::AbstractInt) {
            const std::int64_t value = m_pool.at(m_arguments[0].value, i).integer();
            m_math.require(std::in_range<std::int32_t>(value) || std::in_range<std::uint32_t>(value),
                           "the argument does not fit in 32 bits");
        }
        const bool fromHalves = scalarOf(m_arguments[0].type) == Scalar::F16;
        if (m_math.scalar() == Scalar::F16) {
            return finite(
                half::fromBits(fromHalves ? bitsOfComponent(i) : (bitsOfComponent(i / 2) >> (i % 2 * 16)) & 0xFFFFU));
        }
        const std::uint32_t bits =
            fromHalves ? bitsOfComponent(2 * i) | (bitsOfComponent((2 * i) + 1) << 16U) : bitsOfComponent(i);
        return m_math.scalar() == Scalar::F32 ? finite(std::bit_cast<float>(bits)) : m_math.wrap(bits);
    }

    ConstantPool& m_pool;
    Builtin m_builtin;
    std::span<const Constant> m_arguments;
    TypeId m_result;
    ScalarMath m_math;
};

}  // namespace

Folded foldBitsBuiltin(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result) {
    return BitsFolder(pool, builtin, arguments, result).fold();
}

}  // namespace shaderscope::wgsl
