#include "tests/app/cli/command_line.h"

#include <fmt/core.h>

#include <QJsonArray>
#include <QJsonObject>

// The pipeline checks on what only GLSL and HLSL have.
namespace shaderscope::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CompiledPipeline : public CommandLine {
public:
    /// A pixel shader that reads `value`.
    void addHlsl(const std::string& name, const std::string& declarations, const std::string& value) {
        folder.add(name, declarations + "\nfloat4 main() : SV_Target { return " + value + "; }\n");
    }

    Outcome linkHlsl(const std::string& outputs, const std::string& inputs) {
        folder.add("both.hlsl",
                   "struct Pair { float2 a; float2 b; };\nstruct V { float4 p : SV_Position; " + outputs +
                       " };\nstruct F { " + inputs +
                       " };\nV VSMain() { return (V)0; }\nfloat4 PSMain(F f) : SV_Target { return f.x.x + f.y.x; }\n");
        return run({"--link", "--strict", "both.hlsl"});
    }

    void addGlPair(const std::string& vertex, const std::string& fragment) {
        folder.add("a.vert", "#version 420\n" + vertex + "\nvoid main() { gl_Position = vec4(USE); }\n");
        folder.add("a.frag", "#version 420\n" + fragment + "\nout vec4 c; void main() { c = vec4(USE); }\n");
    }
};

TEST_F(CompiledPipeline, OnlyTextNamesTheOptionThatMakesAChoice) {
    folder.add("a.glsl", "#version 450\nvoid main() {}");
    addHlsl("two.hlsl", "#define main second\nfloat4 first() : SV_Target { return 0; }", "1");
    EXPECT_THAT(run({"a.glsl"}).out, HasSubstr("with --stage"));
    EXPECT_THAT(run({"two.hlsl"}).out, HasSubstr("with --entry"));
    EXPECT_THAT(run({"--format=json", "a.glsl", "two.hlsl"}).out, AllOf(HasSubstr("Choose one"), Not(HasSubstr("--"))));
}

TEST_F(CompiledPipeline, HlslMatricesKeepTheirOwnRowsAndColumns) {
    addHlsl("m.hlsl", "cbuffer C { float3x4 c; row_major float3x4 r; float2x3 list[2]; };", "c[0] + r[0]");
    EXPECT_THAT(run({"--export=cpp", "m.hlsl"}).out,
                AllOf(HasSubstr("c[4][4];  // mat4x3<f32>, column by column"),
                      HasSubstr("r[3][4];  // mat4x3<f32>, row by row"),
                      HasSubstr("list[2][3][4];  // array<mat3x2<f32>, 2>, column by column")));
    EXPECT_THAT(run({"--export=typescript", "m.hlsl"}).out,
                HasSubstr(R"(size: 64, type: "mat4x3<f32>", columnStride)"));
    EXPECT_THAT(run({"m.hlsl"}).out, HasSubstr("In 'c', columns of 12 bytes"));
    addHlsl("old.hlsl", "cbuffer C { float4x4 m; };", "m[0]");
    addHlsl("new.hlsl", "cbuffer C { row_major float4x4 m; };", "m[0]");
    const std::string changes = run({"--compare=old.hlsl", "new.hlsl"}).out;
    ASSERT_THAT(changes, HasSubstr("rows 16 bytes apart"));
    EXPECT_LT(changes.find("columns 16 bytes apart"), changes.find("rows 16 bytes apart"));
}

TEST_F(CompiledPipeline, HlslLinksBySemantic) {
    const std::string outputs = "float3 n : NORMAL; float2 t : TEXCOORD1;";
    EXPECT_EQ(linkHlsl(outputs, "float3 x : normal0; float2 y : TexCoord1;").status, 0);
    EXPECT_EQ(linkHlsl("Pair uv : TEXCOORD2;", "float2 x : TEXCOORD2; float2 y : TEXCOORD3;").status, 0);

    const Outcome missing = linkHlsl(outputs, "float3 x : NORMAL; float2 y : COLOR;");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.out, HasSubstr("Add an output with the semantic COLOR0"));

    const Outcome swapped = linkHlsl(outputs, "float2 x : TEXCOORD1; float3 y : NORMAL;");
    EXPECT_EQ(swapped.status, 1);
    EXPECT_THAT(swapped.out, AllOf(HasSubstr("link-semantic-mismatch"), Not(HasSubstr("link-type-mismatch"))));
}

TEST_F(CompiledPipeline, StatedLocationsMakeOtherSemanticsAHint) {
    const Outcome outcome = linkHlsl("[[vk::location(0)]] float2 a : A; [[vk::location(1)]] float2 b : B;",
                                     "[[vk::location(0)]] float2 x : A; [[vk::location(1)]] float2 y : C;");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("link-semantic-mismatch"));
}

