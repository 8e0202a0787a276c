#include "core/wgsl/check/expressions/operators.h"

#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/constant/fold.h"

#include <algorithm>
#include <tuple>

namespace shaderscope::wgsl {
namespace {

constexpr ScalarSet kIntegersAndBool = kIntegers | ScalarSet{Scalar::Bool};

constexpr ScalarSet scalarsOfOperator(TokenKind op) {
    if (op == TokenKind::EqualEqual || op == TokenKind::NotEqual) return kAllScalars;
    if (op == TokenKind::And || op == TokenKind::Or) return kIntegersAndBool;
    return op == TokenKind::Xor || isShift(op) ? kIntegers : kNumbers;
}

// The result's shape, as a type whose scalar means nothing; Error where the shapes do not go together.
TypeId combineShapes(TokenKind op, TypeId left, TypeId right) {
    const bool sameShape = shapeOf(left) == shapeOf(right);
    if (!isMatrix(left) && !isMatrix(right)) [[likely]] {
        if (sameShape) return left;
        const bool spreadsScalar = op <= TokenKind::Minus && (isScalar(left) || isScalar(right));
        if (!spreadsScalar) return TypeId::Error;
        return isScalar(left) ? right : left;
    }
    if (op == TokenKind::Plus || op == TokenKind::Minus) return sameShape ? left : TypeId::Error;
    if (op != TokenKind::Star) return TypeId::Error;
    if (isScalar(left) || isScalar(right)) return isScalar(left) ? right : left;
    if (isVector(left))
        return rowsOf(left) == rowsOf(right) ? vectorType(Scalar::F32, columnsOf(right)) : TypeId::Error;
    return columnsOf(left) == rowsOf(right) ? numericType(Scalar::F32, matrixShape(columnsOf(right), rowsOf(left)))
                                            : TypeId::Error;
}

[[gnu::cold]] void reportNoOperator(Context& cx, TokenKind op, TokenId token, const Operand& left,
                                    const Operand& right) {
    Diagnostic& error = cx.error(token, "'{}' cannot be applied to {} and {}", cx.tree.tokens.text(token),
                                 cx.spell(left.type), cx.spell(right.type));
    if (!isNumeric(left.type) || !isNumeric(right.type)) {
        if (cx.types[left.type].kind == TypeKind::Pointer)
            suggestConversion(cx, error, left, cx.types[left.type].element);
        if (cx.types[left.type].kind == TypeKind::Atomic)
            error.notes.push_back({.message = "an atomic is only reached through functions such as atomicAdd(&x, 1)"});
    } else if (combineShapes(op, left.type, right.type) == TypeId::Error) {
        const bool isProduct = op == TokenKind::Star && (isMatrix(left.type) || isMatrix(right.type));
        error.notes.push_back({.message = isProduct
                                              ? "the left side must have as many columns as the right side has rows"
                                              : "the two sides must have the same shape"});
    } else if (op == TokenKind::Xor && (isFloat(scalarOf(left.type)) || isFloat(scalarOf(right.type)))) {
        error.notes.push_back(
            {.message = "'^' is the exclusive or of integers; for a power, write pow(base, exponent)"});
    } else if (isShift(op)) {
        error.notes.push_back({.message = "a shift moves the bits of an integer by a u32"});
    } else if (scalarsOfOperator(op).has(scalarOf(left.type)) && scalarsOfOperator(op).has(scalarOf(right.type))) {
        // Converting the integer loses least.
        const bool convertsLeft = isFloat(scalarOf(right.type)) && !isFloat(scalarOf(left.type)) &&
                                  !isCompoundAssignment(cx.tree.tokens.kind(token));
        const Operand& converted = convertsLeft ? left : right;
        const TypeId other = cx.types.concretize(convertsLeft ? right.type : left.type);
        suggestConversion(cx, error, converted, withScalar(converted.type, scalarOf(other)));
    }
}

// A divisor or a shift amount can be wrong whatever the left side is.
bool checkRightSide(Context& cx, TokenKind op, const Operand& left, const Operand& right) {
    const bool divides = (op == TokenKind::Slash || op == TokenKind::Percent) && !isFloat(scalarOf(right.type));
    const std::int64_t bits = std::int64_t{bytesOf(scalarOf(left.type))} * 8;
    const bool shifts = isShift(op) && scalarOf(left.type) != Scalar::AbstractInt;
    for (std::uint32_t i = 0; (divides || shifts) && i < componentsOf(right.type); ++i) {
        const std::int64_t amount = cx.constants.at(right.value, i).integer();
        if (divides ? amount != 0 : amount < bits) continue;
        if (divides) {
            cx.valueError(right.phase, right.expr, "an integer cannot be divided by zero");
        } else {
            cx.valueError(right.phase, right.expr, "a {}-bit integer can be shifted by at most {}, not {}", bits,
                          bits - 1, amount);
        }
        return false;
    }
    return true;
}

Operand takeAddress(Context& cx, ExprId id, const Operand& operand) {
    if (operand.isError()) return {};
    std::string_view reason;
    if (operand.category == Category::Swizzle) {
        reason = "a swizzle has no address";
    } else if (operand.category != Category::Reference) {
        reason = "only a 'var' or a part of one has an address";
    } else if (operand.space == Space::Handle) {
        reason = "textures and samplers are passed as they are";
    } else if (operand.isComponent) {
        reason = "a vector's component has no address";
    } else {
        Operand pointer = operand;
        pointer.type = cx.types.pointer(operand.space, operand.type, operand.access);
        pointer.category = Category::Value;
        return pointer;
    }
    cx.error(id, "'&' cannot be applied to '{}': {}", cx.tree.quote(operand.expr), reason);
    return {};
}

}  // namespace

Operand dereference(const Context& cx, const Operand& pointer) {
    const Type& type = cx.types[pointer.type];
    return {.type = type.element,
            .expr = pointer.expr,
            .root = pointer.root,
            .category = Category::Reference,
            .phase = Phase::Runtime,
            .space = type.space,
            .access = type.access};
}

Operand checkUnary(Context& cx, ExprId id, Operand& operand) {
    const TokenKind op = cx.tree.exprs[id].op;
    if (op == TokenKind::And) return takeAddress(cx, id, operand);
    if (!load(cx, operand)) return {};
    if (op == TokenKind::Star && cx.types[operand.type].kind == TypeKind::Pointer) return dereference(cx, operand);

    ScalarSet allowed;
    std::string_view needs = "a pointer";
    if (op == TokenKind::Minus)
        std::tie(allowed, needs) = std::pair(kSignedNumbers, "a signed number or a vector of them");
    if (op == TokenKind::Bang)
        std::tie(allowed, needs) = std::pair(ScalarSet{Scalar::Bool}, "a bool or a vector of them");
    if (op == TokenKind::Tilde) std::tie(allowed, needs) = std::pair(kIntegers, "an integer or a vector of them");
    if (!isNumeric(operand.type) || isMatrix(operand.type) || !allowed.has(scalarOf(operand.type))) {
        const TokenId token = cx.tree.exprs[id].token;
        Diagnostic& error = cx.error(id, "'{}' needs {}, but '{}' is {}", spellingOf(op), needs,
                                     cx.tree.quote(operand.expr), cx.spell(operand.type));
        if (op == TokenKind::Star && cx.tree.tokens.kind(offsetId(token, -1)) == TokenKind::Star)
            error.message = "WGSL has no '**'; write pow(base, exponent)";
        return {};
    }
    return makeValue(operand.type, operand.phase,
                     operand.isKnown() ? foldUnary(cx.constants, op, operand.constant()).value : ValueId::Unknown);
}

void applyOperator(Context& cx, TokenKind op, TokenId token, ExprId at, Operand& left, Operand& right) {
    load(cx, left);
    load(cx, right);
    const Phase phase = std::max(left.phase, right.phase);
    TypeId result = TypeId::Error;
    ScalarSet scalars;
    if (isNumeric(left.type) && isNumeric(right.type)) [[likely]] {
        result = combineShapes(op, left.type, right.type);
        scalars = scalarsOfOperator(op) & conversionsOf(scalarOf(left.type));
        if (!isShift(op)) {
            scalars = scalars & conversionsOf(scalarOf(right.type));
        } else if (!conversionsOf(scalarOf(right.type)).has(Scalar::U32)) {
            scalars = {};
        }
        if (phase != Phase::Const) scalars = scalars & kConcreteScalars;
    }
    if (result == TypeId::Error || scalars.empty()) [[unlikely]] {
        if (!left.isError() && !right.isError()) reportNoOperator(cx, op, token, left, right);
        left = {};
        return;
    }

    const Scalar scalar = scalars.first();
    convert(cx, left, withScalar(left.type, scalar));
    convert(cx, right, withScalar(right.type, isShift(op) ? Scalar::U32 : scalar));
    result = withScalar(result, isComparison(op) ? Scalar::Bool : scalar);
    if (right.isKnown() && checkRightSide(cx, op, left, right) && left.isKnown()) {
        left = foldedOperand(cx, at, result, phase,
                             foldBinary(cx.constants, op, left.constant(), right.constant(), result));
    } else {
        left = makeValue(result, phase);
    }
}

void beginShortCircuit(Context& cx, ExprId id, Operand& left) {
    const Expr& expr = cx.tree.exprs[id];
    const bool isKnown = load(cx, left) && left.type == TypeId::Bool && left.isKnown();
    const bool decides = isKnown && (cx.constants.at(left.value).integer() != 0) == (expr.op == TokenKind::OrOr);
    cx.shortCircuits.push_back({decides ? left.phase : Phase::Runtime, expr.templateDepth});
}

Operand endShortCircuit(Context& cx, ExprId id, Operand& left, Operand& right) {
    const bool isSkipped = cx.shortCircuits.takeLast().skippedFrom != Phase::Runtime;
    load(cx, right);
    for (const Operand* side : {&left, &right}) {
        if (side->type == TypeId::Bool || side->isError()) continue;
        reportMismatch(cx, *side, TypeId::Bool, fmt::format("each side of '{}'", spellingOf(cx.tree.exprs[id].op)));
        return {};
    }
    if (left.isError() || right.isError()) return {};
    const Phase phase = std::max(left.phase, right.phase);
    if (phase == Phase::Runtime || !left.isKnown()) return makeValue(TypeId::Bool, phase);
    return makeValue(TypeId::Bool, phase, isSkipped ? left.value : right.value);
}

}  // namespace shaderscope::wgsl
