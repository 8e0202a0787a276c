#include "tests/core/pipeline/support.h"

namespace shaderscope::pipeline::test {
namespace {

void expectRefusal(std::string_view target, const std::string& faulty, const std::string& sound,
                   const std::string& title) {
    EXPECT_THAT(titlesOf("not-on-target", reviewOn(target, wgsl(faulty))), ElementsAre(title));
    EXPECT_THAT(titlesOf("not-on-target", reviewOn(target, wgsl(sound))), IsEmpty());
}

std::vector<std::string> paddingIn(const std::string& members) {
    const Analysis analysis = wgsl("struct Pair { a: vec2f, b: f32 } struct S {" + members +
                                   "} @group(0) @binding(0) var<storage> s: S;" + kernel("_ = &s;"));
    std::vector<std::string> sides;
    for (const findings::Finding& finding : review(analysis).findings) {
        EXPECT_EQ(finding.code, "hidden-padding");
        for (const findings::Side& side : finding.sides) sides.push_back(side.message);
    }
    return sides;
}

TEST(ShaderFindings, PaddingBetweenValues) {
    EXPECT_THAT(paddingIn("a: f32, b: vec3f"), ElementsAre("'b' is at offset 16, after 12 bytes of padding"));
    EXPECT_THAT(paddingIn("m: mat3x3f"), ElementsAre("In 'm', columns of 12 bytes lie 16 apart"));
    EXPECT_THAT(paddingIn("v: array<vec3f>"), ElementsAre("In 'v', elements of 12 bytes lie 16 apart"));
    EXPECT_THAT(paddingIn("v: array<Pair, 2>"), ElementsAre("In 'v', elements of 12 bytes lie 16 apart"));
    EXPECT_THAT(paddingIn("p: Pair, c: f32"), ElementsAre("'c' is at offset 16, after 4 bytes of padding"));
    EXPECT_THAT(paddingIn("b: vec3f, a: f32, m: mat4x4f, v: array<vec4f>"), IsEmpty());
}

TEST(ShaderFindings, PaddingInABufferThatIsNoStruct) {
    const auto buffer = [](const std::string& type) {
        return review(wgsl("@group(0) @binding(0) var<storage> points: " + type + ";" + kernel("_ = &points;")));
    };
    EXPECT_THAT(titlesOf("hidden-padding", buffer("array<vec3f>")),
                ElementsAre("'points' has padding between its values"));
    EXPECT_THAT(buffer("array<vec4f>").findings, IsEmpty());
}

TEST(ShaderFindings, PaddingThatTheHostNeverSeesIsNone) {
    EXPECT_THAT(review(wgsl("struct S { a: f32, b: vec3f } var<private> s: S;" + kernel("_ = s;"))).findings,
                IsEmpty());
}

TEST(ShaderFindings, ABindingThatAnAutomaticLayoutDrops) {
    const std::string declaration = "@group(0) @binding(0) var s: sampler;";
    const Review faulty = review(wgsl(declaration + kernel()));
    EXPECT_THAT(titlesOf("unused-binding", faulty), ElementsAre("No entry point uses 's'"));
    EXPECT_FALSE(isSerious(faulty.findings.at(0)));
    EXPECT_THAT(review(wgsl(declaration + kernel("_ = s;"))).findings, IsEmpty());
    EXPECT_THAT(reviewOn("vulkan", wgsl(declaration + kernel())).findings, IsEmpty());
}

TEST(ShaderFindings, WhatCompatibilityModeLacks) {
    const auto input = [](const std::string& attributes) { return "@fragment fn main(" + attributes + " v: u32) {}"; };
    const auto varying = [](const std::string& how) {
        return "@fragment fn main(@location(0) @interpolate(" + how + ") v: f32) {}";
    };
    constexpr std::string_view kCompat = "webgpu-compat";
    expectRefusal(kCompat, varying("linear"), varying("perspective"), "'v' is interpolated linearly");
    expectRefusal(kCompat, varying("flat"), varying("flat, either"), "'v' is interpolated flat from the first vertex");
    expectRefusal(kCompat, varying("perspective, sample"), varying("perspective, centroid"),
                  "'v' is interpolated for each sample");
    expectRefusal(kCompat, input("@builtin(sample_index)"), kernel(), "The builtin sample_index is used");
    const auto texture = [](const std::string& type) {
        return "@group(0) @binding(0) var t: " + type + ";" + kernel("_ = t;");
    };
    expectRefusal(kCompat, texture("texture_cube_array<f32>"), texture("texture_cube<f32>"), "'t' is a cube array");
    expectRefusal(kCompat, texture("texture_storage_2d<rg32uint, write>"),
                  texture("texture_storage_2d<r32uint, write>"), "'t' is a storage texture with two 32-bit channels");
    const std::string depth = "@group(0) @binding(0) var d: texture_depth_2d;";
    expectRefusal(kCompat, depth + kernel("_ = textureLoad(d, vec2u(), 0);"),
                  depth + kernel("_ = textureDimensions(d);"), "The depth texture 'd' is read without a comparison");
}

TEST(ShaderFindings, ADepthTextureIsFaultedAtItsFirstPlainRead) {
    const std::string source = "@group(0) @binding(0) var d: texture_depth_2d;" +
                               kernel("_ = textureLoad(d, vec2u(), 0); later();") +
                               "fn later() { _ = textureLoad(d, vec2u(1), 0); }";
    const Analysis analysis = wgsl(source);
    const Review reviewed = reviewOn("webgpu-compat", analysis);
    ASSERT_EQ(reviewed.findings.size(), 1U);
    EXPECT_LT(reviewed.findings[0].sides.at(0).place.span.offset, source.find("fn later"));
}

TEST(ShaderFindings, SpirvThatWebGpuCannotBind) {
    TestModule combined{.body = "%loaded = OpLoad %combined %albedo\n"};
    const Analysis faulty = combined.bind("albedo", "combined").analyzed();
    EXPECT_THAT(titlesOf("not-on-target", reviewOn("webgpu", faulty)),
                ElementsAre("'albedo' cannot be bound as it is"));
    EXPECT_THAT(reviewOn("vulkan", faulty).findings, IsEmpty());
    TestModule separate{.body = spirv::test::sample("a", "albedo", "linear")};
    EXPECT_THAT(reviewOn("webgpu", separate.bind("albedo", "texture").bind("linear", "sampler").analyzed()).findings,
                IsEmpty());
}

TEST(ShaderFindings, StagesAndWritesThatWebGpuLacks) {
    Analysis analysis = wgsl("@group(0) @binding(0) var<storage, read_write> s: u32;" + kernel("s = 1;"));
    const auto refusalsAs = [&](Stage stage, std::string_view target) {
        analysis.reflection.entryPoints[0].stage = stage;  // As SPIR-V could have it.
        return titlesOf("not-on-target", reviewOn(target, analysis));
    };
    EXPECT_THAT(refusalsAs(Stage::Fragment, "webgpu"), IsEmpty());
    EXPECT_THAT(refusalsAs(Stage::Vertex, "webgpu"), ElementsAre("'s' is writable in a vertex shader"));
    EXPECT_THAT(refusalsAs(Stage::Geometry, "webgpu"), ElementsAre("'main' is a geometry shader"));
    EXPECT_THAT(refusalsAs(Stage::Geometry, "vulkan"), IsEmpty());
}

}  // namespace
}  // namespace shaderscope::pipeline::test
