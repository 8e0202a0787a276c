#include "core/pipeline/budgets.h"

#include "core/pipeline/slots.h"
#include "core/pipeline/type_facts.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace shaderscope::pipeline {
namespace {

using Kind = Charge::Kind;

/// WebGPU's "Inter-Stage Builtins", in WGSL's and SPIR-V's spellings.
bool takesInterStageVariable(const BuiltinVariable& variable) {
    static constexpr auto kWithoutRole =
        std::to_array<std::string_view>({"primitive_index", "subgroup_invocation_id", "subgroup_size", "PrimitiveId",
                                         "SubgroupLocalInvocationId", "SubgroupSize"});
    if (variable.role != BuiltinRole::Other) return variable.role != BuiltinRole::Position;
    return std::ranges::contains(kWithoutRole, variable.builtin);
}

bool isVertexOrInstanceIndex(std::string_view builtin) {
    return builtin == "vertex_index" || builtin == "instance_index" || builtin == "VertexIndex" ||
           builtin == "InstanceIndex";
}

class BudgetCounter {
public:
    BudgetCounter(const Reflection& reflection, const Platform& platform)
        : m_reflection(reflection), m_platform(platform), m_measures(reflection) {
        if (platform.rules != Rules::WebGpuCompat) return;
        m_touched.resize(reflection.bindings.size());
        for (const Use& use : reflection.evidence.uses) m_touched[use.binding] = true;
    }

    std::vector<Budget> count(const EntryPoint& entry) {
        m_entry = &entry;
        m_budgets.clear();
        for (const BindingIndex index : entry.bindings) countBinding(index);
        if (entry.pushConstantSize)
            add(Limit::PushConstantBytes, {Kind::PushConstants, 0, roundedUp(*entry.pushConstantSize, 4)});
        switch (entry.stage) {
        case Stage::Vertex: countVertexInterface(); break;
        case Stage::Fragment: countFragmentInterface(); break;
        case Stage::Compute: countWorkgroup(Limit::Invocations, Limit::WorkgroupBytes); break;
        case Stage::Task: countWorkgroup(Limit::TaskInvocations, Limit::TaskWorkgroupBytes); break;
        case Stage::Mesh: countWorkgroup(Limit::MeshInvocations, Limit::MeshWorkgroupBytes); break;
        default: break;
        }
        if (m_platform.rules == Rules::WebGpuCompat) countCombinations();
        std::ranges::stable_sort(m_budgets, {}, &Budget::limit);
        return std::move(m_budgets);
    }

private:
    [[nodiscard]] bool isVulkan() const { return m_platform.rules == Rules::Vulkan; }

    /// Null where the platform has no such limit.
    Budget* budgetOf(Limit limit) {
        if (!m_platform[limit]) return nullptr;
        const auto found = std::ranges::find(m_budgets, limit, &Budget::limit);
        if (found != m_budgets.end()) return &*found;
        return &m_budgets.emplace_back(Budget{
            .limit = limit, .unit = unitOf(limit), .allowed = *m_platform[limit], .atLeast = m_entry->incomplete});
    }

    void add(Limit limit, Charge charge, bool atLeast = false) {
        Budget* budget = budgetOf(limit);
        if (budget == nullptr) return;
        budget->used = cappedSum(budget->used, charge.amount);
        budget->atLeast = budget->atLeast || atLeast;
        budget->charges.push_back(charge);
    }

    void addAlone(Limit limit, Charge charge) {
        Budget* budget = budgetOf(limit);
        if (budget == nullptr) return;
        budget->eachAlone = true;
        budget->used = std::max(budget->used, charge.amount);
        budget->charges.push_back(charge);
    }

    [[nodiscard]] Limit forStage(Limit all, Limit vertex, Limit fragment) const {
        if (m_entry->stage == Stage::Vertex && m_platform[vertex]) return vertex;
        return m_entry->stage == Stage::Fragment && m_platform[fragment] ? fragment : all;
    }

