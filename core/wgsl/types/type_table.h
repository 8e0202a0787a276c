#pragma once

#include "core/wgsl/syntax/syntax_tree.h"
#include "core/wgsl/types/type.h"

#include <array>
#include <string>

namespace shaderscope::wgsl {

struct StructMember {
    std::string_view text;
    NameId name = NameId::None;  ///< None, like `decl`, in a predeclared struct.
    DeclId decl = DeclId::None;
    TypeId type = TypeId::Error;
    std::uint32_t align = 4;
    std::uint64_t size = 0;
    std::uint64_t offset = 0;
    bool isSizeKnown = true;  ///< And its alignment.
    bool isOffsetKnown = true;
};

enum class PredeclaredStruct : std::uint8_t { None, Frexp, Modf, CompareExchange, RayDesc, RayIntersection };

struct StructType {
    DeclId decl = DeclId::None;
    PredeclaredStruct predeclared = PredeclaredStruct::None;
    Range members;
};

/// How many elements an array has, or bytes a buffer.
struct Extent {
    std::uint32_t count = 0;
    ExprId overrideExpr = ExprId::None;

    [[nodiscard]] bool isRuntime() const { return count == 0 && overrideExpr == ExprId::None; }
};

/// Two types are the same exactly when their ids are. References to entries stay valid.
class TypeTable {
public:
    TypeTable(Arena* arena, const SyntaxTree& tree);

    const Type& operator[](TypeId id) const {
        return id < TypeId::FirstComposite ? kFixedTypes[indexOf(id)] : *m_composites[indexOf(id) - kFixedTypes.size()];
    }
    [[nodiscard]] std::uint32_t size() const { return sizeOf(kFixedTypes) + sizeOf(m_composites); }

    TypeId atomic(TypeId scalar);
    TypeId array(TypeId element, Extent extent);
    TypeId buffer(Extent extent);
    TypeId bindingArray(TypeId element, std::uint32_t count);
    TypeId pointer(Space space, TypeId store, Access access);
    TypeId handle(HandleClass handle, Dimension dimension, TypeId channel = TypeId::F32,
                  ImageFormat format = ImageFormat::None, Access access = Access::Read);
    TypeId predeclaredStruct(PredeclaredStruct which, TypeId argument);

    /// A struct is built by adding its members and then finishing it, with no other struct in between.
    void addMember(const StructMember& member) { m_members.push_back(member); }
    [[nodiscard]] std::uint32_t memberCount() const { return sizeOf(m_members); }
    TypeId finishStruct(DeclId decl, std::uint32_t firstMember, bool lostMembers);

    [[nodiscard]] const StructType& structOf(TypeId id) const { return m_structs[(*this)[id].detail]; }
    [[nodiscard]] std::span<const StructMember> membersOf(TypeId id) const {
        return structOf(id).members.of(m_members);
    }
    /// The position of the first member of that name, or kNoIndex.
    [[nodiscard]] std::uint32_t findMember(TypeId id, NameId name) const;

    [[nodiscard]] bool isDeclaredStruct(TypeId id) const {
        return (*this)[id].kind == TypeKind::Struct && structOf(id).decl != DeclId::None;
    }
    /// What one binding of a variable of this type holds.
    [[nodiscard]] TypeId boundType(TypeId id) const {
        return (*this)[id].kind == TypeKind::BindingArray ? (*this)[id].element : id;
    }
    [[nodiscard]] bool holdsHandles(TypeId id) const { return (*this)[boundType(id)].kind == TypeKind::Handle; }

    /// The same shape of type around another scalar: `array<vec2<f32>, 3>` from an abstract one.
    TypeId withLeaf(TypeId id, Scalar leaf);
    /// What the value becomes when nothing asks for a particular type.
    TypeId concretize(TypeId id) {
        const Type& type = (*this)[id];
        return type.isAbstract() ? withLeaf(id, (conversionsOf(type.leaf) & kConcreteScalars).first()) : id;
    }
    bool converts(TypeId from, TypeId to) {
        if (from == to) return true;
        const Scalar leaf = (*this)[to].leaf;
        return (*this)[from].isAbstract() && conversionsOf((*this)[from].leaf).has(leaf) && withLeaf(from, leaf) == to;
    }

    [[nodiscard]] std::string spell(TypeId id) const;

private:
    // NOLINTNEXTLINE(bugprone-throwing-static-initialization): it is constinit.
    static const std::array<Type, indexOf(TypeId::FirstComposite)> kFixedTypes;

    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return (key.first * 0x9E37'79B9'7F4A'7C15U) ^ key.second;
        }
    };

    static Key keyOf(const Type& type);
    void addPredeclaredMembers(PredeclaredStruct which, TypeId argument);
    TypeId add(const Type& type);
    TypeId intern(const Type& type);
    TypeId layOutStruct(Type type, StructType definition);
    void spellInto(std::string& text, TypeId id) const;
    void spellExtent(std::string& text, const Type& type) const;

    const SyntaxTree& m_tree;
    List<const Type*> m_composites;
    std::pmr::unordered_map<Key, TypeId, KeyHash> m_interned;
    List<StructType> m_structs;
    List<StructMember> m_members;
    Map<std::uint64_t, std::uint32_t> m_membersOfLargeStructs;
};

/// The type of a texel's channels in a shader: f32, i32 or u32.
TypeId channelTypeOf(ImageFormat format);

std::string_view spellingOf(Space space);
std::string_view spellingOf(Access access);

}  // namespace shaderscope::wgsl
