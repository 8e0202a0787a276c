#include "core/report/json_report.h"

#include "tests/core/report/sample_analysis.h"

#include <gmock/gmock.h>

#include <limits>

namespace shaderscope::report {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string jsonLine(const Analysis& analysis, std::string_view input = {}) {
    return jsonReport({"a.wgsl", input, analysis}, JsonStyle::SingleLine);
}

TEST(JsonReport, ListsAreAlwaysPresent) {
    EXPECT_EQ(jsonLine({.language = Language::Spirv, .validity = Validity::NotValidated}),
              R"({"format":"shaderscope-report","version":1,"file":"a.wgsl","language":"spirv","valid":null,)"
              R"("diagnostics":[],"findings":[],"entry_points":[],"unused_bindings":[],"structs":[],"overrides":[],)"
              R"("capabilities":[],"extensions":[],"explanations":[],"imports":[],"switches":[],)"
              R"("target":"vulkan","budgets":[]})"
              "\n");
}

TEST(JsonReport, LeavesOutKeysThatDoNotApply) {
    const std::string json = jsonLine(sampleAnalysis());
    EXPECT_THAT(json, HasSubstr(R"("outputs":[{"location":0,"type":"vec4<f32>"}],"builtin_inputs":["position"],)"));
    EXPECT_THAT(json, HasSubstr(R"("resource_type":"UniformBuffer","count":1,"min_buffer_binding_size":16)"));
    EXPECT_THAT(json, HasSubstr(R"("count":1,"dim":"2d","sampled_kind":"Float","combined_sampler":false)"));
    EXPECT_THAT(json, HasSubstr(R"("unused_bindings":[{"group":1,"binding":2,"name":"spare",)"));
    EXPECT_THAT(json, HasSubstr(R"({"name":"gain","type":"f32","has_default":true,"id":7,"value":0.5})"));
    EXPECT_THAT(json, Not(HasSubstr("incomplete")));
}

TEST(JsonReport, BuiltinFlagsAreAboutFragmentShaders) {
    Analysis analysis = sampleAnalysis();
    EXPECT_THAT(jsonLine(analysis), HasSubstr(R"("input_position_used":true,"front_facing_used":false)"));
    analysis.reflection.entryPoints[0].stage = Stage::Geometry;
    EXPECT_THAT(jsonLine(analysis), HasSubstr(R"("input_position_used":false)"));
}

TEST(JsonReport, AnIncompleteEntryDeniesNothing) {
    Analysis analysis = sampleAnalysis();
    analysis.reflection.entryPoints[0].incomplete = true;
    analysis.reflection.bindings[0] = {.name = "scene", .used = true, .incomplete = true};
    const std::string json = jsonLine(analysis);
    EXPECT_THAT(json, HasSubstr(R"("input_position_used":true,"overrides")"));
    EXPECT_THAT(json, HasSubstr(R"({"name":"scene","incomplete":true})"));
}

TEST(JsonReport, DiagnosticsCarryRangesNotesAndFixes) {
    const Analysis analysis{
        .diagnostics = {{.span = Span{5, 3}, .message = "m", .notes = {{.message = "n"}}, .fix = Fix{{5, 3}, "f32"}}}};
    EXPECT_THAT(jsonLine(analysis, "a\r\n  f33"),
                HasSubstr(R"({"severity":"error","line":2,"column":3,"end_line":2,"end_column":6,"message":"m",)"
                          R"("notes":[{"message":"n"}],)"
                          R"("fix":{"line":2,"column":3,"end_line":2,"end_column":6,"replacement":"f32"}})"));
}

TEST(JsonReport, PositionsInABinaryAreThoseOfItsListing) {
    const Analysis analysis{.diagnostics = {{.span = Span{2, 1}}}, .listing = "\n\nx"};
    EXPECT_THAT(jsonLine(analysis, "binary"), HasSubstr(R"("line":3,"column":1)"));
}

TEST(JsonReport, APositionInAnImportNamesItsFile) {
    const Analysis analysis{.diagnostics = {{.span = Span{12, 1}}},
                            .composition = {.files = {{"lib/a.wgsl", "/lib/a.wgsl", "x\nyz", 10}}}};
    EXPECT_THAT(jsonLine(analysis, "main"), HasSubstr(R"("file":"lib/a.wgsl","line":2,"column":1)"));
    EXPECT_THAT(jsonLine(analysis, "main"), HasSubstr(R"("imports":["lib/a.wgsl"])"));
}

TEST(JsonReport, AnyNameBecomesValidJson) {
    Analysis analysis = sampleAnalysis();
    analysis.reflection.entryPoints[0].name = std::string("\"\\\x1b\xff\xed\xa0é") + '\0';
    EXPECT_THAT(jsonLine(analysis), HasSubstr("\"\\\"\\\\\\u001B\uFFFD\uFFFD\uFFFDé\\u0000\""));
}

TEST(JsonReport, OverrideValuesFollowTheirType) {
    Analysis analysis = sampleAnalysis();
    const auto withValue = [&](ScalarKind kind, double value) {
        analysis.reflection.types[0].scalar = kind;
        analysis.reflection.overrides[0].value = value;
        return jsonLine(analysis);
    };
    EXPECT_THAT(withValue(ScalarKind::Bool, 1), HasSubstr(R"("value":true})"));
    EXPECT_THAT(withValue(ScalarKind::SInt, -3), HasSubstr(R"("value":-3})"));
    EXPECT_THAT(withValue(ScalarKind::UInt, 0x1p63), HasSubstr(R"("id":7})"));
    EXPECT_THAT(withValue(ScalarKind::Float, std::numeric_limits<double>::infinity()), HasSubstr(R"("id":7})"));
}

TEST(JsonReport, FloatsAreExactAndNeverLookLikeIntegers) {
    Analysis analysis = sampleAnalysis();
    for (const auto& [value, text] :
         std::vector<std::pair<double, std::string>>{{2, "2.0"},
                                                     {-0.0, "-0.0"},
                                                     {0.3F, "0.30000001192092896"},
                                                     {1e-6, "0.000001"},
                                                     {1.5e-7, "1.5e-7"},
                                                     {-1.2345678901234567e-6, "-0.0000012345678901234567"},
                                                     {1e20, "100000000000000000000.0"},
                                                     {1e21, "1e21"}}) {
        analysis.reflection.overrides[0].value = value;
        EXPECT_THAT(jsonLine(analysis), HasSubstr(R"("value":)" + text + '}'));
    }
}

TEST(JsonReport, IndentsObjectsButKeepsListsOfValuesOnOneLine) {
    Analysis analysis = sampleAnalysis();
    analysis.reflection.entryPoints[0].workgroupSize = {8, 4, 1};
    EXPECT_THAT(jsonReport({"a.wgsl", "", analysis}), HasSubstr(",\n      \"workgroup_size\": [8, 4, 1],\n"));
}

}  // namespace
}  // namespace shaderscope::report
