#pragma once

#include "core/reflection/reflection.h"
#include "core/spirv/decode/constants.h"

namespace shaderscope::spirv {

/// Fills in the reflection's structs, all of them, and its types as they are asked for.
class Types {
public:
    Types(const Module& module, const Constants& constants, Workspace& workspace, Reflection& reflection);

    /// Absent for an id that is not a well-formed type. Inlined, since GCC returns an optional through memory, slowly.
    [[gnu::always_inline]] std::optional<TypeIndex> indexOf(Id type) { return indexOf(type, {}, 0); }
    /// The entry in `Reflection::structs` for a struct or an array of them.
    [[nodiscard, gnu::always_inline]] std::optional<std::uint32_t> structIn(Id type) const {
        const Instruction inner = m_module.withoutArrays(type);
        if (inner.opcode() != Op::OpTypeStruct || m_latestIndex[inner[1]] == 0) return std::nullopt;
        return m_reflection.types[m_latestIndex[inner[1]] - 1].element;
    }
    /// How many locations a stage input or output of this type takes.
    [[nodiscard]] std::uint32_t locationsOf(TypeIndex type) const { return m_facts[type].locations; }

private:
    /// SPIR-V states this on the member, so one type id can have several layouts.
    struct MatrixLayout {
        Word stride = 0;  ///< 0 where none is stated.
        bool rowMajor = false;

        friend bool operator==(const MatrixLayout&, const MatrixLayout&) = default;
    };

    struct Facts {
        MatrixLayout layout;
        bool hasLayout = false;  ///< It is a matrix or an array of them.
        std::uint32_t locations = 1;
    };

    [[gnu::always_inline]] std::optional<TypeIndex> indexOf(Id type, MatrixLayout layout, int depth) {
        std::uint32_t known = m_latestIndex[type];
        if (known == 0 || (m_facts[known - 1].hasLayout && m_facts[known - 1].layout != layout))
            known = addType(type, layout, depth);
        return known == 0 ? std::nullopt : std::optional(known - 1);
    }
    /// These return an index counted from 1, with 0 for an id that is not a well-formed type.
    std::uint32_t addType(Id id, MatrixLayout layout, int depth);
    std::uint32_t addNumber(Instruction type);
    std::uint32_t addVector(Instruction type, int depth);
    std::uint32_t addMatrix(Instruction type, MatrixLayout layout, int depth);
    std::uint32_t addArray(Instruction type, MatrixLayout layout, int depth);
    std::uint32_t addPointer(Instruction type, int depth);
    std::uint32_t add(Id id, DataType&& type, const Facts& facts);
    /// A vector's component or a matrix's column, which must be of this kind.
    std::optional<TypeIndex> partOf(Instruction type, DataKind kind, int depth);
    void addStruct(Instruction type);
    void addAddressSpaces();

    const Module& m_module;
    const Constants& m_constants;
    Workspace& m_workspace;
    Reflection& m_reflection;
    IdMap<std::uint32_t> m_latestIndex;  ///< Counted from 1.
    List<Facts> m_facts;
    const List<Instruction>& m_structs;
};

/// Which address space a pointer of this storage class to this type is in, where the reflection has a word for it.
std::optional<AddressSpace> addressSpaceOf(const Module& module, StorageClass storage, Id pointee);

}  // namespace shaderscope::spirv
