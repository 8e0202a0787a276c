#include "core/pipeline/report_import.h"
#include "core/report/json_report.h"
#include "tests/core/pipeline/support.h"
#include "tests/fuzz/seeds.h"

#include <random>

namespace shaderscope::pipeline::test {
namespace {

constexpr const char* kMaterial = R"(
struct Light { color: vec3f, range: f32 }
struct Scene { time: f32, tint: vec4f, lights: array<Light, 4> }
@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;
@id(1) override gain: f32 = 2;
var<immediate> push: vec2f;
@vertex fn vs(@location(0) point: vec3f) -> @builtin(position) vec4f { _ = scene; return vec4f(); }
@fragment fn fs(@location(1) uv: vec2f) -> @location(0) vec4f {
    _ = scene; _ = albedo; _ = linear; _ = push;
    return vec4f();
}
@compute @workgroup_size(8) fn cs() {}
)";

std::string materialReport() {
    return report::jsonReport({"m.wgsl", kMaterial, wgsl(kMaterial)});
}

/// Each change as its code, with `!` after a breaking one.
std::vector<std::string> changeCodes(const Reflection& before, const Reflection& after) {
    std::vector<std::string> codes;
    for (const Change& change : compare(before, after)) {
        codes.push_back(std::string(change.code) + (change.breaking ? "!" : ""));
        EXPECT_EQ(isSerious(findingOf(change)), change.breaking);
    }
    return codes;
}

/// Replaces every `from`. The shader's report must give the same changes as the shader.
void expectChanges(const std::string& from, const std::string& to, const std::vector<std::string>& expected) {
    SCOPED_TRACE(from + " to " + to);
    std::string text = kMaterial;
    ASSERT_THAT(text, HasSubstr(from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    const Analysis after = wgsl(text);
    fuzz::keepAsSeed("report", report::jsonReport({"m.wgsl", text, after}, report::JsonStyle::SingleLine));
    EXPECT_EQ(changeCodes(wgsl(kMaterial).reflection, after.reflection), expected);
    EXPECT_EQ(changeCodes(*importReport(materialReport(), "m.wgsl"), after.reflection), expected);
}

TEST(Comparison, IgnoresWhatTheHostCannotSee) {
    expectChanges("return vec4f();", "let unrelated = 1; return vec4f(1);", {});
    expectChanges("Light", "Lamp", {});
}

TEST(Comparison, Bindings) {
    expectChanges("@binding(2)", "@binding(7)", {"binding-moved!"});
    expectChanges("texture_2d", "texture_cube", {"binding-retyped!"});
    expectChanges("albedo", "base", {"binding-renamed"});
    expectChanges("@id(1)", "@group(1) @binding(0) var extra: sampler; @id(1)", {"binding-added"});
    expectChanges("fn cs() {}", "fn cs() { _ = extra; } @group(1) @binding(0) var extra: sampler;", {"binding-added!"});
    expectChanges("@group(0) @binding(2) var linear: sampler;", "const linear = 1;", {"binding-removed!"});
}

TEST(Comparison, AnAutomaticLayoutFollowsUse) {
    expectChanges("_ = linear;", "/* _ = linear; */", {"binding-no-longer-used!"});
    expectChanges("fn cs() {}", "fn cs() { _ = scene; }", {"binding-newly-used!"});
    expectChanges("_ = albedo;", "_ = textureSample(albedo, linear, uv);", {"texture-newly-sampled!"});
}

TEST(Comparison, Layouts) {
    expectChanges("tint: vec4f,", "", {"buffer-resized", "member-removed", "member-moved!"});
    expectChanges("time: f32,", "time: f32, fog: f32,", {"member-added!"});
    expectChanges("range: f32", "reach: f32", {"member-renamed"});
    expectChanges("range: f32", "range: u32", {"contents-retyped!"});
    expectChanges("Light, 4", "Light, 8", {"buffer-resized!", "array-resized!"});
    expectChanges("Light, 4", "Light, 2", {"buffer-resized", "array-resized"});
    expectChanges("push: vec2f", "push: vec4f", {"push-constants-resized!", "contents-retyped!"});
}

TEST(Comparison, Interfaces) {
    expectChanges("@location(0) point", "@location(2) point", {"input-moved!"});
    expectChanges("point: vec3f", "point: vec3u", {"input-retyped!"});
    expectChanges("point: vec3f", "point: vec3f, @location(5) more: f32", {"input-added!"});
    expectChanges("@location(0) point: vec3f", "", {"input-removed"});
    expectChanges("@location(1) uv", "@location(4) uv", {"input-moved"});
    expectChanges("-> @location(0)", "-> @location(1)", {"output-removed!", "output-added!"});
    expectChanges("uv: vec2f", "uv: vec2f, @builtin(front_facing) front: bool", {"builtin-added"});
    expectChanges("size(8)", "size(16)", {"workgroup-size-changed!"});
    expectChanges("fn cs", "fn blur", {"entry-point-renamed!"});
    expectChanges("@compute @workgroup_size(8)", "", {"entry-point-removed!"});
    expectChanges("fn cs() {}", "fn cs() {} @fragment fn depth() {}", {"entry-point-added"});
}

TEST(Comparison, OutputsAndBuiltins) {
    const auto fragment = [](const std::string& members) {
        return wgsl("struct O {" + members + "} @fragment fn fs() -> O { return O(); }").reflection;
    };
    const Reflection plain = fragment("@location(0) color: vec4f");
    const Reflection withDepth = fragment("@location(0) color: vec4f, @builtin(frag_depth) z: f32");
    EXPECT_THAT(changeCodes(plain, fragment("@location(1) color: vec4f")), ElementsAre("output-moved!"));
    EXPECT_THAT(changeCodes(plain, fragment("@location(0) color: vec4u")), ElementsAre("output-retyped!"));
    EXPECT_THAT(changeCodes(plain, withDepth), ElementsAre("builtin-added!"));
    EXPECT_THAT(changeCodes(withDepth, plain), ElementsAre("builtin-removed"));
}

TEST(Comparison, Overrides) {
    expectChanges("@id(1)", "@id(2)", {"override-moved!"});
    expectChanges("gain", "volume", {"override-renamed"});
    expectChanges("gain: f32", "gain: u32", {"override-retyped!"});
    expectChanges("f32 = 2", "f32 = 3", {"override-default-changed"});
    expectChanges("f32 = 2", "f32", {"override-default-changed!"});
    expectChanges("@id(1) override", "const", {"override-removed!"});
    expectChanges("@id(1)", "override more: f32; @id(1)", {"override-added!"});
}

TEST(Comparison, WaitsWhileErrorsHideThings) {
    const Analysis before = wgsl(kMaterial);
    EXPECT_FALSE(review(analyze({"m.wgsl", "fn ("}), {.earlier = &before.reflection}).changes);
}

TEST(ReportImport, PicksTheFilesReportAmongSeveral) {
    const std::string other = report::jsonReport({"other.wgsl", "", wgsl(kernel())}, report::JsonStyle::SingleLine);
    EXPECT_EQ(importReport('[' + other + ',' + materialReport() + ']', "folder/m.wgsl")->entryPoints.size(), 3);
    EXPECT_EQ(importReport(other + materialReport(), "other.wgsl")->entryPoints.size(), 1);
    EXPECT_THROW(importReport(other + materialReport(), "third.wgsl"), InputError);
}

TEST(ReportImport, SaysWhyItCannot) {
    const auto expectRefusal = [](const std::string& json, const char* reason) {
        EXPECT_THAT([&] { importReport(json, "m.wgsl"); }, testing::ThrowsMessage<InputError>(HasSubstr(reason)));
    };
    using spirv::test::replaced;
    expectRefusal(R"({"a": 1})", "not a Shaderscope report");
    expectRefusal(materialReport().substr(0, 500), "not JSON");
    expectRefusal(replaced(materialReport(), R"("version": 1)", R"("version": 2)"), "newer");
    expectRefusal(replaced(materialReport(), R"("valid": true)", R"("valid": false)"), "with errors");
    expectRefusal(replaced(materialReport(), R"("struct": 0)", R"("struct": 9)"), "damaged");
    expectRefusal(replaced(materialReport(), R"("struct": 0)", R"("struct": 4294967296)"), "damaged");
}

TEST(ReportImport, ADamagedReportIsRefusedOrCompared) {
    const Analysis current = wgsl(kMaterial);
    const std::string whole = materialReport();
    std::mt19937 random(7);
    constexpr std::string_view kSlips = "019\"<>, a-[]{}";
    int compared = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string json = whole;
        json[random() % json.size()] = kSlips[random() % kSlips.size()];
        try {
            compare(*importReport(json, "m.wgsl"), current.reflection);
            ++compared;
        } catch (const InputError& error) {
            EXPECT_STRNE(error.what(), "");
        }
    }
    EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace shaderscope::pipeline::test
