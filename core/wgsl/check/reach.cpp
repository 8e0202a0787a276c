#include "core/wgsl/check/reach.h"

#include <algorithm>
#include <utility>

namespace shaderscope::wgsl {
namespace {

// Longer summaries, one for each function of a chain, would themselves take quadratic room.
constexpr std::size_t kLongestSummary = 64;
constexpr std::size_t kSpareRoom = 4000 * kLongestSummary;

}  // namespace

ReachFinder::ReachFinder(Module& module)
    : m_module(module),
      m_visits(module.arena, module.globals.size()),
      m_summaries(module.arena),
      m_pending(module.arena) {
    m_pending.reserve(module.globals.size());
}

void ReachFinder::summarize() {
    m_summaries.assign(m_module.globals.size());
    // Past this, walking again costs less than the memory would.
    const std::size_t room = kSpareRoom + m_module.dependencies.size() + m_module.uses.size();
    for (const GlobalId id : m_module.order) {
        const auto dependencies = m_module.globals[id].dependencies.of(m_module.dependencies);
        if (m_module.globals[id].stage || !std::ranges::all_of(dependencies, [&](const Dependency& dependency) {
                return isSummarized(dependency.on);
            })) {
            continue;
        }
        Reach reach = find(id);
        const std::uint32_t size = reach.variables.size() + reach.pairs.size();
        // What adds nothing to one of its dependencies shares that one's lists.
        const auto alike = std::ranges::find(dependencies, size, [&](const Dependency& dependency) {
            const Reach summary = m_summaries[dependency.on].value_or(Reach());
            return summary.variables.size() + summary.pairs.size();
        });
        const bool hasRoom =
            size <= dependencies.size() || m_module.reachedVariables.size() + m_module.reachedPairs.size() <= room;
        const bool isKept = size <= kLongestSummary && hasRoom;
        if (!isKept || alike != dependencies.end()) {
            m_module.reachedVariables.truncate(reach.variables.begin);
            m_module.reachedPairs.truncate(reach.pairs.begin);
        }
        if (alike != dependencies.end()) {
            const Reach shared = m_summaries[alike->on].value_or(Reach());
            reach.variables = shared.variables;
            reach.pairs = shared.pairs;
        }
        if (isKept || alike != dependencies.end()) m_summaries[id] = reach;
    }
    m_steps = 0;
}

Reach ReachFinder::find(GlobalId root) {
    List<HandlePair>& pairs = m_module.reachedPairs;
    Reach reach{.variables = {sizeOf(m_module.reachedVariables)}, .pairs = {sizeOf(pairs)}};
    m_visits[root] = ++m_visit;
    m_pending.clear();
    m_pending.push_back(root);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t i = 0; i < m_pending.size(); ++i) follow(m_pending[i], reach);

    const std::span found = std::span(pairs).subspan(reach.pairs.begin);
    std::ranges::sort(found);
    pairs.truncate(pairs.size() - std::ranges::unique(found).size());
    reach.variables.end = sizeOf(m_module.reachedVariables);
    reach.pairs.end = sizeOf(pairs);
    return reach;
}

void ReachFinder::follow(GlobalId user, Reach& reach) {
    addOwnFacts(user, reach);
    for (const auto [id, mention] : m_module.globals[user].dependencies.of(m_module.dependencies)) {
        // Calling an entry point is an error already, and its body is judged by its own stage.
        if (m_module.globals[id].stage || std::exchange(m_visits[id], m_visit) == m_visit) continue;
        const DeclKind kind = m_module.tree.declOf(id).kind;
        if (kind == DeclKind::Var || kind == DeclKind::Override)
            m_module.reachedVariables.push_back({id, user, mention});
        if (isSummarized(id)) {
            addSummary(m_summaries[id].value_or(Reach()), reach);
        } else {
            m_pending.push_back(id);
        }
    }
}

void ReachFinder::addOwnFacts(GlobalId id, Reach& reach) {
    const GlobalFacts& facts = m_module.globals[id];
    const auto isGlobal = [&](DeclId decl) { return decl != DeclId::None && m_module.tree.decls[decl].isGlobal; };
    m_steps += facts.dependencies.size() + facts.stageLimits.size() + facts.uses.size();
    reach.isIncomplete |= facts.isIncomplete;
    for (const StageLimit& limit : facts.stageLimits.of(m_module.stageLimits))
        reach.stages = reach.stages & limit.allowed;
    for (const ResourceUse& use : facts.uses.of(m_module.uses)) {
        if (isGlobal(use.sampler) && isGlobal(use.root)) m_module.reachedPairs.push_back({use.sampler, use.root});
    }
}

// By index, since the lists grow as they are read.
void ReachFinder::addSummary(const Reach& summary, Reach& reach) {
    m_steps += summary.variables.size() + summary.pairs.size();
    reach.isIncomplete |= summary.isIncomplete;
    reach.stages = reach.stages & summary.stages;
    for (std::uint32_t i = summary.variables.begin; i < summary.variables.end; ++i) {
        const ReachedVariable variable = m_module.reachedVariables[i];
        if (std::exchange(m_visits[variable.id], m_visit) != m_visit) m_module.reachedVariables.push_back(variable);
    }
    for (std::uint32_t i = summary.pairs.begin; i < summary.pairs.end; ++i)
        m_module.reachedPairs.push_back(m_module.reachedPairs[i]);
}

}  // namespace shaderscope::wgsl
