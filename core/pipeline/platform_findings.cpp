#include "core/pipeline/platform_findings.h"

#include "core/base/sizes.h"
#include "core/findings/explanation.h"
#include "core/findings/labels.h"
#include "core/pipeline/slots.h"
#include "core/reflection/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace shaderscope::pipeline {
namespace {

/// The budget itself lists them all.
constexpr std::size_t kMostSides = 8;

std::string_view adviceOn(Limit limit) {
    using enum Limit;
    switch (limit) {
    case Textures: return "Pack channels together, or put textures of one size and format into an array texture.";
    case Samplers: return "Share one sampler among textures that filter and wrap alike.";
    case UniformBuffers:
    case StorageBuffers:
    case VertexStorageBuffers:
    case FragmentStorageBuffers:
        return "Merge buffers that change together, or keep the data in a buffer of another kind.";
    case UniformBufferBytes: return "Shorten its arrays, or make it a read-only storage buffer.";
    case StorageBufferBytes: return "Split the buffer, or make its last array runtime-sized and bind a part at a time.";
    case PushConstantBytes:
        return "Keep only what changes with each draw there, and move the rest to a uniform buffer.";
    case Groups:
    case BindingNumbers: return "Number them from 0, without gaps.";
    case VertexAttributes:
    case InterStageVariables:
    case VertexOutputComponents:
    case FragmentInputComponents: return "Pack small values into vectors of four, and number locations without gaps.";
    case WorkgroupX:
    case WorkgroupY:
    case WorkgroupZ:
    case Invocations:
    case TaskInvocations:
    case MeshInvocations: return "Make the workgroup smaller, and dispatch more of them.";
    case WorkgroupBytes:
    case TaskWorkgroupBytes:
    case MeshWorkgroupBytes: return "Use smaller tiles or narrower types.";
    default: return "Use fewer, or split the work into two passes.";
    }
}

class PlatformChecker {
public:
    PlatformChecker(const Reflection& reflection, const Platform& platform)
        : m_reflection(reflection), m_platform(platform) {}

    std::vector<findings::Finding> check(const std::vector<std::vector<Budget>>& budgets) {
        const bool bindsByGroup = m_platform.rules != Rules::Vulkan;
        for (std::size_t i = 0; i < budgets.size(); ++i) {
            const EntryPoint& entry = m_reflection.entryPoints[i];
            for (const Budget& budget : budgets[i]) {
                if (budget.isExceeded()) addExceeded(entry, budget);
            }
            if (bindsByGroup) checkStage(entry);
            if (m_platform.rules == Rules::WebGpuCompat) checkCompatibleInterface(entry);
        }
        if (m_platform.rules == Rules::WebGpuCompat) checkCompatibleTextures();
        if (m_platform.wgslTarget() == Target::WebGpu && m_reflection.spirvVersion) checkSpirvBindings();
        if (bindsByGroup) checkUnusedBindings();
        return std::move(m_findings);
    }

private:
    void addExceeded(const EntryPoint& entry, const Budget& budget) {
        findings::Finding& finding = m_findings.emplace_back(findings::Finding{
            .code = "limit-exceeded",
            .title = fmt::format("'{}' needs {}", entry.name, budget.text()),
            .message = fmt::format("On {}, {} is {}, so this works only where a device offers more.", m_platform.label,
                                   nameOf(budget.limit, m_platform.rules), budget.allowed),
            .advice = std::string(adviceOn(budget.limit))});
        std::uint64_t sum = 0;
        for (const Charge& charge : budget.charges) {
            sum = budget.eachAlone ? charge.amount : cappedSum(sum, charge.amount);
            const bool past = sum > budget.allowed && charge.amount != 0;
            if (charge.kind == Charge::Kind::Binding && (past || !budget.eachAlone))
                finding.bindings.push_back(charge.index);
            if (!past || finding.sides.size() == kMostSides) continue;
            const ChargeSource source = sourceOf(charge, m_reflection, entry);
            finding.sides.push_back({fmt::format("'{}' brings it to {}", source.name, sum), {source.span}});
        }
    }

    void addUnsupported(std::string what, Span span, std::string advice, std::vector<BindingIndex> bindings = {}) {
        if (!m_refused.emplace(span.offset, what).second) return;  // Entry points share structs and bindings.
        m_findings.push_back({.code = "not-on-target",
                              .title = std::move(what),
                              .message = fmt::format("{} does not allow it.", m_platform.label),
                              .advice = std::move(advice),
                              .bindings = std::move(bindings),
                              .sides = {{"Here", {span}}}});
    }

    void checkStage(const EntryPoint& entry) {
        if (m_platform.rules == Rules::Wgpu) return;  // It has optional features for all of this.
        if (entry.stage > Stage::Compute) {
            addUnsupported(fmt::format("'{}' is a {} shader", entry.name, nameOf(entry.stage)), entry.span,
                           "Do the work in a vertex, fragment or compute shader.");
        }
        if (entry.stage != Stage::Vertex) return;
        for (const BindingIndex index : entry.bindings) {
            const Binding& binding = m_reflection.bindings[index];
            if (binding.resourceType == ResourceType::StorageBuffer ||
                binding.resourceType == ResourceType::WriteOnlyStorageTexture ||
                binding.resourceType == ResourceType::ReadWriteStorageTexture) {
                addUnsupported(fmt::format("'{}' is writable in a vertex shader", binding.name), binding.span,
                               "Declare it read-only.", {index});
            }
        }
    }

