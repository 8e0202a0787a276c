#include "core/wgsl/uniformity/value_flow.h"

#include "core/wgsl/builtins/builtin_table.h"

#include <algorithm>

namespace shaderscope::wgsl {

ValueFlow::ValueFlow(const Module& module, const Summaries& summaries, Graph& graph, VariableState& variables,
                     List<Requirement>& requirements)
    : m_module(module),
      m_tree(module.tree),
      m_summaries(summaries),
      m_graph(graph),
      m_variables(variables),
      m_requirements(requirements),
      m_named(module.arena, module.tree.decls.size()),
      m_stack(module.arena, 16),
      m_outerControls(module.arena),
      m_inputs(module.arena),
      m_outputs(module.arena) {}

bool ValueFlow::isTracked(DeclId root) const {
    return root != DeclId::None && m_module.decls[root].root == root && m_module.decls[root].space == Space::Function &&
           !m_tree.decls[root].isGlobal;
}

// A struct is as uniform as the least uniform of its members.
Spread ValueFlow::spreadOfInput(DeclId parameter, Stage stage) const {
    if (stage != Stage::Compute) return Spread::BetweenInvocations;
    Spread spread = Spread::Uniform;
    m_module.forEachInterfaceItem(parameter, [&](DeclId item) {
        if (const auto builtin = m_module.builtinValueOf(item)) spread = std::max(spread, infoOf(*builtin).spread);
    });
    return spread;
}

void ValueFlow::enterFunction(GlobalId function) {
    const std::optional<Stage> stage = m_module.globals[function].stage;
    std::uint32_t input = 0;
    for (const DeclId id : m_tree.children(m_tree.globals[function].decl)) {
        const NodeId node =
            stage ? m_graph.source({CauseKind::Input, spreadOfInput(id, *stage), id, m_tree.decls[id].token})
                  : m_graph.input(input);
        m_named[id] = {node, m_module.decls[id].root, true};
        if (isTracked(id)) m_variables.declare(id, m_graph.input(input + 1));
        input += 2;
    }
}

NodeId ValueFlow::valueOf(ExprId root, NodeId control) {
    m_control = control;
    return m_graph.join(evaluate(root).node, control);
}

void ValueFlow::addSimpleStatement(const Stmt& stmt, NodeId control) {
    m_control = control;
    switch (stmt.kind) {
    case StmtKind::Declaration: {
        const DeclId id = stmt.declaration();
        const Decl& decl = m_tree.decls[id];
        if (decl.kind == DeclKind::Const) return;
        Item value = decl.initializer != ExprId::None ? evaluate(decl.initializer) : Item();
        value.node = m_graph.join(m_graph.label(NodeKind::Named, decl.token, value.node), control);
        if (decl.kind == DeclKind::Var) m_variables.declare(id, value.node);
        m_named[id] = decl.kind == DeclKind::Var ? Item{NodeId::Start, id, true} : value;
        return;
    }
    case StmtKind::Assign:
    case StmtKind::Increment: {
        const Item target = evaluate(stmt.first);
        const NodeId value = stmt.kind == StmtKind::Assign ? evaluate(stmt.second).node : NodeId::Start;
        if (!isTracked(target.root)) return;
        store(target, value);
        m_variables.assign(target.root,
                           m_graph.label(NodeKind::Named, m_tree.exprs[m_tree.exprs[stmt.first].first].token,
                                         m_variables[target.root]));
        return;
    }
    case StmtKind::Phony: evaluate(stmt.second); return;
    case StmtKind::Call: evaluate(stmt.first); return;
    default: return;
    }
}

ValueFlow::Item ValueFlow::evaluate(ExprId root) {
    std::size_t height = 0;
    for (const ExprId id : m_tree.subtree(root)) {
        if (height == m_stack.size()) [[unlikely]]
            m_stack.growTo(height * 2);
        const std::uint32_t count = m_tree.exprs[id].operandCount();
        height -= count;
        Item item = visit(id, {&m_stack[height], count});
        // The root stays, for the sake of a compound assignment.
        if (m_module.exprs[id].isLoaded) item.node = m_graph.join(item.node, contentsAt(item, id));
        m_stack[height++] = item;
    }
    return m_stack[0];
}

[[gnu::always_inline]] inline ValueFlow::Item ValueFlow::visit(ExprId id, std::span<const Item> operands) {
    const Expr& expr = m_tree.exprs[id];
    switch (expr.kind) {
    case ExprKind::Name: return visitName(expr);
    case ExprKind::Unary:
    case ExprKind::Paren: return operands[0];
    case ExprKind::Member: {
        // A swizzle that can be assigned to and is as long as its vector replaces all of it.
        const TypeId type = m_module.exprs[id].type;
        const Type& base = m_module.types[m_module.exprs[offsetId(id, -1)].type];
        const TypeId whole = base.kind == TypeKind::Pointer ? base.element : m_module.exprs[offsetId(id, -1)].type;
        return {operands[0].node, operands[0].root, operands[0].isWhole && type == whole};
    }
    case ExprKind::Index: return {joinAll(operands), operands[0].root};
    case ExprKind::ShortCircuit:
        m_outerControls.push_back(m_control);
        m_control = m_graph.join(m_control, m_graph.label(NodeKind::Condition, id, operands[0].node));
        return operands[0];
    case ExprKind::Binary:
        if (isShortCircuit(expr.op)) m_control = m_outerControls.takeLast();
        return {m_graph.join(operands[0].node, operands[1].node)};
    case ExprKind::Call:
        if (m_module.exprs[id].callee == Callee::Builtin) return callBuiltin(id, operands.subspan(1));
        if (m_module.exprs[id].callee == Callee::Function)
            return callFunction(id, operands[0].root, operands.subspan(1));
        return {joinAll(operands.subspan(1))};
    default: return {};
    }
}

ValueFlow::Item ValueFlow::visitName(const Expr& expr) {
    return expr.local() != DeclId::None ? m_named[expr.local()] : Item{NodeId::Start, m_module.resolve(expr)};
}

NodeId ValueFlow::joinAll(std::span<const Item> items) {
    NodeId node = NodeId::Start;
    for (const Item& item : items) node = m_graph.join(node, item.node);
    return node;
}

NodeId ValueFlow::contentsAt(const Item& address, ExprId place) {
    if (address.root == DeclId::None) return NodeId::Start;
    const DeclFacts& root = m_module.decls[address.root];
    if (root.space == Space::Function) return m_variables[address.root];
    if (root.access != Access::ReadWrite || root.space == Space::Handle) return NodeId::Start;
    return m_graph.source(
        {CauseKind::Memory, Spread::BetweenInvocations, address.root, m_tree.exprs[m_tree.exprs[place].first].token});
}

void ValueFlow::store(const Item& address, NodeId value) {
    const NodeId kept = address.isWhole ? NodeId::Start : m_variables[address.root];
    m_variables.assign(address.root, m_graph.join(m_graph.join(value, address.node), m_graph.join(kept, m_control)));
}

ValueFlow::Item ValueFlow::callBuiltin(ExprId id, std::span<const Item> arguments) {
    const Builtin builtin = m_module.exprs[id].builtin;
    const BuiltinTraits traits = infoOf(builtin).traits;
    if (traits.has(BuiltinTrait::Const)) return {joinAll(arguments)};

    const ExprId callee = m_tree.calleeOf(id);
    const TokenId name = m_tree.exprs[callee].token;
    if (traits.hasAny({BuiltinTrait::Derivative, BuiltinTrait::Barrier, BuiltinTrait::Subgroup})) {
        const bool inSubgroup = traits.has(BuiltinTrait::Subgroup);
        Demand demand{.scope = inSubgroup ? Scope::Subgroup : Scope::Whole, .builtin = name};
        // wgpu lets a barrier in varying control flow pass, but it can still hang a GPU.
        if (m_tree.target == Target::Wgpu) demand.severity = FilterSeverity::Warning;
        if (!traits.has(BuiltinTrait::Barrier))
            demand.severity =
                m_tree.severityAt(name, inSubgroup ? FilterRule::SubgroupUniformity : FilterRule::DerivativeUniformity);
        const auto position = uniformArgumentOf(builtin);
        if (demand.severity != FilterSeverity::Off) {
            m_requirements.push_back({demand, m_control, id});
            demand.isOfArgument = true;
            if (position && *position < arguments.size())
                m_requirements.push_back({demand, arguments[*position].node, id});
        }
    }

    Spread spread = traits.has(BuiltinTrait::SameInSubgroup) ? Spread::BetweenSubgroups : Spread::BetweenInvocations;
    if (!traits.hasAny({BuiltinTrait::Derivative, BuiltinTrait::Atomic, BuiltinTrait::Subgroup})) {
        const bool loadsTexel =
            builtin == Builtin::TextureLoad && !arguments.empty() && arguments[0].root != DeclId::None;
        if (!loadsTexel ||
            m_module.types[m_module.types.boundType(m_module.decls[arguments[0].root].type)].access < Access::ReadWrite)
            spread = Spread::Uniform;
    }
    const NodeId result =
        m_graph.join(m_graph.source({CauseKind::Result, spread, DeclId::None, name}), joinAll(arguments));
    return {result, isBufferView(builtin) && !arguments.empty() ? arguments[0].root : DeclId::None};
}

NodeId ValueFlow::apply(const Dependence& dependence, ExprId call) {
    NodeId node = m_graph.source(dependence.cause);
    for (const std::uint32_t input : dependence.inputs.of(m_summaries.inputs))
        node = m_graph.join(node, m_inputs[input]);
    return m_graph.label(NodeKind::Returned, call, node);
}

ValueFlow::Item ValueFlow::callFunction(ExprId id, DeclId function, std::span<const Item> arguments) {
    const Summary& summary = m_summaries.functions[m_module.globalNamed[m_tree.decls[function].name]];
    const auto passesTracked = [&](std::size_t i) {
        return isTracked(offsetId(function, static_cast<std::int64_t>(i) + 1)) && isTracked(arguments[i].root);
    };
    m_inputs.clear();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        m_inputs.push_back(arguments[i].node);
        m_inputs.push_back(passesTracked(i) ? m_graph.join(arguments[i].node, m_variables[arguments[i].root])
                                            : NodeId::Start);
    }
    for (const auto& [demand, input] : summary.demands.of(m_summaries.demands)) {
        m_requirements.push_back({demand, input == kNoIndex ? m_control : m_inputs[input], id});
    }
    m_outputs.clear();
    for (const Dependence& dependence : summary.dependences.of(m_summaries.dependences))
        m_outputs.push_back(apply(dependence, id));
    const auto outcomes = summary.outcomes.of(m_summaries.outcomes);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (!passesTracked(i)) continue;
        // A call that a short circuit may skip may leave the old value.
        const bool replacesAll = arguments[i].isWhole && m_outerControls.empty();
        store({arguments[i].node, arguments[i].root, replacesAll}, m_outputs[outcomes[i]]);
    }
    return {m_outputs.empty() ? NodeId::Start : m_outputs[0]};
}

}  // namespace shaderscope::wgsl
