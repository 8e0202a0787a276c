#include "core/wgsl/uniformity/control_flow.h"

#include <utility>

namespace shaderscope::wgsl {

ControlFlow::ControlFlow(const Module& module, Graph& graph, VariableState& variables, ValueFlow& values)
    : m_module(module),
      m_tree(module.tree),
      m_graph(graph),
      m_variables(variables),
      m_values(values),
      m_loopVariables(module.arena),
      m_lastLoopOf(module.arena, module.tree.decls.size(), StmtId::None) {
    m_loopVariables.reserve(2 * module.localWrites.size());
}

NodeId ControlFlow::addBody(StmtId body) {
    m_control = NodeId::Start;
    m_result = NodeId::Start;
    m_returns = m_variables.openMerge();
    if (addSequence(m_tree.children(body))) m_variables.flowInto(m_returns);
    m_variables.resumeAt(m_returns);
    return m_result;
}

bool ControlFlow::addSequence(Siblings statements) {
    for (const StmtId id : statements) {
        add(id);
        if (!m_module.stmts[id].behaviors.has(Behavior::Next)) return false;
    }
    return true;
}

void ControlFlow::add(StmtId id) {
    const Stmt& stmt = m_tree.stmts[id];
    const Behaviors behaviors = m_module.stmts[id].behaviors;
    switch (stmt.kind) {
    case StmtKind::Block:
    case StmtKind::Continuing: addSequence(m_tree.children(id)); break;
    case StmtKind::If: addIf(id); break;
    case StmtKind::Switch: addSwitch(id); break;
    case StmtKind::Loop:
    case StmtKind::For: addLoop(id); break;
    case StmtKind::BreakIf: branchOn(stmt.first); [[fallthrough]];
    case StmtKind::Break:
    case StmtKind::Continue:
        // A misplaced jump has neither behaviour.
        if (behaviors.has(Behavior::Break)) m_variables.flowInto(m_breaks);
        if (behaviors.has(Behavior::Continue)) m_variables.flowInto(m_continues);
        break;
    case StmtKind::Return:
        if (stmt.first != ExprId::None) m_result = m_graph.join(m_result, m_values.valueOf(stmt.first, m_control));
        m_variables.flowInto(m_returns);
        break;
    default: m_values.addSimpleStatement(stmt, m_control); break;
    }
}

void ControlFlow::branchOn(ExprId condition) {
    const NodeId value = m_values.valueOf(condition, m_control);
    if (value != m_control) m_control = m_graph.label(NodeKind::Condition, condition, value);
}

void ControlFlow::addIf(StmtId id) {
    NodeId after = m_control;
    NodeId branchEnds = NodeId::Start;
    VariableState::Merge merge = m_variables.openMerge();
    bool hasElse = false;
    for (const StmtId branch : m_tree.children(id)) {
        hasElse = m_tree.stmts[branch].first == ExprId::None;
        if (!hasElse) branchOn(m_tree.stmts[branch].first);
        const NodeId chosen = m_control;
        const std::uint32_t before = m_variables.now();
        if (addSequence(m_tree.children(branch))) m_variables.flowInto(merge);
        m_variables.rewind(before);
        // The chain is nested ifs. Those behind the last branch that can jump away all meet again.
        branchEnds = onlyGoesOn(id) ? branchEnds : m_graph.join(branchEnds, m_control);
        if (!onlyGoesOn(branch)) after = branchEnds;
        m_control = chosen;
    }
    if (!hasElse) m_variables.flowInto(merge);
    m_variables.resumeAt(merge);
    m_control = after;
}

void ControlFlow::addSwitch(StmtId id) {
    NodeId after = m_control;
    branchOn(m_tree.stmts[id].first);
    const NodeId chosen = m_control;
    const VariableState::Merge outerBreaks = std::exchange(m_breaks, m_variables.openMerge());
    for (const StmtId clause : m_tree.children(id)) {
        m_control = chosen;
        const std::uint32_t before = m_variables.now();
        if (addSequence(m_tree.children(clause))) m_variables.flowInto(m_breaks);
        m_variables.rewind(before);
        if (!onlyGoesOn(id)) after = m_graph.join(after, m_control);
    }
    m_variables.resumeAt(std::exchange(m_breaks, outerBreaks));
    m_control = after;
}

void ControlFlow::addLoop(StmtId id) {
    const LoopParts loop = m_tree.loopParts(id);
    if (loop.initializer != StmtId::None) add(loop.initializer);
    const NodeId before = m_control;
    const NodeId head = m_control = m_graph.openLoop(before);
    // A variable that the loop never writes is the same on every iteration.
    const std::size_t firstVariable = m_loopVariables.size();
    for (const DeclId variable : m_module.stmts[id].writes.of(m_module.localWrites)) {
        if (std::exchange(m_lastLoopOf[variable], id) == id) continue;
        m_loopVariables.push_back({variable, m_graph.openLoop(m_variables[variable])});
        m_variables.assign(variable, m_loopVariables.back().second);
    }
    const VariableState::Merge outerBreaks = std::exchange(m_breaks, m_variables.openMerge());
    const VariableState::Merge outerContinues = std::exchange(m_continues, m_variables.openMerge());

    if (loop.condition != ExprId::None) {
        branchOn(loop.condition);
        m_variables.flowInto(m_breaks);
    }
    if (addSequence(loop.body)) m_variables.flowInto(m_continues);
    if (m_continues.isReached) {
        m_variables.resumeAt(m_continues);
        if (loop.continuing != StmtId::None) add(loop.continuing);
        m_graph.closeLoop(head, m_control);
        for (const auto& [variable, node] : std::span(m_loopVariables).subspan(firstVariable))
            m_graph.closeLoop(node, m_variables[variable]);
    }

    m_loopVariables.truncate(firstVariable);
    m_continues = outerContinues;
    m_variables.resumeAt(std::exchange(m_breaks, outerBreaks));
    if (onlyGoesOn(id)) m_control = before;
}

}  // namespace shaderscope::wgsl
