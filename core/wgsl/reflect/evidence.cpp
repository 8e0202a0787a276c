#include "core/wgsl/reflect/evidence.h"

#include "core/wgsl/builtins/builtin_table.h"
#include "core/wgsl/check/expressions/memory_use.h"

namespace shaderscope::wgsl {

EvidenceCollector::EvidenceCollector(const Module& module, const Table<DeclId, std::uint32_t>& indices,
                                     Evidence& evidence, Reporter& reporter)
    : m_module(module),
      m_indices(indices),
      m_evidence(evidence),
      m_reporter(reporter),
      m_functionIndices(module.arena, module.globals.size(), kNoIndex),
      m_firstCalls(module.arena, module.globals.size(), kNoIndex),
      m_passingCalls(module.arena),
      m_followed(module.arena),
      m_descent(module.arena),
      m_pending(module.arena) {
    evidence.uses.reserve(module.uses.size() + module.stageLimits.size());
    const std::size_t functions = std::min(module.calls.size() + module.entryPoints.size(), module.order.size());
    evidence.calls.reserve(functions);
    evidence.functions.reserve(functions);
    m_pending.reserve(functions);
}

CallIndex EvidenceCollector::addCall(std::optional<CallIndex> caller, GlobalId function, Span place) {
    if (m_functionIndices[function] == kNoIndex) {
        m_functionIndices[function] = sizeOf(m_evidence.functions);
        m_evidence.functions.emplace_back(m_module.tree.nameOf(function));
    }
    m_evidence.calls.push_back({.caller = caller, .function = m_functionIndices[function], .place = {place}});
    return sizeOf(m_evidence.calls) - 1;
}

void EvidenceCollector::addEntryPoint(GlobalId entryPoint) {
    const SyntaxTree& tree = m_module.tree;
    m_firstCalls[entryPoint] = addCall(std::nullopt, entryPoint, tree.span(tree.globals[entryPoint].decl));
    m_pending.clear();
    m_pending.push_back(entryPoint);
    for (std::size_t i = 0; i < m_pending.size(); ++i) {
        const GlobalFacts& facts = m_module.globals[m_pending[i]];
        const CallIndex chain = m_firstCalls[m_pending[i]];
        for (const ResourceUse& use : facts.uses.of(m_module.uses)) {
            if (!isResolved(use)) continue;
            if (use.call == kNoIndex) {
                addUse(use, chain);
            } else {
                followHandles(use, chain);
            }
        }
        for (const CallSite& site : facts.calls.of(m_module.calls)) {
            if (m_firstCalls[site.callee] != kNoIndex) continue;
            m_firstCalls[site.callee] = addCall(chain, site.callee, tree.span(site.call));
            m_pending.push_back(site.callee);
        }
    }
}

// A handle that is passed down has a chain of its own: another call of the same helper may pass another.
void EvidenceCollector::followHandles(const ResourceUse& passed, CallIndex caller) {
    const auto enter = [&](const ResourceUse& step, CallIndex chain) {
        if (!m_followed.emplace(step.inner.begin, passed.root, passed.sampler).second) return;
        const auto [found, isNew] = m_passingCalls.try_emplace(pairKey(chain, step.call));
        const CallSite& site = m_module.calls[step.call];
        if (isNew) found->second = addCall(chain, site.callee, m_module.tree.span(site.call));
        m_descent.push_back({step.inner, found->second});
    };
    enter(passed, caller);
    while (!m_descent.empty()) {
        const auto [rest, chain] = m_descent.takeLast();
        if (!mayFollowCalls(++m_steps, passed.place, m_module.tree, m_reporter)) continue;
        if (rest.size() > 1) m_descent.push_back({{rest.begin + 1, rest.end}, chain});
        ResourceUse use = m_module.uses[rest.begin];
        use.root = passed.root;
        use.sampler = passed.sampler;
        if (use.call == kNoIndex) {
            addUse(use, chain);
        } else {
            enter(use, chain);
        }
    }
}

void EvidenceCollector::addUse(const ResourceUse& use, CallIndex call) {
    Use added{.binding = m_indices[use.root],
              .kind = use.kind,
              .operation = use.builtin ? infoOf(*use.builtin).name : std::string_view(),
              .call = call,
              .place = {m_module.tree.span(use.place)}};
    if (use.sampler != DeclId::None) added.partner = m_indices[use.sampler];
    m_evidence.uses.push_back(added);
    if (!added.partner) return;
    std::swap(added.binding, *added.partner);
    m_evidence.uses.push_back(added);
}

}  // namespace shaderscope::wgsl