    void checkCompatibleInterface(const EntryPoint& entry) {
        for (const StageVariable& variable : entry.stage == Stage::Vertex ? entry.outputs : entry.inputs) {
            const auto refuse = [&](std::string_view how, const char* advice) {
                addUnsupported(fmt::format("'{}' is interpolated {}", shownName(variable.name), how), variable.span,
                               advice);
            };
            if (variable.interpolation == Interpolation::Linear) {
                refuse("linearly", "Use perspective interpolation.");
            } else if (variable.interpolation == Interpolation::Flat && variable.sampling != Sampling::Either) {
                refuse("flat from the first vertex", "Write '@interpolate(flat, either)'.");
            } else if (variable.sampling == Sampling::Sample) {
                refuse("for each sample", "Use center or centroid sampling.");
            }
        }
        for (const BuiltinVariable& variable : entry.builtins) {
            if (!variable.used ||
                (variable.role != BuiltinRole::SampleIndex && variable.role != BuiltinRole::SampleMask))
                continue;
            addUnsupported(fmt::format("The builtin {} is used", variable.builtin), variable.span,
                           "Shade once for each pixel.");
        }
    }

    void checkCompatibleTextures() {
        for (BindingIndex index = 0; index < m_reflection.bindings.size(); ++index) {
            using enum ImageFormat;
            const Binding& binding = m_reflection.bindings[index];
            const ImageFormat format = binding.imageFormat.value_or(None);
            if (!binding.used) continue;
            if (format == Rg32Float || format == Rg32Uint || format == Rg32Sint) {
                addUnsupported(fmt::format("'{}' is a storage texture with two 32-bit channels", binding.name),
                               binding.span, "Use a format with one channel or four.", {index});
            }
            if (binding.dimension == Dimension::CubeArray) {
                addUnsupported(fmt::format("'{}' is a cube array", binding.name), binding.span,
                               "Use a 2D array, or a binding for each cube.", {index});
            }
        }
        std::map<BindingIndex, const Place*> firstPlainReads;
        for (const Use& use : m_reflection.evidence.uses) {
            const std::optional<ResourceType> type = m_reflection.bindings[use.binding].resourceType;
            if (!type || !isDepthTexture(*type) || (use.kind != UseKind::Fetch && !isFiltering(use.kind))) continue;
            const Place*& first = firstPlainReads[use.binding];
            if (first == nullptr || use.place.order() < first->order()) first = &use.place;
        }
        for (const auto& [index, place] : firstPlainReads) {
            addUnsupported(
                fmt::format("The depth texture '{}' is read without a comparison", m_reflection.bindings[index].name),
                place->span, "Declare it as a float texture, and bind it as 'unfilterable-float'.", {index});
        }
    }

    void checkSpirvBindings() {
        const findings::Explainer explainer(m_reflection);
        for (BindingIndex index = 0; index < m_reflection.bindings.size(); ++index) {
            const Binding& binding = m_reflection.bindings[index];
            if (!binding.used) continue;
            for (const findings::Obstacle& obstacle : explainer.explain(index, 0).wgsl.obstacles) {
                m_findings.push_back({.code = "not-on-target",
                                      .title = fmt::format("'{}' cannot be bound as it is", binding.name),
                                      .message = obstacle.problem,
                                      .advice = obstacle.advice,
                                      .bindings = {index},
                                      .sides = {{labelOf(binding), {binding.span}}}});
            }
        }
    }

    void checkUnusedBindings() {
        const std::vector<EntryPoint>& entries = m_reflection.entryPoints;
        if (entries.empty() || std::ranges::any_of(entries, &EntryPoint::incomplete)) return;
        findings::Finding finding{
            .code = "unused-binding",
            .severity = Severity::Info,
            .message = "An automatic layout holds only what is used, and a bind group that supplies more is refused.",
            .advice = "Leave it out of the bind group, use an explicit layout, or keep it in use with '_ = name;'."};
        for (BindingIndex index = 0; index < m_reflection.bindings.size(); ++index) {
            const Binding& binding = m_reflection.bindings[index];
            if (binding.used) continue;
            finding.bindings.push_back(index);
            if (finding.sides.size() < kMostSides)
                finding.sides.push_back(
                    {fmt::format("'{}' is at {}", binding.name, slotText(binding)), {binding.span}});
        }
        if (finding.bindings.empty()) return;
        finding.title = fmt::format("No entry point uses '{}'", m_reflection.bindings[finding.bindings[0]].name);
        if (finding.bindings.size() > 1) finding.title += fmt::format(" or {} more", finding.bindings.size() - 1);
        m_findings.push_back(std::move(finding));
    }

    const Reflection& m_reflection;
    const Platform& m_platform;
    std::set<std::pair<std::uint32_t, std::string>> m_refused;
    std::vector<findings::Finding> m_findings;
};

}  // namespace

std::vector<findings::Finding> findOnPlatform(const Reflection& reflection, const Platform& platform,
                                              const std::vector<std::vector<Budget>>& budgets) {
    return PlatformChecker(reflection, platform).check(budgets);
}

}  // namespace shaderscope::pipeline
