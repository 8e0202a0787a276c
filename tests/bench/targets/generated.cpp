#include "tests/bench/targets/generated.h"

#include "core/spirv/tools/assembler.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderscope::bench {
namespace {

/// A SPIR-V pattern has five parts, set off by `|`, which go in the five gaps here.
constexpr std::string_view kSpirvFrame = R"(; Version: 1.3
    OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main "main" {}
    OpExecutionMode %main OriginUpperLeft OpDecorate %map DescriptorSet 1 OpDecorate %map Binding 0 {}
    %void = OpTypeVoid %float = OpTypeFloat 32 %x000000 = OpConstant %float 0.5 %uint = OpTypeInt 32 0
    %bool = OpTypeBool %yes = OpConstantTrue %bool %vec2 = OpTypeVector %float 2 %uv = OpConstantNull %vec2
    %image = OpTypeImage %float 2D 2 0 0 1 Unknown %both = OpTypeSampledImage %image
    %pointer = OpTypePointer UniformConstant %both %map = OpVariable %pointer UniformConstant {}
    %action = OpTypeFunction %void %lookup = OpTypeFunction %void %pointer
    %main = OpFunction %void None %action %start = OpLabel {} OpReturn OpFunctionEnd
    %f000000 = OpFunction %void None %lookup %given = OpFunctionParameter %pointer %body = OpLabel
    %loaded = OpLoad %both %given %lit = OpImageSampleDrefImplicitLod %float %loaded %uv %x000000
    OpReturn OpFunctionEnd {})";

