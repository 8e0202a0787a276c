#include "core/wgsl/check/expressions/conversion.h"

#include "core/wgsl/check/address_spaces.h"
#include "core/wgsl/check/expressions/memory_use.h"
#include "core/wgsl/check/expressions/names.h"
#include "core/wgsl/constant/parts.h"
#include "core/wgsl/constant/scalar_math.h"
#include "core/wgsl/constant/value_spelling.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

ValueId convertComponents(Context& cx, const Operand& whole, Constant from, TypeId to) {
    const ValueId result = cx.constants.next();
    for (std::uint32_t i = 0; i < componentsOf(to); ++i) {
        const Number component = cx.constants.at(from.value, i);
        std::optional<Number> converted = convertNumber(component, scalarOf(from.type), scalarOf(to));
        // Just past the largest f32, as 3.40282347e+38 is, the specification lets a compiler choose. wgpu rounds down.
        if (!converted && cx.tree.target == Target::Wgpu && scalarOf(to) == Scalar::F32) [[unlikely]] {
            ScalarMath math(Scalar::F32);
            const double rounded = math.fit(component.asDouble(scalarOf(from.type)));
            if (math.problem().empty()) converted = Number::ofFloat(rounded);
        }
        if (!converted) [[unlikely]] {
            cx.valueError(whole.phase, whole.expr, "{} does not fit in {}", spellNumber(component, scalarOf(from.type)),
                          cx.spell(numericType(scalarOf(to))));
            return ValueId::Unknown;
        }
        cx.constants.push(*converted);
    }
    return result;
}

ValueId convertValue(Context& cx, const Operand& whole, Constant from, TypeId to) {
    if (from.value == ValueId::Unknown || from.value == ValueId::Zero || from.type == to) return from.value;
    if (isNumeric(to)) return convertComponents(cx, whole, from, to);
    const std::uint64_t key = pairKey(from.value, to);
    if (const auto found = cx.convertedAggregates.find(key); found != cx.convertedAggregates.end())
        return found->second;

    List<ValueId> parts(cx.module.arena, partCountOf(cx.types, to));
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        parts[i] = convertValue(cx, whole, partOf(cx.types, cx.constants, from, i),
                                partOf(cx.types, cx.constants, {to}, i).type);
        if (parts[i] == ValueId::Unknown) return ValueId::Unknown;
    }
    const ValueId result = cx.constants.next();
    for (const ValueId part : parts) cx.constants.pushPart(part);
    return cx.convertedAggregates[key] = result;
}

void reportNotValue(Context& cx, const Operand& operand) {
    const std::string text = cx.tree.quote(operand.expr);
    if (operand.category == Category::Value) {
        cx.error(operand.expr, "'{}' returns nothing, so it cannot be used as a value", text);
        return;
    }
    const bool isCallable = operand.category != Category::Word || operand.word.meaning <= Meaning::Builtin;
    cx.error(operand.expr, "'{}' is {}, not a value{}", text, describeOperand(cx, operand),
             isCallable ? fmt::format("; to get one, write '{}(...)'", text) : "");
}

}  // namespace

void loadSlowly(Context& cx, Operand& operand) {
    if (!operand.isMemory()) [[unlikely]] {
        reportNotValue(cx, operand);
        operand = {.expr = operand.expr};
        return;
    }
    cx.module.exprs[operand.expr].isLoaded = true;
    operand.category = Category::Value;
    if (operand.space == Space::Storage && cx.types[operand.type].isConstructible())
        checkArrayLength(cx, operand.expr, operand.type);
    if (operand.space != Space::Handle) noteMemoryUse(cx, operand, UseKind::Read);
}

bool loadAll(Context& cx, std::span<Operand> operands) {
    bool loaded = true;
    for (Operand& operand : operands) loaded = load(cx, operand) && loaded;
    return loaded;
}

void changeType(Context& cx, Operand& operand, TypeId to) {
    operand.value = convertValue(cx, operand, operand.constant(), to);
    operand.type = to;
}

void suggestConversion(Context& cx, Diagnostic& diagnostic, const Operand& operand, TypeId expected) {
    const Type& wanted = cx.types[expected];
    const Span span = cx.tree.span(operand.expr);
    const std::string text = cx.tree.quote(span);
    const auto offer = [&](std::string_view why, std::string_view before, std::string_view after) {
        diagnostic.notes.push_back({.message = fmt::format("{}; write {}{}{}", why, before, text, after)});
        diagnostic.fix = Fix{span, fmt::format("{}{}{}", before, cx.tree.tokens.text(span), after)};
    };
    if (wanted.kind == TypeKind::Pointer && wanted.element == operand.type && cx.module.exprs[operand.expr].isLoaded) {
        offer("a pointer is the address of a variable", "&", "");
    } else if (cx.types[operand.type].kind == TypeKind::Pointer && cx.types[operand.type].element == expected) {
        offer("a pointer must be followed to get its value", "*", "");
    } else if (isNumeric(expected) && isNumeric(operand.type) && !wanted.isAbstract()) {
        const std::string constructor = cx.spell(expected) + "(";
        if (shapeOf(expected) == shapeOf(operand.type)) {
            offer("WGSL never converts between types by itself", constructor, ")");
        } else if (isVector(expected) && cx.types.converts(operand.type, numericType(scalarOf(expected)))) {
            offer("a scalar does not become a vector by itself", constructor, ")");
        }
    }
}

Diagnostic& reportMismatch(Context& cx, const Operand& operand, TypeId expected, std::string_view place) {
    Diagnostic& error = cx.error(operand.expr, "{} must be {}, but '{}' is {}", place, cx.spell(expected),
                                 cx.tree.quote(operand.expr), cx.spell(operand.type));
    if (expected == TypeId::Bool && isVector(operand.type) && scalarOf(operand.type) == Scalar::Bool) {
        error.notes.push_back(
            {.message = "comparing vectors gives a bool for each component; wrap it in all(...) or any(...)"});
    }
    if (cx.spell(expected) == cx.spell(operand.type))
        error.notes.push_back({.message = "these are two structs of one name, from different modules"});
    suggestConversion(cx, error, operand, expected);
    return error;
}

TypeId commonType(TypeTable& types, TypeId a, TypeId b) {
    if (types.converts(a, b)) return b;
    return types.converts(b, a) ? a : TypeId::Error;
}

Operand foldedOperand(Context& cx, ExprId at, TypeId type, Phase phase, const Folded& folded) {
    if (!folded.problem.empty()) [[unlikely]]
        cx.valueError(phase, at, "'{}' has no value: {}", cx.tree.quote(at), folded.problem);
    return makeValue(type, phase, folded.value);
}

Phase phaseOf(std::span<const Operand> operands) {
    Phase latest = Phase::Const;
    for (const Operand& operand : operands) latest = std::max(latest, operand.phase);
    return latest;
}

bool allKnown(std::span<const Operand> operands) {
    return std::ranges::all_of(operands, &Operand::isKnown);
}

}  // namespace shaderscope::wgsl
