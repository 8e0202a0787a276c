#include "core/base/half.h"
#include "core/wgsl/constant/fold.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace shaderscope::wgsl {
namespace {

/// Evaluates a builtin by the specification's formula, rounding and checking each step in the operands' type.
class FloatFolder {
public:
    FloatFolder(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments)
        : m_pool(pool),
          m_builtin(builtin),
          m_arguments(arguments),
          m_math(scalarOf(arguments[0].type)),
          m_size(rowsOf(arguments[0].type)) {}

    Folded fold(TypeId result) {
        if (m_builtin == Builtin::Frexp || m_builtin == Builtin::Modf) return split();
        return foldComponents(m_pool, m_math, componentsOf(result), [&](std::uint32_t i) {
            return Number::ofFloat(m_builtin >= kFirstGeometricBuiltin ? geometric(i) : m_math.fit(componentWise(i)));
        });
    }

private:
    using Vector = std::array<double, 4>;

    [[nodiscard]] double argument(std::size_t position, std::uint32_t i) const {
        return componentOf(m_pool, m_arguments[position], i).real();
    }
    [[nodiscard]] Vector vector(std::size_t position) const {
        Vector components{};
        for (std::uint32_t i = 0; i < m_size; ++i) components.at(i) = argument(position, i);
        return components;
    }

    double within(bool domain, Problem problem, double value) {
        m_math.require(domain, problem);
        return domain ? value : 0;
    }

    double componentWise(std::uint32_t i) {
        constexpr Problem kUnitRange = "the argument must be between -1 and 1";
        constexpr Problem kPositive = "the argument must be greater than 0";
        const double x = argument(0, i);
        switch (m_builtin) {
        case Builtin::Acos: return within(std::abs(x) <= 1, kUnitRange, std::acos(x));
        case Builtin::Acosh: return within(x >= 1, "the argument must be at least 1", std::acosh(x));
        case Builtin::Asin: return within(std::abs(x) <= 1, kUnitRange, std::asin(x));
        case Builtin::Asinh: return std::asinh(x);
        case Builtin::Atan: return std::atan(x);
        case Builtin::Atan2: return std::atan2(x, argument(1, i));
        case Builtin::Atanh:
            return within(std::abs(x) < 1, "the argument must be strictly between -1 and 1", std::atanh(x));
        case Builtin::Ceil: return std::ceil(x);
        case Builtin::Cos: return std::cos(x);
        case Builtin::Cosh: return std::cosh(x);
        case Builtin::Degrees: return x * m_math.divide(180, m_math.fit(std::numbers::pi));
        case Builtin::Exp: return std::exp(x);
        case Builtin::Exp2: return std::exp2(x);
        case Builtin::Floor: return std::floor(x);
        case Builtin::Fma: return m_math.multiply(x, argument(1, i)) + argument(2, i);
        case Builtin::Fract: return x - std::floor(x);
        case Builtin::InverseSqrt: return 1 / m_math.fit(within(x > 0, kPositive, std::sqrt(x)));
        case Builtin::Ldexp: {
            const std::int64_t exponent = componentOf(m_pool, m_arguments[1], i).integer();
            return std::ldexp(x, static_cast<int>(std::clamp<std::int64_t>(exponent, -4096, 4096)));
        }
        case Builtin::Log: return within(x > 0, kPositive, std::log(x));
        case Builtin::Log2: return within(x > 0, kPositive, std::log2(x));
        case Builtin::Mix: {
            const double t = argument(2, i);
            return m_math.multiply(x, m_math.subtract(1, t)) + m_math.multiply(argument(1, i), t);
        }
        case Builtin::Pow: {
            const double y = argument(1, i);
            m_math.require(x >= 0, "the base cannot be negative");
            return within(x != 0 || y > 0, "a base of 0 needs an exponent greater than 0", std::pow(x, y));
        }
        case Builtin::QuantizeToF16:
            return within(std::abs(x) <= half::kLargest, "the argument is too large for f16, which ends at 65504",
                          half::round(x));
        case Builtin::Radians: return x * m_math.divide(m_math.fit(std::numbers::pi), 180);
        case Builtin::Round: return std::nearbyint(x);
        case Builtin::Saturate: return std::clamp(x, 0.0, 1.0);
        case Builtin::Sin: return std::sin(x);
        case Builtin::Sinh: return std::sinh(x);
        case Builtin::Smoothstep: {
            const double t = std::clamp(
                m_math.divide(m_math.subtract(argument(2, i), x), m_math.subtract(argument(1, i), x)), 0.0, 1.0);
            return m_math.multiply(t, t) * m_math.subtract(3, m_math.multiply(2, t));
        }
        case Builtin::Sqrt: return within(x >= 0, "the argument cannot be negative", std::sqrt(x));
        case Builtin::Step: return x <= argument(1, i) ? 1 : 0;
        case Builtin::Tan: return std::tan(x);
        case Builtin::Tanh: return std::tanh(x);
        default: return std::trunc(x);
        }
    }

