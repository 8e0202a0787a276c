#include "core/export/safe_text.h"
#include "core/export/writers.h"
#include "core/findings/explanation.h"
#include "core/findings/wgsl_form.h"
#include "core/pipeline/type_facts.h"
#include "core/reflection/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace shaderscope::exports {
namespace {

using pipeline::Slot;
using pipeline::SlotUser;

std::string_view viewDimensionOf(const Binding& binding) {
    static constexpr auto kViews =
        std::to_array<std::string_view>({"1d", "", "2d", "2d-array", "3d", "cube", "cube-array", "", ""});
    return kViews.at(static_cast<std::size_t>(binding.dimension.value_or(Dimension::D2)));
}

std::string_view sampleTypeOf(const Slot& slot) {
    const Binding& binding = *slot.users[0].binding;
    if (isDepthTexture(*binding.resourceType)) return "depth";
    if (binding.sampledKind == SampledKind::UInt) return "uint";
    if (binding.sampledKind == SampledKind::SInt) return "sint";
    return std::ranges::any_of(slot.users, &SlotUser::sampled) ? "float" : "unfilterable-float";
}

std::string bufferText(const Slot& slot, std::string_view type) {
    std::uint64_t size = 0;
    for (const SlotUser& user : slot.users) size = std::max(size, user.binding->minBufferBindingSize.value_or(0));
    return fmt::format(R"(buffer: {{ type: "{}", minBindingSize: {} }})", type, size);
}

std::string storageTextureText(const Binding& binding, std::string_view access) {
    return fmt::format(R"(storageTexture: {{ access: "{}", format: "{}", viewDimension: "{}" }})", access,
                       findings::wgslFormatName(binding.imageFormat.value_or(ImageFormat::None)),
                       viewDimensionOf(binding));
}

std::string resourceText(const Slot& slot) {
    using enum ResourceType;
    const Binding& binding = *slot.users[0].binding;
    switch (*binding.resourceType) {
    case UniformBuffer: return bufferText(slot, "uniform");
    case StorageBuffer: return bufferText(slot, "storage");
    case ReadOnlyStorageBuffer: return bufferText(slot, "read-only-storage");
    case Sampler:
        // An explicit layout may filter only float textures.
        return fmt::format(
            R"(sampler: {{ type: "{}" }})",
            std::ranges::any_of(slot.users, &SlotUser::samplesUnfilterable) ? "non-filtering" : "filtering");
    case ComparisonSampler: return R"(sampler: { type: "comparison" })";
    case ReadOnlyStorageTexture: return storageTextureText(binding, "read-only");
    case WriteOnlyStorageTexture: return storageTextureText(binding, "write-only");
    case ReadWriteStorageTexture:
        return storageTextureText(binding, binding.basis == Basis::Assumed ? "write-only" : "read-write");
    case ExternalTexture: return "externalTexture: {}";
    default:
        return fmt::format(R"(texture: {{ sampleType: "{}", viewDimension: "{}"{} }})", sampleTypeOf(slot),
                           viewDimensionOf(binding),
                           isMultisampled(*binding.resourceType) ? ", multisampled: true" : "");
    }
}

std::string visibilityOf(const Slot& slot) {
    static constexpr auto kFlags = std::to_array<std::string_view>({"VERTEX", "FRAGMENT", "COMPUTE"});
    std::string flags;
    for (const SlotUser& user : slot.users) {
        const std::string_view flag = kFlags.at(static_cast<std::size_t>(user.stage.entry->stage));
        if (!flags.ends_with(flag)) flags += fmt::format("{}GPUShaderStage.{}", flags.empty() ? "" : " | ", flag);
    }
    return flags;
}

class WebGpuWriter {
public:
    explicit WebGpuWriter(Export& out) : m_out(out) {}

    void write(const NamedPipeline& named) {
        std::string& text = m_out.text;
        text += fmt::format("  // {}\n", named.heading);
        std::uint64_t immediateSize = 0;
        for (const pipeline::StageRef& stage : named.stages) {
            if (stage.entry->stage > Stage::Compute) {
                text += omit(m_out, fmt::format("WebGPU has no {} stage.", nameOf(stage.entry->stage)), "  ");
                return;
            }
            immediateSize = std::max(immediateSize, roundedUp(stage.entry->pushConstantSize.value_or(0), 4));
        }
        text += fmt::format("  {}: {{\n", propertyKey(named.name));
        const std::vector<Slot> slots = numberedSlots(m_out, named.stages);
        text += "    bindGroupLayouts: [\n";
        for (std::size_t next = 0, group = 0; next < slots.size(); ++group) {
            text += fmt::format("      {{ // Group {}\n        entries: [\n", group);
            while (next < slots.size() && slots[next].key.group == group) writeEntry(slots[next++]);
            text += "        ],\n      },\n";
        }
        text += "    ],\n";
        if (immediateSize != 0) text += fmt::format("    immediateSize: {},\n", immediateSize);
        text += "  },\n";
    }

private:
    /// Empty if WebGPU can take it.
    std::string obstacleTo(const Slot& slot) {
        const Binding& first = *slot.users[0].binding;
        for (const SlotUser& user : slot.users) {
            if (!pipeline::shareWebGpuEntry(first, *user.binding)) return "They have one slot and different types.";
            const Reflection& reflection = *user.stage.reflection;
            const auto [known, isNew] = m_obstacles.try_emplace(user.binding);
            if (isNew) {
                const findings::Explainer& explainer = m_explainers.try_emplace(&reflection, reflection).first->second;
                const auto index = static_cast<BindingIndex>(user.binding - reflection.bindings.data());
                const findings::WgslForm form = explainer.explain(index, 0).wgsl;
                if (!form.obstacles.empty()) known->second = form.obstacles[0].problem;
            }
            if (!known->second.empty()) return known->second;
        }
        return {};
    }

    void writeEntry(const Slot& slot) {
        constexpr std::string_view kIndent = "          ";
        const std::string& name = slot.users[0].binding->name;
        if (const std::string obstacle = obstacleTo(slot); !obstacle.empty()) {
            m_out.text += omit(m_out, fmt::format("{}. {}", namesIn(slot), obstacle), kIndent);
            return;
        }
        m_out.text += fmt::format("{}{{ binding: {}, visibility: {}, {} }}, // {}\n", kIndent, slot.key.binding,
                                  visibilityOf(slot), resourceText(slot), commentText(name));
    }

    Export& m_out;
    std::map<const Reflection*, findings::Explainer> m_explainers;
    std::map<const Binding*, std::string> m_obstacles;
};

}  // namespace

void writeWebGpuLayouts(Export& out, std::span<const NamedPipeline> pipelines) {
    out.text +=
        "// What layout: \"auto\" derives. Give each of bindGroupLayouts to device.createBindGroupLayout(), and the\n"
        "// results, with immediateSize, to device.createPipelineLayout().\n"
        "export const pipelineLayouts = {\n";
    WebGpuWriter writer(out);
    for (const NamedPipeline& named : pipelines) writer.write(named);
    out.text += "};\n";
}

}  // namespace shaderscope::exports
