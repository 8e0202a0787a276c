#include "core/export/host_layout.h"

#include "core/export/writers.h"
#include "core/findings/labels.h"
#include "core/pipeline/direct3d_packing.h"
#include "core/pipeline/type_facts.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

namespace shaderscope::exports {
namespace {

HostType numberType(ScalarKind scalar, std::uint8_t bytes) {
    // Neither language has a portable 16-bit float, so those are kept as their bits.
    if (scalar == ScalarKind::Bool || (scalar == ScalarKind::Float && bytes < 4)) scalar = ScalarKind::UInt;
    return {.scalar = scalar, .scalarBytes = bytes, .size = bytes, .align = bytes};
}

HostType arrayOf(HostType element, std::uint64_t count) {
    element.layers.push_back({false, count});
    element.size = cappedProduct(element.size, count);
    return element;
}

HostType rawBytes(std::uint64_t count) {
    return arrayOf(numberType(ScalarKind::UInt, 1), count);
}

class HostLayout {
public:
    HostLayout(Export& out, const Reflection& reflection, HostLanguage language, NamePool& typeNames)
        : m_out(out),
          m_reflection(reflection),
          m_language(language),
          m_typeNames(typeNames),
          m_types(reflection.structs.size()) {}

    std::vector<HostStruct> build() {
        std::vector<HostStruct> wanted = listWanted();
        // A field named like a type would hide that type, so all types get their names first.
        for (HostStruct& host : wanted) host.name = m_typeNames.unique(identifier(host.name, m_language));
        std::vector<HostStruct> built;
        for (HostStruct& host : wanted) {
            const auto isKnown = [&](const Member& member) {
                return member.offset && member.type && m_reflection.types[*member.type].size;
            };
            if (host.size == 0 || !std::ranges::all_of(host.members, isKnown)) {
                if (!host.members.empty())
                    m_out.text += omit(m_out, fmt::format("The layout of '{}' is not known.", host.name));
                continue;
            }
            addFields(host);
            if (host.source) m_types[*host.source] = {.structName = host.name, .size = host.size, .align = host.align};
            built.push_back(std::move(host));
        }
        return built;
    }

private:
    std::vector<HostStruct> listWanted() {
        std::vector<std::vector<std::string>> remarks(m_reflection.structs.size());
        std::vector<HostStruct> wrappers;
        const auto addUser = [&](TypeIndex index, const std::string& name, std::uint64_t size,
                                 const std::string& remark) {
            const DataType& type = m_reflection.types[index];
            if (type.kind == DataKind::Struct) {
                remarks[type.element].push_back(commentText(remark));
            } else if (type.kind != DataKind::Opaque) {
                const Member whole{
                    .name = isArray(type) ? "elements" : "value", .type = index, .offset = 0, .size = size};
                wrappers.push_back({.name = name, .remarks = {commentText(remark)}, .size = size, .members = {whole}});
            }
        };
        for (const Binding& binding : m_reflection.bindings) {
            if (!binding.type || !binding.minBufferBindingSize || !binding.resourceType) continue;
            // The type of a WGSL binding array is that of the whole array.
            const DataType& type = m_reflection.types[*binding.type];
            const bool ofWholeArray = pipeline::isBindingArray(binding) && isArray(type);
            addUser(
                ofWholeArray ? type.element : *binding.type, binding.name, *binding.minBufferBindingSize,
                fmt::format("{} '{}', {}", labelOf(*binding.resourceType), binding.name, pipeline::slotText(binding)));
        }
        std::set<TypeIndex> pushed;
        for (const EntryPoint& entry : m_reflection.entryPoints) {
            if (entry.pushConstantType && pushed.insert(*entry.pushConstantType).second)
                addUser(*entry.pushConstantType, "PushConstants", entry.pushConstantSize.value_or(0), "Push constants");
        }

        const std::vector<std::vector<findings::Side>> inDirect3d = pipeline::direct3dDifferences(m_reflection);
        std::vector<HostStruct> wanted;
        for (const std::uint32_t index : pipeline::structsInnerFirst(m_reflection)) {
            const Struct& structure = m_reflection.structs[index];
            if (!pipeline::isSharedWithHost(structure) && remarks[index].empty()) continue;
            if (!inDirect3d[index].empty()) remarks[index].emplace_back("This is Vulkan's layout. In Direct3D:");
            for (const findings::Side& side : inDirect3d[index])
                remarks[index].push_back(commentText("- " + side.message));
            wanted.push_back({.name = structure.name,
                              .remarks = std::move(remarks[index]),
                              .size = structure.size.value_or(0),
                              .source = index,
                              .members = structure.members});
        }
        std::ranges::move(wrappers, std::back_inserter(wanted));
        return wanted;
    }

