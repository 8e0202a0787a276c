#include "app/host/compilers.h"
#include "app/host/inspection.h"
#include "app/host/text_codec.h"
#include "core/findings/explanation.h"
#include "core/findings/findings.h"
#include "core/reflection/names.h"
#include "core/report/places.h"
#include "core/report/text_diagnostics.h"
#include "tests/app/host/scratch_folder.h"

#include <gmock/gmock.h>

#include <thread>

namespace shaderscope::host {
namespace {

using testing::HasSubstr;

/// Runs the real glslang.
class Compiled : public testing::Test {
public:
    const Analysis& open(const std::string& name, std::string_view text) {
        result =
            inspect(pathName(folder.path() / pathNamed(name)), {.bytes = std::string(text)}, options, {}, surroundings);
        return result.analysis;
    }

    const Reflection& openValid(const std::string& name, std::string_view text) {
        EXPECT_EQ(open(name, text).validity, Validity::Valid) << messages();
        return result.analysis.reflection;
    }

    [[nodiscard]] std::string messages() const { return report::textDiagnostics(result.subject()); }

    const Binding& binding(std::string_view name) const {
        const std::vector<Binding>& all = result.analysis.reflection.bindings;
        return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &Binding::name) - all.begin()));
    }

    /// As in "a.frag:3 albedo".
    [[nodiscard]] std::string where(Span span) const {
        const report::Subject subject = result.subject();
        report::Locator locator(subject);
        const report::Location at = locator.locate(span);
        const auto [line, column] = at.start();
        return pathName(pathNamed(at.file).filename()) + ':' + std::to_string(line) + ' ' +
               std::string(at.lines.lineText(line).substr(column - 1, span.length));
    }

    std::string script(const std::string& name, const std::string& commands) const {
        const std::filesystem::path path = folder.add(name, "#!/bin/sh\n" + commands + '\n');
        permissions(path, std::filesystem::perms::owner_all);
        return pathName(path);
    }

    ScratchFolder folder;
    Options options;
    Surroundings surroundings;
    Inspection result;
};

constexpr std::string_view kLibrary = R"(// Größe
layout(set = 1, binding = 0) uniform texture2D depth;
layout(set = 1, binding = 1) uniform samplerShadow test;
layout(set = 1, binding = 2) uniform samplerShadow spare;
#ifdef SOFT
float lit(vec3 p) {
    return texture(sampler2DShadow(depth, test), p);
}
#endif
)";
constexpr std::string_view kIncluder = R"(#version 450
#include "shadow.glsl"
#line 100
layout(location = 0) out float shade;
void main() {
    shade = lit(gl_FragCoord.xyz);
}
)";

TEST_F(Compiled, PositionsAreInTheArtistsFiles) {
    folder.add("shadow.glsl", kLibrary);
    options.defines = {{"SOFT", ""}};
    const Reflection& reflection = openValid("a.glsl", kIncluder);
    EXPECT_EQ(where(reflection.entryPoints.at(0).span), "a.glsl:5 main");
    EXPECT_EQ(where(reflection.entryPoints[0].outputs.at(0).span), "a.glsl:4 shade");
    EXPECT_FALSE(reflection.entryPoints[0].outputs[0].locationAssigned);
    EXPECT_EQ(where(binding("depth").span), "shadow.glsl:2 depth");
    EXPECT_EQ(binding("depth").resourceType, ResourceType::DepthTexture);
    EXPECT_FALSE(binding("depth").slotAssigned);
    EXPECT_EQ(binding("spare").resourceType, ResourceType::ComparisonSampler);

    const findings::Clue clue = findings::Explainer(reflection).explain(0, 1).evidence.at(0);
    EXPECT_EQ(where(clue.use.place.span), "shadow.glsl:7 depth");
    EXPECT_EQ(where(clue.chain.steps.at(1).place.span), "a.glsl:6 lit");
    EXPECT_THAT(result.consulted, testing::Contains(testing::EndsWith("shadow.glsl")));

    EXPECT_EQ(result.compiled.find("gl_FragCoord.xyz"), std::string::npos);
    EXPECT_EQ(inspect("a.spv", {.bytes = result.compiled}, {}).analysis.validity, Validity::Valid);
}