constexpr Axis kAxes[] = {
    {"functions.wgsl", "`fn f$(x: f32) -> f32 { return sin(x) * 2.0 + 1$.5; }\n`"},
    {"call-depth.wgsl", R"(@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
        fn f000000(uv: vec2f) -> vec4f { return textureSample(t, s, uv); }`
fn f$(uv: vec2f) -> vec4f { return f~(uv * 0.5); }`
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { return f$(uv); })"},
    {"rejoining-calls.wgsl", R"(@group(0) @binding(0) var<storage, read_write> n: u32; fn f000000() { n++; }`
fn a$() { f~(); } fn b$() { f~(); } fn f$() { a$(); b$(); }`
        @compute @workgroup_size(1) fn main() { f$(); })"},
    {"entry-points-and-bindings.wgsl", R"(`@group(0) @binding(1$) var<storage, read_write> b$: u32;
@compute @workgroup_size(1) fn e$() { b$++; }
`)"},
    {"entry-points-on-one-chain.wgsl", R"(@group(0) @binding(0) var<storage, read_write> n: u32; fn f000000() { n++; }
        fn all_() { f$(); }`
fn f$() { f~(); } @compute @workgroup_size(1) fn e$() { all_(); }`)"},
    {"helpers-that-sample.wgsl", R"(@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
        fn f000000(map: texture_2d<f32>, how: sampler) -> vec4f { return vec4f(); }`
fn f$(map: texture_2d<f32>, how: sampler) -> vec4f { return f~(map, how) + textureSample(map, how, vec2f(1$.5)); }`
        @fragment fn main() -> @location(0) vec4f { return f$(t, s); })"},
    {"pointers-through-calls.wgsl", R"(fn f000000(count: ptr<private, i32>) {}`
var<private> v$: i32; fn f$(count: ptr<private, i32>) { *count += 1; f~(&v$); }`)"},
    {"buffers.wgsl", R"(`struct S$ { color: vec3f, matrix: mat3x3f, power: f32 }
@group(0) @binding(1$) var<uniform> b$: S$;
`@compute @workgroup_size(1) fn main() {` _ = b$.power;`})"},
    {"struct-members.wgsl", "struct S {` m$: vec3f,\n`} @group(0) @binding(0) var<storage> s: S;", 16'000},
    {"struct-nesting.wgsl",
     "struct S000000 { a: f32 }` struct S$ { a: f32, b: S~ }\n`@group(0) @binding(0) var<storage> s: S$;", 250},
    {"locals-in-loops.wgsl", R"(@compute @workgroup_size(1) fn main() {
        var v000000 = 0; for (var i = 0; i < 4; i++) { while v000000 < 4 {`
var v$ = v~; for (var j = 0; j < 2; j++) { v$ += j; }` workgroupBarrier(); } } })"},
    {"expression-length.wgsl", "fn f(x: f32) -> f32 { return x` + x * 1$.5`; }"},
    {"constant-array.wgsl", "const table = array(`vec4(1$.5, 0.25, 0.125, 1.0),\n`);", 32'000},
    {"errors.wgsl", "`fn f$() { let a = unknown$; }\n`"},

    {"functions.spv",
     "|||`%c$ = OpFunctionCall %void %f$ %map `|"
     "`%f$ = OpFunction %void None %lookup %p$ = OpFunctionParameter %pointer %l$ = OpLabel %m$ = OpLoad %both %p$ "
     "%s$ = OpImageSampleDrefImplicitLod %float %m$ %uv %x000000 OpReturn OpFunctionEnd `"},
    {"call-depth.spv",
     "|||%call = OpFunctionCall %void %f$ %map|"
     "`%f$ = OpFunction %void None %lookup %p$ = OpFunctionParameter %pointer %l$ = OpLabel "
     "%a$ = OpFunctionCall %void %f~ %p$ OpReturn OpFunctionEnd `"},
    {"rejoining-calls.spv",
     "|||%call = OpFunctionCall %void %f$ %map|"
     "`%f$ = OpFunction %void None %lookup %p$ = OpFunctionParameter %pointer %l$ = OpLabel "
     "%a$ = OpFunctionCall %void %f~ %p$ %b$ = OpFunctionCall %void %f~ %p$ OpReturn OpFunctionEnd `"},
    {"entry-points-and-bindings.spv",
     "`OpEntryPoint Fragment %e$ \"e$\" ``OpExecutionMode %e$ OriginUpperLeft `|"
     "`OpDecorate %t$ DescriptorSet 0 OpDecorate %t$ Binding 1$ `|`%t$ = OpVariable %pointer UniformConstant `||"
     "`%e$ = OpFunction %void None %action %l$ = OpLabel %c$ = OpFunctionCall %void %f000000 %t$ OpReturn "
     "OpFunctionEnd `"},
    {"entry-points-on-one-chain.spv",
     "`OpEntryPoint Fragment %e$ \"e$\" ``OpExecutionMode %e$ OriginUpperLeft `||||"
     "%all = OpFunction %void None %action %first = OpLabel %call = OpFunctionCall %void %f$ %map OpReturn "
     "OpFunctionEnd "
     "`%e$ = OpFunction %void None %action %k$ = OpLabel %c$ = OpFunctionCall %void %all OpReturn OpFunctionEnd "
     "%f$ = OpFunction %void None %lookup %p$ = OpFunctionParameter %pointer %l$ = OpLabel "
     "%a$ = OpFunctionCall %void %f~ %p$ OpReturn OpFunctionEnd `"},
    {"handles.spv",
     "|`OpDecorate %t$ DescriptorSet 0 OpDecorate %t$ Binding 1$ `|`%t$ = OpVariable %pointer UniformConstant `|"
     "`%c$ = OpFunctionCall %void %f000000 %t$ `|"},
    {"uses.spv", "|||`%m$ = OpLoad %both %map %c$ = OpImageSampleDrefImplicitLod %float %m$ %uv %x000000 `|"},
    {"struct-members.spv",
     "|OpDecorate %S Block OpDecorate %s DescriptorSet 0 OpDecorate %s Binding 0 "
     "`OpMemberDecorate %S ^ Offset ^00 `|%S = OpTypeStruct `%float `"
     "%p = OpTypePointer StorageBuffer %S %s = OpVariable %p StorageBuffer||",
     16'000},
    {"struct-nesting.spv",
     "|`OpMemberDecorate %S$ 0 Offset 0 OpMemberDecorate %S$ 1 Offset 4 `OpMemberDecorate %S000000 0 Offset 0 "
     "OpDecorate %S$ Block OpDecorate %s DescriptorSet 0 OpDecorate %s Binding 0|"
     "%S000000 = OpTypeStruct %float `%S$ = OpTypeStruct %float %S~ `"
     "%p = OpTypePointer StorageBuffer %S$ %s = OpVariable %p StorageBuffer||",
     250},
    {"locals-in-loops.spv",
     "||%local = OpTypePointer Function %both|%v000000 = OpVariable %local Function "
     "`%v$ = OpVariable %local Function `%first = OpLoad %both %map OpStore %v000000 %first "
     "OpBranch %outer %outer = OpLabel OpLoopMerge %end %again None OpBranch %inside %inside = OpLabel "
     "`OpBranch %h$ %h$ = OpLabel OpLoopMerge %z$ %b$ None OpBranchConditional %yes %b$ %z$ %b$ = OpLabel "
     "%m$ = OpLoad %both %v~ OpStore %v$ %m$ OpBranch %h$ %z$ = OpLabel `"
     "%last = OpLoad %both %v$ %use = OpImageSampleDrefImplicitLod %float %last %uv %x000000 "
     "OpBranch %again %again = OpLabel OpBranchConditional %yes %outer %end %end = OpLabel|"},
    {"expression-length.spv", "|||`%x$ = OpFAdd %float %x~ %x000000 `|"},
    {"constant-array.spv",
     "||`%x$ = OpConstant %float 1$ %v$ = OpConstantComposite %vec2 %x$ %x~ `%n = OpConstant %uint ^ "
     "%list = OpTypeArray %vec2 %n %table = OpConstantComposite %list `%v$ `||",
     65'000},
    {"contradictions.spv",
     "|`OpDecorate %t$ DescriptorSet 0 OpDecorate %t$ Binding 1$ `|%vec4 = OpTypeVector %float 4 "
     "`%t$ = OpVariable %pointer UniformConstant `|`%c$ = OpFunctionCall %void %f000000 %t$ %m$ = OpLoad %both %t$ "
     "%s$ = OpImageSampleImplicitLod %vec4 %m$ %uv `|"},
};

/// `plain` is what stands for `^`.
void appendNumbered(std::string& text, std::string_view part, int number, int plain) {
    for (const char c : part) {
        if (c == '$' || c == '~') {
            fmt::format_to(std::back_inserter(text), "{:06}", c == '$' ? number : number - 1);
        } else if (c == '^') {
            text += std::to_string(plain);
        } else {
            text += c;
        }
    }
}

}  // namespace

std::span<const Axis> axes() {
    return kAxes;
}

const Axis& axisNamed(std::string_view name) {
    return *std::ranges::find(kAxes, name, &Axis::name);
}

std::string expand(std::string_view pattern, int repeats) {
    std::string text;
    for (bool repeated = false; !pattern.empty(); repeated = !repeated) {
        const std::string_view part = pattern.substr(0, pattern.find('`'));
        pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
        if (!repeated) appendNumbered(text, part, repeats, repeats);
        for (int number = 1; repeated && number <= repeats; ++number) appendNumbered(text, part, number, number - 1);
    }
    return text;
}

std::string shaderAlong(const Axis& axis, int repeats) {
    std::string text = expand(axis.pattern, repeats);
    if (!axis.name.ends_with(".spv")) return text;
    std::string module(kSpirvFrame);
    for (std::size_t first = 0; first <= text.size();) {
        const std::size_t end = std::min(text.find('|', first), text.size());
        module.replace(module.find("{}"), 2, text, first, end - first);
        first = end + 1;
    }
    const spirv::AssembledWords assembled = spirv::assembleWords(module);
    if (assembled.error) throw std::runtime_error(fmt::format("{}: {}", axis.name, assembled.error->message));
    return spirv::bytesOf(assembled.words, std::endian::little);
}

}  // namespace shaderscope::bench
