#pragma once

#include "core/base/sizes.h"
#include "core/reflection/kinds.h"
#include "core/reflection/reflection.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace shaderscope::pipeline {

const DataType& withoutArrays(const Reflection& reflection, const DataType& type);
/// The entry in `Reflection::structs` for a struct, or for arrays of one.
std::optional<std::uint32_t> structIn(const Reflection& reflection, std::optional<TypeIndex> type);
/// Whether the host fills it: it lies in a buffer or in push constants.
bool isSharedWithHost(const Struct& structure);

/// Every struct, each after all that it holds. SPIR-V may nest them too deeply for recursion.
std::vector<std::uint32_t> structsInnerFirst(const Reflection& reflection);

/// What values take up where no layout is stated: in workgroup memory, and between stages.
class TypeMeasures {
public:
    struct Measure {
        std::uint64_t bytes = 0;  ///< By the rules of std430, which are also WGSL's.
        std::uint64_t align = 1;
        std::uint64_t locations = 0;
        std::uint64_t components = 0;  ///< Of 32 bits.
    };

    explicit TypeMeasures(const Reflection& reflection) : m_reflection(reflection) {}

    /// Absent where an error or an override without a value hides it.
    std::optional<Measure> of(std::optional<TypeIndex> index);

private:
    std::optional<Measure> ofMembers(const Struct& structure);

    const Reflection& m_reflection;
    std::vector<std::optional<Measure>> m_structs;  ///< Filled when the first is asked for.
};

}  // namespace shaderscope::pipeline
