#include "core/export/safe_text.h"
#include "core/export/writers.h"
#include "core/pipeline/type_facts.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderscope::exports {
namespace {

std::string stageBitOf(Stage stage) {
    static constexpr auto kBits = std::to_array<std::string_view>(
        {"VERTEX_BIT", "FRAGMENT_BIT", "COMPUTE_BIT", "GEOMETRY_BIT", "TESSELLATION_CONTROL_BIT",
         "TESSELLATION_EVALUATION_BIT", "TASK_BIT_EXT", "MESH_BIT_EXT", "RAYGEN_BIT_KHR", "INTERSECTION_BIT_KHR",
         "ANY_HIT_BIT_KHR", "CLOSEST_HIT_BIT_KHR", "MISS_BIT_KHR", "CALLABLE_BIT_KHR", "COMPUTE_BIT"});
    return fmt::format("VK_SHADER_STAGE_{}", kBits.at(static_cast<std::size_t>(stage)));
}

void addStageBit(std::string& bits, Stage stage) {
    const std::string bit = stageBitOf(stage);
    if (!bits.ends_with(bit)) bits += (bits.empty() ? "" : " | ") + bit;
}

/// From its first member to its end, in whole words.
std::pair<std::uint64_t, std::uint64_t> pushConstantRangeOf(const pipeline::StageRef& stage) {
    const std::uint64_t end = roundedUp(stage.entry->pushConstantSize.value_or(0), 4);
    const std::optional<std::uint32_t> block = pipeline::structIn(*stage.reflection, stage.entry->pushConstantType);
    std::uint64_t start = block ? end : 0;
    if (block) {
        for (const Member& member : stage.reflection->structs[*block].members)
            start = std::min(start, member.offset.value_or(0));
    }
    return {start / 4 * 4, end};
}

class VulkanWriter {
public:
    VulkanWriter(Export& out, std::string prefix) : m_out(out), m_prefix(std::move(prefix)) {}

    void write(const Pipeline& stages) {
        const std::vector<pipeline::Slot> slots = numberedSlots(m_out, stages);
        std::string layouts;
        for (std::size_t next = 0, set = 0; next < slots.size(); ++set) {
            std::string rows;
            m_rowCount = 0;
            while (next < slots.size() && slots[next].key.group == set) rows += rowOf(slots[next++]);
            const std::string name = m_rowCount == 0 ? "NULL" : fmt::format("{}set{}", m_prefix, set);
            m_out.text += m_rowCount == 0
                              ? rows
                              : fmt::format("static const VkDescriptorSetLayoutBinding {}[] = {{\n{}}};\n", name, rows);
            layouts += fmt::format("    {{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, NULL, 0, {}, {}}},\n",
                                   m_rowCount, name);
        }
        m_out.text += layouts.empty()
                          ? "// No descriptor sets.\n"
                          : fmt::format("static const VkDescriptorSetLayoutCreateInfo {}set_layouts[] = {{\n{}}};\n",
                                        m_prefix, layouts);
        writePushConstants(stages);
    }

private:
    std::string rowOf(const pipeline::Slot& slot) {
        const Binding& first = *slot.users[0].binding;
        std::string_view type = pipeline::descriptorTypeOf(first);
        if (type.empty())
            return omit(m_out, fmt::format("{}. Vulkan has no external textures.", namesIn(slot)), "    ");
        std::string stages;
        std::uint32_t count = 1;
        bool runtimeSized = false;
        for (const pipeline::SlotUser& user : slot.users) {
            if (!pipeline::shareVulkanDescriptor(first, *user.binding))
                return omit(m_out, fmt::format("{}. They have one slot and different types.", namesIn(slot)), "    ");
            if (pipeline::descriptorTypeOf(*user.binding) != type) type = "COMBINED_IMAGE_SAMPLER";
            count = std::max(count, user.binding->count.value_or(0));
            runtimeSized = runtimeSized || user.binding->count.value_or(0) == 0;
            addStageBit(stages, user.stage.entry->stage);
        }
        std::string countText = std::to_string(count);
        if (runtimeSized) {
            countText = fmt::format("{}set{}_binding{}_count", m_prefix, slot.key.group, slot.key.binding);
            m_out.text +=
                fmt::format("enum {{ {} = {} }};  // The shader leaves this open: set it.\n", countText, count);
        }
        ++m_rowCount;
        return fmt::format("    {{{}, VK_DESCRIPTOR_TYPE_{}, {}, {}, NULL}},  // {}\n", slot.key.binding, type,
                           countText, stages, commentText(first.name));
    }

    void writePushConstants(const Pipeline& stages) {
        // A stage may be in only one range, and stages with the same range share it.
        std::vector<std::pair<std::pair<std::uint64_t, std::uint64_t>, std::string>> ranges;
        for (const pipeline::StageRef& stage : stages) {
            const auto range = pushConstantRangeOf(stage);
            if (range.first == range.second) continue;
            const auto same = std::ranges::find(ranges, range, [](const auto& known) { return known.first; });
            addStageBit(same != ranges.end() ? same->second : ranges.emplace_back(range, "").second,
                        stage.entry->stage);
        }
        if (ranges.empty()) return;
        m_out.text += fmt::format("static const VkPushConstantRange {}push_constants[] = {{\n", m_prefix);
        for (const auto& [range, bits] : ranges)
            m_out.text += fmt::format("    {{{}, {}, {}}},\n", bits, range.first, range.second - range.first);
        m_out.text += "};\n";
    }

    Export& m_out;
    std::string m_prefix;
    std::size_t m_rowCount = 0;
};

}  // namespace

void writeVulkanLayouts(Export& out, std::span<const NamedPipeline> pipelines) {
    out.text += "#include <vulkan/vulkan.h>\n";
    NamePool prefixes;
    for (const NamedPipeline& named : pipelines) {
        out.text += fmt::format("\n// {}\n", named.heading);
        std::string prefix = prefixes.unique(identifier(named.name + '_', HostLanguage::Cpp));
        if (!prefix.ends_with('_')) prefix += '_';
        VulkanWriter(out, std::move(prefix)).write(named.stages);
    }
}

}  // namespace shaderscope::exports
