#include "core/layout/byte_layout.h"

#include "core/reflection/kinds.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace shaderscope::layout {
namespace {

constexpr std::uint32_t kElementsAtATime = 16;

std::optional<std::uint32_t> shownCount(const DataType& array) {
    return array.kind == DataKind::RuntimeArray ? 1 : array.count;
}

bool hasKnownParts(const Reflection& reflection, const DataType& type) {
    if (type.kind == DataKind::Matrix) return type.stride.has_value();
    if (isArray(type)) return type.stride && shownCount(type) && reflection.types[type.element].size;
    return type.kind == DataKind::Struct &&
           std::ranges::all_of(reflection.structs[type.element].members, [&](const Member& member) {
               return member.offset && member.type && reflection.types[*member.type].size;
           });
}

class Mapper {
public:
    Mapper(const Reflection& reflection, const std::set<std::string>& unfolded)
        : m_reflection(reflection), m_unfolded(unfolded) {}

    std::vector<Region> map(const DataType& type) {
        if (!type.size) return {};
        if (hasKnownParts(m_reflection, type)) {
            addParts(type, {});
        } else if (type.kind != DataKind::Struct) {
            addValue(type, {.path = "value"});
        } else {
            return {};
        }
        return withPadding(*type.size);
    }

private:
    static Region partOf(const Region& whole, std::uint64_t offset, std::string path) {
        return {.offset = whole.offset + offset, .path = std::move(path), .parent = whole.path, .member = whole.member};
    }

    void addValue(const DataType& type, Region region) {
        region.size = type.size.value_or(0);
        region.type = type.name;
        region.hasParts = hasKnownParts(m_reflection, type);
        if (region.hasParts && m_unfolded.contains(region.path)) {
            addParts(type, region);
        } else {
            m_values.push_back(std::move(region));
        }
    }

    void addParts(const DataType& type, const Region& whole) {
        if (type.kind == DataKind::Struct) {
            addMembers(type.element, whole);
        } else if (type.kind == DataKind::Matrix) {
            addVectors(type, whole);
        } else {
            addElements(type, whole);
        }
    }

    void addMembers(std::uint32_t structure, const Region& whole) {
        const std::vector<Member>& members = m_reflection.structs[structure].members;
        for (std::uint32_t i = 0; i < members.size(); ++i) {
            const std::string name = members[i].name.empty() ? fmt::format("member {}", i) : members[i].name;
            Region part = partOf(whole, *members[i].offset, whole.path.empty() ? name : whole.path + '.' + name);
            part.member = MemberRef{structure, i};
            addValue(m_reflection.types[*members[i].type], std::move(part));
        }
    }

    void addVectors(const DataType& matrix, const Region& whole) {
        const std::uint64_t vectors = matrix.rowMajor ? matrix.rows : matrix.columns;
        const std::uint64_t components = matrix.rowMajor ? matrix.columns : matrix.rows;
        // Where the language's first index runs the other way, a stored vector has one number from each.
        const std::string_view across = matrix.rowMajor == matrix.indexedByRow ? "" : "[*]";
        for (std::uint64_t i = 0; i < vectors; ++i) {
            Region part = partOf(whole, i * *matrix.stride, fmt::format("{}{}[{}]", whole.path, across, i));
            part.size = components * matrix.scalarBytes;
            part.type = matrix.rowMajor ? "row" : "column";
            m_values.push_back(std::move(part));
        }
    }

    void addElements(const DataType& array, const Region& whole) {
        const DataType& element = m_reflection.types[array.element];
        const std::uint64_t count = *shownCount(array);
        const std::uint64_t stride = *array.stride;
        for (std::uint64_t i = 0; i < count; ++i) {
            if (i > 0 && i % kElementsAtATime == 0) {
                Region rest = partOf(whole, i * stride, fmt::format("{}[{}…{}]", whole.path, i, count - 1));
                if (!m_unfolded.contains(rest.path)) {
                    rest.size = (count - i) * stride;
                    rest.type = element.name;
                    rest.hasParts = true;
                    m_values.push_back(std::move(rest));
                    return;
                }
            }
            addValue(element, partOf(whole, i * stride, fmt::format("{}[{}]", whole.path, i)));
        }
    }

    /// SPIR-V may list members in any order. Where a broken module overlaps them, the earlier one keeps the bytes.
    std::vector<Region> withPadding(std::uint64_t size) {
        std::ranges::stable_sort(m_values, {}, &Region::offset);
        std::vector<Region> regions;
        std::uint64_t end = 0;
        for (Region& value : m_values) {
            const std::uint64_t valueEnd = std::min(value.offset + value.size, size);
            value.offset = std::max(value.offset, end);
            if (valueEnd <= value.offset) continue;
            if (value.offset > end) regions.push_back({.offset = end, .size = value.offset - end});
            value.size = valueEnd - value.offset;
            end = valueEnd;
            regions.push_back(std::move(value));
        }
        if (end < size) regions.push_back({.offset = end, .size = size - end});
        return regions;
    }

    const Reflection& m_reflection;
    const std::set<std::string>& m_unfolded;
    std::vector<Region> m_values;
};

/// Remembers each struct, since a few of them can nest into very many.
class DataCounter {
public:
    explicit DataCounter(const Reflection& reflection) : m_reflection(reflection) {}

    std::optional<std::uint64_t> bytesIn(const DataType& type) {
        if (type.kind == DataKind::Matrix) return std::uint64_t{type.rows} * type.columns * type.scalarBytes;
        if (type.kind == DataKind::Struct) return bytesInStruct(type.element);
        if (!isArray(type)) return type.size;
        const auto element = bytesIn(m_reflection.types[type.element]);
        const auto count = shownCount(type);
        return element && count ? std::optional(*element * *count) : std::nullopt;
    }

private:
    std::optional<std::uint64_t> bytesInStruct(std::uint32_t structure) {
        if (const auto known = m_structs.find(structure); known != m_structs.end()) return known->second;
        std::uint64_t total = 0;
        for (const Member& member : m_reflection.structs[structure].members) {
            const auto bytes = member.type ? bytesIn(m_reflection.types[*member.type]) : std::nullopt;
            if (!bytes) return std::nullopt;
            total += *bytes;
        }
        return m_structs[structure] = total;
    }

    const Reflection& m_reflection;
    std::unordered_map<std::uint32_t, std::uint64_t> m_structs;
};

}  // namespace

DataType typeOfStruct(const Reflection& reflection, std::uint32_t structure) {
    const Struct& declared = reflection.structs[structure];
    return {.name = declared.name, .kind = DataKind::Struct, .element = structure, .size = declared.size};
}

std::vector<Region> mapBytes(const Reflection& reflection, const DataType& type,
                             const std::set<std::string>& unfolded) {
    return Mapper(reflection, unfolded).map(type);
}

std::optional<std::uint64_t> paddingBytes(const Reflection& reflection, const DataType& type) {
    const auto used = DataCounter(reflection).bytesIn(type);
    if (!used || !type.size) return std::nullopt;
    return *type.size - std::min(*used, *type.size);
}

}  // namespace shaderscope::layout
