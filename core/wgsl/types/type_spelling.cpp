#include "core/wgsl/types/type_table.h"

namespace shaderscope::wgsl {
namespace {

void spellNumeric(std::string& text, TypeId id) {
    constexpr auto kScalars = std::to_array<std::string_view>(
        {"bool", "abstract-int", "i32", "u32", "i64", "u64", "abstract-float", "f32", "f16", "f64"});
    const auto digit = [](std::uint32_t value) { return static_cast<char>('0' + value); };
    if (isMatrix(id)) text += {'m', 'a', 't', digit(columnsOf(id)), 'x', digit(rowsOf(id)), '<'};
    if (isVector(id)) text += {'v', 'e', 'c', digit(rowsOf(id)), '<'};
    text += kScalars.at(indexOf(scalarOf(id)));
    if (!isScalar(id)) text += '>';
}

void spellHandle(std::string& text, const Type& type) {
    text += spellingOf({Meaning::HandleType, packHandle(type.handle, type.dimension)});
    if (type.handle == HandleClass::Storage) {
        text.append("<").append(spellingOf({Meaning::TexelFormat, static_cast<std::uint8_t>(type.format)}));
        text.append(", ").append(spellingOf(type.access)).append(">");
    } else if (type.handle == HandleClass::Sampled || type.handle == HandleClass::Multisampled) {
        text += '<';
        spellNumeric(text, type.element);
        text += '>';
    }
}

}  // namespace

std::string_view spellingOf(Space space) {
    return space == Space::Handle ? "handle" : spellingOf({Meaning::AddressSpace, static_cast<std::uint8_t>(space)});
}

std::string_view spellingOf(Access access) {
    return access == Access::Atomic ? "atomic" : spellingOf({Meaning::AccessMode, static_cast<std::uint8_t>(access)});
}

std::string TypeTable::spell(TypeId id) const {
    std::string text;
    spellInto(text, id);
    return text;
}

void TypeTable::spellExtent(std::string& text, const Type& type) const {
    text += type.detail == kNoIndex ? std::to_string(type.count)
                                    : m_tree.quote(m_tree.span(static_cast<ExprId>(type.detail)));
}

void TypeTable::spellInto(std::string& text, TypeId id) const {
    const Type& type = (*this)[id];
    const auto open = [&](std::string_view prefix) {
        text += prefix;
        spellInto(text, type.element);
    };
    switch (type.kind) {
    case TypeKind::Numeric: spellNumeric(text, id); return;
    case TypeKind::Error: text += '?'; return;
    case TypeKind::Void: text += "nothing"; return;
    case TypeKind::Handle: spellHandle(text, type); return;
    case TypeKind::Atomic: open("atomic<"); break;
    case TypeKind::RayQuery: text += "ray_query"; return;
    case TypeKind::BindingArray:
    case TypeKind::Array:
        open(type.kind == TypeKind::Array ? "array<" : "binding_array<");
        if (type.count != 0 || type.detail != kNoIndex) spellExtent(text += ", ", type);
        break;
    case TypeKind::Buffer:
        text += "buffer";
        if (type.traits.has(Trait::RuntimeSized)) return;
        spellExtent(text += '<', type);
        break;
    case TypeKind::Pointer:
        open(fmt::format("ptr<{}, ", spellingOf(type.space)));
        if (type.space == Space::Storage) text.append(", ").append(spellingOf(type.access));
        break;
    case TypeKind::Struct:
        switch (structOf(id).predeclared) {
        case PredeclaredStruct::None: text += m_tree.nameOf(structOf(id).decl); return;
        case PredeclaredStruct::RayDesc: text += "RayDesc"; return;
        case PredeclaredStruct::RayIntersection: text += "RayIntersection"; return;
        case PredeclaredStruct::Frexp: open("__frexp_result<"); break;
        case PredeclaredStruct::Modf: open("__modf_result<"); break;
        case PredeclaredStruct::CompareExchange: open("__atomic_compare_exchange_result<"); break;
        }
        break;
    }
    text += '>';
}

}  // namespace shaderscope::wgsl
