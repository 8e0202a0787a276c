#include "core/wgsl/check/simple_statements.h"

#include "core/wgsl/builtins/builtin_table.h"
#include "core/wgsl/check/address_spaces.h"
#include "core/wgsl/check/declarations/values.h"
#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/evaluate.h"
#include "core/wgsl/check/expressions/memory_use.h"
#include "core/wgsl/check/expressions/operators.h"

#include <bit>
#include <utility>

namespace shaderscope::wgsl {
namespace {

void checkLocal(Context& cx, DeclId id) {
    const Decl& decl = cx.tree.decls[id];
    const bool wasMuted = cx.reporter.setMuted(decl.isBroken || cx.reporter.isMuted());
    if (decl.kind == DeclKind::Var) checkVar(cx, id);
    if (decl.kind == DeclKind::Let) checkLet(cx, id);
    if (decl.kind == DeclKind::Const && decl.initializer != ExprId::None) checkConst(cx, id);
    cx.reporter.setMuted(wasMuted);
    cx.module.decls[id].isUsable = !decl.isBroken;
}

void checkScrap(Context& cx, ExprId expr) {
    const bool wasMuted = cx.reporter.setMuted(true);
    evaluate(cx, expr);
    cx.reporter.setMuted(wasMuted);
}

[[gnu::cold]] void reportNotVariable(Context& cx, const Operand& target) {
    const std::string text = cx.tree.quote(target.expr);
    if (cx.types[target.type].kind == TypeKind::Pointer && target.category == Category::Value) {
        cx.error(target.expr, "'{0}' is a pointer; to change what it points to, write '*{0}'", text);
        return;
    }
    const Expr& base = cx.tree.exprs[cx.tree.exprs[target.expr].first];
    const DeclId id = base.kind == ExprKind::Name ? cx.module.resolve(base) : DeclId::None;
    const DeclKind kind = id != DeclId::None ? cx.tree.decls[id].kind : DeclKind::Var;
    if (kind == DeclKind::Var || target.category != Category::Value || kind == DeclKind::Function) {
        cx.error(target.expr, "'{}' is not a variable, so it cannot be changed", text);
        return;
    }
    Diagnostic& error =
        cx.error(target.expr, "'{}' is {}, so it cannot be changed; {}", cx.tree.nameOf(id), describe(kind),
                 kind == DeclKind::Let ? "declare it with 'var'" : "copy it into a 'var' first");
    cx.pointTo(error, id);
    if (kind == DeclKind::Let) error.fix = Fix{cx.tree.span(offsetId(cx.tree.decls[id].token, -1)), "var"};
}

bool repeatsComponent(const Operand& target) {
    std::uint32_t seen = 0;
    for (std::uint32_t i = 0; i < rowsOf(target.type); ++i) seen |= 1U << target.swizzled(i);
    return std::cmp_less(std::popcount(seen), rowsOf(target.type));
}

bool checkTarget(Context& cx, const Operand& target) {
    if (target.isError()) return false;
    if (!target.isMemory()) {
        reportNotVariable(cx, target);
    } else if (target.access == Access::Read) {
        Diagnostic& error =
            cx.error(target.expr, "'{}' cannot be changed: {}", cx.tree.quote(target.expr),
                     target.space == Space::Storage ? "its buffer is read-only; declare it with <storage, read_write>"
                                                    : fmt::format("{} memory is read-only", spellingOf(target.space)));
        if (target.root != DeclId::None) cx.pointTo(error, target.root);
    } else if (target.category == Category::Swizzle && repeatsComponent(target)) {
        cx.error(target.expr, "a swizzle that is assigned to cannot name a component twice");
    } else if (checkConstructible(cx, target.expr, target.type, "what is assigned to")) {
        noteMemoryUse(cx, target, UseKind::Write);
        return true;
    }
    return false;
}

void checkAssignment(Context& cx, const Stmt& stmt) {
    Operand target = evaluate(cx, stmt.first);
    Operand value = evaluateValue(cx, stmt.second);
    // wgpu takes a plain assignment to an atomic as a store.
    if (cx.tree.target == Target::Wgpu && stmt.op == TokenKind::Equal && cx.types[target.type].kind == TypeKind::Atomic)
        target.type = cx.types[target.type].element;
    if (!checkTarget(cx, target) || value.isError()) return;
    const TypeId stored = target.type;
    if (stmt.op == TokenKind::Equal) {
        if (!tryConvert(cx, value, stored))
            reportMismatch(cx, value, stored, fmt::format("a value for '{}'", cx.tree.quote(stmt.first)));
        return;
    }
    applyOperator(cx, operatorOfAssignment(stmt.op), stmt.token, stmt.second, target, value);
    const TypeId result = target.type;
    if (result == stored || result == TypeId::Error) return;
    cx.error(stmt.token, "'{}' gives {} here, which '{}' cannot hold: it is {}", spellingOf(stmt.op), cx.spell(result),
             cx.tree.quote(stmt.first), cx.spell(stored));
}

void checkIncrement(Context& cx, const Stmt& stmt) {
    Operand target = evaluate(cx, stmt.first);
    if (!checkTarget(cx, target)) return;
    if (!isIntegerScalar(target.type) || target.category == Category::Swizzle) {
        cx.error(stmt.token, "'{}' needs an i32 or u32 variable, but '{}' is {}; write '{}= 1'", spellingOf(stmt.op),
                 cx.tree.quote(stmt.first), isIntegerScalar(target.type) ? "part of a swizzle" : cx.spell(target.type),
                 spellingOf(stmt.op).front());
    }
    load(cx, target);
}

void checkPhony(Context& cx, ExprId expr) {
    const Operand value = evaluateValue(cx, expr);
    const TypeKind kind = cx.types[value.type].kind;
    if (kind != TypeKind::Pointer && !cx.types.holdsHandles(value.type))
        checkConstructible(cx, expr, value.type, "what '_' is given");
}

void checkCallStatement(Context& cx, ExprId call) {
    if (evaluate(cx, call).isError()) return;
    const ExprFacts& facts = cx.module.exprs[call];
    const ExprId callee = cx.tree.calleeOf(call);
    const DeclId decl = cx.module.resolve(cx.tree.exprs[callee]);
    bool mustUse = facts.callee != Callee::Builtin || infoOf(facts.builtin).traits.has(BuiltinTrait::MustUse);
    if (decl != DeclId::None && cx.tree.decls[decl].kind == DeclKind::Function) {
        mustUse = cx.tree.decls[decl].attributeKinds.has(AttributeKind::MustUse) && facts.type != TypeId::Void;
    }
    if (mustUse)
        cx.error(call, "the result of '{0}' is thrown away; use it, or write '_ = {0}(...);'", cx.tree.quote(callee));
}

}  // namespace

void checkSimpleStatement(Context& cx, const Stmt& stmt) {
    switch (stmt.kind) {
    case StmtKind::Declaration: checkLocal(cx, stmt.declaration()); break;
    case StmtKind::Assign: checkAssignment(cx, stmt); break;
    case StmtKind::Increment: checkIncrement(cx, stmt); break;
    case StmtKind::Phony: checkPhony(cx, stmt.second); break;
    case StmtKind::Call: checkCallStatement(cx, stmt.first); break;
    case StmtKind::ConstAssert: checkConstAssert(cx, stmt.first); break;
    case StmtKind::Scrap: checkScrap(cx, stmt.first); break;
    case StmtKind::Discard: cx.module.stageLimits.push_back({stmt.token, {Stage::Fragment}}); break;
    default: break;
    }
}

}  // namespace shaderscope::wgsl
