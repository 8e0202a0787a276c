#include "core/wgsl/check/expressions/constructors.h"

#include "core/wgsl/check/address_spaces.h"
#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/names.h"
#include "core/wgsl/check/expressions/type_generators.h"
#include "core/wgsl/constant/parts.h"
#include "core/wgsl/support/limits.h"

namespace shaderscope::wgsl {
namespace {

bool fitsAsPart(TypeId whole, TypeId part, TypeId firstPart) {
    if (!isNumeric(part) || isMatrix(part)) return false;
    if (!isMatrix(whole)) return !isScalar(whole) || isScalar(part);
    return shapeOf(part) == shapeOf(firstPart) && (isScalar(part) || rowsOf(part) == rowsOf(whole));
}

std::string_view partsOf(TypeId whole) {
    if (isScalar(whole)) return "one scalar";
    return isVector(whole) ? "scalars and vectors" : "either scalars or whole columns";
}

// Checks the arguments' shapes, which `type`'s scalar has no say in.
bool checkComponentCount(Context& cx, ExprId call, const Operand& callee, TypeId type,
                         std::span<const Operand> arguments) {
    std::uint32_t count = 0;
    for (const Operand& argument : arguments) {
        if (!fitsAsPart(type, argument.type, arguments[0].type)) {
            Diagnostic& error =
                cx.error(argument.expr, "{} is built from {}, but '{}' is {}", cx.tree.quote(callee.expr),
                         partsOf(type), cx.tree.quote(argument.expr), cx.spell(argument.type));
            if (isMatrix(type) && isMatrix(argument.type))
                error.notes.push_back({.message = "a matrix does not change size; pass its columns, as in "
                                                  "mat3x3f(m[0].xyz, m[1].xyz, m[2].xyz)"});
            return false;
        }
        count += componentsOf(argument.type);
    }
    if (count == componentsOf(type) || (count == 1 && isVector(type))) return true;
    Diagnostic& error = cx.error(call, "{} needs {}, but gets {}", cx.tree.quote(callee.expr),
                                 counted(componentsOf(type), "component"), count);
    if (count == 1 && isMatrix(type))
        error.notes.push_back(
            {.message = "one scalar does not fill the diagonal; write every component, as in mat2x2f(1, 0, 0, 1)"});
    return false;
}

Operand joinComponents(Context& cx, const Operand& callee, TypeId type, std::span<Operand> arguments) {
    for (Operand& argument : arguments) {
        const TypeId part = withScalar(argument.type, scalarOf(type));
        if (!tryConvert(cx, argument, part))
            reportMismatch(cx, argument, part, fmt::format("this part of {}", cx.tree.quote(callee.expr)));
        if (argument.type != part) return makeValue(type, phaseOf(arguments));
    }
    Operand result = makeValue(type, phaseOf(arguments));
    if (!allKnown(arguments)) return result;
    result.value = cx.constants.next();
    // A lone scalar goes round until it has filled the vector.
    while (indexOf(cx.constants.next()) - indexOf(result.value) < componentsOf(type)) {
        for (const Operand& argument : arguments) {
            for (std::uint32_t i = 0; i < componentsOf(argument.type); ++i)
                cx.constants.push(cx.constants.at(argument.value, i));
        }
    }
    return result;
}

Operand constructNumeric(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments) {
    const bool isInferred = callee.category == Category::Word;
    TypeId type = isInferred ? numericType(Scalar::AbstractInt, static_cast<Shape>(callee.word.value)) : callee.type;
    if (arguments.empty() && !(isInferred && isMatrix(type))) return makeValue(type, Phase::Const, ValueId::Zero);
    if (arguments.size() == 1 && isNumeric(arguments[0].type) && shapeOf(arguments[0].type) == shapeOf(type)) {
        if (!isInferred) convert(cx, arguments[0], type);
        return makeValue(arguments[0].type, arguments[0].phase, arguments[0].value);
    }
    if (!checkComponentCount(cx, call, callee, type, arguments)) return {};
    if (isInferred) {
        ScalarSet scalars = isMatrix(type) ? kFloats : kAllScalars;
        for (const Operand& argument : arguments) {
            const ScalarSet narrowed = scalars & conversionsOf(scalarOf(argument.type));
            if (narrowed.empty()) {
                reportMismatch(cx, argument, cx.types.concretize(withScalar(argument.type, scalars.first())),
                               fmt::format("this part of {}", cx.tree.quote(callee.expr)));
                return {};
            }
            scalars = narrowed;
        }
        type = withScalar(type, scalars.first());
    }
    return joinComponents(cx, callee, type, arguments);
}

TypeId inferArray(Context& cx, ExprId call, std::span<const Operand> arguments) {
    if (arguments.empty()) {
        cx.error(call, "'array()' has no elements to take its type from; write it as in 'array<f32, 4>()'");
        return TypeId::Error;
    }
    TypeId element = arguments[0].type;
    for (const Operand& argument : arguments) {
        const TypeId common = commonType(cx.types, element, argument.type);
        if (common == TypeId::Error) {
            reportMismatch(cx, argument, cx.types.concretize(element), "like the elements before it, this one");
            return TypeId::Error;
        }
        element = common;
    }
    return makeArray(cx, call, element, {sizeOf(arguments)});
}

Operand constructAggregate(Context& cx, ExprId call, TypeId type, std::span<Operand> arguments) {
    if (!checkConstructible(cx, call, type, "a constructed value") || !checkArrayLength(cx, call, type)) return {};
    const bool isArray = cx.types[type].kind == TypeKind::Array;
    const DeclId decl = isArray ? DeclId::None : cx.types.structOf(type).decl;
    if (decl != DeclId::None && cx.tree.decls[decl].isBroken) return {};
    if (arguments.empty()) return makeValue(type, Phase::Const, ValueId::Zero);

    Operand result = makeValue(type, phaseOf(arguments));
    const std::uint32_t count = partCountOf(cx.types, type);
    if (arguments.size() != count) {
        Diagnostic& error = cx.error(call, "{} has {}, but gets {}", cx.spell(type),
                                     counted(count, isArray ? "element" : "member"), arguments.size());
        if (decl != DeclId::None) cx.pointTo(error, decl);
        return result;
    }
    if (count > limits::kArrayConstructorArguments) {
        cx.error(call, "an array constructor takes at most {} elements", limits::kArrayConstructorArguments);
        return result;
    }
    bool isKnown = true;
    for (std::uint32_t i = 0; i < count; ++i) {
        const TypeId part = partOf(cx.types, cx.constants, {type}, i).type;
        if (!tryConvert(cx, arguments[i], part)) {
            reportMismatch(cx, arguments[i], part,
                           isArray ? "each element" : fmt::format("the member '{}'", cx.types.membersOf(type)[i].text));
            if (isArray) return result;
        }
        isKnown = isKnown && arguments[i].type == part && arguments[i].isKnown();
    }
    if (!isKnown) return result;
    result.value = cx.constants.next();
    for (const Operand& argument : arguments) cx.constants.pushPart(argument.value);
    return result;
}

}  // namespace

Operand checkConstructor(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments) {
    if (isNumeric(callee.type) || callee.word.meaning == Meaning::NumericGenerator)
        return constructNumeric(cx, call, callee, arguments);
    const TypeId type =
        callee.word.meaning == Meaning::ArrayGenerator ? inferArray(cx, call, arguments) : asType(cx, callee);
    return type == TypeId::Error ? Operand() : constructAggregate(cx, call, type, arguments);
}

}  // namespace shaderscope::wgsl
