#include "core/findings/explanation.h"

#include "core/findings/labels.h"
#include "core/reflection/kinds.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace shaderscope::findings {
namespace {

/// Also of one whose resource type an error hides.
bool declaresSampler(const Binding& binding) {
    const std::optional<ResourceType> type = binding.declaration ? binding.declaration->type : binding.resourceType;
    return type && isSampler(*type);
}

bool isDecisive(const Binding& binding, UseKind kind) {
    if (binding.basis != Basis::Inferred) return false;
    const bool compares = binding.resourceType && (binding.resourceType == ResourceType::ComparisonSampler ||
                                                   isDepthTexture(*binding.resourceType));
    return compares ? isComparison(kind) : kind != UseKind::Query;
}

std::string declaredText(const Reflection& reflection, const Binding& binding) {
    if (!binding.declaration) return binding.type ? reflection.types[*binding.type].name : labelOf(binding);
    // HLSL and GLSL can say which kind a sampler is.
    if (declaresSampler(binding) && binding.basis == Basis::Declared) return labelOf(binding);
    const HandleDeclaration& declaration = *binding.declaration;
    Binding declared = binding;
    declared.resourceType = declaration.type;
    std::string label = labelOf(declared);
    if (declaresSampler(binding)) return label + " (SPIR-V cannot say whether it compares)";
    if (isStorageTexture(declaration.type) && declaration.nonReadable == declaration.nonWritable) {
        label.replace(0, labelOf(declaration.type).size(), "Storage texture");
        return label + (declaration.nonReadable ? " (marked NonReadable and NonWritable)" : " (access not stated)");
    }
    const bool sampled =
        declaration.type == ResourceType::SampledTexture || declaration.type == ResourceType::MultisampledTexture;
    if (sampled) label += declaration.depthUnknown ? " (may or may not hold depth)" : " (not marked as depth)";
    return label;
}

std::string inferredReason(const Binding& binding) {
    switch (*binding.resourceType) {
    case ResourceType::ComparisonSampler: return "It is used for a depth comparison, so it is a comparison sampler.";
    case ResourceType::Sampler: return "It filters and never compares, so it is an ordinary sampler.";
    case ResourceType::DepthTexture:
    case ResourceType::DepthMultisampledTexture:
        return "A reference value is compared with it, so it is a depth texture, although it is not declared as one.";
    case ResourceType::ReadOnlyStorageTexture: return "It is read and never written, so read-only access is enough.";
    case ResourceType::WriteOnlyStorageTexture: return "It is written and never read, so write-only access is enough.";
    case ResourceType::ReadWriteStorageTexture: return "It is both read and written, so it needs read-write access.";
    default: return "The declaration leaves open whether it holds depth, and nothing compares with it.";
    }
}

std::string reasonFor(const Binding& binding, std::span<const Use* const> uses) {
    if (!binding.resourceType) return "An error hides its type, or it has one that Shaderscope does not know.";
    if (binding.resourceType == ResourceType::ComparisonSampler && binding.count != 1U &&
        std::ranges::any_of(uses, isFiltering, &Use::kind)) {
        return "Some of its elements compare, so it is listed with the comparison samplers. Others filter.";
    }
    if (binding.basis == Basis::Inferred) return inferredReason(binding);
    if (binding.basis == Basis::Assumed) {
        return fmt::format("{}, so its type is assumed from its declaration.",
                           binding.used ? "Nothing that is done with it tells" : "No entry point uses it");
    }
    if (binding.declaration && isStorageTexture(*binding.resourceType)) {
        return binding.declaration->nonWritable ? "It is marked NonWritable, so it is read-only."
                                                : "It is marked NonReadable, so it is write-only.";
    }
    if (binding.declaration && binding.resourceType == ResourceType::SampledTexture) {
        return "It is not declared as a depth texture, and nothing compares with it.";
    }
    if (binding.declaration && isDepthTexture(*binding.resourceType) &&
        std::ranges::none_of(uses, isComparison, &Use::kind)) {
        return "It is declared as a depth texture, although nothing compares with it.";
    }
    return binding.used ? "Its declaration says so." : "Its declaration says so. No entry point uses it.";
}

std::string_view samplerActionOf(UseKind kind) {
    switch (kind) {
    case UseKind::Compare: return "Compares with";
    case UseKind::GatherCompare: return "Gathers comparisons from";
    case UseKind::Gather: return "Gathers from";
    case UseKind::Query: return "Finds the mip level of";
    default: return "Filters";
    }
}

std::vector<const Binding*> findRivals(const Reflection& reflection) {
    std::vector<const Binding*> rivals(reflection.bindings.size());
    const auto slotOf = [&](BindingIndex index) {
        return std::pair(reflection.bindings[index].group, reflection.bindings[index].binding);
    };
    for (const EntryPoint& entryPoint : reflection.entryPoints) {
        std::vector<BindingIndex> used = entryPoint.bindings;
        std::ranges::stable_sort(used, {}, slotOf);
        for (std::size_t i = 1; i < used.size(); ++i) {
            if (!slotOf(used[i]).second || slotOf(used[i]) != slotOf(used[i - 1])) continue;
            rivals[used[i]] = &reflection.bindings[used[i - 1]];
            rivals[used[i - 1]] = &reflection.bindings[used[i]];
        }
    }
    return rivals;
}

}  // namespace

