#include "core/wgsl/check/expressions/calls.h"

#include "core/wgsl/check/expressions/aliasing.h"
#include "core/wgsl/check/expressions/buffer_views.h"
#include "core/wgsl/check/expressions/builtin_calls.h"
#include "core/wgsl/check/expressions/constructors.h"
#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/memory_use.h"
#include "core/wgsl/check/expressions/names.h"

namespace shaderscope::wgsl {
namespace {

// Returns whether any parameter is a pointer or a handle.
bool passArguments(Context& cx, DeclId function, std::span<Operand> arguments) {
    bool passesMemory = false;
    DeclId parameter = function;
    for (Operand& argument : arguments) {
        parameter = offsetId(parameter, 1);
        const TypeId expected = cx.module.decls[parameter].type;
        if (!tryConvert(cx, argument, expected) && !convertsBufferPointer(cx.types, argument.type, expected)) {
            cx.pointTo(reportMismatch(cx, argument, expected,
                                      fmt::format("the argument '{}' of '{}'", cx.tree.nameOf(parameter),
                                                  cx.tree.nameOf(function))),
                       parameter);
            argument = {};
        }
        if (expected == TypeId::Error) argument = {};
        passesMemory |= cx.types[expected].traits.has(Trait::Opaque);
    }
    return passesMemory;
}

Operand checkFunctionCall(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments) {
    const Decl& decl = cx.tree.decls[callee.root];
    const GlobalId function = cx.module.globalNamed[decl.name];
    const GlobalFacts& facts = cx.module.globals[function];
    const std::string_view name = cx.tree.nameOf(callee.root);
    if (!cx.isInBody) {
        cx.error(callee.expr,
                 "'{}' runs on the GPU, so it cannot be called outside a function's body; only built-in functions can",
                 name);
        return {};
    }
    const Operand result = makeValue(cx.module.decls[callee.root].type, Phase::Runtime);
    if (facts.stage) {
        cx.pointTo(
            cx.error(callee.expr,
                     "'{}' is an entry point and cannot be called; move the shared code into a function of its own",
                     name),
            callee.root);
        return result;
    }
    if (arguments.size() != decl.childCount) {
        cx.pointTo(
            cx.error(call, "'{}' takes {}, but gets {}", name, counted(decl.childCount, "argument"), arguments.size()),
            callee.root);
        return result;
    }

    cx.module.exprs[call].callee = Callee::Function;
    cx.module.calls.push_back({function, call});
    if (facts.needsUniformity) noteUniformityNeed(cx, facts.mayBreakUniformity && !arguments.empty());
    if (passArguments(cx, callee.root, arguments)) {
        checkAliasing(cx, function, arguments);
        noteUsesThroughCall(cx, arguments);
        passViewDemands(cx, callee.root, arguments);
    }
    return result;
}

}  // namespace

Operand checkCall(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments) {
    const bool isWord = callee.category == Category::Word;
    // What else an unknown callee's arguments are cannot be judged: they may be meant as types or as pointers.
    if (callee.isError()) return {};
    const bool loaded = loadAll(cx, arguments);
    if (callee.category == Category::Function) return checkFunctionCall(cx, call, callee, arguments);
    if (isWord && callee.word.meaning == Meaning::Builtin) return checkBuiltinCall(cx, call, callee, arguments);
    if (callee.category == Category::Type || (isWord && callee.word.meaning < Meaning::Builtin)) {
        if (loaded) return checkConstructor(cx, call, callee, arguments);
        return isWord || !cx.types[callee.type].isConstructible() ? Operand() : makeValue(callee.type, Phase::Const);
    }
    Diagnostic& error = cx.error(callee.expr, "'{}' is {} and cannot be called", cx.tree.quote(callee.expr),
                                 describeOperand(cx, callee));
    if (const DeclId decl = cx.module.resolve(cx.tree.exprs[callee.expr]); decl != DeclId::None) {
        cx.pointTo(error, decl);
        if (cx.tree.tokens.names[cx.tree.decls[decl].name].predeclared.meaning != Meaning::None)
            error.notes.back().message += ", and hides the built-in of that name";
    }
    return {};
}

void noteUniformityNeed(Context& cx, bool concernsArguments) {
    GlobalFacts& facts = cx.facts();
    facts.needsUniformity = true;
    facts.mayBreakUniformity |= concernsArguments || cx.isConditional || !cx.shortCircuits.empty();
}

}  // namespace shaderscope::wgsl
