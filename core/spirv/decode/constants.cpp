#include "core/spirv/decode/constants.h"

#include "core/base/half.h"

#include <bit>
#include <cmath>
#include <limits>

namespace shaderscope::spirv {
namespace {

std::uint64_t lowBits(std::uint64_t value, std::uint32_t bits) {
    return bits >= 64 ? value : value & ((std::uint64_t{1} << bits) - 1);
}

std::int64_t signExtended(std::uint64_t value, std::uint32_t bits) {
    const std::uint32_t unused = 64 - std::clamp(bits, 1U, 64U);
    return static_cast<std::int64_t>(value << unused) >> unused;
}

std::optional<std::uint64_t> signedDivision(Op op, std::int64_t a, std::int64_t b) {
    if (b == 0 || (b == -1 && a == std::numeric_limits<std::int64_t>::min())) return std::nullopt;
    if (op == Op::OpSDiv) return a / b;
    const std::int64_t remainder = a % b;
    const bool takesDivisorsSign = op == Op::OpSMod && remainder != 0 && (remainder < 0) != (b < 0);
    return takesDivisorsSign ? remainder + b : remainder;
}

/// One component of an OpSpecConstantOp. Absent where the result is undefined, or is a float: no size rests on one.
std::optional<std::uint64_t> foldLane(Op op, std::uint64_t a, std::uint64_t b, std::uint32_t bits) {
    const std::int64_t signedA = signExtended(a, bits);
    const std::int64_t signedB = signExtended(b, bits);
    switch (op) {
    case Op::OpSConvert: return signedA;
    case Op::OpUConvert: return a;
    case Op::OpSNegate: return 0 - a;
    case Op::OpNot:
    case Op::OpLogicalNot: return ~a;
    case Op::OpIAdd: return a + b;
    case Op::OpISub: return a - b;
    case Op::OpIMul: return a * b;
    case Op::OpUDiv: return b == 0 ? std::nullopt : std::optional(a / b);
    case Op::OpUMod: return b == 0 ? std::nullopt : std::optional(a % b);
    case Op::OpSDiv:
    case Op::OpSRem:
    case Op::OpSMod: return signedDivision(op, signedA, signedB);
    case Op::OpShiftLeftLogical: return b >= bits ? std::nullopt : std::optional(a << b);
    case Op::OpShiftRightLogical: return b >= bits ? std::nullopt : std::optional(a >> b);
    case Op::OpShiftRightArithmetic: return b >= bits ? std::nullopt : std::optional<std::uint64_t>(signedA >> b);
    case Op::OpBitwiseOr:
    case Op::OpLogicalOr: return a | b;
    case Op::OpBitwiseAnd:
    case Op::OpLogicalAnd: return a & b;
    case Op::OpBitwiseXor: return a ^ b;
    case Op::OpIEqual:
    case Op::OpLogicalEqual: return a == b;
    case Op::OpINotEqual:
    case Op::OpLogicalNotEqual: return a != b;
    case Op::OpULessThan: return a < b;
    case Op::OpUGreaterThan: return a > b;
    case Op::OpULessThanEqual: return a <= b;
    case Op::OpUGreaterThanEqual: return a >= b;
    case Op::OpSLessThan: return signedA < signedB;
    case Op::OpSGreaterThan: return signedA > signedB;
    case Op::OpSLessThanEqual: return signedA <= signedB;
    case Op::OpSGreaterThanEqual: return signedA >= signedB;
    default: return std::nullopt;
    }
}

}  // namespace

Constants::Constants(const Module& module, Workspace& workspace)
    : m_module(module),
      m_indices(workspace, module.specConstants().empty() ? 0 : workspace.denseIds()),
      m_values(workspace, 1) {
    m_values.add({});
}

bool Constants::specialize(Instruction constant, double value) {
    const Instruction type = m_module.definition(constant[1]);
    Value given = zeroOf(constant[1]);
    if (type.opcode() == Op::OpTypeFloat) {
        const double narrowLimit = given.bits == 16 ? half::kLargest : double{std::numeric_limits<float>::max()};
        if (!std::isfinite(value) || (given.bits < 64 && std::abs(value) > narrowLimit)) return false;
        // Nothing is computed from a float, so it is kept as it was given.
        given = {.lanes = {std::bit_cast<std::uint64_t>(value)}, .count = 1, .bits = 64};
    } else {
        const bool isSigned = type[3] != 0;
        const double limit = std::ldexp(1.0, static_cast<int>(given.bits) - (isSigned ? 1 : 0));
        if (value != std::trunc(value) || value >= limit || value < (isSigned ? -limit : 0)) return false;
        const auto magnitude = static_cast<std::uint64_t>(std::abs(value));
        given.lanes[0] = lowBits(value < 0 ? 0 - magnitude : magnitude, given.bits);
    }
    m_indices.at(constant[2]) = m_values.add(given);
    return true;
}

void Constants::evaluate() {
    for (const Instruction constant : m_module.specConstants()) {
        if (constant.opcode() == Op::OpSpecConstantOp) m_indices.at(constant[2]) = m_values.add(operation(constant));
        if (constant.opcode() == Op::OpSpecConstantComposite) {
            m_indices.at(constant[2]) = m_values.add(composite(constant));
        }
    }
}

Constants::Value Constants::valueOf(Id id) const {
    if (m_indices[id] != 0) return m_values[m_indices[id]];
    const Instruction constant = m_module.definition(id);
    Value value = zeroOf(constant[1]);
    switch (constant.opcode()) {
    case Op::OpConstantNull:
    case Op::OpConstantFalse:
    case Op::OpSpecConstantFalse: return value;
    case Op::OpConstantTrue:
    case Op::OpSpecConstantTrue: value.lanes[0] = 1; return value;
    case Op::OpConstant:
    case Op::OpSpecConstant:
        value.lanes[0] = lowBits(constant[3] | (std::uint64_t{constant[4]} << 32U), value.bits);
        return value;
    case Op::OpConstantComposite: return composite(constant);
    default: return {};
    }
}

std::optional<double> Constants::number(Id id) const {
    const Value value = valueOf(id);
    if (value.count != 1) return std::nullopt;
    const Instruction type = m_module.definition(m_module.definition(id)[1]);
    const std::uint64_t bits = value.lanes[0];
    if (type.opcode() != Op::OpTypeFloat) {
        return type[3] != 0 ? static_cast<double>(signExtended(bits, value.bits)) : static_cast<double>(bits);
    }
    double real = std::numeric_limits<double>::quiet_NaN();
    if (value.bits == 64) real = std::bit_cast<double>(bits);
    if (value.bits == 32) real = std::bit_cast<float>(static_cast<Word>(bits));
    // A fourth word names another encoding.
    if (value.bits == 16 && type.size() == 3) real = half::fromBits(static_cast<Word>(bits));
    return std::isfinite(real) ? std::optional(real) : std::nullopt;
}

std::optional<std::uint32_t> Constants::length(Id id) const {
    const std::optional<double> value = number(id);
    if (!value || *value < 0 || *value > std::numeric_limits<std::uint32_t>::max()) return std::nullopt;
    return static_cast<std::uint32_t>(*value);
}

Constants::Value Constants::zeroOf(Id type) const {
    Instruction scalar = m_module.definition(type);
    Value zero{.count = 1};
    if (scalar.opcode() == Op::OpTypeVector) {
        zero.count = scalar[3];
        scalar = m_module.definition(scalar[2]);
    }
    if (scalar.opcode() == Op::OpTypeBool) zero.bits = 1;
    if (scalar.opcode() == Op::OpTypeInt || scalar.opcode() == Op::OpTypeFloat) zero.bits = scalar[2];
    return zero.bits == 0 || zero.bits > 64 || zero.count > zero.lanes.size() ? Value{} : zero;
}

Constants::Value Constants::composite(Instruction constant) const {
    Value vector = zeroOf(constant[1]);
    for (std::uint32_t lane = 0; lane < vector.count; ++lane) {
        const Id part = constant[3 + lane];
        if (m_module.definition(part).opcode() == Op::OpConstantComposite) return {};  // It could be this one.
        const Value component = valueOf(part);
        if (component.count != 1) return {};
        vector.lanes[lane] = component.lanes[0];
    }
    return vector;
}

Constants::Value Constants::extract(Instruction constant) const {
    Id part = constant[4];
    for (const Word index : constant.from(5)) {
        if (const Value vector = valueOf(part); index < vector.count) {
            return {.lanes = {vector.lanes[index]}, .count = 1, .bits = vector.bits};
        }
        const Instruction whole = m_module.definition(part);
        if (whole.opcode() == Op::OpConstantNull) return zeroOf(constant[1]);
        const bool listsParts =
            whole.opcode() == Op::OpConstantComposite || whole.opcode() == Op::OpSpecConstantComposite;
        if (!listsParts || index >= whole.from(3).size()) return {};
        part = whole[3 + index];
    }
    return valueOf(part);
}

Constants::Value Constants::operation(Instruction constant) const {
    const auto op = constant.as<Op>(3);
    if (op == Op::OpCompositeExtract) return extract(constant);

    Value result = zeroOf(constant[1]);
    const Value a = valueOf(constant[4]);
    const Value b = constant.size() > 5 ? valueOf(constant[5]) : a;
    if (a.count == 0 || b.count == 0) return {};
    for (std::uint32_t lane = 0; lane < result.count; ++lane) {
        std::optional<std::uint64_t> bits;
        if (op == Op::OpSelect) {
            const Value chosen = a.lanes[a.count == 1 ? 0 : lane] != 0 ? b : valueOf(constant[6]);
            if (lane < chosen.count) bits = chosen.lanes[lane];
        } else if (op == Op::OpCompositeInsert) {
            bits = lane == constant[6] ? a.lanes[0] : b.lanes[lane];
        } else if (op == Op::OpVectorShuffle) {
            const Word pick = constant[6 + lane];
            if (pick < a.count + b.count) bits = pick < a.count ? a.lanes[pick] : b.lanes[pick - a.count];
        } else {
            bits = foldLane(op, a.lanes[lane], b.lanes[lane], a.bits);
        }
        if (!bits) return {};
        result.lanes[lane] = lowBits(*bits, result.bits);
    }
    return result;
}

}  // namespace shaderscope::spirv
