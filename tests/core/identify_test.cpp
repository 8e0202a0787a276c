#include "core/identify.h"

#include <gmock/gmock.h>

#include <string>

namespace shaderscope {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

InputKind kindOf(std::string_view name, std::string_view bytes) {
    return identify({name, bytes}).kind;
}

std::string refusalOf(std::string_view name, std::string_view bytes) {
    return identify({name, bytes}).refusal;
}

std::string widened(std::string_view ascii) {
    std::string wide;
    for (const char c : ascii) wide += {c, '\0'};
    return wide;
}

TEST(Identify, KnowsSpirvInEitherByteOrderUnderAnyName) {
    EXPECT_EQ(kindOf("a.wgsl", "\x03\x02\x23\x07"), InputKind::SpirvBinary);
    EXPECT_EQ(kindOf("a.frag", "\x07\x23\x02\x03"), InputKind::SpirvBinary);
}

TEST(Identify, KnowsAssemblyByItsFirstInstruction) {
    EXPECT_EQ(kindOf("a.txt", "; note\r\n  OpCapability Shader"), InputKind::SpirvAssembly);
    EXPECT_EQ(kindOf("a.wgsl", "%void = OpTypeVoid"), InputKind::SpirvAssembly);
    EXPECT_EQ(kindOf("a.spv", "; SPIR-V\n"), InputKind::SpirvAssembly);
    EXPECT_EQ(kindOf("A.SPVASM", "Capability Shader"), InputKind::SpirvAssembly);
}

TEST(Identify, TakesAnyOtherTextInAWgslFileForWgsl) {
    for (const std::string& text : {""s, ";"s, "Operator"s, "#version 450"s, "const a = 0x07230203;"s, "fn\0f"s}) {
        EXPECT_EQ(kindOf("dir.spv/A.WGSL", text), InputKind::Wgsl) << text;
    }
}

TEST(Identify, KnowsACArrayInAWgslFileInAnyBase) {
    EXPECT_EQ(kindOf("a.wgsl", "{0x07230203, 0x00010000}"), InputKind::SpirvCArray);
    EXPECT_EQ(kindOf("a.wgsl", "{3, 2, 35, 7, 0, 0, 1, 0}"), InputKind::SpirvCArray);
}

TEST(Identify, TakesTextWithoutAnExtensionForWgslAndOtherTextByItsContent) {
    EXPECT_EQ(kindOf("-", "const a = 1;"), InputKind::Wgsl);
    EXPECT_EQ(kindOf("v1.2/untitled", ""), InputKind::Wgsl);
    EXPECT_EQ(kindOf("a.txt", "@compute @workgroup_size(1) fn f() {}"), InputKind::Wgsl);
    EXPECT_THAT(refusalOf("a.txt", "Buy milk."), HasSubstr("not a shader"));
}

TEST(Identify, DoesNotTakeWideTextForBinary) {
    const std::string wide = widened("@compute @workgroup_size(1) fn main() {}\n");
    EXPECT_FALSE(isBinary("\xFF\xFE" + wide));
    EXPECT_FALSE(isBinary("\xFE\xFF\0"s + wide));
    EXPECT_FALSE(isBinary(wide));
    EXPECT_THAT(refusalOf("a.wgsl", wide), HasSubstr("UTF-16"));
    EXPECT_TRUE(isBinary(std::string(64, '\0')));
}

TEST(Identify, NamesWhatItRefuses) {
    const std::string zeros(32, '\0');
    EXPECT_THAT(refusalOf("a.spv", "DXBC" + zeros + "DXIL"), HasSubstr("(DXIL)"));
    EXPECT_THAT(refusalOf("a.cso", "DXBC" + zeros + "SHEX"), HasSubstr("(DXBC)"));
    EXPECT_THAT(refusalOf("a.h", "const BYTE g[] = { 68, 88, 66, 67, 0 };"), HasSubstr("(DXBC)"));
    EXPECT_THAT(refusalOf("a.bin", "MTLB" + zeros), HasSubstr("Metal"));
    EXPECT_THAT(refusalOf("a.wgsl", "\x89PNG\r\n\x1A\n"), HasSubstr("PNG"));
    EXPECT_THAT(refusalOf("a.bin", zeros), HasSubstr("binary file"));
    EXPECT_THAT(refusalOf("a.shader", "// Water\nShader \"Custom/Water\" {\n"), HasSubstr("Unity ShaderLab"));
    EXPECT_THAT(refusalOf("a.glsl", "shader_type spatial;\n"), HasSubstr("Godot"));
    EXPECT_THAT(refusalOf("a.metal", "#include <metal_stdlib>\n"), HasSubstr("Metal source"));
    EXPECT_THAT(refusalOf("a.spv", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("Git LFS"));
}

TEST(Identify, TellsGlslFromHlsl) {
    const auto languageOf = [](std::string_view name, std::string_view text) {
        return identify({name, text}).language;
    };
    EXPECT_EQ(languageOf("a.FRAG", "void main() {}"), Language::Glsl);
    EXPECT_EQ(languageOf("-", "// a\r  #version 450\n"), Language::Glsl);
    EXPECT_EQ(languageOf("-", "void mainImage(out vec4 c, vec2 p) {}"), Language::Glsl);
    EXPECT_EQ(languageOf("a.hlsl", "float4 main();"), Language::Hlsl);
    EXPECT_EQ(languageOf("a.frag", "float4 main() : SV_TARGET { return 0; }"), Language::Hlsl);
    EXPECT_EQ(languageOf("-", "// was gl_Position\n@vertex fn f() {}"), Language::Wgsl);
}

TEST(Identify, SaysWhatIsWrongWithASpvFile) {
    EXPECT_THAT(refusalOf("a.spv", ""), HasSubstr("empty"));
    EXPECT_THAT(refusalOf("a.spv", "\x03\x02"), HasSubstr("truncated"));
    EXPECT_THAT(refusalOf("a.spv", std::string(32, '\0')), HasSubstr("magic number"));
}

TEST(Identify, StatesItsSizeLimit) {
    EXPECT_EQ(sizeRefusal(kMaxInputBytes), std::nullopt);
    EXPECT_THAT(sizeRefusal(kMaxInputBytes + 1).value_or(""), HasSubstr("64 MiB"));
    EXPECT_THAT(refusalOf("a.wgsl", std::string(kMaxInputBytes + 1, ' ')), HasSubstr("limit"));
}

TEST(Identify, FindsShaderExtensionsInAnyCase) {
    for (const char* name : {"a.wgsl", "A.SPV", "a.frag.spv", "a.SpvAsm"})
        EXPECT_TRUE(hasShaderExtension(name)) << name;
    for (const char* name : {"wgsl", "a.spv.json", "a.spv/b", "a.h"}) EXPECT_FALSE(hasShaderExtension(name)) << name;
}

}  // namespace
}  // namespace shaderscope