TEST_F(CompiledPipeline, AChangedVertexSemanticBreaksTheHost) {
    folder.add("old.hlsl", "float4 main(float4 n : NORMAL) : SV_Position { return n; }");
    folder.add("new.hlsl", "float4 main(float4 n : TANGENT) : SV_Position { return n; }");
    folder.add("old.json", run({"--format=json", "old.hlsl"}).out);
    EXPECT_THAT(run({"--compare=old.json", "old.hlsl"}).out, HasSubstr("none to the interface"));
    const QJsonDocument report = run({"--format=json", "--compare=old.json", "new.hlsl"}).json();
    EXPECT_EQ(report["entry_points"][0]["inputs"][0]["semantic"], "TANGENT0");
    EXPECT_EQ(report["comparison"]["changes"][0]["code"], "input-semantic-changed");
    EXPECT_EQ(report["comparison"]["breaking"], true);
}

TEST_F(CompiledPipeline, OpenGlLinksUniformsByName) {
    const auto link = [this](const std::string& vertex, const std::string& fragment) {
        addGlPair(vertex, fragment);
        return run({"--link", "--strict", "-DUSE=1", "a.vert", "a.frag"});
    };
    const std::string common = "uniform vec3 tint; uniform sampler2D map; uniform B { vec4 v; } b;";
    EXPECT_EQ(link(common, "uniform float first; uniform samplerCube sky;" + common).status, 0);
    for (const char* other : {"uniform vec4 tint;", "uniform vec3 tint[2];", "uniform sampler2D tint;",
                              "uniform samplerCube map;", "uniform B { ivec4 v; } other;"}) {
        const Outcome outcome = link(common, other);
        EXPECT_EQ(outcome.status, 1) << other;
        EXPECT_THAT(outcome.out, HasSubstr("link-uniform-mismatch")) << other;
    }
}

TEST_F(CompiledPipeline, LayoutsNameAllThatTheyDrop) {
    const auto sampling = [](const std::string& layout, const std::string& name) {
        return layout + "uniform sampler2D " + name + ";\n#define USE texture(" + name + ", vec2(0))";
    };
    const QStringList arguments{"--link", "--export=vulkan", "a.vert", "a.frag"};
    addGlPair(sampling("", "height"), sampling("", "albedo"));
    const Outcome byChance = run(arguments);
    EXPECT_EQ(byChance.status, 1);
    EXPECT_THAT(byChance.out, HasSubstr("Left out: 'height' (vertex), 'albedo' (fragment)"));
    addGlPair(sampling("", "height"), sampling("", "height"));
    EXPECT_EQ(run(arguments).status, 0);
    addGlPair(sampling("layout(binding = 0) ", "height"), sampling("layout(binding = 1) ", "albedo"));
    EXPECT_EQ(run(arguments).status, 0);
    addGlPair("uniform vec4 a;\n#define USE a", "uniform vec4 b;\n#define USE b");
    EXPECT_EQ(run(arguments).status, 1);

    addGlPair("layout(binding = 0) uniform U { vec4 u; };\n#define USE u", sampling("layout(binding = 0) ", "albedo"));
    for (const char* format : {"--export=vulkan", "--export=webgpu"})
        EXPECT_THAT(run({"--link", format, "a.vert", "a.frag"}).out, HasSubstr("'U' (vertex), 'albedo' (fragment)"));
}

// Microsoft's page on packing has a struct push what follows it to a new register. DXC, and its tests, do not.
TEST_F(CompiledPipeline, InDirect3dAMemberMayStartInTheLastRegisterOfAnother) {
    addHlsl("c.hlsl",
            "struct Fog { float2 range; }; cbuffer C { float w[3]; float a; float3x3 n; float b; Fog fog; float c; };",
            "a");
    const std::string structs = run({"--export=cpp", "c.hlsl"}).out;
    // From 14.2, glslang itself gives some of these offsets.
    for (const auto& [name, offset] : {std::pair("a", 36), std::pair("b", 92), std::pair("c", 104)}) {
        EXPECT_THAT(structs, testing::AnyOf(HasSubstr(fmt::format("'{}' is at offset {}, not", name, offset)),
                                            HasSubstr(fmt::format("offsetof(C, {}) == {})", name, offset))));
    }
}

TEST_F(CompiledPipeline, TellsWhereDirect3dPacksDifferently) {
    addHlsl("p.hlsl", "struct P { float3 at; float3 speed; float life; }; StructuredBuffer<P> ps;", "ps[0].life");
    const auto tellsAll =
        AllOf(HasSubstr("'speed' is at offset 12, not 16"), HasSubstr("'ps' has elements 28 bytes apart, not 32"));
    EXPECT_THAT(run({"p.hlsl"}).out, AllOf(HasSubstr("direct3d-packing"), tellsAll));
    for (const char* format : {"--export=cpp", "--export=rust", "--export=typescript"})
        EXPECT_THAT(run({format, "p.hlsl"}).out, tellsAll);

    addHlsl("same.hlsl",
            "StructuredBuffer<float4> s; cbuffer C { float4x4 m; float2 a; float3 b; float c; };\ncbuffer D { float x "
            ": packoffset(c0); float y : packoffset(c2.y); };",
            "s[0] + c + y");
    EXPECT_THAT(run({"same.hlsl"}).out, AllOf(HasSubstr(": valid"), Not(HasSubstr("Direct3D"))));
}

}  // namespace
}  // namespace shaderscope::cli