    [[nodiscard]] Limit limitOf(ResourceType type) const {
        using enum Limit;
        if (isSampler(type)) return Samplers;
        if (isStorageBuffer(type)) return forStage(StorageBuffers, VertexStorageBuffers, FragmentStorageBuffers);
        if (isStorageTexture(type) || type == ResourceType::StorageTexelBuffer)
            return forStage(StorageTextures, VertexStorageTextures, FragmentStorageTextures);
        if (type == ResourceType::UniformBuffer) return UniformBuffers;
        if (type == ResourceType::InputAttachment && isVulkan()) return InputAttachments;
        return type == ResourceType::AccelerationStructure ? AccelerationStructures : Textures;
    }

    void countBinding(BindingIndex index) {
        const Binding& binding = m_reflection.bindings[index];
        const auto charge = [&](std::uint64_t amount) { return Charge{Kind::Binding, index, amount}; };
        if (binding.group) addAlone(Limit::Groups, charge(std::uint64_t{*binding.group} + 1));
        if (binding.binding) addAlone(Limit::BindingNumbers, charge(std::uint64_t{*binding.binding} + 1));
        if (!binding.resourceType) return;
        const ResourceType type = *binding.resourceType;
        if (binding.minBufferBindingSize) {
            addAlone(isStorageBuffer(type) ? Limit::StorageBufferBytes : Limit::UniformBufferBytes,
                     charge(*binding.minBufferBindingSize));
        }

        const bool unknownCount = binding.count.value_or(0) == 0;
        const auto take = [&](Limit limit, std::uint64_t each = 1) {
            if (isBindingArray(binding) && m_platform[Limit::ArrayElements])
                limit = limit == Limit::Samplers ? Limit::ArraySamplers : Limit::ArrayElements;
            if (!isAlias(limit, binding)) add(limit, charge(each * (unknownCount ? 1 : *binding.count)), unknownCount);
        };
        const bool external = type == ResourceType::ExternalTexture;
        const Limit limit = limitOf(type);
        take(limit, external ? 4 : 1);
        if (external || binding.combinedSampler) take(Limit::Samplers);
        if (external) take(Limit::UniformBuffers);
        if (limit != Limit::Samplers && limit != Limit::AccelerationStructures) take(Limit::Resources);
        if (m_entry->stage == Stage::Fragment && (limit == Limit::StorageBuffers || limit == Limit::StorageTextures))
            take(Limit::FragmentOutputResources);
    }

    /// SPIR-V may declare several variables in one slot. They are one descriptor.
    bool isAlias(Limit limit, const Binding& binding) {
        if (!m_reflection.spirvVersion || !binding.binding) return false;
        const auto [counted, isNew] = m_slotsCounted.try_emplace({limit, slotKeyOf(binding)}, m_entry);
        return !isNew && std::exchange(counted->second, m_entry) == m_entry;
    }

    /// Compatibility mode runs on OpenGL ES, where each texture takes a unit for each sampler that it is used with.
    void countCombinations() {
        std::map<BindingIndex, std::uint64_t> samplersOf;
        for (const SamplerTexturePair pair : m_entry->samplerTexturePairs) ++samplersOf[pair.texture];
        const Limit limit =
            m_platform[Limit::Samplers] < m_platform[Limit::Textures] ? Limit::Samplers : Limit::Textures;
        Budget budget{.limit = limit,
                      .unit = "texture-sampler combinations",
                      .allowed = m_platform[limit].value_or(kHuge),
                      .atLeast = m_entry->incomplete};
        for (const BindingIndex index : m_entry->bindings) {
            const std::optional<ResourceType> type = m_reflection.bindings[index].resourceType;
            if (!type || limitOf(*type) != Limit::Textures || !m_touched[index]) continue;
            const std::uint64_t pairs = std::max<std::uint64_t>(samplersOf[index], 1);
            budget.charges.push_back(
                {Kind::Binding, index, type == ResourceType::ExternalTexture ? 1 + (3 * pairs) : pairs});
            budget.used += budget.charges.back().amount;
        }
        if (budget.used != 0) m_budgets.push_back(std::move(budget));
    }

