#include "core/spirv/tools/validation.h"

#include "core/spirv/decode/module.h"
#include "core/spirv/tools/context.h"

#include <fmt/core.h>
#include <spirv-tools/libspirv.hpp>

#include <bitset>

namespace shaderscope::spirv {
namespace {

struct DeviceFeature {
    void (*allow)(spv_validator_options, bool);
    std::string_view description;
};

/// A feature that also allows what another does comes before it.
constexpr auto kDeviceFeatures = std::to_array<DeviceFeature>({
    {spvValidatorOptionsSetScalarBlockLayout, "scalar block layout (scalarBlockLayout)"},
    {spvValidatorOptionsSetUniformBufferStandardLayout,
     "std430 layout in uniform buffers (uniformBufferStandardLayout)"},
    {spvValidatorOptionsSetRelaxBlockLayout, "relaxed block layout (Vulkan 1.1 or VK_KHR_relaxed_block_layout)"},
    {spvValidatorOptionsSetWorkgroupScalarBlockLayout,
     "scalar layout in workgroup memory (workgroupMemoryExplicitLayoutScalarBlockLayout)"},
    {spvValidatorOptionsSetAllowLocalSizeId, "workgroup sizes given by id (maintenance4)"},
    {spvValidatorOptionsSetAllowOffsetTextureOperand, "texture offsets that are not constant (maintenance8)"},
    {spvValidatorOptionsSetAllowVulkan32BitBitwise, "bit operations on integers other than 32-bit ones (maintenance9)"},
});
using DeviceFeatures = std::bitset<kDeviceFeatures.size()>;

struct ModuleTraits {
    bool forVulkan = true;
    /// From SPIR-V 1.4 an entry point lists all the globals that it uses; before, only inputs and outputs.
    bool listsResources = false;
};

/// Whether a declaration is one that OpenGL has and Vulkan has not.
bool isOpenGlDeclaration(Instruction declaration, const Module& module) {
    const std::optional<Word> builtin = module.decorations(declaration[2]).value(Decoration::BuiltIn);
    const Op type = module.withoutArrays(module.storedType(declaration)).opcode();
    const bool plainData = (type >= Op::OpTypeBool && type <= Op::OpTypeMatrix) ||
                           (type == Op::OpTypeStruct && module.decorations(declaration[2]).has(Decoration::Location));
    const auto storage = declaration.as<StorageClass>(3);
    return storage == StorageClass::AtomicCounter || (storage == StorageClass::UniformConstant && plainData) ||
           builtin == static_cast<Word>(spv::BuiltIn::VertexId) ||
           (builtin == static_cast<Word>(spv::BuiltIn::InstanceId) &&
            !module.declares(spv::Capability::RayTracingKHR) && !module.declares(spv::Capability::RayTracingNV));
}

ModuleTraits traitsOf(Words words) {
    Workspace workspace(words, {});
    const ModuleText noText;
    const Module module(words, noText, workspace);
    ModuleTraits traits;
    using enum spv::Capability;
    traits.forVulkan = std::ranges::none_of(std::array{Kernel, Linkage, SampledRect, ImageRect, AtomicStorage},
                                            [&](auto capability) { return module.declares(capability); }) &&
                       std::ranges::none_of(module.variables(), [&](auto d) { return isOpenGlDeclaration(d, module); });
    InstructionCursor cursor(words);
    for (Instruction next = cursor.next(); next && next.opcode() != Op::OpFunction; next = cursor.next()) {
        if (next.opcode() == Op::OpExecutionMode) {
            const auto mode = next.as<spv::ExecutionMode>(2);
            if (mode == spv::ExecutionMode::OriginLowerLeft || mode == spv::ExecutionMode::PixelCenterInteger)
                traits.forVulkan = false;
        } else if (next.opcode() == Op::OpEntryPoint) {
            for (const Id id : next.afterString(3)) {
                const Instruction listed = module.definition(id);
                if (isVariable(listed) && !isStageVariable(listed)) traits.listsResources = true;
            }
        }
    }
    return traits;
}

/// The validator cannot be interrupted, and its time grows with the square of these counts or worse. The limits are
/// far above real shaders, and each stands for some seconds.
std::optional<std::string_view> reasonNotToValidate(Words words) {
    constexpr std::size_t kMostFunctions = 10'000;
    constexpr std::size_t kMostBlocksInFunction = 25'000;
    constexpr std::uint64_t kMostNestedMembers = 1'000'000;
    constexpr std::uint64_t kElementsChecked = 4;

    Workspace workspace(words, {});
    IdMap<std::uint64_t> nestedMembers(workspace);
    std::size_t functions = 0;
    std::size_t blocks = 0;
    InstructionCursor cursor(words);
    while (const Instruction next = cursor.next()) {
        if (next.opcode() == Op::OpFunction) {
            blocks = 0;
            if (++functions > kMostFunctions) return "it has more than 10,000 functions";
        } else if (next.opcode() == Op::OpLabel) {
            if (++blocks > kMostBlocksInFunction) return "a function has more than 25,000 blocks";
        } else if (isArray(next)) {
            nestedMembers.at(next[1]) = std::min(kElementsChecked * nestedMembers[next[2]], kMostNestedMembers);
        } else if (next.opcode() == Op::OpTypeStruct) {
            std::uint64_t members = 0;
            for (const Id member : next.from(2)) members += 1 + nestedMembers[member];
            if (members > kMostNestedMembers) return "a struct has more than a million nested members";
            nestedMembers.at(next[1]) = members;
        }
    }
    return std::nullopt;
}

/// The oldest Vulkan that takes this version of SPIR-V.
spv_target_env vulkanFor(Word version) {
    if (version >= versionWord(1, 6)) return SPV_ENV_VULKAN_1_3;
    if (version >= versionWord(1, 5)) return SPV_ENV_VULKAN_1_2;
    if (version >= versionWord(1, 4)) return SPV_ENV_VULKAN_1_1_SPIRV_1_4;
    return version >= versionWord(1, 1) ? SPV_ENV_VULKAN_1_1 : SPV_ENV_VULKAN_1_0;
}

struct ValidatorRun {
    std::optional<Problem> error;
    bool metUnknownExtension = false;
};

ValidatorRun runValidator(Words words, spv_target_env environment, DeviceFeatures features) {
    spvtools::ValidatorOptions options;
    options.SetFriendlyNames(false);
    for (std::size_t i = 0; i < features.size(); ++i) kDeviceFeatures.at(i).allow(options, features[i]);

    ValidatorRun run;
    spvtools::Context context(environment);
    context.SetMessageConsumer([&](spv_message_level_t level, const char*, const spv_position_t& at, const char* text) {
        const std::string_view message = text;
        if (message.starts_with("Found unrecognized extension")) run.metUnknownExtension = true;
        if (level > SPV_MSG_ERROR || run.error) return;
        run.error = Problem{.message = std::string(message)};
        if (at.index != 0) run.error->instruction = static_cast<std::uint32_t>(at.index - 1);
    });
    spv_const_binary_t binary{words.data(), words.size()};
    if (spvValidateWithOptions(context.CContext(), options, &binary, nullptr) == SPV_SUCCESS) {
        run.error.reset();
    } else if (!run.error) {
        run.error = Problem{.message = "The validator rejects the module without saying why."};
    }
    return run;
}

/// The parser's words for an opcode, an enumerant or an instruction set that it has never heard of.
bool isAboutSomethingUnknown(std::string_view message) {
    const std::string_view firstLine = message.substr(0, message.find('\n'));
    return firstLine.starts_with("Invalid opcode: ") || firstLine.starts_with("Invalid extended instruction ") ||
           (firstLine.starts_with("Invalid ") && firstLine.contains(" operand: "));
}

Verdict notValidated(Problem problem) {
    problem.severity = Severity::Warning;
    problem.message = fmt::format("The module was not validated: it is newer than SPIRV-Tools {}, or else damaged. {}",
                                  spvSoftwareVersionString(), problem.message);
    return {Validity::NotValidated, {std::move(problem)}};
}

}  // namespace

Verdict validate(Words words) {
    const Word version = words[kVersionWord];
    if (version > kNewestVersion && version < versionWord(2, 0) && (version & 0xFFU) == 0) {
        return notValidated({.message = fmt::format("It is SPIR-V {}.", versionName(version))});
    }
    if (const std::optional<std::string_view> reason = reasonNotToValidate(words)) {
        return {Validity::NotValidated,
                {{.severity = Severity::Warning,
                  .message = fmt::format("The module was not validated, which would take too long: {}.", *reason)}}};
    }
    const spv_target_env environment = traitsOf(words).forVulkan ? vulkanFor(version) : kAnyEnvironment;
    ValidatorRun strict = runValidator(words, environment, {});
    if (!strict.error) return {};
    if (isAboutSomethingUnknown(strict.error->message)) return notValidated(std::move(*strict.error));

    DeviceFeatures needed = DeviceFeatures().set();
    ValidatorRun lenient = runValidator(words, environment, needed);
    if (lenient.error && lenient.metUnknownExtension) return notValidated(std::move(*lenient.error));
    if (lenient.error) return {Validity::Invalid, {std::move(*lenient.error)}};

    Verdict verdict;
    for (std::size_t i = 0; i < needed.size(); ++i) {
        const std::optional<Problem> without = runValidator(words, environment, needed.reset(i)).error;
        if (!without) continue;
        needed.set(i);
        verdict.problems.push_back({Severity::Info, without->instruction,
                                    fmt::format("This needs a device with {}.", kDeviceFeatures.at(i).description)});
    }
    return verdict;
}

Verdict chooseVersion(std::vector<Word>& words) {
    const bool listsResources = traitsOf(words).listsResources;
    Verdict verdict;
    std::optional<Verdict> beforeNewInterfaces;
    for (Word minor = listsResources ? 4 : 0; versionWord(1, minor) <= kNewestVersion; ++minor) {
        words[kVersionWord] = versionWord(1, minor);
        verdict = validate(words);
        if (verdict.validity != Validity::Invalid) return verdict;
        if (minor == 3) beforeNewInterfaces = verdict;
    }
    // Text written for the older versions fails in the newer ones for its interface lists, which hides the real error.
    if (!beforeNewInterfaces) return verdict;
    words[kVersionWord] = versionWord(1, 3);
    return *beforeNewInterfaces;
}

}  // namespace shaderscope::spirv