    /// Raw bytes where no type of the host's has that layout. The size must be known.
    [[nodiscard]] HostType typeOf(const DataType& type) const {
        const HostType number = numberType(type.scalar, type.scalarBytes);
        const bool isNumber = std::has_single_bit(type.scalarBytes);
        switch (type.kind) {
        case DataKind::Scalar:
        case DataKind::Vector:
            if (isNumber) return type.kind == DataKind::Scalar ? number : arrayOf(number, type.rows);
            break;
        case DataKind::Matrix:
            if (isNumber && type.stride && *type.stride % type.scalarBytes == 0)
                return arrayOf(arrayOf(number, *type.stride / type.scalarBytes),
                               type.rowMajor ? type.rows : type.columns);
            break;
        case DataKind::Pointer: return numberType(ScalarKind::UInt, 8);
        case DataKind::Struct:
            if (m_types[type.element].size != 0) return m_types[type.element];
            break;
        case DataKind::Array:
        case DataKind::RuntimeArray: return elementsOf(type, type.count.value_or(1));
        case DataKind::Opaque: break;
        }
        return rawBytes(type.size.value_or(0));
    }

    [[nodiscard]] HostType elementsOf(const DataType& array, std::uint64_t count) const {
        const std::uint64_t stride = array.stride.value_or(0);
        HostType element = typeOf(m_reflection.types[array.element]);
        if (element.size == 0 || element.size > stride || stride % element.align != 0) element = rawBytes(stride);
        if (element.size < stride) element.layers.push_back({true, stride - element.size});
        element.size = stride;
        return arrayOf(std::move(element), count);
    }

    void addFields(HostStruct& host) {
        std::vector<const Member*> members;
        members.reserve(host.members.size());
        for (const Member& member : host.members) members.push_back(&member);
        std::ranges::stable_sort(members, {}, &Member::offset);

        std::vector<HostField> values;
        values.reserve(members.size());
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Member& member = *members[i];
            const std::uint64_t next =
                std::min(i + 1 < members.size() ? *members[i + 1]->offset : host.size, host.size);
            const DataType& type = m_reflection.types[*member.type];
            std::string remark = type.name;
            if (identifier(member.name, m_language) != member.name) remark.insert(0, member.name + ": ");
            if (type.kind == DataKind::RuntimeArray)
                remark += fmt::format(". One stands for any number: n take {} + {} * n bytes", *member.offset,
                                      type.stride.value_or(0));
            if (const DataType& inner = pipeline::withoutArrays(m_reflection, type);
                inner.rowMajor || inner.indexedByRow)
                remark += inner.rowMajor ? ", row by row" : ", column by column";
            addValue(values, {member.name, {}, *member.offset, commentText(remark)}, type,
                     next - std::min(next, *member.offset));
        }

        NamePool names(m_language == HostLanguage::Cpp ? &m_typeNames : nullptr);
        for (HostField& value : values) value.name = names.unique(identifier(value.name, m_language));
        host.fields.reserve((2 * values.size()) + 1);
        std::uint64_t end = 0;
        std::size_t paddings = 0;
        const auto padTo = [&](std::uint64_t offset) {
            if (offset > end)
                host.fields.push_back({names.unique(fmt::format("_pad{}", paddings++)), rawBytes(offset - end), end});
        };
        for (HostField& value : values) {
            padTo(value.offset);
            end = value.offset + value.type.size;
            host.align = std::max(host.align, value.type.align);
            host.packed = host.packed || value.offset % value.type.align != 0;
            host.fields.push_back(std::move(value));
        }
        padTo(host.size);
        host.packed = host.packed || host.size % host.align != 0;
        if (host.packed) host.align = 1;
    }

    /// HLSL lets the next member start in the padding that ends an array or a matrix, so `room` may cut a value short.
    void addValue(std::vector<HostField>& values, HostField field, const DataType& type, std::uint64_t room) const {
        if (room == 0) return;
        field.type = typeOf(type);
        if (field.type.size == 0) return;
        if (field.type.size <= room) {
            values.push_back(std::move(field));
        } else if (isArray(type) && room > field.type.size - *type.stride) {
            const std::uint64_t lastOffset = field.type.size - *type.stride;
            if (lastOffset != 0) {
                values.push_back({field.name, elementsOf(type, lastOffset / *type.stride), field.offset,
                                  field.remark + ", but for the last"});
                field = {field.name + "_last", {}, field.offset + lastOffset, "Its last element, which has no padding"};
            }
            addValue(values, std::move(field), m_reflection.types[type.element], room - lastOffset);
        } else {
            const bool inNumbers =
                type.kind == DataKind::Matrix && room % type.scalarBytes == 0 && std::has_single_bit(type.scalarBytes);
            field.type = inNumbers ? arrayOf(numberType(type.scalar, type.scalarBytes), room / type.scalarBytes)
                                   : rawBytes(room);
            field.remark += ", without its last padding";
            values.push_back(std::move(field));
        }
    }

    Export& m_out;
    const Reflection& m_reflection;
    HostLanguage m_language;
    NamePool& m_typeNames;
    std::vector<HostType> m_types;  ///< By struct. Of size 0 until it is built.
};

}  // namespace

std::vector<HostStruct> hostStructsOf(Export& out, const Reflection& reflection, HostLanguage language,
                                      NamePool& typeNames) {
    return HostLayout(out, reflection, language, typeNames).build();
}

}  // namespace shaderscope::exports