TEST_F(Compiled, AnUnsavedIncludeCountsAndItsErrorIsInIt) {
    surroundings.unsaved = std::make_shared<UnsavedFiles>(
        UnsavedFiles{{canonicalPath(pathName(folder.path() / "shadow.glsl")), "\nfloat lit(vec3 p) { return typo; }"}});
    const Analysis& analysis = open("a.frag", kIncluder);
    ASSERT_EQ(analysis.diagnostics.size(), 1) << messages();
    EXPECT_EQ(where(*analysis.diagnostics[0].span), "shadow.glsl:2 typo");
}

TEST_F(Compiled, HowTheFilesWereSavedChangesNothing) {
    options.defines = {{"SOFT", ""}};
    const auto reportWith = [&](const TextFormat& format) {
        folder.add("ü $x; 'y'/shadow.glsl", encodeText(QString::fromUtf8(kLibrary), format));
        return jsonReport(pathName(folder.path() / "ü $x; 'y'/A.FRAG"),
                          encodeText(QString::fromUtf8(kIncluder), format), options);
    };
    const std::string plain = reportWith({});
    EXPECT_THAT(plain, HasSubstr("\"valid\": true"));
    EXPECT_EQ(reportWith({.byteOrderMark = true, .lineEnd = LineEnd::CrLf}), plain);
    EXPECT_EQ(reportWith({QStringConverter::Utf16LE, true, LineEnd::Cr}), plain);
    EXPECT_EQ(reportWith({QStringConverter::Latin1}), plain);
}

TEST_F(Compiled, BrokenTextStillShowsItsBindings) {
    for (const char* fault : {"#include \"absent.h\"\nuniform Light sun;", "void f() { int a = ; }"}) {
        const Analysis& analysis =
            open("a.frag", std::string("#version 450\n") + fault +
                               "\nlayout(binding = 3) uniform sampler2D albedo;\nvoid main() {}");
        EXPECT_EQ(analysis.diagnostics.size(), 1) << messages();
        EXPECT_EQ(binding("albedo").binding, 3U);
        EXPECT_TRUE(binding("albedo").incomplete);
        EXPECT_TRUE(analysis.reflection.entryPoints.at(0).incomplete);
        EXPECT_EQ(result.compiled, "");
    }
}

TEST_F(Compiled, OpenGlAndEsNeedNoSlots) {
    for (const char* version : {"#version 330 compatibility\n", "#version 300 es\nprecision mediump float;"}) {
        const Reflection& reflection = openValid("a.fs", version + std::string(R"(
            uniform sampler2D sampler, spare; uniform vec3 tint; layout(shared) uniform Fog { float density; };
            in vec2 uv; out vec4 color;
            void main() { color = texture(sampler, uv) * tint.x * density; })"));
        EXPECT_TRUE(binding("sampler").slotAssigned);
        EXPECT_EQ(binding("spare").binding, std::nullopt);
        EXPECT_EQ(where(binding("gl_DefaultUniformBlock").span), "a.fs:3 tint");
        EXPECT_TRUE(reflection.entryPoints.at(0).inputs.at(0).locationAssigned);
        EXPECT_THAT(messages(), HasSubstr("The driver chooses"));
    }
}

TEST_F(Compiled, SamplersInStructsBecomeBindings) {
    const std::string declarations = R"(#version 330 core
        struct Material { sampler2D diffuse, gloss; float power; }; uniform Material material;
        struct Lamp { vec3 diffuse; sampler2DShadow map; }; uniform Lamp lamps[2];
        out vec4 color;
        vec4 base(Material m, Lamp l) { return texture(m.diffuse, l.diffuse.xy); }
        void main() { color = base(material, lamps[0]) * texture(lamps[1].map, vec3(material.power)); })";
    openValid("a.frag", declarations);
    EXPECT_TRUE(binding("material.diffuse").used);
    EXPECT_FALSE(binding("material.gloss").used);
    EXPECT_EQ(binding("lamps.map").count, 2U);
    EXPECT_EQ(binding("lamps.map").resourceType, ResourceType::DepthTexture);
    EXPECT_EQ(where(binding("lamps.map").span), "a.frag:3 map");

    open("a.frag", declarations + "float f(Lamp l) { return texture(l.map, vec3(0)); }");
    EXPECT_THAT(messages(), HasSubstr("which uniform's 'map'"));
}

TEST_F(Compiled, ShadertoyGetsItsInputs) {
    const Reflection& reflection = openValid("toy.txt", R"(void mainImage(out vec4 c, in vec2 p) {
        c = texture(iChannel0, p / iResolution.xy) * iTime;
        c += texture(iChannel1, vec3(p, 1.0));
    })");
    EXPECT_EQ(reflection.entryPoints.at(0).stage, Stage::Fragment);
    EXPECT_EQ(binding("iChannel0").dimension, Dimension::D2);
    EXPECT_EQ(binding("iChannel1").dimension, Dimension::Cube);
    EXPECT_EQ(where(binding("iChannel1").span), "toy.txt:3 iChannel1");
}

