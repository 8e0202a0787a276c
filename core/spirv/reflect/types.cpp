#include "core/spirv/reflect/types.h"

#include <charconv>

namespace shaderscope::spirv {
namespace {

/// Sizes stop here, so that no sum or product of them wraps around and all are exact as JSON numbers.
constexpr std::uint64_t kLargestSize = std::uint64_t{1} << 53U;
/// Each level of nesting repeats the name inside it.
constexpr std::size_t kLongestPart = 200;

char* appendPart(char* end, std::string_view part) {
    for (const char c : part.size() > kLongestPart ? "…" : part) *end++ = c;
    return end;
}

char* appendPart(char* end, Word number) {
    return std::to_chars(end, end + kLongestPart, number).ptr;
}

std::string joinedName(auto... parts) {
    std::array<char, sizeof...(parts) * kLongestPart> name;
    char* end = name.data();
    ((end = appendPart(end, parts)), ...);
    return {name.data(), end};
}

}  // namespace

std::optional<AddressSpace> addressSpaceOf(const Module& module, StorageClass storage, Id pointee) {
    switch (storage) {
    case StorageClass::Function: return AddressSpace::Function;
    case StorageClass::Private: return AddressSpace::Private;
    case StorageClass::Workgroup: return AddressSpace::Workgroup;
    case StorageClass::PushConstant: return AddressSpace::PushConstant;
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer: return AddressSpace::Storage;
    case StorageClass::Uniform: {
        const bool oldStyleStorage = module.decorations(module.withoutArrays(pointee)[1]).has(Decoration::BufferBlock);
        return oldStyleStorage ? AddressSpace::Storage : AddressSpace::Uniform;
    }
    default: return std::nullopt;
    }
}

Types::Types(const Module& module, const Constants& constants, Workspace& workspace, Reflection& reflection)
    : m_module(module),
      m_constants(constants),
      m_workspace(workspace),
      m_reflection(reflection),
      m_latestIndex(workspace),
      m_facts(workspace),
      m_structs(module.structs()) {
    reflection.types.reserve(m_structs.size() + 10);
    reflection.structs.reserve(m_structs.size());
    for (const Instruction type : m_structs) addStruct(type);
    if (!m_structs.empty()) addAddressSpaces();
}

std::uint32_t Types::addType(Id id, MatrixLayout layout, int depth) {
    if (depth > kMaxTypeDepth || !m_workspace.spend(2 * Workspace::kRowCost)) return 0;
    const Instruction type = m_module.definition(id);
    switch (type.opcode()) {
    case Op::OpTypeBool: return add(id, {.name = "bool", .kind = DataKind::Scalar, .scalar = ScalarKind::Bool}, {});
    case Op::OpTypeInt:
    case Op::OpTypeFloat: return addNumber(type);
    case Op::OpTypeVector: return addVector(type, depth + 1);
    case Op::OpTypeMatrix: return addMatrix(type, layout, depth + 1);
    case Op::OpTypeArray:
    case Op::OpTypeRuntimeArray: return addArray(type, layout, depth + 1);
    case Op::OpTypePointer:
    case Op::OpTypeUntypedPointerKHR: return addPointer(type, depth + 1);
    case Op::OpTypeStruct: return 0;  // It is not added yet, so it contains itself or comes too late.
    default: {
        constexpr std::string_view kPrefix = "OpType";
        const std::string_view name = spv::OpToString(type.opcode());
        return name.starts_with(kPrefix) ? add(id, {.name = std::string(name.substr(kPrefix.size()))}, {}) : 0;
    }
    }
}

inline std::uint32_t Types::add(Id id, DataType&& type, const Facts& facts) {
    m_reflection.types.push_back(std::move(type));
    return m_latestIndex.at(id) = m_facts.add(facts) + 1;
}

std::uint32_t Types::addNumber(Instruction type) {
    const Word bits = type[2];
    if (bits == 0 || bits % 8 != 0 || bits > 64) return 0;
    const bool isFloat = type.opcode() == Op::OpTypeFloat;
    const ScalarKind integer = type[3] != 0 ? ScalarKind::SInt : ScalarKind::UInt;
    const std::string_view integerLetter = type[3] != 0 ? "i" : "u";
    const std::string_view floatLetters = type.size() > 3 && bits == 16 ? "bf" : "f";
    return add(type[1],
               {.name = joinedName(isFloat ? floatLetters : integerLetter, bits),
                .kind = DataKind::Scalar,
                .scalar = isFloat ? ScalarKind::Float : integer,
                .scalarBytes = static_cast<std::uint8_t>(bits / 8),
                .size = bits / 8},
               {});
}

std::optional<TypeIndex> Types::partOf(Instruction type, DataKind kind, int depth) {
    constexpr Word kMostParts = 16;
    const std::optional<TypeIndex> part = indexOf(type[2], {}, depth);
    return part && type[3] <= kMostParts && m_reflection.types[*part].kind == kind ? part : std::nullopt;
}

std::uint32_t Types::addVector(Instruction type, int depth) {
    const std::optional<TypeIndex> part = partOf(type, DataKind::Scalar, depth);
    if (!part) return 0;
    const DataType& component = m_reflection.types[*part];
    DataType vector{.name = joinedName("vec", type[3], "<", std::string_view(component.name), ">"),
                    .kind = DataKind::Vector,
                    .scalar = component.scalar,
                    .scalarBytes = component.scalarBytes,
                    .rows = static_cast<std::uint8_t>(type[3])};
    if (component.size) vector.size = *component.size * vector.rows;
    const Facts facts{.locations = vector.size > 16U ? 2U : 1U};
    return add(type[1], std::move(vector), facts);
}

std::uint32_t Types::addMatrix(Instruction type, MatrixLayout layout, int depth) {
    const std::optional<TypeIndex> part = partOf(type, DataKind::Vector, depth);
    if (!part) return 0;
    const DataType& column = m_reflection.types[*part];
    const std::string_view rowsAndScalar = std::string_view(column.name).substr(std::string_view("vec").size());
    DataType matrix{.name = joinedName("mat", type[3], "x", rowsAndScalar),
                    .kind = DataKind::Matrix,
                    .scalar = column.scalar,
                    .scalarBytes = column.scalarBytes,
                    .rows = column.rows,
                    .columns = static_cast<std::uint8_t>(type[3]),
                    .rowMajor = layout.rowMajor};
    if (layout.stride != 0) {
        matrix.stride = layout.stride;
        matrix.size = std::uint64_t{layout.stride} * (layout.rowMajor ? matrix.rows : matrix.columns);
    }
    return add(type[1], std::move(matrix),
               {.layout = layout, .hasLayout = true, .locations = type[3] * locationsOf(*part)});
}

std::uint32_t Types::addArray(Instruction type, MatrixLayout layout, int depth) {
    const std::optional<TypeIndex> element = indexOf(type[2], layout, depth);
    if (!element) return 0;
    Facts facts{.layout = layout, .hasLayout = m_facts[*element].hasLayout};
    const std::string_view elementName = m_reflection.types[*element].name;
    DataType array{.element = *element, .stride = m_module.decorations(type[1]).value(Decoration::ArrayStride)};
    if (type.opcode() == Op::OpTypeRuntimeArray) {
        array.name = joinedName("array<", elementName, ">");
        array.kind = DataKind::RuntimeArray;
        array.size = array.stride;
        return add(type[1], std::move(array), facts);
    }
    array.kind = DataKind::Array;
    array.count = m_constants.length(type[3]);
    array.name = array.count ? joinedName("array<", elementName, ", ", *array.count, ">")
                             : joinedName("array<", elementName, ", ?>");
    if (array.count && array.stride && std::uint64_t{*array.count} * *array.stride < kLargestSize) {
        array.size = std::uint64_t{*array.count} * *array.stride;
    }
    facts.locations = array.count.value_or(1) * locationsOf(*element);
    return add(type[1], std::move(array), facts);
}

std::uint32_t Types::addPointer(Instruction type, int depth) {
    const auto storage = type.as<StorageClass>(2);
    const Instruction pointee = m_module.definition(type[3]);
    std::string pointeeName = "?";
    if (pointee.opcode() == Op::OpTypeStruct) {  // A buffer reference may point to the struct that holds it.
        pointeeName = m_module.nameOf(type[3], pointee, "_struct_");
    } else if (const std::optional<TypeIndex> index = indexOf(type[3], {}, depth)) {
        pointeeName = m_reflection.types[*index].name;
    }
    const bool address = storage == StorageClass::PhysicalStorageBuffer;
    return add(type[1],
               {.name = joinedName("ptr<", address ? "storage" : spv::StorageClassToString(storage), ", ",
                                   std::string_view(pointeeName), ">"),
                .kind = DataKind::Pointer,
                .size = address ? std::optional<std::uint64_t>(8) : std::nullopt},
               {});
}

void Types::addStruct(Instruction type) {
    const Words memberTypes = type.from(2);
    Struct& result = m_reflection.structs.emplace_back(Struct{.name = m_module.nameOf(type[1], type, "_struct_")});
    result.span = m_module.spanOf(type.index());
    result.members.reserve(memberTypes.size());

    Facts facts{.locations = 0};
    std::uint64_t end = 0;
    for (std::uint32_t i = 0; i < memberTypes.size(); ++i) {
        const auto& [decorations, name] = m_module.member(type[1], i);
        Member& member = result.members.emplace_back(Member{.name = std::string(name.string(3))});
        if (member.name.empty()) member.name = joinedName("member", i);
        member.span = result.span;
        member.type = indexOf(
            memberTypes[i],
            {decorations.value(Decoration::MatrixStride).value_or(0), decorations.has(Decoration::RowMajor)}, 0);
        member.offset = decorations.value(Decoration::Offset);
        if (member.type) facts.locations += locationsOf(*member.type);
        if (member.type && member.offset && m_reflection.types[*member.type].size) {
            const std::uint64_t size = *m_reflection.types[*member.type].size;
            member.size = size;
            end = std::max(end, *member.offset + size);
        } else {
            end = kLargestSize;
            member.incomplete = !member.type || member.offset;
            result.incomplete = result.incomplete || member.incomplete;
        }
    }
    if (end < kLargestSize) result.size = end;
    const auto index = static_cast<std::uint32_t>(m_reflection.structs.size() - 1);
    add(type[1], {.name = result.name, .kind = DataKind::Struct, .element = index, .size = result.size}, facts);
}

void Types::addAddressSpaces() {
    List<std::uint8_t> spaces(m_workspace, m_structs.size());
    spaces.resize(m_structs.size());
    const auto add = [&](StorageClass storage, Id type) {
        const std::optional<std::uint32_t> structure = structIn(type);
        if (!structure) return;
        if (const std::optional<AddressSpace> space = addressSpaceOf(m_module, storage, type)) {
            spaces[*structure] |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(*space));
        }
    };

    for (const Instruction variable : m_module.variables()) {
        if (!isStageVariable(variable)) add(variable.as<StorageClass>(3), m_module.storedType(variable));
    }
    for (const Instruction type : m_module.pointersWithoutGlobals()) add(type.as<StorageClass>(2), type[3]);
    // A struct comes after the ones inside it.
    for (std::uint32_t outer = m_structs.count(); outer-- > 0;) {
        if (spaces[outer] == 0) continue;
        for (const Id member : m_structs[outer].from(2)) {
            if (const std::optional<std::uint32_t> inner = structIn(member)) spaces[*inner] |= spaces[outer];
        }
        for (unsigned space = 0; (spaces[outer] >> space) != 0; ++space) {
            if (((spaces[outer] >> space) & 1U) == 0) continue;
            m_reflection.structs[outer].addressSpaces.push_back(static_cast<AddressSpace>(space));
        }
    }
}

}  // namespace shaderscope::spirv
