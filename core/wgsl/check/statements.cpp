#include "core/wgsl/check/statements.h"

#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/evaluate.h"
#include "core/wgsl/check/expressions/memory_use.h"
#include "core/wgsl/check/simple_statements.h"
#include "core/wgsl/check/switch_selectors.h"

#include <utility>

namespace shaderscope::wgsl {
namespace {

class FlowChecker {
public:
    explicit FlowChecker(Context& cx) : m_cx(cx), m_tree(cx.tree), m_function(cx.tree.globals[cx.global]) {}

    void checkFunctionBody() {
        const Decl& decl = m_tree.decls[m_function.decl];
        const bool fallsOff = check(m_function.body).has(Behavior::Next);
        if (!fallsOff || m_function.result == DeclId::None || decl.lostStatements) return;
        if (m_cx.module.decls[m_function.result].type == TypeId::Error) return;
        m_cx.error(decl.lastToken, "'{}' can get to its end without returning a value", m_tree.nameOf(m_function.decl))
            .notes.push_back({m_tree.span(m_function.result), "it promises one here"});
    }

private:
    /// Where `break`, `continue` and `return` would go from the current statement.
    struct Targets {
        bool canBreak = false;
        bool canContinue = false;
        bool inContinuing = false;
        TokenId* firstContinue = nullptr;  ///< Of the innermost loop.
    };

    Behaviors check(StmtId id) {
        const Stmt& stmt = m_tree.stmts[id];
        Behaviors behaviors{Behavior::Next};
        switch (stmt.kind) {
        case StmtKind::Block: behaviors = checkSequence(m_tree.children(id)); break;
        case StmtKind::If:
        case StmtKind::Switch:
        case StmtKind::Loop:
        case StmtKind::For: behaviors = checkBranching(id); break;
        case StmtKind::Break:
        case StmtKind::Continue: behaviors = checkJump(stmt); break;
        case StmtKind::BreakIf:
            checkCondition(stmt.first);
            behaviors.add(Behavior::Break);
            break;
        case StmtKind::Return: behaviors = checkReturn(stmt); break;
        default: checkSimpleStatement(m_cx, stmt); return behaviors;
        }
        return m_cx.module.stmts[id].behaviors = behaviors;
    }

    Behaviors checkSequence(Siblings statements) {
        Behaviors behaviors{Behavior::Next};
        for (const StmtId id : statements) {
            m_cx.reporter.throwIfCancelled();
            const Behaviors own = check(id);
            if (!behaviors.has(Behavior::Next)) continue;
            behaviors.remove(Behavior::Next);
            behaviors.add(own);
        }
        return behaviors;
    }

    Behaviors checkChildren(StmtId id) { return m_cx.module.stmts[id].behaviors = checkSequence(m_tree.children(id)); }

    Behaviors checkBranching(StmtId id) {
        const StmtKind kind = m_tree.stmts[id].kind;
        const Targets outerTargets = m_targets;
        const bool wasConditional = std::exchange(m_cx.isConditional, true);
        Behaviors behaviors;
        if (kind == StmtKind::If) {
            behaviors = checkIf(id);
        } else {
            m_targets.canBreak = true;
            behaviors = kind == StmtKind::Switch ? checkSwitch(id) : checkLoop(id);
            if (behaviors.has(Behavior::Break)) behaviors.add(Behavior::Next);
            behaviors.remove(Behavior::Break);
        }
        m_targets = outerTargets;
        m_cx.isConditional = wasConditional || behaviors.has(Behavior::Return);
        if (!behaviors.empty()) return behaviors;
        if (!m_tree.decls[m_function.decl].lostStatements)
            m_cx.error(id, "this loop never ends: no 'break' or 'return' leaves it");
        // As if it returned, so that no missing return is reported too.
        return {Behavior::Return};
    }

    Behaviors checkIf(StmtId id) {
        Behaviors behaviors;
        bool hasElse = false;
        for (const StmtId branch : m_tree.children(id)) {
            hasElse = m_tree.stmts[branch].first == ExprId::None;
            if (!hasElse) checkCondition(m_tree.stmts[branch].first);
            behaviors.add(checkChildren(branch));
        }
        if (!hasElse) behaviors.add(Behavior::Next);
        return behaviors;
    }

    Behaviors checkSwitch(StmtId id) {
        checkSwitchSelectors(m_cx, id);
        Behaviors behaviors;
        for (const StmtId clause : m_tree.children(id)) behaviors.add(checkChildren(clause));
        return behaviors;
    }