TEST_F(Compiled, ANullCharacterAndAnEmptyFileAreNamed) {
    using namespace std::string_view_literals;

    EXPECT_EQ(open("a.frag", "#version 450\n\0\nvoid main() {}"sv).diagnostics.size(), 1);
    EXPECT_THAT(messages(), HasSubstr(":2:1: error: A shader cannot hold a null character"));
    open("a.hlsl", "");
    EXPECT_THAT(messages(), HasSubstr("The file is empty"));
}

TEST_F(Compiled, ShadertoyKeepsItsOwnWords) {
    openValid("toy.glsl", R"(void mainImage(out vec4 c, in vec2 p) { vec3 sampler = vec3(p, 1);
        #if HW_PERFORMANCE == 0
        c = texture(iChannel0, p) + texture(iChannel1, sampler) + texture(iChannel2, sampler);
        #endif
    })");
    EXPECT_EQ(binding("iChannel0").dimension, Dimension::D2);
    EXPECT_EQ(binding("iChannel2").dimension, Dimension::Cube);
}

TEST_F(Compiled, OpenGlKeepsItsOlderSpellings) {
    const Reflection& reflection =
        openValid("a.frag", "#version 330\nuniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(0)); }");
    EXPECT_EQ(reflection.entryPoints.at(0).outputs.at(0).name, "gl_FragColor");
}

TEST_F(Compiled, AChosenLocationIsAFreeOne) {
    const Reflection& reflection = openValid(
        "a.vert", "#version 330\nlayout(location = 0) in mat2 m; in vec2 uv; void main() { gl_Position.xy = m * uv; }");
    EXPECT_EQ(reflection.entryPoints.at(0).inputs.at(1).location, 2U);
}

TEST_F(Compiled, OldGlslIsNamed) {
    open("a.frag", "#version 120\nvoid main() {}");
    EXPECT_THAT(messages(), HasSubstr("GLSL 1.20, which is too old"));
    open("a.frag", "precision mediump float; void main() { gl_FragColor = vec4(1.0); }");
    EXPECT_THAT(messages(), HasSubstr("too old"));
}

TEST_F(Compiled, AnUnknownStageIsAskedFor) {
    const std::string_view text = "#version 450\nlayout(binding = 2) uniform U { float f; };\nvoid main() {}";
    EXPECT_EQ(open("a.glsl", text).validity, Validity::Invalid);
    EXPECT_TRUE(result.needsStage);
    EXPECT_EQ(binding("U").binding, 2U);
    surroundings.stage = Stage::Vertex;
    EXPECT_EQ(openValid("a.glsl", text).entryPoints.at(0).stage, Stage::Vertex);
}

TEST_F(Compiled, AFileForIncludingHasNoEntryPoint) {
    EXPECT_TRUE(openValid("shadow.glsl", kLibrary).entryPoints.empty());
    EXPECT_EQ(binding("test").binding, 1U);
}

TEST_F(Compiled, OverridesReachSpecializationConstants) {
    const std::string_view text = "#version 450\nlayout(local_size_x_id = 3) in;\nvoid main() {}";
    options.overrides = {{"3", 64}};
    EXPECT_EQ(openValid("a.comp", text).entryPoints.at(0).workgroupSize->at(0), 64);
    options.overrides = {{"3", 0}};
    EXPECT_EQ(open("a.comp", text).validity, Validity::Invalid);
}

constexpr std::string_view kHlsl = R"(#define SLOT(kind) register(kind##0, space1)
Texture2D albedo : SLOT(t);
SamplerState linearWrap : SLOT(s);
cbuffer Scene : SLOT(b) { float4 tint; }
SamplerComparisonState spare : register(s4);
Texture2D loose;
struct Pixel { float4 position : SV_Position; float2 uv : TEXCOORD0; };
float4 look(Texture2D t, float2 uv) { return t.Sample(linearWrap, uv); }
float4 PS(Pixel p) : SV_Target { return select(tint > 0, look(albedo, p.uv), look(loose, p.uv)); }
)";