    /// Charges `each` for every location that the variables take, once however many share it. Gives the location
    /// after the last.
    std::uint64_t addLocations(Limit limit, Kind kind, std::uint64_t each = 1) {
        const std::vector<StageVariable>& variables = kind == Kind::Input ? m_entry->inputs : m_entry->outputs;
        std::vector<std::uint32_t> byLocation;
        for (std::uint32_t i = 0; i < variables.size(); ++i) {
            if (variables[i].location) byLocation.push_back(i);
        }
        std::ranges::stable_sort(byLocation, {}, [&](std::uint32_t i) { return *variables[i].location; });
        std::uint64_t end = 0;
        for (const std::uint32_t index : byLocation) {
            const StageVariable& variable = variables[index];
            const std::optional<TypeMeasures::Measure> measure = m_measures.of(valueTypeOf(m_reflection, variable));
            const std::uint64_t start = std::max<std::uint64_t>(end, *variable.location);
            end = std::max(end, cappedSum(*variable.location, measure ? measure->locations : 1));
            add(limit, {kind, index, cappedProduct(end - start, each)}, !measure);
        }
        return end;
    }

    /// Each location must also be below the limit, so one that lies far out uses up those before it.
    void addSkippedLocations(Limit limit, std::uint64_t reach) {
        const Budget* budget = reach == 0 ? nullptr : budgetOf(limit);
        if (budget != nullptr && reach > budget->used) add(limit, {Kind::SkippedLocations, 0, reach - budget->used});
    }

    /// `amountOf` gives 0 for one that does not count.
    void addBuiltins(Limit limit, bool output, auto amountOf) {
        for (std::uint32_t i = 0; i < m_entry->builtins.size(); ++i) {
            const BuiltinVariable& variable = m_entry->builtins[i];
            if (variable.output != output || !variable.used) continue;
            if (const std::uint64_t amount = amountOf(variable)) add(limit, {Kind::Builtin, i, amount});
        }
    }

    std::uint64_t componentsOf(const BuiltinVariable& variable) {
        return m_measures.of(variable.type).value_or(TypeMeasures::Measure()).components;
    }

    void countComponents(Limit limit, Kind kind) {
        const std::uint64_t end = addLocations(limit, kind, 4);
        addBuiltins(limit, kind == Kind::Output, [this](const BuiltinVariable& found) { return componentsOf(found); });
        addSkippedLocations(limit, cappedProduct(end, 4));
    }

    void countVertexInterface() {
        const std::uint64_t end = addLocations(Limit::VertexAttributes, Kind::Input);
        if (m_platform.rules == Rules::WebGpuCompat) {
            addBuiltins(Limit::VertexAttributes, false,
                        [](const BuiltinVariable& variable) { return isVertexOrInstanceIndex(variable.builtin); });
        }
        addSkippedLocations(Limit::VertexAttributes, end);

        if (isVulkan()) {
            countComponents(Limit::VertexOutputComponents, Kind::Output);
            return;
        }
        // Clip distances come on top of the last location.
        addSkippedLocations(Limit::InterStageVariables, addLocations(Limit::InterStageVariables, Kind::Output));
        addBuiltins(Limit::InterStageVariables, true, [this](const BuiltinVariable& variable) {
            // glslang lists ClipDistance in every vertex shader's block, and asks for the capability only if it is set.
            const bool clips = variable.builtin == "clip_distances" ||
                               (variable.builtin == "ClipDistance" && hasCapability("ClipDistance"));
            return clips ? (componentsOf(variable) + 3) / 4 : 0;
        });
    }

    void countFragmentInterface() {
        if (isVulkan()) {
            countComponents(Limit::FragmentInputComponents, Kind::Input);
            addLocations(Limit::Resources, Kind::Output);
            addLocations(Limit::FragmentOutputResources, Kind::Output);
        } else {
            const std::uint64_t end = addLocations(Limit::InterStageVariables, Kind::Input);
            addBuiltins(Limit::InterStageVariables, false, takesInterStageVariable);
            addSkippedLocations(Limit::InterStageVariables, end);
        }
        const bool outputsAreScarcer =
            isVulkan() && m_platform[Limit::FragmentOutputs] <= m_platform[Limit::ColorAttachments];
        const Limit colors = outputsAreScarcer ? Limit::FragmentOutputs : Limit::ColorAttachments;
        addSkippedLocations(colors, addLocations(colors, Kind::Output));
    }