    double dot(const Vector& a, const Vector& b) {
        double sum = 0;
        for (std::uint32_t i = 0; i < m_size; ++i) sum = m_math.add(sum, m_math.multiply(a.at(i), b.at(i)));
        return sum;
    }

    double length(const Vector& v) { return m_size == 1 ? std::abs(v[0]) : m_math.fit(std::sqrt(dot(v, v))); }

    // Of the rows from `row` on and the columns in the mask, by expansion along the first of those rows.
    double determinant(std::uint32_t row, std::uint32_t columnMask) {
        if (row == m_size) return 1;
        double sum = 0;
        double sign = 1;
        for (std::uint32_t column = 0; column < m_size; ++column) {
            if ((columnMask & (1U << column)) == 0) continue;
            const double minor = determinant(row + 1, columnMask & ~(1U << column));
            sum = m_math.add(sum, sign * m_math.multiply(argument(0, (column * m_size) + row), minor));
            sign = -sign;
        }
        return sum;
    }

    double refract(std::uint32_t i) {
        const double ratio = argument(2, 0);
        const double cosine = dot(vector(1), vector(0));
        const double sineSquared = m_math.subtract(1, m_math.multiply(cosine, cosine));
        const double k = m_math.subtract(1, m_math.multiply(m_math.multiply(ratio, ratio), sineSquared));
        if (k < 0) return 0;
        const double alongNormal = m_math.add(m_math.multiply(ratio, cosine), m_math.fit(std::sqrt(k)));
        return m_math.subtract(m_math.multiply(ratio, argument(0, i)), m_math.multiply(alongNormal, argument(1, i)));
    }

    double geometric(std::uint32_t i) {
        switch (m_builtin) {
        case Builtin::Cross: {
            const std::uint32_t j = (i + 1) % 3;
            const std::uint32_t k = (i + 2) % 3;
            return m_math.subtract(m_math.multiply(argument(0, j), argument(1, k)),
                                   m_math.multiply(argument(0, k), argument(1, j)));
        }
        case Builtin::Determinant: return determinant(0, 0xF);
        case Builtin::Distance: {
            Vector difference{};
            for (std::uint32_t k = 0; k < m_size; ++k)
                difference.at(k) = m_math.subtract(argument(0, k), argument(1, k));
            return length(difference);
        }
        case Builtin::FaceForward: return dot(vector(1), vector(2)) < 0 ? argument(0, i) : -argument(0, i);
        case Builtin::Length: return length(vector(0));
        case Builtin::Normalize: {
            const double magnitude = length(vector(0));
            m_math.require(magnitude != 0, "a vector of length 0 has no direction");
            return m_math.divide(argument(0, i), magnitude);
        }
        case Builtin::Reflect:
            return m_math.subtract(argument(0, i),
                                   m_math.multiply(m_math.multiply(2, dot(vector(1), vector(0))), argument(1, i)));
        case Builtin::Refract: return refract(i);
        default: {
            const std::uint32_t columns = columnsOf(m_arguments[0].type);
            return argument(0, (i % columns * m_size) + (i / columns));
        }
        }
    }

    Folded split() {
        const auto part = [&](bool isFraction) {
            return foldComponents(m_pool, m_math, m_size,
                                  [&](std::uint32_t i) {
                                      const double x = argument(0, i);
                                      if (m_builtin == Builtin::Modf)
                                          return Number::ofFloat(isFraction ? x - std::trunc(x) : std::trunc(x));
                                      int exponent = 0;
                                      const double fraction = std::frexp(x, &exponent);
                                      return isFraction ? Number::ofFloat(fraction) : Number::ofInteger(exponent);
                                  })
                .value;
        };
        const ValueId fraction = part(true);
        const ValueId rest = part(false);
        const ValueId both = m_pool.pushPart(fraction);
        m_pool.pushPart(rest);
        return {both, {}};
    }

    ConstantPool& m_pool;
    Builtin m_builtin;
    std::span<const Constant> m_arguments;
    ScalarMath m_math;
    std::uint32_t m_size;
};

}  // namespace

Folded foldFloatBuiltin(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result) {
    return FloatFolder(pool, builtin, arguments).fold(result);
}

}  // namespace shaderscope::wgsl