TEST_F(Compiled, HlslKeepsItsRegistersAndItsCalls) {
    const Reflection& reflection = openValid("a.hlsl", kHlsl);
    EXPECT_EQ(registerOf(binding("albedo")), "t0, space1");
    EXPECT_EQ(registerOf(binding("linearWrap")), "s0, space1");
    EXPECT_EQ(registerOf(binding("Scene")), "b0, space1");
    EXPECT_EQ(registerOf(binding("spare")), "s4, space0");
    EXPECT_EQ(binding("spare").resourceType, ResourceType::ComparisonSampler);
    EXPECT_TRUE(binding("loose").slotAssigned);
    EXPECT_EQ(where(reflection.entryPoints.at(0).inputs.at(0).span), "a.hlsl:7 uv");

    const auto index = static_cast<BindingIndex>(&binding("albedo") - reflection.bindings.data());
    const findings::Explanation explanation = findings::Explainer(reflection).explain(index, 1);
    EXPECT_EQ(explanation.evidence.at(0).chain.text(), "PS > look");
    EXPECT_THAT(explanation.wgsl.obstacles.at(0).problem, HasSubstr("each kind of register apart"));
    EXPECT_EQ(inspect("a.spv", {.bytes = result.compiled}, {}).analysis.validity, Validity::Valid);
}

TEST_F(Compiled, AnUnusedComparisonSamplerIsExplainedByItsDeclaration) {
    const Reflection& reflection = openValid("a.hlsl", kHlsl);
    const auto index = static_cast<BindingIndex>(&binding("spare") - reflection.bindings.data());
    const findings::Explanation explanation = findings::Explainer(reflection).explain(index, 1);
    EXPECT_EQ(explanation.declared, "Comparison sampler");
    EXPECT_EQ(explanation.reason, "Its declaration says so. No entry point uses it.");
}

TEST_F(Compiled, HlslHandlesAreKeptApart) {
    const std::string declarations =
        "Texture2D a : register(t0), b : register(t1); SamplerState s : register(s2);"
        "SamplerComparisonState c : register(s3); struct Maps { Texture2D one; Texture2D two; };";
    const auto throughStruct = [&](const std::string& value) {
        return openValid("a.hlsl", declarations + "float4 f(Maps m) { return " + value +
                                       "; } float4 main() : SV_Target { Maps m; m.one = a; m.two = b; return f(m); }");
    };
    EXPECT_EQ(throughStruct("m.one.Sample(s, 0) * m.two.Load(0)").entryPoints.at(0).samplerTexturePairs.size(), 1);
    throughStruct("m.two.SampleCmp(c, 0, 0)");
    if (binding("b").resourceType != ResourceType::DepthTexture) {
        EXPECT_EQ(binding("b").resourceType, std::nullopt);
        EXPECT_THAT(messages(), HasSubstr("loses track"));
    }

    const Reflection& both = openValid(
        "a.hlsl", declarations + "float4 main() : SV_Target { return a.Sample(s, 0) * a.SampleCmp(c, 0, 0); }");
    EXPECT_EQ(std::ranges::count(both.bindings, "a", &Binding::name), 1);
    EXPECT_EQ(binding("a").resourceType, ResourceType::DepthTexture);
}

TEST_F(Compiled, HlslsVulkanAttributesCount) {
    const std::string text = R"(struct Push { [[vk::offset(16 * 4)]] float roughness; };
        [[vk::push_constant]] Push push;
        Texture2D maps[4] : register(t0);
        float4 main(uint i : INDEX) : SV_Target { return maps[NonUniformResourceIndex(i)].Load(0) * push.roughness; })";
    EXPECT_EQ(openValid("a.hlsl", text).entryPoints.at(0).pushConstantSize, 68U);
    EXPECT_EQ(messages(), "");
    EXPECT_EQ(openValid("a.hlsl",
                        "struct P { float a; }; [[vk::push_constant]] P p; float main() : SV_Target { return p.a; }")
                  .entryPoints.at(0)
                  .pushConstantSize,
              4U);
    open("a.hlsl", text + "ConstantBuffer<Push> other;");
    EXPECT_THAT(messages(), HasSubstr("Only dxc honours"));
    EXPECT_EQ(open("a.hlsl", text + "void f() { typo; }").reflection.bindings.size(), 1);
}

