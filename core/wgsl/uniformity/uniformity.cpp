#include "core/wgsl/uniformity/uniformity.h"

#include "core/wgsl/uniformity/control_flow.h"
#include "core/wgsl/uniformity/explanation.h"

#include <algorithm>
#include <set>

namespace shaderscope::wgsl {
namespace {

/// Analyses functions one at a time, callees first, and keeps a summary of each.
class UniformityChecker {
public:
    UniformityChecker(const Module& module, Reporter& reporter)
        : m_module(module),
          m_tree(module.tree),
          m_reporter(reporter),
          m_summaries(module.arena, m_tree.globals.size()),
          m_graph(module.arena, m_tree.tokens.tokens.size()),
          m_variables(module.arena, m_graph, m_tree.decls.size(), module.localWrites.size()),
          m_requirements(module.arena),
          m_values(module, m_summaries, m_graph, m_variables, m_requirements),
          m_control(module, m_graph, m_variables, m_values),
          m_found(module.arena),
          m_outputs(module.arena),
          m_reported(module.arena) {}

    void check(GlobalId function, bool isCalled) {
        m_reporter.throwIfCancelled();
        m_graph.clear();
        m_variables.clear();
        m_requirements.clear();
        m_values.enterFunction(function);
        const NodeId result = m_control.addBody(m_tree.globals[function].body);
        m_graph.propagate();

        const auto unmet = std::ranges::remove_if(
            m_requirements, [&](const Requirement& requirement) { return reportIfUnmet(requirement); });
        m_requirements.truncate(m_requirements.size() - unmet.size());
        if (!isCalled) return;
        m_summaries.functions[function].demands = summarizeDemands();
        summarizeOutputs(function, result);
    }

private:
    bool reportIfUnmet(const Requirement& requirement) {
        if (!variesWithin(m_graph.spreadOf(requirement.node), requirement.demand.scope)) return false;
        if (m_reported.insert(requirement.demand.builtin).second)
            m_reporter.add(explainFailure(m_module, m_graph, requirement));
        return true;
    }

    // Each input gets the gravest demand that reaches it, in each scope.
    Range summarizeDemands() {
        const std::uint32_t first = sizeOf(m_summaries.demands);
        std::ranges::stable_sort(m_requirements, {},
                                 [](const Requirement& r) { return std::pair(r.demand.scope, r.demand.severity); });
        std::optional<Scope> scope;
        for (const Requirement& requirement : m_requirements) {
            if (std::exchange(scope, requirement.demand.scope) != requirement.demand.scope) {
                m_graph.beginSearch();
                m_summaries.demands.push_back({requirement.demand});
            }
            m_found.clear();
            m_graph.collectInputs(requirement.node, m_found);
            for (const std::uint32_t input : m_found) m_summaries.demands.push_back({requirement.demand, input});
        }
        return {first, sizeOf(m_summaries.demands)};
    }

    void addDependence(NodeId node) {
        const std::uint32_t first = sizeOf(m_summaries.inputs);
        const Spread spread = m_graph.spreadOf(node);
        m_graph.beginSearch();
        if (spread != Spread::BetweenInvocations) m_graph.collectInputs(node, m_summaries.inputs);
        m_summaries.dependences.push_back(
            {spread == Spread::Uniform ? Cause() : m_graph.causeOf(node), {first, sizeOf(m_summaries.inputs)}});
        m_outputs.push_back(node);
    }

    // What a pointer parameter holds at the end. Callers add the dependence on the pointer itself, so it is left out
    // here: parameters that were given one value then share one node.
    [[nodiscard]] NodeId outcomeOf(DeclId parameter, std::uint32_t position) const {
        NodeId id = m_variables[parameter];
        while (true) {
            const Node& node = m_graph[id];
            const bool addsOwnPointer = node.kind == NodeKind::Join && m_graph[node.second].kind == NodeKind::Input &&
                                        m_graph[node.second].detail == 2 * position;
            if (node.kind != NodeKind::Named && !addsOwnPointer) return id;
            id = node.first;
        }
    }

    void summarizeOutputs(GlobalId function, NodeId result) {
        Summary& summary = m_summaries.functions[function];
        summary.dependences.begin = sizeOf(m_summaries.dependences);
        summary.outcomes.begin = sizeOf(m_summaries.outcomes);
        m_outputs.clear();
        addDependence(result);
        std::uint32_t position = 0;
        for (const DeclId parameter : m_tree.children(m_tree.globals[function].decl)) {
            const NodeId node = m_values.isTracked(parameter) ? outcomeOf(parameter, position) : result;
            const auto shared = static_cast<std::uint32_t>(std::ranges::find(m_outputs, node) - m_outputs.begin());
            if (shared == m_outputs.size()) addDependence(node);
            m_summaries.outcomes.push_back(shared);
            ++position;
        }
        summary.dependences.end = sizeOf(m_summaries.dependences);
        summary.outcomes.end = sizeOf(m_summaries.outcomes);
    }

    const Module& m_module;
    const SyntaxTree& m_tree;
    Reporter& m_reporter;
    Summaries m_summaries;
    Graph m_graph;
    VariableState m_variables;
    List<Requirement> m_requirements;
    ValueFlow m_values;
    ControlFlow m_control;
    List<std::uint32_t> m_found;
    List<NodeId> m_outputs;
    std::pmr::set<TokenId> m_reported;
};

}  // namespace

void checkUniformity(const Module& module, Reporter& reporter) {
    if (std::ranges::none_of(module.globals, &GlobalFacts::mayBreakUniformity)) return;
    // Only the functions that could fail are analysed, and those that they call.
    Table<GlobalId, std::uint8_t> isCalled(module.arena, module.globals.size());
    const auto isNeeded = [&](GlobalId id) { return isCalled[id] != 0 || module.globals[id].mayBreakUniformity; };
    for (std::size_t i = module.order.size(); i-- > 0;) {
        const GlobalId id = module.order[i];
        if (!isNeeded(id)) continue;
        for (const CallSite& site : module.globals[id].calls.of(module.calls)) isCalled[site.callee] = 1;
    }
    UniformityChecker checker(module, reporter);
    for (const GlobalId id : module.order) {
        // A lost statement may be the one that makes a variable uniform again.
        const bool isWhole = module.tree.globals[id].body != StmtId::None && !module.tree.declOf(id).lostStatements;
        if (isWhole && isNeeded(id) && !module.globals[id].isUnlisted) checker.check(id, isCalled[id] != 0);
    }
}

}  // namespace shaderscope::wgsl