    void countWorkgroup(Limit invocations, Limit memory) {
        const std::array<std::uint32_t, 3> size = m_entry->workgroupSize.value_or(std::array{1U, 1U, 1U});
        const auto addSize = [&](Limit limit, std::uint64_t amount) {
            add(limit, {Kind::WorkgroupSize, 0, amount}, !m_entry->workgroupSize);
        };
        addSize(invocations, cappedProduct(cappedProduct(size[0], size[1]), size[2]));
        constexpr std::array kAxes{Limit::WorkgroupX, Limit::WorkgroupY, Limit::WorkgroupZ};
        for (std::size_t axis = 0; axis < kAxes.size() && m_entry->stage == Stage::Compute; ++axis) {
            if (size.at(axis) > 1) addSize(kAxes.at(axis), size.at(axis));
        }

        std::uint64_t end = 0;
        for (std::uint32_t i = 0; i < m_entry->workgroupVariables.size(); ++i) {
            const std::optional<TypeIndex> type = m_entry->workgroupVariables[i].type;
            const std::optional<TypeMeasures::Measure> measure = m_measures.of(type);
            const std::optional<std::uint64_t> stated = type ? m_reflection.types[*type].size : std::nullopt;
            const std::uint64_t bytes = stated.value_or(measure ? measure->bytes : 0);
            if (isVulkan() && stated && structIn(m_reflection, type) &&
                hasCapability("WorkgroupMemoryExplicitLayoutKHR")) {
                addAlone(memory, {Kind::WorkgroupVariable, i, bytes});  // Such blocks all start at the same address.
                continue;
            }
            const std::uint64_t padding = measure ? roundedUp(end, measure->align) - end : 0;
            const std::uint64_t amount = isVulkan() ? padding + bytes : roundedUp(bytes, 16);
            add(memory, {Kind::WorkgroupVariable, i, amount}, !stated && !measure);
            end = cappedSum(end, amount);
        }
    }

    bool hasCapability(std::string_view name) {
        if (m_capabilities.empty())
            m_capabilities.insert(m_reflection.capabilities.begin(), m_reflection.capabilities.end());
        return m_capabilities.contains(name);
    }

    const Reflection& m_reflection;
    const Platform& m_platform;
    TypeMeasures m_measures;
    std::vector<bool> m_touched;  ///< By binding: some builtin takes it.
    std::set<std::string_view> m_capabilities;
    std::map<std::pair<Limit, SlotKey>, const EntryPoint*> m_slotsCounted;  ///< By whom, most recently.
    const EntryPoint* m_entry = nullptr;
    std::vector<Budget> m_budgets;
};

}  // namespace

std::string Budget::text() const {
    return fmt::format("{}{} of {} {}", atLeast ? "at least " : "", used, allowed, unit);
}

std::vector<std::vector<Budget>> countBudgets(const Reflection& reflection, const Platform& platform) {
    BudgetCounter counter(reflection, platform);
    std::vector<std::vector<Budget>> budgets;
    budgets.reserve(reflection.entryPoints.size());
    for (const EntryPoint& entry : reflection.entryPoints) budgets.push_back(counter.count(entry));
    return budgets;
}

ChargeSource sourceOf(const Charge& charge, const Reflection& reflection, const EntryPoint& entry) {
    const auto named = [](const auto& thing) { return ChargeSource{shownName(thing.name), thing.span}; };
    switch (charge.kind) {
    case Kind::Binding: return named(reflection.bindings[charge.index]);
    case Kind::Input: return named(entry.inputs[charge.index]);
    case Kind::Output: return named(entry.outputs[charge.index]);
    case Kind::Builtin: return {entry.builtins[charge.index].builtin, entry.builtins[charge.index].span};
    case Kind::WorkgroupVariable: return named(entry.workgroupVariables[charge.index]);
    case Kind::WorkgroupSize: return {"(workgroup size)", entry.span};
    case Kind::PushConstants: return {"(push constants)", entry.span};
    case Kind::SkippedLocations: break;
    }
    return {"(skipped locations)", entry.span};
}

}  // namespace shaderscope::pipeline
