#pragma once

#include "core/wgsl/check/declarations/builtin_values.h"

namespace shaderscope::wgsl {

/// `Start` is the control flow that a function is entered with. All else depends on it, so it also stands for
/// "as uniform as the call".
enum class NodeId : std::uint32_t { Start = 0, None = kNoIndex };

/// Why a value differs between invocations. The comments say what `subject` is.
enum class CauseKind : std::uint8_t {
    Input,   // an entry point's parameter
    Memory,  // the variable or pointer parameter that is read at `token`
    Result,  // nothing; `token` names a builtin
};

struct Cause {
    CauseKind kind = CauseKind::Input;
    Spread spread = Spread::Uniform;
    DeclId subject = DeclId::None;
    TokenId token = TokenId::None;
};

/// What a node adds to the explanation of a failure. The comments say what its detail is.
enum class NodeKind : std::uint8_t {
    Join,
    Source,     // an index into the causes
    Input,      // twice a parameter's position, plus one for what it points to
    Condition,  // its ExprId
    Named,      // the TokenId of the variable or value that takes it
    Returned,   // the ExprId of the call that it comes out of
};

struct Node {
    NodeKind kind = NodeKind::Join;
    std::uint32_t detail = 0;
    NodeId first = NodeId::Start;
    NodeId second = NodeId::Start;
};

/// One function's values and points of control flow. Each is uniform if the two that it depends on are.
class Graph {
public:
    Graph(Arena* arena, std::size_t expectedNodes);

    void clear();
    const Node& operator[](NodeId id) const { return m_nodes[id]; }

    NodeId join(NodeId a, NodeId b) {
        if (a == b || b == NodeId::Start) return a;
        return a == NodeId::Start ? b : m_nodes.add({NodeKind::Join, 0, a, b});
    }
    template <class Detail>
    NodeId label(NodeKind kind, Detail detail, NodeId of) {
        return of == NodeId::Start ? of : m_nodes.add({kind, indexOf(detail), of});
    }
    NodeId source(const Cause& cause);
    NodeId input(std::uint32_t number) { return m_nodes.add({NodeKind::Input, number}); }
    /// What holds as an iteration starts: `before` the first time, and then what `closeLoop` says.
    NodeId openLoop(NodeId before) { return m_nodes.add({NodeKind::Join, 0, before}); }
    void closeLoop(NodeId loop, NodeId after) { m_nodes[loop].second = after; }

    /// Finds how far each node varies. The queries below need it, and the graph must not change after it.
    void propagate();
    [[nodiscard]] Spread spreadOf(NodeId id) const { return m_sources.empty() ? Spread::Uniform : m_marks[id].spread; }
    /// The next step from a varying node to the source that makes it vary most; None at the source.
    [[nodiscard]] NodeId towardSource(NodeId id) const { return m_marks[id].towardSource; }
    [[nodiscard]] const Cause& causeOf(NodeId varying) const { return m_causes[m_marks[varying].cause]; }

    /// Starts a search in which `collectInputs` passes each node at most once.
    void beginSearch() {
        ++m_search;
        if (m_searches.size() < m_nodes.size()) m_searches.assign(m_nodes.size());
    }
    void collectInputs(NodeId from, List<std::uint32_t>& inputs);

private:
    struct Mark {
        Spread spread = Spread::Uniform;
        NodeId towardSource = NodeId::None;
        std::uint32_t cause = 0;
        /// The nodes that depend on this one, as a list threaded through them. An edge is twice its node's id, plus
        /// one if it is the node's second.
        std::uint32_t firstUser = kNoIndex;
        std::array<std::uint32_t, 2> nextUser{};
    };

    void flood(Spread spread);

    Table<NodeId, Node> m_nodes;
    List<Cause> m_causes;
    List<NodeId> m_sources;
    Table<NodeId, Mark> m_marks;  ///< Only where there are sources.
    Table<NodeId, std::uint32_t> m_searches;
    List<NodeId> m_pending;
    std::uint32_t m_search = 0;
};

}  // namespace shaderscope::wgsl
