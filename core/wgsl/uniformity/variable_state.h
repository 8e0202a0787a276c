#pragma once

#include "core/wgsl/uniformity/graph.h"

namespace shaderscope::wgsl {

/// The node that each of a function's variables holds at the current statement. Changes are logged, so branching and
/// merging cost in proportion to the variables that change, not to those that exist.
class VariableState {
public:
    /// A point that several paths of control flow lead to.
    struct Merge {
        std::uint32_t id = 0;
        std::uint32_t logged = 0;  ///< The log's length when the last path came in.
        std::uint32_t firstEntry = kNoIndex;
        bool isReached = false;
    };

    VariableState(Arena* arena, Graph& graph, std::uint32_t declCount, std::size_t writeCount);

    void clear();
    NodeId operator[](DeclId variable) const { return m_variables[variable].value; }
    void declare(DeclId variable, NodeId value) { m_variables[variable].value = value; }
    void assign(DeclId variable, NodeId value);

    [[nodiscard]] std::uint32_t now() const { return sizeOf(m_log); }
    /// Gives every variable the value that it had at `then`.
    void rewind(std::uint32_t then);

    Merge openMerge() { return {.id = m_mergeCount++, .logged = now()}; }
    /// The current values are one of the ways to get there.
    void flowInto(Merge& merge);
    /// Goes on from there.
    void resumeAt(const Merge& merge);

private:
    struct Variable {
        NodeId value = NodeId::Start;
        std::uint32_t scan = 0;
    };
    struct Change {
        DeclId variable;
        NodeId before;
    };
    struct Entry {
        DeclId variable;
        NodeId value;
        std::uint32_t next;
    };

    /// Calls `visit` with the first change of each variable since `then`.
    template <class Visit>
    void forEachChanged(std::uint32_t then, Visit visit);
    Entry& entryFor(Merge& merge, Change change);

    Graph& m_graph;
    Table<DeclId, Variable> m_variables;
    List<Change> m_log;
    List<Entry> m_entries;
    Map<std::uint64_t, std::uint32_t> m_entryOf;  ///< By merge and variable.
    std::uint32_t m_mergeCount = 0;
    std::uint32_t m_scan = 0;
};

}  // namespace shaderscope::wgsl
