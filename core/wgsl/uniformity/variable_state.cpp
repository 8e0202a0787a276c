#include "core/wgsl/uniformity/variable_state.h"

#include <utility>

namespace shaderscope::wgsl {

VariableState::VariableState(Arena* arena, Graph& graph, std::uint32_t declCount, std::size_t writeCount)
    : m_graph(graph), m_variables(arena, declCount), m_log(arena), m_entries(arena), m_entryOf(arena) {
    // Each loop and branch around a write logs it again.
    m_log.reserve(8 * writeCount);
    m_entries.reserve(writeCount);
}

void VariableState::clear() {
    m_log.clear();
    m_entries.clear();
}

void VariableState::assign(DeclId variable, NodeId value) {
    const NodeId before = std::exchange(m_variables[variable].value, value);
    if (before != value) m_log.push_back({variable, before});
}

template <class Visit>
void VariableState::forEachChanged(std::uint32_t then, Visit visit) {
    ++m_scan;
    const std::uint32_t end = now();
    for (std::uint32_t i = then; i < end; ++i) {
        const Change change = m_log[i];
        if (std::exchange(m_variables[change.variable].scan, m_scan) != m_scan) visit(change);
    }
}

void VariableState::rewind(std::uint32_t then) {
    forEachChanged(then, [&](Change change) { assign(change.variable, change.before); });
}

// A variable with no entry had one value on all the paths so far: the one from before this change.
VariableState::Entry& VariableState::entryFor(Merge& merge, Change change) {
    const auto [found, isNew] = m_entryOf.try_emplace(pairKey(merge.id, change.variable), sizeOf(m_entries));
    if (isNew) m_entries.push_back({change.variable, change.before, std::exchange(merge.firstEntry, found->second)});
    return m_entries[found->second];
}

void VariableState::flowInto(Merge& merge) {
    if (merge.isReached) {
        forEachChanged(merge.logged, [&](Change change) {
            Entry& entry = entryFor(merge, change);
            entry.value = m_graph.join(entry.value, (*this)[change.variable]);
        });
    }
    merge.isReached = true;
    merge.logged = now();
}

void VariableState::resumeAt(const Merge& merge) {
    if (!merge.isReached) return;
    rewind(merge.logged);
    for (std::uint32_t i = merge.firstEntry; i != kNoIndex; i = m_entries[i].next)
        assign(m_entries[i].variable, m_entries[i].value);
}

}  // namespace shaderscope::wgsl
