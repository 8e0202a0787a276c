#include "core/pipeline/report_import.h"

#include "core/pipeline/json_input.h"
#include "core/pipeline/slots.h"
#include "core/reflection/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace shaderscope::pipeline {
namespace {

constexpr std::uint32_t kNewestReportVersion = 1;

[[noreturn]] void refuseKey(std::string_view key) {
    throw InputError(fmt::format("The report is damaged: '{}' is missing or has a wrong value.", key));
}

const Json* valueAt(const Json& object, const char* key) {
    if (!object.is_object()) refuseKey(key);
    const auto member = object.find(key);
    return member == object.end() ? nullptr : &*member;
}

/// `key` is what a refusal names.
template <typename Value>
Value valueOf(const Json& value, const char* key) {
    bool fits = false;
    if constexpr (std::is_same_v<Value, std::string>) {
        fits = value.is_string();
    } else if constexpr (std::is_same_v<Value, bool>) {
        fits = value.is_boolean();
    } else {
        fits = value.is_number_unsigned() && std::in_range<Value>(value.get<std::uint64_t>());
    }
    if (!fits) refuseKey(key);
    return value.get<Value>();
}

template <typename Value>
std::optional<Value> optionalAt(const Json& object, const char* key) {
    const Json* value = valueAt(object, key);
    if (value == nullptr) return std::nullopt;
    return valueOf<Value>(*value, key);
}

template <typename Value>
Value requiredAt(const Json& object, const char* key) {
    std::optional<Value> value = optionalAt<Value>(object, key);
    if (!value) refuseKey(key);
    return std::move(*value);
}

const Json::array_t& listAt(const Json& object, const char* key) {
    const Json* value = valueAt(object, key);
    if (value == nullptr || !value->is_array()) refuseKey(key);
    return value->get_ref<const Json::array_t&>();
}

template <typename Enum>
std::optional<Enum> enumNamed(std::string_view name, Enum last) {
    for (unsigned i = 0; i <= static_cast<unsigned>(last); ++i) {
        if (nameOf(static_cast<Enum>(i)) == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <typename Enum>
std::optional<Enum> enumAt(const Json& object, const char* key, Enum last) {
    const std::optional<std::string> name = optionalAt<std::string>(object, key);
    if (!name) return std::nullopt;
    const std::optional<Enum> value = enumNamed(*name, last);
    if (!value)
        throw InputError(fmt::format("The report has a '{}' that this release does not know: '{}'.", key, *name));
    return value;
}

/// The reflection, with the text that its builtins' names point to.
struct ImportedReflection : Reflection {
    std::set<std::string, std::less<>> builtinNames;
};

class ReportReader {
public:
    ReportReader(const Json& report, ImportedReflection& reflection) : m_report(report), m_reflection(reflection) {}

    void read() {
        m_structCount = listAt(m_report, "structs").size();
        m_reflection.spirvVersion = optionalAt<std::string>(m_report, "spirv_version");
        m_reflection.capabilities = readNames("capabilities");
        m_reflection.extensions = readNames("extensions");
        for (const Json& structure : listAt(m_report, "structs")) readStruct(structure);
        for (const Json& entry : listAt(m_report, "entry_points")) readEntryPoint(entry);
        for (const Json& binding : listAt(m_report, "unused_bindings")) readBinding(binding, false);
        for (const Json& constant : listAt(m_report, "overrides")) readOverride(constant);
    }

private:
    [[nodiscard]] std::vector<std::string> readNames(const char* key) const {
        std::vector<std::string> names;
        for (const Json& name : listAt(m_report, key)) names.push_back(valueOf<std::string>(name, key));
        return names;
    }

    TypeIndex addType(DataType type) {
        m_reflection.types.push_back(std::move(type));
        return static_cast<TypeIndex>(m_reflection.types.size() - 1);
    }

    /// A report keeps only the outermost array and the innermost element.
    std::optional<TypeIndex> readType(const Json& object) {
        std::optional<std::string> name = optionalAt<std::string>(object, "type");
        if (!name) return std::nullopt;
        DataType inner{.rowMajor = optionalAt<bool>(object, "row_major").value_or(false),
                       .stride = optionalAt<std::uint32_t>(object, "matrix_stride")};
        if (inner.stride) inner.kind = DataKind::Matrix;
        if (const std::optional<std::uint32_t> structure = optionalAt<std::uint32_t>(object, "struct")) {
            if (*structure >= m_structCount) refuseKey("struct");
            inner = {.kind = DataKind::Struct, .element = *structure};
        }
        if (const std::optional<std::uint32_t> stride = optionalAt<std::uint32_t>(object, "array_stride"))
            inner = {.kind = DataKind::Array, .element = addType(inner), .stride = stride};
        inner.name = std::move(*name);
        return addType(std::move(inner));
    }

    void readStruct(const Json& object) {
        Struct structure{.name = requiredAt<std::string>(object, "name"),
                         .size = optionalAt<std::uint64_t>(object, "size")};
        for (const Json& space : listAt(object, "address_spaces")) {
            if (const auto known = enumNamed(valueOf<std::string>(space, "address_spaces"), AddressSpace::Immediate))
                structure.addressSpaces.push_back(*known);
        }
        for (const Json& member : listAt(object, "members")) {
            structure.members.push_back({.name = requiredAt<std::string>(member, "name"),
                                         .type = readType(member),
                                         .offset = optionalAt<std::uint64_t>(member, "offset"),
                                         .size = optionalAt<std::uint64_t>(member, "size")});
        }
        m_reflection.structs.push_back(std::move(structure));
    }

    /// Each entry point repeats the bindings that it uses. `rank` tells apart those that look alike within one.
    BindingIndex readBinding(const Json& object, bool used) {
        Binding binding{.name = requiredAt<std::string>(object, "name"),
                        .group = optionalAt<std::uint32_t>(object, "group"),
                        .binding = optionalAt<std::uint32_t>(object, "binding"),
                        .resourceType = enumAt(object, "resource_type", ResourceType::AccelerationStructure),
                        .count = optionalAt<std::uint32_t>(object, "count"),
                        .minBufferBindingSize = optionalAt<std::uint64_t>(object, "min_buffer_binding_size"),
                        .dimension = enumAt(object, "dim", Dimension::Buffer),
                        .sampledKind = enumAt(object, "sampled_kind", SampledKind::SInt),
                        .imageFormat = enumAt(object, "image_format", ImageFormat::Bgra8Unorm),
                        .combinedSampler = optionalAt<bool>(object, "combined_sampler").value_or(false),
                        .used = used,
                        .registerClass = optionalAt<std::string>(object, "register").value_or("")[0]};
        const Identity identity(binding.name, slotKeyOf(binding), binding.resourceType, used);
        const auto [known, isNew] = m_bindingIndices.try_emplace(
            {identity, m_ranks[identity]++}, static_cast<BindingIndex>(m_reflection.bindings.size()));
        if (isNew) {
            binding.type = readType(object);
            m_reflection.bindings.push_back(std::move(binding));
        }
        return known->second;
    }

    std::vector<StageVariable> readVariables(const Json& entry, const char* key) {
        std::vector<StageVariable> variables;
        for (const Json& object : listAt(entry, key)) {
            variables.push_back(
                {.name = optionalAt<std::string>(object, "name").value_or(""),
                 .location = optionalAt<std::uint32_t>(object, "location"),
                 .blendSource = optionalAt<std::uint32_t>(object, "blend_src"),
                 .type = readType(object),
                 .interpolation = enumAt(object, "interpolation", Interpolation::Flat),
                 .sampling = enumAt(object, "sampling", Sampling::Either),
                 .component = static_cast<std::uint8_t>(optionalAt<std::uint32_t>(object, "component").value_or(0)),
                 .semantic = optionalAt<std::string>(object, "semantic").value_or("")});
        }
        return variables;
    }

    void readEntryPoint(const Json& object) {
        const std::optional<Stage> stage = enumAt(object, "stage", Stage::Kernel);
        if (!stage) refuseKey("stage");
        EntryPoint entry{.name = requiredAt<std::string>(object, "name"),
                         .stage = *stage,
                         .pushConstantSize = optionalAt<std::uint64_t>(object, "push_constant_size"),
                         .inputs = readVariables(object, "inputs"),
                         .outputs = readVariables(object, "outputs")};
        if (const Json* constants = valueAt(object, "push_constants")) entry.pushConstantType = readType(*constants);
        if (valueAt(object, "workgroup_size") != nullptr) {
            const Json::array_t& size = listAt(object, "workgroup_size");
            if (size.size() != 3) refuseKey("workgroup_size");
            const auto along = [&](std::size_t axis) { return valueOf<std::uint32_t>(size[axis], "workgroup_size"); };
            entry.workgroupSize = {along(0), along(1), along(2)};
        }
        for (const auto& [key, output] : {std::pair("builtin_inputs", false), std::pair("builtin_outputs", true)}) {
            for (const Json& name : listAt(object, key)) {
                entry.builtins.push_back(
                    {.builtin = *m_reflection.builtinNames.insert(valueOf<std::string>(name, key)).first,
                     .output = output});
            }
        }

        std::multimap<std::string, BindingIndex> byName;
        m_ranks.clear();
        for (const Json& binding : listAt(object, "bindings")) {
            entry.bindings.push_back(readBinding(binding, true));
            byName.emplace(m_reflection.bindings[entry.bindings.back()].name, entry.bindings.back());
        }
        std::ranges::sort(entry.bindings);
        std::set<std::string> sampled;
        for (const Json& pair : listAt(object, "sampler_texture_pairs"))
            sampled.insert(requiredAt<std::string>(pair, "texture"));
        // Only which textures are sampled matters to a comparison.
        for (const auto& [name, index] : byName) {
            if (sampled.contains(name)) entry.samplerTexturePairs.push_back({index, index});
        }
        m_reflection.entryPoints.push_back(std::move(entry));
    }

    void readOverride(const Json& object) {
        Override constant{.name = requiredAt<std::string>(object, "name"),
                          .type = readType(object),
                          .id = optionalAt<std::uint32_t>(object, "id"),
                          .hasDefault = requiredAt<bool>(object, "has_default")};
        if (const Json* value = valueAt(object, "value")) {
            if (!value->is_boolean() && !value->is_number()) refuseKey("value");
            constant.value = value->is_boolean() ? static_cast<double>(value->get<bool>()) : value->get<double>();
        }
        m_reflection.overrides.push_back(std::move(constant));
    }

    using Identity = std::tuple<std::string, SlotKey, std::optional<ResourceType>, bool>;

    const Json& m_report;
    ImportedReflection& m_reflection;
    std::size_t m_structCount = 0;
    std::map<std::pair<Identity, std::uint32_t>, BindingIndex> m_bindingIndices;
    std::map<Identity, std::uint32_t> m_ranks;
};

bool isReport(const Json& value) {
    const Json* format = value.is_object() ? valueAt(value, "format") : nullptr;
    return format != nullptr && format->is_string() && textOf(*format) == "shaderscope-report";
}

/// Reports that stand one a line, as an array. Any other text stays as it is.
std::string withLinesJoined(std::string_view json) {
    std::string text(json);
    bool several = false;
    // Inside a report no line but the first starts with a brace.
    for (std::size_t at = text.find("\n{", text.find('{')); json.starts_with('{') && at != std::string::npos;
         at = text.find("\n{", at)) {
        text[at] = ',';
        several = true;
    }
    return several ? '[' + text + ']' : text;
}

const Json& reportAbout(const Json& reports, std::string_view file) {
    if (reports.size() == 1) return reports[0];
    const auto baseName = [](std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); };
    std::vector<const Json*> alike;
    for (const Json& report : reports) {
        if (!isReport(report)) return report;
        const auto path = requiredAt<std::string>(report, "file");
        if (path == file) return report;
        if (baseName(path) == baseName(file)) alike.push_back(&report);
    }
    if (alike.size() == 1) return *alike[0];
    throw InputError(fmt::format("It holds {} reports, and {} about '{}'.", reports.size(),
                                 alike.empty() ? "none is" : "several could be", file));
}

}  // namespace

bool looksLikeReport(std::string_view text) {
    const std::size_t brace = text.find_first_not_of("[ \t\r\n");
    if (brace == std::string_view::npos || text[brace] != '{') return false;
    const std::size_t key = text.find_first_not_of(" \t\r\n", brace + 1);
    return key != std::string_view::npos && text[key] == '"';
}

std::shared_ptr<Reflection> importReport(std::string_view json, std::string_view file) {
    const Json root = parseJson(withLinesJoined(json));
    const Json& report = root.is_array() ? reportAbout(root, file) : root;
    if (!isReport(report)) throw InputError("It is JSON, but not a Shaderscope report.");
    if (const auto version = requiredAt<std::uint32_t>(report, "version"); version > kNewestReportVersion)
        throw InputError(fmt::format("The report is of version {}, which needs a newer Shaderscope.", version));
    if (const Json* valid = valueAt(report, "valid"); valid != nullptr && *valid == false)
        throw InputError("The report is of a shader with errors, so it may lack some of the interface.");
    const auto reflection = std::make_shared<ImportedReflection>();
    ReportReader(report, *reflection).read();
    return reflection;
}

}  // namespace shaderscope::pipeline
