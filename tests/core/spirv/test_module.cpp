#include "tests/core/spirv/test_module.h"

#include "core/spirv/tools/assembler.h"
#include "tests/fuzz/seeds.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderscope::spirv::test {
namespace {

void keepAsSeeds(const std::string& assembly) {
    const std::vector<Word> words = assembleWords(assembly).words;
    fuzz::keepAsSeed("spirv", bytesOf(words, std::endian::little));
    fuzz::keepAsSeed("c-array", fmt::format("#pragma once\n/* A module. */\nconst uint32_t code[] = {{{:#x}}};\n",
                                            fmt::join(words, ", ")));
}

constexpr std::string_view kCommonDeclarations = R"(%void = OpTypeVoid
%bool = OpTypeBool
%int = OpTypeInt 32 1
%uint = OpTypeInt 32 0
%float = OpTypeFloat 32
%ivec2 = OpTypeVector %int 2
%vec2 = OpTypeVector %float 2
%vec3 = OpTypeVector %float 3
%vec4 = OpTypeVector %float 4
%true = OpConstantTrue %bool
%zero = OpConstant %int 0
%one = OpConstant %int 1
%two = OpConstant %int 2
%half = OpConstant %float 0.5
%uv = OpConstantNull %vec2
%uvw = OpConstantNull %vec3
%xy = OpConstantNull %ivec2
%color = OpConstantNull %vec4
%sampler = OpTypeSampler
%texture = OpTypeImage %float 2D 2 0 0 1 Unknown
%combined = OpTypeSampledImage %texture
%storage = OpTypeImage %float 2D 0 0 0 2 R32f
%p_sampler = OpTypePointer UniformConstant %sampler
%p_texture = OpTypePointer UniformConstant %texture
%p_combined = OpTypePointer UniformConstant %combined
%p_storage = OpTypePointer UniformConstant %storage
%action = OpTypeFunction %void
%lookup = OpTypeFunction %void %p_texture %p_sampler
)";

std::string combine(const std::string& id, const std::string& texture, const std::string& sampler) {
    return fmt::format(
        "%{0}_image = OpLoad %texture %{1}\n%{0}_how = OpLoad %sampler %{2}\n"
        "%{0}_both = OpSampledImage %combined %{0}_image %{0}_how\n",
        id, texture, sampler);
}

}  // namespace

TestModule& TestModule::bind(const std::string& name, const std::string& type, const std::string& storage) {
    decorations += fmt::format("OpDecorate %{0} DescriptorSet 0\nOpDecorate %{0} Binding {1}\n", name, bindingCount++);
    if (!text().contains("%p_" + type + " =")) {
        declarations += fmt::format("%p_{0} = OpTypePointer {1} %{0}\n", type, storage);
    }
    declarations += fmt::format("%{} = OpVariable %p_{} {}\n", name, type, storage);
    return *this;
}

TestModule& TestModule::bindImage(const std::string& name, const std::string& operands) {
    declarations += fmt::format("%{}_type = OpTypeImage {}\n", name, operands);
    return bind(name, name + "_type");
}

TestModule& TestModule::helper(const std::string& name, const std::string& code) {
    functions += fmt::format(
        "%{0} = OpFunction %void None %lookup\n%{0}_t = OpFunctionParameter %p_texture\n"
        "%{0}_s = OpFunctionParameter %p_sampler\n%{0}_entry = OpLabel\n{1}\nOpReturn\nOpFunctionEnd\n",
        name, code);
    return *this;
}

std::string TestModule::text() const {
    return fmt::format(
        "{}OpCapability Shader\n{}\nOpMemoryModel Logical GLSL450\n{}\n{}\n{}\n{}{}\n"
        "%main = OpFunction %void None %action\n%entry = OpLabel\n{}\nOpReturn\nOpFunctionEnd\n{}",
        version.empty() ? "" : "; Version: " + version + "\n", capabilities, entryPoints, debug, decorations,
        kCommonDeclarations, declarations, body, functions);
}

std::string TestModule::bytes() const {
    const AssembledWords assembled = assembleWords(text());
    EXPECT_FALSE(assembled.error) << assembled.error->message;
    return bytesOf(assembled.words, std::endian::little);
}

Analysis TestModule::analyzed(const Options& options) const {
    keepAsSeeds(text());
    Analysis analysis = analyze({"a.spvasm", text()}, options);
    EXPECT_EQ(analysis.validity, Validity::Valid) << messagesOf(analysis);
    return analysis;
}

Analysis TestModule::unvalidated() const {
    keepAsSeeds(text());
    Analysis analysis = analyze({"a.spvasm", text()}, {.validateSpirv = false});
    EXPECT_EQ(analysis.validity, Validity::NotValidated) << messagesOf(analysis);
    return analysis;
}

std::string sample(const std::string& id, const std::string& texture, const std::string& sampler) {
    return combine(id, texture, sampler) + fmt::format("%{0} = OpImageSampleImplicitLod %vec4 %{0}_both %uv\n", id);
}

std::string compare(const std::string& id, const std::string& texture, const std::string& sampler) {
    return combine(id, texture, sampler) +
           fmt::format("%{0} = OpImageSampleDrefImplicitLod %float %{0}_both %uv %half\n", id);
}

BindingIndex indexNamed(const Analysis& analysis, std::string_view name) {
    const std::vector<Binding>& bindings = analysis.reflection.bindings;
    return static_cast<BindingIndex>(std::ranges::find(bindings, name, &Binding::name) - bindings.begin());
}

const Binding& named(const Analysis& analysis, std::string_view name) {
    return analysis.reflection.bindings.at(indexNamed(analysis, name));
}

std::set<std::string> pairsOf(const Analysis& analysis, std::size_t entryPoint) {
    const Reflection& reflection = analysis.reflection;
    std::set<std::string> pairs;
    for (const auto [sampler, texture] : reflection.entryPoints.at(entryPoint).samplerTexturePairs) {
        pairs.insert(reflection.bindings[texture].name + "+" + reflection.bindings[sampler].name);
    }
    return pairs;
}

std::string messagesOf(const Analysis& analysis) {
    std::string messages;
    for (const Diagnostic& diagnostic : analysis.diagnostics) messages += diagnostic.message + "\n";
    return messages;
}

std::string textAt(std::string_view text, Span span) {
    return std::string(text.substr(span.offset, span.length));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace shaderscope::spirv::test