Explainer::Explainer(const Reflection& reflection)
    : m_reflection(reflection), m_chains(reflection.evidence), m_rivals(findRivals(reflection)) {
    if (reflection.spirvVersion) m_fits = wgslFitsOf(reflection);
    m_uses.reserve(reflection.evidence.uses.size());
    for (const Use& use : reflection.evidence.uses) m_uses.push_back(&use);
    std::ranges::sort(m_uses, {}, [](const Use* use) { return std::tuple(use->binding, use->place.order(), use); });
}

std::span<const Use* const> Explainer::usesOf(BindingIndex index) const {
    const auto found = std::ranges::equal_range(m_uses, index, {}, &Use::binding);
    return {found.begin(), found.end()};
}

Clue Explainer::clueFor(const Use& use) const {
    const Binding& binding = m_reflection.bindings[use.binding];
    Clue clue{.use = use, .chain = m_chains.endingIn(use.call), .decisive = isDecisive(binding, use.kind)};
    const std::string partner = use.partner ? "'" + m_reflection.bindings[*use.partner].name + "'" : "";
    if (declaresSampler(binding)) {
        clue.text = fmt::format("{} {}", samplerActionOf(use.kind), use.partner ? partner : "a texture");
    } else {
        clue.text = fmt::format("{}{}{}", labelOf(use.kind), use.partner ? " through " : "", partner);
    }
    if (use.element) clue.text += fmt::format(" (element {})", *use.element);
    return clue;
}

Explanation Explainer::explain(BindingIndex index, std::size_t mostClues) const {
    const Binding& binding = m_reflection.bindings[index];
    const std::span<const Use* const> uses = usesOf(index);
    Explanation explanation{.declared = declaredText(m_reflection, binding),
                            .type = labelOf(binding),
                            .reason = reasonFor(binding, uses),
                            .wgsl = wgslFormOf(m_reflection, binding, uses, m_rivals[index],
                                               binding.type && !m_fits.empty() ? m_fits[*binding.type] : WgslFit{})};
    explanation.evidence.reserve(std::min(uses.size(), mostClues));
    for (const bool decisive : {true, false}) {
        for (const Use* use : uses) {
            if (explanation.evidence.size() == mostClues) break;
            if (isDecisive(binding, use->kind) == decisive) explanation.evidence.push_back(clueFor(*use));
        }
    }
    explanation.omittedClues = uses.size() - explanation.evidence.size();
    return explanation;
}

}  // namespace shaderscope::findings
