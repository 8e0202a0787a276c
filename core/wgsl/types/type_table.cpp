#include "core/wgsl/types/type_table.h"

#include "core/wgsl/support/limits.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

// Up to here, scanning the members beats hashing.
constexpr std::size_t kSmallStructMembers = 24;

Traits traitsOf(Extent extent) {
    if (extent.isRuntime()) return {Trait::RuntimeSized};
    if (extent.overrideExpr == ExprId::None) return {};
    return extent.count == 0 ? Traits{Trait::OverrideSized, Trait::UnknownLayout} : Traits{Trait::OverrideSized};
}

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it is constinit.
constinit const std::array<Type, indexOf(TypeId::FirstComposite)> TypeTable::kFixedTypes = [] {
    std::array<Type, indexOf(TypeId::FirstComposite)> types{};
    for (std::uint32_t i = 0; i < indexOf(TypeId::Error); ++i) {
        const auto id = static_cast<TypeId>(i);
        Type& type = types.at(i);
        type.kind = TypeKind::Numeric;
        type.leaf = scalarOf(id);
        if (type.leaf == Scalar::Bool) type.traits.add(Trait::Bool);
        if (!kConcreteScalars.has(type.leaf)) type.traits.add(Trait::Abstract);
        const std::uint32_t scalarBytes = bytesOf(type.leaf);
        type.align = scalarBytes * (rowsOf(id) == 3 ? 4 : rowsOf(id));
        type.size = isMatrix(id) ? type.align * columnsOf(id) : scalarBytes * rowsOf(id);
        type.depth = (isMatrix(id) ? 1 : 0) + (isScalar(id) ? 0 : 1);
    }
    types.at(indexOf(TypeId::Error)).traits = {Trait::UnknownLayout};
    types.at(indexOf(TypeId::Void)) = {.kind = TypeKind::Void, .traits = {Trait::Opaque}};
    types.at(indexOf(TypeId::RayQuery)) = {.kind = TypeKind::RayQuery, .traits = {Trait::Opaque}};
    return types;
}();

TypeTable::TypeTable(Arena* arena, const SyntaxTree& tree)
    : m_tree(tree),
      m_composites(arena),
      m_interned(arena),
      m_structs(arena),
      m_members(arena),
      m_membersOfLargeStructs(arena) {
    m_composites.reserve(32);
    m_structs.reserve(tree.globals.size());
    m_members.reserve(tree.decls.size());
}

TypeId TypeTable::add(const Type& type) {
    const auto id = static_cast<TypeId>(size());
    m_composites.push_back(std::pmr::polymorphic_allocator<>(m_composites.arena()).new_object<Type>(type));
    return id;
}

TypeTable::Key TypeTable::keyOf(const Type& type) {
    const std::uint32_t small = indexOf(type.kind) | (indexOf(type.handle) << 4U) | (indexOf(type.dimension) << 8U) |
                                (indexOf(type.space) << 12U) | (indexOf(type.access) << 16U) |
                                (indexOf(type.format) << 20U);
    return {pairKey(small, type.element), pairKey(type.detail, type.count)};
}

TypeId TypeTable::intern(const Type& type) {
    const auto [entry, isNew] = m_interned.try_emplace(keyOf(type));
    if (isNew) entry->second = add(type);
    return entry->second;
}

TypeId TypeTable::atomic(TypeId scalar) {
    return intern({.kind = TypeKind::Atomic,
                   .traits = {Trait::Atomic},
                   .element = scalar,
                   .align = (*this)[scalar].align,
                   .size = (*this)[scalar].size});
}

TypeId TypeTable::array(TypeId element, Extent extent) {
    const Type& of = (*this)[element];
    Type type{.kind = TypeKind::Array,
              .leaf = of.leaf,
              .traits = of.traits,
              .depth = static_cast<std::uint16_t>(of.depth + 1),
              .element = element,
              .count = extent.count,
              .detail = indexOf(extent.overrideExpr),
              .align = of.align,
              .size = strideOf(of) * std::max(extent.count, 1U)};
    type.traits.add(Trait::Array);
    type.traits.add(traitsOf(extent));
    if (extent.overrideExpr == ExprId::None && extent.count > limits::kArrayElementsOutsideStorage)
        type.traits.add(Trait::HugeArray);
    return intern(type);
}

TypeId TypeTable::buffer(Extent extent) {
    Type type{.kind = TypeKind::Buffer,
              .traits = traitsOf(extent),
              .count = extent.count,
              .detail = indexOf(extent.overrideExpr),
              .size = extent.count};
    type.traits.add(Trait::Opaque);
    return intern(type);
}

