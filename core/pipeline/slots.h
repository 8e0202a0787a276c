#pragma once

#include "core/reflection/kinds.h"
#include "core/reflection/reflection.h"

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the stages of one pipeline bind, slot by slot.
namespace shaderscope::pipeline {

inline bool isBindingArray(const Binding& binding) {
    return binding.count != 1U || (binding.declaration && binding.declaration->inArray);
}

/// Only a function's result has no name.
constexpr std::string_view shownName(std::string_view name) {
    return name.empty() ? "(result)" : name;
}
/// The type of one vertex's value.
std::optional<TypeIndex> valueTypeOf(const Reflection& reflection, const StageVariable& variable);

struct SlotKey {
    std::uint32_t group = 0;
    std::uint32_t binding = 0;
    char registerClass = 0;

    friend constexpr auto operator<=>(SlotKey, SlotKey) = default;
};

/// A binding without a descriptor set, as OpenGL's are, is in set 0.
SlotKey slotKeyOf(const Binding& binding);
/// As in "group 0, binding 2" or "t0, space1".
std::string slotText(const Binding& binding);

/// An entry point with the reflection that it is part of.
struct StageRef {
    const Reflection* reflection = nullptr;
    const EntryPoint* entry = nullptr;
};

struct SlotUser {
    StageRef stage;
    const Binding* binding = nullptr;
    bool sampled = false;              ///< A texture that the stage uses with a sampler.
    bool samplesUnfilterable = false;  ///< A sampler that the stage uses with a depth or integer texture.
};

struct Slot {
    SlotKey key;
    std::vector<SlotUser> users;  ///< At least one, in the order of the stages.
};

/// By ascending key. Bindings without a number or a type are left out.
std::vector<Slot> slotsOf(std::span<const StageRef> stages);

/// Whether one entry of a bind group layout serves both.
bool shareWebGpuEntry(const Binding& a, const Binding& b);
/// Whether one Vulkan descriptor serves both.
bool shareVulkanDescriptor(const Binding& a, const Binding& b);
/// Whether one resource in that descriptor does.
bool shareVulkanResource(const Binding& a, const Binding& b);
/// `VkDescriptorType`'s enumerator, without its prefix. Empty for an external texture.
std::string_view descriptorTypeOf(const Binding& binding);

}  // namespace shaderscope::pipeline
