#include "core/wgsl/uniformity/graph.h"

#include <utility>

namespace shaderscope::wgsl {

Graph::Graph(Arena* arena, std::size_t expectedNodes)
    : m_nodes(arena), m_causes(arena), m_sources(arena), m_marks(arena), m_searches(arena), m_pending(arena) {
    m_nodes.reserve(expectedNodes);
    m_pending.reserve(64);
}

void Graph::clear() {
    m_nodes.truncate(NodeId::Start);
    m_nodes.add({});
    m_causes.clear();
    m_sources.clear();
}

NodeId Graph::source(const Cause& cause) {
    if (cause.spread == Spread::Uniform) return NodeId::Start;
    m_causes.push_back(cause);
    m_sources.push_back(m_nodes.add({NodeKind::Source, sizeOf(m_causes) - 1}));
    return m_sources.back();
}

void Graph::propagate() {
    if (m_sources.empty()) return;
    m_marks.assign(m_nodes.size());
    for (const NodeId id : m_nodes.ids()) {
        m_marks[id].nextUser[0] = std::exchange(m_marks[m_nodes[id].first].firstUser, 2 * indexOf(id));
        m_marks[id].nextUser[1] = std::exchange(m_marks[m_nodes[id].second].firstUser, (2 * indexOf(id)) + 1);
    }
    flood(Spread::BetweenInvocations);
    flood(Spread::BetweenSubgroups);
}

// Breadth first, so that explanations are as short as they can be.
void Graph::flood(Spread spread) {
    m_pending.clear();
    for (const NodeId source : m_sources) {
        if (m_causes[m_nodes[source].detail].spread != spread) continue;
        m_marks[source].spread = spread;
        m_marks[source].cause = m_nodes[source].detail;
        m_pending.push_back(source);
    }
    for (std::size_t i = 0; i < m_pending.size(); ++i) {
        const NodeId from = m_pending[i];
        for (std::uint32_t edge = m_marks[from].firstUser; edge != kNoIndex;) {
            const auto user = static_cast<NodeId>(edge / 2);
            Mark& mark = m_marks[user];
            edge = mark.nextUser.at(edge % 2);
            if (mark.spread != Spread::Uniform) continue;
            mark.spread = spread;
            mark.towardSource = from;
            mark.cause = m_marks[from].cause;
            m_pending.push_back(user);
        }
    }
}

void Graph::collectInputs(NodeId from, List<std::uint32_t>& inputs) {
    m_pending.clear();
    m_pending.push_back(from);
    while (!m_pending.empty()) {
        const NodeId id = m_pending.takeLast();
        if (id == NodeId::Start || std::exchange(m_searches[id], m_search) == m_search) continue;
        if (m_nodes[id].kind == NodeKind::Input) inputs.push_back(m_nodes[id].detail);
        m_pending.push_back(m_nodes[id].first);
        m_pending.push_back(m_nodes[id].second);
    }
}

}  // namespace shaderscope::wgsl