    Behaviors checkLoop(StmtId id) {
        const LoopParts loop = m_tree.loopParts(id);
        if (loop.initializer != StmtId::None) check(loop.initializer);
        const std::uint32_t firstWrite = sizeOf(m_cx.module.localWrites);
        if (loop.condition != ExprId::None) checkCondition(loop.condition);

        TokenId firstContinue = TokenId::None;
        m_targets.canContinue = true;
        m_targets.firstContinue = &firstContinue;
        Behaviors behaviors = checkSequence(loop.body);
        if (loop.condition != ExprId::None) behaviors.add(Behavior::Break);

        if (loop.continuing != StmtId::None) {
            if (firstContinue != TokenId::None) markBypassed(loop.body, firstContinue);
            m_targets = {.inContinuing = true};
            const bool isBlock = m_tree.stmts[loop.continuing].kind == StmtKind::Continuing;
            const Behaviors continuing = isBlock ? checkChildren(loop.continuing) : check(loop.continuing);
            if (behaviors != Behaviors{Behavior::Return}) behaviors.add(continuing);
        }
        m_targets.firstContinue = nullptr;
        m_cx.module.stmts[id].writes = {firstWrite, sizeOf(m_cx.module.localWrites)};
        return behaviors & Behaviors{Behavior::Break, Behavior::Return};
    }

    void markBypassed(Siblings body, TokenId jump) {
        for (const StmtId id : body) {
            const Stmt& stmt = m_tree.stmts[id];
            if (stmt.kind == StmtKind::Declaration && stmt.token > jump)
                m_cx.module.decls[stmt.declaration()].bypassedBy = jump;
        }
    }

    Behaviors checkJump(const Stmt& stmt) {
        if (stmt.kind == StmtKind::Break && m_targets.canBreak) return {Behavior::Break};
        if (stmt.kind == StmtKind::Continue && m_targets.canContinue) {
            if (*m_targets.firstContinue == TokenId::None) *m_targets.firstContinue = stmt.token;
            return {Behavior::Continue};
        }
        const bool isBreak = stmt.kind == StmtKind::Break;
        if (!m_targets.inContinuing) {
            m_cx.error(stmt.token, "'{}' must be inside a loop{}", m_tree.tokens.text(stmt.token),
                       isBreak ? " or a switch" : "");
            return {Behavior::Return};
        }
        m_cx.error(stmt.token, "'{}' cannot leave a continuing block{}", m_tree.tokens.text(stmt.token),
                   isBreak ? "; end the block with 'break if condition;'" : "");
        return {isBreak ? Behavior::Break : Behavior::Next};
    }

    Behaviors checkReturn(const Stmt& stmt) {
        const TypeId expected = m_cx.module.decls[m_function.decl].type;
        const std::string_view name = m_tree.nameOf(m_function.decl);
        if (m_targets.inContinuing) m_cx.error(stmt.token, "'return' cannot leave a continuing block");
        if (stmt.first == ExprId::None) {
            if (expected != TypeId::Void && expected != TypeId::Error)
                m_cx.error(stmt.token, "'{}' must return a value of type {}", name, m_cx.spell(expected));
            return {Behavior::Return};
        }
        Operand value = evaluateValue(m_cx, stmt.first);
        if (tryConvert(m_cx, value, expected)) return {Behavior::Return};
        if (expected != TypeId::Void) {
            reportMismatch(m_cx, value, expected, fmt::format("what '{}' returns", name));
        } else {
            // Its calls are then not told that it returns nothing.
            m_cx.module.decls[m_function.decl].type = TypeId::Error;
            m_cx.error(stmt.first,
                       "'{}' has no return type, so it cannot return a value; add '-> {}' after its parameters", name,
                       m_cx.spell(m_cx.types.concretize(value.type)));
        }
        return {Behavior::Return};
    }

    void checkCondition(ExprId expr) {
        Operand condition = evaluateValue(m_cx, expr);
        if (!tryConvert(m_cx, condition, TypeId::Bool)) reportMismatch(m_cx, condition, TypeId::Bool, "a condition");
    }

    Context& m_cx;
    const SyntaxTree& m_tree;
    const Global& m_function;
    Targets m_targets;
};

}  // namespace

void checkBody(Context& cx) {
    cx.isInBody = true;
    FlowChecker(cx).checkFunctionBody();
    cx.isInBody = false;
    cx.isConditional = false;
    groupPassedHandles(cx);
}

}  // namespace shaderscope::wgsl
