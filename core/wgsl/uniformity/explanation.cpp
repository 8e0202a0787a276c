#include "core/wgsl/uniformity/explanation.h"

#include "core/wgsl/builtins/builtin.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

Note describeCause(const Module& module, const Cause& cause) {
    const SyntaxTree& tree = module.tree;
    const std::string_view between = cause.spread == Spread::BetweenSubgroups ? "subgroups" : "invocations";
    std::string message;
    if (cause.kind == CauseKind::Input) {
        message = fmt::format("the input '{}' can differ between {}", tree.nameOf(cause.subject), between);
    } else if (cause.kind == CauseKind::Memory) {
        message = fmt::format("'{}' is in {} memory that can be written, so each invocation may read something else",
                              tree.nameOf(cause.subject), spellingOf(module.decls[cause.subject].space));
    } else {
        message = fmt::format("the result of '{}' can differ between {}", tree.tokens.text(cause.token), between);
    }
    return {tree.span(cause.token), std::move(message)};
}

std::optional<Note> describeStep(const SyntaxTree& tree, const Node& node) {
    const auto expr = static_cast<ExprId>(node.detail);
    const auto token = static_cast<TokenId>(node.detail);
    switch (node.kind) {
    case NodeKind::Condition:
        return Note{tree.span(expr), fmt::format("so invocations can go different ways at '{}'", tree.quote(expr))};
    case NodeKind::Named: return Note{tree.span(token), fmt::format("that affects '{}' here", tree.tokens.text(token))};
    case NodeKind::Returned:
        return Note{tree.span(expr),
                    fmt::format("that affects what comes out of '{}'", tree.quote(tree.calleeOf(expr)))};
    default: return std::nullopt;
    }
}

std::vector<Note> describeChain(const Module& module, const Graph& graph, NodeId from) {
    constexpr std::size_t kMostSteps = 10;
    constexpr std::size_t kLongestWalk = 1000;
    std::vector<Note> notes;
    NodeId id = from;
    for (std::size_t walked = 0; id != NodeId::None && notes.size() < kMostSteps && walked < kLongestWalk; ++walked) {
        if (auto note = describeStep(module.tree, graph[id])) notes.push_back(std::move(*note));
        id = graph.towardSource(id);
    }
    if (id != NodeId::None) notes.push_back({.message = "it is passed on in further steps"});
    notes.push_back(describeCause(module, graph.causeOf(from)));
    std::ranges::reverse(notes);
    return notes;
}

std::string adviceFor(std::string_view builtin, Scope scope) {
    if (scope == Scope::Subgroup)
        return "move the call out of the branch, or turn the check off with @diagnostic(off, subgroup_uniformity)";
    if (builtin.starts_with("textureSample")) {
        return fmt::format("sample before the branch, or use '{}', which needs no neighbouring pixels",
                           sampleWithoutDerivatives(builtin));
    }
    return "move the call to where every invocation gets to it";
}

}  // namespace

Diagnostic explainFailure(const Module& module, const Graph& graph, const Requirement& requirement) {
    const SyntaxTree& tree = module.tree;
    const Demand& demand = requirement.demand;
    const std::string_view builtin = tree.tokens.text(demand.builtin);
    const std::string_view group = demand.scope == Scope::Subgroup ? "invocations of a subgroup" : "invocations";
    Diagnostic diagnostic{.severity = static_cast<Severity>(demand.severity),
                          .span = tree.span(demand.builtin),
                          .notes = describeChain(module, graph, requirement.node)};
    diagnostic.message =
        demand.isOfArgument
            ? fmt::format("'{}' needs the same {} from all {}, but here it is not uniform", builtin,
                          demand.scope == Scope::Subgroup ? "second argument" : "pointer", group)
            : fmt::format("'{}' must be reached by all {} together, but control flow is not uniform here", builtin,
                          group);
    if (module.exprs[requirement.call].callee == Callee::Function) {
        diagnostic.notes.push_back(
            {tree.span(requirement.call), fmt::format("and that affects this call of '{}', which leads to '{}'",
                                                      tree.quote(tree.calleeOf(requirement.call)), builtin)});
    }
    if (!demand.isOfArgument) diagnostic.notes.push_back({.message = adviceFor(builtin, demand.scope)});
    return diagnostic;
}

}  // namespace shaderscope::wgsl
