#include "core/wgsl/support/limits.h"

#include "tests/core/wgsl/support.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <stop_token>

namespace shaderscope::wgsl_test {
namespace {

namespace limits = wgsl::limits;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// `{0}` counts from 0 and `{1}` from 1.
std::string repeated(std::string_view pattern, std::uint64_t count) {
    std::string text;
    for (std::uint64_t i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
}

void expectValid(const std::string& text) {
    EXPECT_THAT(messagesOf(analyzeWgsl(text, {.pipeline = true, .codeIndex = true})), IsEmpty());
}

void expectLimit(std::uint64_t limit, const std::function<std::string(std::uint64_t)>& shaderOfSize) {
    expectValid(shaderOfSize(limit));
    for (const std::uint64_t size : {limit + 1, limit * 3}) {
        EXPECT_THAT(messagesOf(analyzeWgsl(shaderOfSize(size))), ElementsAre(HasSubstr(std::to_string(limit)))) << size;
    }
}

TEST(WgslLimits, ExpressionNesting) {
    for (const auto& [open, close] : {std::pair("(", ")"), {"abs(", ")"}, {"- ", ""}, {"a[", "]"}}) {
        expectLimit(limits::kExpressionNesting, [open, close](std::uint64_t n) {
            return "const a = array(0); const b = " + repeated(open, n - 1) + "0" + repeated(close, n - 1) + ";";
        });
    }
}

TEST(WgslLimits, StatementNesting) {
    for (const char* open : {"{{", "if true {{", "while true {{"}) {
        expectLimit(limits::kStatementNesting,
                    [open](std::uint64_t n) { return "fn f() {" + repeated(open, n - 1) + repeated("}}", n); });
    }
}

TEST(WgslLimits, TypeNesting) {
    expectLimit(limits::kTypeNesting,
                [](std::uint64_t n) { return "alias T0 = f32;" + repeated("alias T{1} = array<T{0}, 1>;", n); });
    const auto structs = [](std::uint64_t n) { return "alias T0 = f32;" + repeated("struct T{1} {{ m: T{0} }}", n); };
    expectValid(structs(limits::kTypeNesting));
    EXPECT_THAT(messagesOf(analyzeWgsl(structs(limits::kTypeNesting + 1))), ElementsAre(HasSubstr("cannot nest")));
}

TEST(WgslLimits, Parameters) {
    expectLimit(limits::kParameters, [](std::uint64_t n) { return "fn f(" + repeated("p{0}: f32,", n) + ") {}"; });
}

TEST(WgslLimits, StructMembers) {
    expectLimit(limits::kStructMembers, [](std::uint64_t n) { return "struct S {" + repeated("m{0}: f32,", n) + "}"; });
}

TEST(WgslLimits, CaseSelectors) {
    expectLimit(limits::kCaseSelectors, [](std::uint64_t n) {
        return "fn f() { switch 0 { case " + repeated("{0},", n - 1) + "default {} } }";
    });
}

TEST(WgslLimits, ArrayElementsOutsideStorage) {
    expectLimit(limits::kArrayElementsOutsideStorage,
                [](std::uint64_t n) { return fmt::format("var<private> a: array<f32, {}>;", n); });
}

TEST(WgslLimits, ArrayConstructorArguments) {
    const auto shader = [](std::uint64_t n) { return "const a = array(" + repeated("1,", n) + ");"; };
    expectValid(shader(limits::kArrayConstructorArguments));
    EXPECT_THAT(messagesOf(analyzeWgsl(shader(limits::kArrayConstructorArguments + 1))),
                ElementsAre(HasSubstr("at most 32767 elements")));
}

TEST(WgslLimits, TypeBytes) {
    expectLimit(limits::kTypeBytes, [](std::uint64_t n) { return fmt::format("alias A = array<vec4f, {}>;", n / 16); });
}

TEST(WgslLimits, Diagnostics) {
    const auto withErrors = [](std::uint64_t n) {
        return analyzeWgsl(repeated("const_assert {0} < 0;", n)).diagnostics;
    };
    EXPECT_EQ(withErrors(limits::kDiagnostics).back().severity, Severity::Error);
    const std::vector<Diagnostic> past = withErrors(limits::kDiagnostics + 7);
    ASSERT_EQ(past.size(), limits::kDiagnostics + 1);
    EXPECT_THAT(past.back().message, HasSubstr("7 more problems"));
}

TEST(WgslLimits, AnErrorIsShownHoweverManyWarningsComeFirst) {
    const Analysis analysis =
        analyzeWgsl(repeated("diagnostic(off, rule{0});", limits::kDiagnostics + 1) + "const_assert false;");
    EXPECT_THAT(messagesOf(analysis), testing::Contains(HasSubstr("const_assert failed")));
}

constexpr std::uint64_t kLongChain = 50'000;

TEST(WgslChains, OfOperatorsNeedNoStack) {
    expectValid(fmt::format("const_assert 0{} == {};", repeated(" + 1", kLongChain), kLongChain));
    expectValid("fn f(b: bool) { if b" + repeated(" && b", kLongChain) + " { workgroupBarrier(); } }");
    expectValid("fn f(v: vec2f) { _ = v" + repeated(".yx", kLongChain) + "; }");
}

TEST(WgslChains, OfBranchesNeedNoStack) {
    expectValid("fn f(i: i32) { if i < 0 {}" + repeated(" else if i == {0} {{ workgroupBarrier(); }}", kLongChain) +
                "}");
}

TEST(WgslChains, OfDeclarationsNeedNoStack) {
    expectValid(repeated("const c{0} = c{1} + 1;", kLongChain) +
                fmt::format("const c{0} = 0; const_assert c0 == {0};", kLongChain));
    expectValid("@compute @workgroup_size(o0) fn main() {}" + repeated("override o{0} = o{1};", kLongChain) +
                fmt::format("override o{} = 1;", kLongChain));
}

TEST(WgslChains, OfCallsCarryUniformityToTheirEnd) {
    const Analysis analysis =
        analyzeWgsl("@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) { f0(i); }" +
                    repeated("fn f{0}(i: u32) {{ f{1}(i); }}", kLongChain) +
                    fmt::format("fn f{}(i: u32) {{ if i > 0 {{ workgroupBarrier(); }} }}", kLongChain));
    EXPECT_THAT(messagesOf(analysis), ElementsAre(HasSubstr("not uniform")));
}

TEST(WgslChains, ThatCloseAreOneErrorWithFewNotes) {
    const Analysis analysis =
        analyzeWgsl(repeated("alias T{0} = T{1};", kLongChain) + fmt::format("alias T{} = T0;", kLongChain));
    ASSERT_THAT(messagesOf(analysis), ElementsAre(HasSubstr("in terms of itself")));
    EXPECT_LT(analysis.diagnostics[0].notes.size(), 20);
}

// A chain of `count` calls, as many entry points that enter it, and `variables` that its end uses.
std::string entryPointsOnOneChain(int count, int variables) {
    return repeated("fn h{0}() {{ h{1}(); }} @compute @workgroup_size(1) fn e{0}() {{ h0(); }}", count) +
           repeated("var<private> v{0}: i32;", variables) +
           fmt::format("fn h{}() {{ {} }}", count, repeated("v{0}++;", variables));
}

TEST(WgslLimits, UsesOfAllEntryPoints) {
    expectValid(entryPointsOnOneChain(300, 100));
    const Analysis refused = analyzeWgsl("@group(0) @binding(0) var<uniform> u: f32; @fragment fn first() { _ = u; }" +
                                         entryPointsOnOneChain(3200, 100));
    EXPECT_THAT(messagesOf(refused), ElementsAre(HasSubstr(std::to_string(limits::kEntryPointUses))));
    EXPECT_THAT(refused.reflection.entryPoints.at(0).bindings, IsEmpty());
    EXPECT_TRUE(refused.reflection.entryPoints.at(0).incomplete);
}

TEST(WgslChains, ThatEntryPointsShareAreWalkedOnce) {
    expectValid(entryPointsOnOneChain(5000, 3));
    const std::string helpersThatFillTheSummaries =
        repeated("var<private> p{0}: i32;", 60) + "fn wide() {" + repeated("p{0}++;", 60) + "}" +
        repeated("var<private> q{0}: i32; fn idle{0}() {{ wide(); q{0}++; }}", 5000);
    expectValid(helpersThatFillTheSummaries + entryPointsOnOneChain(4000, 3));
}

constexpr std::string_view kHandles =
    "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;";

TEST(WgslChains, OfHelpersThatEachSampleListEachUseOnce) {
    constexpr std::size_t kDepth = 3000;
    const Analysis analysis = analyzeWgsl(
        std::string(kHandles) + "@fragment fn main() { h0(t, s); }" +
        repeated(
            "fn h{0}(a: texture_2d<f32>, b: sampler) {{ _ = textureSample(a, b, vec2f()); h{1}(a, b); h{1}(a, b); }}",
            kDepth) +
        fmt::format("fn h{}(a: texture_2d<f32>, b: sampler) {{}}", kDepth));
    EXPECT_THAT(messagesOf(analysis), IsEmpty());
    EXPECT_EQ(analysis.reflection.evidence.uses.size(), 2 * kDepth);
    EXPECT_LT(analysis.reflection.evidence.calls.size(), 3 * kDepth);
}

TEST(WgslChains, OfPointersToVariablesStillFindAliasing) {
    const std::string chain =
        repeated("var<private> v{0}: i32; fn h{0}(p: ptr<private, i32>) {{ *p = 1; h{1}(&v{0}); }}", 3000);
    expectValid(chain + "fn h3000(p: ptr<private, i32>) { *p = 1; }");
    EXPECT_THAT(messagesOf(analyzeWgsl(chain + "fn h3000(p: ptr<private, i32>) { *p = v7; }")),
                ElementsAre(HasSubstr("'h8' reaches 'v7'")));
}

TEST(WgslLimits, StepsThroughCalls) {
    const auto textures = [](int count) {
        return repeated("@group(0) @binding({0}) var t{0}: texture_2d<f32>;", count) + "fn h(a: texture_2d<f32>) {" +
               repeated("_ = textureDimensions(a);", count) + "} @fragment fn main() {" + repeated("h(t{0});", count) +
               "}";
    };
    expectValid(textures(100));
    EXPECT_THAT(messagesOf(analyzeWgsl(textures(1001))),
                ElementsAre(HasSubstr(std::to_string(limits::kStepsThroughCalls))));
}

TEST(WgslLimits, StepsThroughCallsCountTheLengthOfAFunction) {
    const auto pointers = [](int count) {
        return repeated("var<private> v{0}: i32;", count) + "fn f(p: ptr<private, i32>) { _ = *p;" +
               repeated("_ = v{0};", count) + "} fn g() {" + repeated("f(&v{0});", count) + "}";
    };
    expectValid(pointers(1000));
    EXPECT_THAT(messagesOf(analyzeWgsl(pointers(5000))),
                ElementsAre(HasSubstr(std::to_string(limits::kStepsThroughCalls))));
}

TEST(WgslLimits, LengthOfAName) {
    expectLimit(limits::kNameBytes, [](std::uint64_t n) { return "const " + std::string(n, 'a') + " = 1;"; });
}

TEST(WgslLimits, NestingOfACondition) {
    expectLimit(limits::kExpressionNesting, [](std::uint64_t n) {
        return "@if(" + repeated("(", n - 1) + "A" + repeated(")", n - 1) + ") const a = 1;";
    });
}

TEST(WgslLimits, WhatEntryPointsShareAndEachList) {
    const auto inputs = [](int count) {
        return "struct In {" + repeated("@location({0}) m{0}: f32,", count) + "}" +
               repeated("@fragment fn e{0}(input: In) {{}}", count);
    };
    const auto workgroupVariables = [](int count) {
        return repeated("var<workgroup> w{0}: f32;", count) + "fn all() {" + repeated("_ = w{0};", count) + "}" +
               repeated("@compute @workgroup_size(1) fn e{0}() {{ all(); }}", count);
    };
    expectValid(inputs(100));
    expectValid(workgroupVariables(100));
    for (const std::string& text : {inputs(520), workgroupVariables(520)}) {
        const Analysis analysis = analyzeWgsl(text);
        EXPECT_THAT(messagesOf(analysis), ElementsAre(HasSubstr(std::to_string(limits::kRepeatedListings))));
        ASSERT_EQ(analysis.reflection.entryPoints.size(), 520);
        EXPECT_FALSE(analysis.reflection.entryPoints.front().incomplete);
        EXPECT_TRUE(analysis.reflection.entryPoints.back().incomplete);
    }
}

TEST(WgslCancellation, EndsTheAnalysisOnlyWhenAskedFor) {
    const Input input{"test.wgsl", "const a = 1; fn f() {}"};
    std::stop_source source;
    EXPECT_FALSE(analyze(input, {}, source.get_token()).cancelled);
    source.request_stop();
    EXPECT_TRUE(analyze(input, {}, source.get_token()).cancelled);
}

}  // namespace
}  // namespace shaderscope::wgsl_test
