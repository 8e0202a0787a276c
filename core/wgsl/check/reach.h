#pragma once

#include "core/wgsl/check/module.h"

namespace shaderscope::wgsl {

/// Finds what a global statically uses at any depth, and appends it to the module's lists.
class ReachFinder {
public:
    explicit ReachFinder(Module& module);

    /// Sums up each global that reaches few things, so that many entry points need not each walk what they share.
    void summarize();
    Reach find(GlobalId root);
    /// How much has been walked so far.
    [[nodiscard]] std::uint64_t steps() const { return m_steps; }

private:
    void follow(GlobalId user, Reach& reach);
    void addOwnFacts(GlobalId id, Reach& reach);
    void addSummary(const Reach& summary, Reach& reach);
    [[nodiscard]] bool isSummarized(GlobalId id) const { return m_summaries.size() != 0 && m_summaries[id]; }

    Module& m_module;
    Table<GlobalId, std::uint32_t> m_visits;
    Table<GlobalId, std::optional<Reach>> m_summaries;
    List<GlobalId> m_pending;
    std::uint32_t m_visit = 0;
    std::uint64_t m_steps = 0;
};

}  // namespace shaderscope::wgsl
