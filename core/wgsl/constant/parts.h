#pragma once

#include "core/wgsl/constant/constant_pool.h"
#include "core/wgsl/types/type_table.h"

namespace shaderscope::wgsl {

/// A vector's components or a matrix's columns.
constexpr std::uint32_t partCountOf(TypeId numeric) {
    return isMatrix(numeric) ? columnsOf(numeric) : rowsOf(numeric);
}

/// Those, an array's elements or a struct's members.
inline std::uint32_t partCountOf(const TypeTable& types, TypeId id) {
    if (isNumeric(id)) return partCountOf(id);
    return types[id].kind == TypeKind::Struct ? sizeOf(types.membersOf(id)) : types[id].count;
}

/// Component, column, element or member `position`. The part of an unknown value is unknown.
inline Constant partOf(const TypeTable& types, const ConstantPool& pool, Constant whole, std::uint32_t position) {
    const bool isKnown = whole.value != ValueId::Unknown;
    if (isNumeric(whole.type)) {
        const std::uint32_t width = isMatrix(whole.type) ? rowsOf(whole.type) : 1;
        return {vectorType(scalarOf(whole.type), width),
                isKnown ? offsetId(whole.value, std::int64_t{position} * width) : ValueId::Unknown};
    }
    const Type& type = types[whole.type];
    return {type.kind == TypeKind::Struct ? types.membersOf(whole.type)[position].type : type.element,
            isKnown ? pool.part(whole.value, position) : ValueId::Unknown};
}

}  // namespace shaderscope::wgsl
