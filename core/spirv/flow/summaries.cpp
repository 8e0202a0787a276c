#include "core/spirv/flow/summaries.h"

namespace shaderscope::spirv {
namespace {

/// Longer summaries, one for each function of a chain, would themselves take quadratic room.
constexpr std::size_t kLongestSummary = 64;

/// Gathers distinct items for one range of a list.
template <typename T>
class Summary {
public:
    Summary(List<T>& list, Workspace& workspace) : m_list(list), m_items(workspace) {}

    void start(Range own) {
        m_items.clear();
        add(own);
    }

    /// False once it is too long.
    bool add(Range range) {
        for (const T item : range.of(m_list)) {
            if (m_items.size() > kLongestSummary) break;
            if (!std::ranges::contains(m_items, item)) m_items.add(item);
        }
        return m_items.size() <= kLongestSummary;
    }

    Range finish() {
        const std::uint32_t first = m_list.count();
        for (const T item : m_items) m_list.add(item);
        return {first, m_list.count()};
    }

private:
    List<T>& m_list;
    List<T> m_items;
};

}  // namespace

void summarizeFunctions(Program& program, FunctionPairs& pairs, Workspace& workspace) {
    Summary references(program.references, workspace);
    Summary sampled(pairs.pairs, workspace);
    for (const std::uint32_t index : pairs.calleesFirst) {
        Function& function = program.functions[index];
        references.start(function.references);
        sampled.start(pairs.byFunction[index]);
        const auto calls = function.calls.of(program.calls);
        function.summarized = std::ranges::all_of(calls, [&](const CallSite& call) {
            return call.callee && program.functions[*call.callee].summarized &&
                   references.add(program.functions[*call.callee].references) &&
                   sampled.add(pairs.byFunction[*call.callee]);
        });
        if (!function.summarized || calls.empty()) continue;
        function.references = references.finish();
        pairs.byFunction[index] = sampled.finish();
    }
}

}  // namespace shaderscope::spirv