TypeId TypeTable::bindingArray(TypeId element, std::uint32_t count) {
    return intern({.kind = TypeKind::BindingArray, .traits = {Trait::Opaque}, .element = element, .count = count});
}

TypeId TypeTable::pointer(Space space, TypeId store, Access access) {
    return intern(
        {.kind = TypeKind::Pointer, .traits = {Trait::Opaque}, .space = space, .access = access, .element = store});
}

TypeId TypeTable::handle(HandleClass handle, Dimension dimension, TypeId channel, ImageFormat format, Access access) {
    return intern({.kind = TypeKind::Handle,
                   .traits = {Trait::Opaque},
                   .handle = handle,
                   .dimension = dimension,
                   .format = format,
                   .access = access,
                   .element = channel});
}

TypeId TypeTable::predeclaredStruct(PredeclaredStruct which, TypeId argument) {
    const Type type{.kind = TypeKind::Struct, .leaf = scalarOf(argument), .element = argument, .count = indexOf(which)};
    const auto [entry, isNew] = m_interned.try_emplace(keyOf(type));
    if (!isNew) return entry->second;

    const std::uint32_t first = memberCount();
    addPredeclaredMembers(which, argument);
    return entry->second = layOutStruct(type, {.predeclared = which, .members = {first, memberCount()}});
}

TypeId TypeTable::finishStruct(DeclId decl, std::uint32_t firstMember, bool lostMembers) {
    const Range members{firstMember, memberCount()};
    Type type{.kind = TypeKind::Struct};
    if (lostMembers) type.traits.add(Trait::UnknownLayout);
    const TypeId id = layOutStruct(type, {.decl = decl, .members = members});
    for (std::uint32_t i = 0; members.size() > kSmallStructMembers && i < members.size(); ++i) {
        m_membersOfLargeStructs.try_emplace(pairKey(id, m_members[firstMember + i].name), i);
    }
    return id;
}

TypeId TypeTable::layOutStruct(Type type, StructType definition) {
    type.align = 1;
    for (std::uint32_t i = definition.members.begin; i < definition.members.end; ++i) {
        StructMember& member = m_members[i];
        const Type& of = (*this)[member.type];
        type.traits.add(of.traits);
        if (!member.isSizeKnown) type.traits.add(Trait::UnknownLayout);
        member.isOffsetKnown = !type.traits.has(Trait::UnknownLayout);
        member.offset = roundUp(type.size, member.align);
        type.size = member.offset + member.size;
        type.align = std::max(type.align, member.align);
        type.depth = std::max(type.depth, static_cast<std::uint16_t>(of.depth + 1));
    }
    type.size = roundUp(type.size, type.align);
    type.detail = sizeOf(m_structs);
    m_structs.push_back(definition);
    return add(type);
}

std::uint32_t TypeTable::findMember(TypeId id, NameId name) const {
    const std::span<const StructMember> members = membersOf(id);
    if (members.size() > kSmallStructMembers) {
        const auto found = m_membersOfLargeStructs.find(pairKey(id, name));
        return found == m_membersOfLargeStructs.end() ? kNoIndex : found->second;
    }
    const auto found = structOf(id).predeclared == PredeclaredStruct::None
                           ? std::ranges::find(members, name, &StructMember::name)
                           : std::ranges::find(members, m_tree.tokens.names[name].text(), &StructMember::text);
    return found == members.end() ? kNoIndex : static_cast<std::uint32_t>(found - members.begin());
}

TypeId TypeTable::withLeaf(TypeId id, Scalar leaf) {
    if (isNumeric(id)) return withScalar(id, leaf);
    const Type& type = (*this)[id];
    const TypeId element = withLeaf(type.element, leaf);
    return type.kind == TypeKind::Array ? array(element, {type.count})
                                        : predeclaredStruct(structOf(id).predeclared, element);
}

TypeId channelTypeOf(ImageFormat format) {
    // The reflection lists the signed formats together, and then the unsigned ones.
    if (format == ImageFormat::R64Uint) return TypeId::U64;
    if (format >= ImageFormat::Rgba32Sint && format <= ImageFormat::R8Sint) return TypeId::I32;
    return format >= ImageFormat::Rgba32Uint && format <= ImageFormat::R8Uint ? TypeId::U32 : TypeId::F32;
}

}  // namespace shaderscope::wgsl
