#pragma once

#include "core/wgsl/builtins/builtin.h"
#include "core/wgsl/constant/scalar_math.h"

#include <span>

// Constant evaluation. Operands are known and already have the types of the chosen overload.
namespace shaderscope::wgsl {

struct Folded {
    ValueId value = ValueId::Unknown;
    Problem problem;
};

Folded foldUnary(ConstantPool& pool, TokenKind op, Constant operand);
Folded foldBinary(ConstantPool& pool, TokenKind op, Constant left, Constant right, TypeId result);
Folded foldBuiltin(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result);

/// Builds a numeric value from `component(i)`, and drops it if `math` met a problem on the way.
template <class Component>
Folded foldComponents(ConstantPool& pool, const ScalarMath& math, std::uint32_t count, Component component) {
    const ValueId value = pool.next();
    for (std::uint32_t i = 0; i < count; ++i) pool.push(component(i));
    return math.problem().empty() ? Folded{value, {}} : Folded{ValueId::Unknown, math.problem()};
}

/// Component `i` of an operand, where a scalar stands for a vector of itself.
inline Number componentOf(const ConstantPool& pool, Constant operand, std::uint32_t i) {
    return pool.at(operand.value, isScalar(operand.type) ? 0 : i);
}

// What foldBuiltin hands the builtins on floats and on bits to.
Folded foldFloatBuiltin(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result);
Folded foldBitsBuiltin(ConstantPool& pool, Builtin builtin, std::span<const Constant> arguments, TypeId result);

}  // namespace shaderscope::wgsl
