#include "core/export/host_layout.h"
#include "core/export/writers.h"
#include "core/pipeline/type_facts.h"

#include <fmt/core.h>

#include <map>

namespace shaderscope::exports {
namespace {

using ConstantNames = std::map<std::uint32_t, std::string_view>;

/// What is needed to find the parts of a value, each fact after a comma.
std::string partsOf(const Reflection& reflection, const DataType& type, const ConstantNames& constants) {
    if (type.kind == DataKind::Matrix)
        return fmt::format(", {}Stride: {}", type.rowMajor ? "row" : "column", type.stride.value_or(0));
    if (type.kind == DataKind::Struct)
        return constants.contains(type.element) ? fmt::format(", struct: {}", constants.at(type.element)) : "";
    if (!isArray(type)) return {};
    const DataType& element = reflection.types[type.element];
    const std::string inner = partsOf(reflection, element, constants);
    return fmt::format("{}, stride: {}{}", type.count ? fmt::format(", count: {}", *type.count) : "",
                       type.stride.value_or(0),
                       isArray(element) ? fmt::format(", element: {{{} }}", inner.substr(1)) : inner);
}

}  // namespace

void writeTypeScriptOffsets(Export& out, std::span<const Shader> shaders) {
    NamePool names;
    for (const Shader& shader : shaders) {
        const Reflection& reflection = shader.analysis->reflection;
        out.text +=
            fmt::format("{}// The buffers of {}, in bytes. A size counts one element of an array without a count.\n",
                        out.text.empty() ? "" : "\n", commentText(shader.file));
        const std::vector<HostStruct> structs = hostStructsOf(out, reflection, HostLanguage::TypeScript, names);
        ConstantNames constants;
        for (const HostStruct& host : structs) {
            out.text += '\n';
            for (const std::string& remark : host.remarks) out.text += fmt::format("// {}\n", remark);
            out.text += fmt::format("export const {} = {{\n  size: {},\n  members: {{\n", host.name, host.size);
            NamePool keys;
            for (const Member& member : host.members) {
                const DataType& type = reflection.types[*member.type];
                out.text += fmt::format("    {}: {{ offset: {}, size: {}, type: {}{} }},\n",
                                        propertyKey(keys.unique(member.name)), *member.offset, *type.size,
                                        stringLiteral(type.name), partsOf(reflection, type, constants));
            }
            out.text += "  },\n} as const;\n";
            if (host.source) constants[*host.source] = host.name;
        }
    }
}

}  // namespace shaderscope::exports
