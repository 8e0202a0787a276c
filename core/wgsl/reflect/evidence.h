#pragma once

#include "core/reflection/reflection.h"
#include "core/wgsl/check/module.h"

#include <set>
#include <tuple>

namespace shaderscope::wgsl {

/// Fills `Reflection::evidence` with how the entry points use the bindings.
class EvidenceCollector {
public:
    /// `indices` gives each resource variable's place in `Reflection::bindings`, and kNoIndex for all else.
    EvidenceCollector(const Module& module, const Table<DeclId, std::uint32_t>& indices, Evidence& evidence,
                      Reporter& reporter);

    /// Adds the functions that no earlier entry point reaches.
    void addEntryPoint(GlobalId entryPoint);

private:
    struct Descent {
        Range rest;  ///< Into `Module::uses`.
        CallIndex chain;
    };

    /// Whether the use names bindings and no parameter.
    [[nodiscard]] bool isResolved(const ResourceUse& use) const {
        return m_indices[use.root] != kNoIndex && (use.sampler == DeclId::None || m_indices[use.sampler] != kNoIndex);
    }

    CallIndex addCall(std::optional<CallIndex> caller, GlobalId function, Span place);
    void followHandles(const ResourceUse& passed, CallIndex caller);
    void addUse(const ResourceUse& use, CallIndex call);

    const Module& m_module;
    const Table<DeclId, std::uint32_t>& m_indices;
    Evidence& m_evidence;
    Reporter& m_reporter;
    Table<GlobalId, std::uint32_t> m_functionIndices;
    Table<GlobalId, CallIndex> m_firstCalls;
    Map<std::uint64_t, CallIndex> m_passingCalls;  ///< By the caller's chain and the call site.
    /// A helper's entries, by the first, with a texture and a sampler that have reached them.
    std::pmr::set<std::tuple<std::uint32_t, DeclId, DeclId>> m_followed;
    List<Descent> m_descent;
    List<GlobalId> m_pending;
    std::size_t m_steps = 0;
};

}  // namespace shaderscope::wgsl