TEST_F(Compiled, VulkanIsASwitchInHlslAndMayBeSetInGlsl) {
    folder.add("vulkan.hlsli", "[[vk::binding(5)]] Texture2D t;");
    const std::string_view text = R"(#ifdef VULKAN
        #include "vulkan.hlsli"
        #else
        Texture2D t : register(t1);
        #endif
        float4 main() : SV_Target { return t.Load(0); })";
    openValid("a.hlsl", text);
    EXPECT_EQ(binding("t").binding, 1U);
    EXPECT_EQ(result.analysis.composition.switches.at(0).name, "VULKAN");
    options.defines = {{"VULKAN", ""}};
    openValid("a.hlsl", text);
    EXPECT_EQ(binding("t").binding, 5U);
    openValid("a.frag", "#version 450\nvoid main() {}");
}

TEST_F(Compiled, AnErrorBeforeTheEntryPointIsTheOnlyMessage) {
    EXPECT_EQ(open("a.hlsl", "#error not yet\nfloat4 main() : SV_Target { return 0; }").diagnostics.size(), 1)
        << messages();
}

TEST_F(Compiled, AnUnboundedHlslArrayHasNoLength) {
    openValid("a.hlsl",
              "Texture2D maps[] : register(t0); float4 main(uint i : I) : SV_Target { return maps[i].Load(0); }");
    EXPECT_EQ(binding("maps").count, 0U);
}

TEST_F(Compiled, AWrongHlslEntryPointIsAnError) {
    options.entryPoint = "main";
    EXPECT_EQ(open("a.hlsl", kHlsl).diagnostics.size(), 1);
    EXPECT_THAT(messages(), HasSubstr("PS (fragment)"));
    EXPECT_THAT(result.entryCandidates, testing::ElementsAre("PS"));
    EXPECT_EQ(registerOf(binding("Scene")), "b0, space1");
}

#ifndef _WIN32
TEST_F(Compiled, DxcIsUsedWhereThereIsOne) {
    surroundings.dxc = script("dxc", R"(echo "unit.src:$(sed -n /albedo/= unit.src):11: error: given $*" >&2; exit 5)");
    const Analysis& analysis = open("a.hlsl", "\nTexture2D albedo;\nfloat4 PS() : SV_Target { return 0; }");
    EXPECT_EQ(where(*analysis.diagnostics.at(0).span), "a.hlsl:2 albedo");
    EXPECT_THAT(messages(), testing::AllOf(HasSubstr("-spirv"), HasSubstr("-T ps_6_6 -E PS")));
}

TEST_F(Compiled, TheTargetRisesOnlyAsFarAsTheShaderNeeds) {
    EXPECT_EQ(openValid("a.comp", "#version 450\nvoid main() {}").spirvVersion, "1.3");
    for (const char* needsMore : {"#extension GL_EXT_shared_memory_block : require\n"
                                  "shared Tile { uint a; } tile;\nvoid main() { tile.a = 1; }",
                                  "#extension GL_KHR_shader_subgroup_ballot : require\n"
                                  "void main() { uint a = subgroupBroadcast(1u, gl_WorkGroupID.x); }"}) {
        EXPECT_EQ(openValid("a.comp", std::string("#version 450\n") + needsMore).spirvVersion, "1.5");
    }
}

TEST_F(Compiled, ACompilerThatFailsSaysHow) {
    const std::pair<std::string, const char*> failures[] = {
        {pathName(folder.path() / "absent"), "could not be started"},
        {script("crash", "kill -SEGV $$"), "crashed"},
        {script("frail", R"(case "$*" in *-C*) kill -SEGV $$;; esac; echo "ERROR: unit.src:2: the first"; exit 2)"),
         "the first"},
        {script("mute", "echo sorry"), "made no SPIR-V. It said: sorry"}};
    for (const auto& [program, message] : failures) {
        surroundings.glslang = program;
        EXPECT_EQ(open("a.frag", "#version 450\nvoid main() {}").validity, Validity::Invalid);
        EXPECT_THAT(messages(), HasSubstr(message));
    }
}

TEST_F(Compiled, ACompilerThatHangsIsStopped) {
    const std::string sleeper = script("hang", "exec sleep 1000");
    EXPECT_THAT(ExternalCompilers(sleeper, "", std::chrono::milliseconds(50)).compile({}, {}).failure,
                HasSubstr("not finished after the limit of 0.05 seconds"));

    std::string failure;
    std::jthread worker([&](const std::stop_token& stop) {
        failure = ExternalCompilers(sleeper, "", std::chrono::hours(1)).compile({}, stop).failure;
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    worker.request_stop();
    worker.join();
    EXPECT_NE(failure, "");
}
#endif

}  // namespace
}  // namespace shaderscope::host
