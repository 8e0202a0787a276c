#include "core/wgsl/support/foreign_names.h"

#include <fmt/core.h>

#include <array>

namespace shaderscope::wgsl {
namespace {

struct Translation {
    std::string_view foreign;
    std::string_view wgsl;
};

constexpr auto kRenamed = std::to_array<Translation>({
    {"float", "f32"},
    {"double", "f32"},
    {"half", "f16"},
    {"int", "i32"},
    {"uint", "u32"},
    {"mat2", "mat2x2f"},
    {"mat3", "mat3x3f"},
    {"mat4", "mat4x4f"},
    {"lerp", "mix"},
    {"frac", "fract"},
    {"rsqrt", "inverseSqrt"},
    {"inversesqrt", "inverseSqrt"},
    {"faceforward", "faceForward"},
    {"mad", "fma"},
    {"roundEven", "round"},
    {"ddx", "dpdx"},
    {"ddy", "dpdy"},
    {"dFdx", "dpdx"},
    {"dFdy", "dpdy"},
    {"ddx_fine", "dpdxFine"},
    {"ddy_fine", "dpdyFine"},
    {"ddx_coarse", "dpdxCoarse"},
    {"ddy_coarse", "dpdyCoarse"},
    {"countbits", "countOneBits"},
    {"bitCount", "countOneBits"},
    {"reversebits", "reverseBits"},
    {"bitfieldReverse", "reverseBits"},
    {"bitfieldExtract", "extractBits"},
    {"bitfieldInsert", "insertBits"},
    {"findMSB", "firstLeadingBit"},
    {"firstbithigh", "firstLeadingBit"},
    {"findLSB", "firstTrailingBit"},
    {"firstbitlow", "firstTrailingBit"},
    {"asfloat", "bitcast<f32>"},
    {"asint", "bitcast<i32>"},
    {"asuint", "bitcast<u32>"},
    {"floatBitsToInt", "bitcast<i32>"},
    {"floatBitsToUint", "bitcast<u32>"},
    {"intBitsToFloat", "bitcast<f32>"},
    {"uintBitsToFloat", "bitcast<f32>"},
    {"texelFetch", "textureLoad"},
    {"imageLoad", "textureLoad"},
    {"imageStore", "textureStore"},
    {"textureSize", "textureDimensions"},
    {"imageSize", "textureDimensions"},
    {"barrier", "workgroupBarrier"},
    {"GroupMemoryBarrierWithGroupSync", "workgroupBarrier"},
    {"SamplerState", "sampler"},
    {"SamplerComparisonState", "sampler_comparison"},
    {"Texture2D", "texture_2d"},
    {"Texture3D", "texture_3d"},
    {"TextureCube", "texture_cube"},
    {"Texture2DArray", "texture_2d_array"},
});

constexpr std::string_view kSeparateSampler =
    "declare a texture and a sampler, and call textureSample(texture, sampler, uv)";

constexpr auto kAdvised = std::to_array<Translation>({
    {"texture", kSeparateSampler},
    {"texture2D", kSeparateSampler},
    {"tex2D", kSeparateSampler},
    {"sampler2D", kSeparateSampler},
    {"samplerCube", kSeparateSampler},
    {"sampler3D", kSeparateSampler},
    {"textureLod", "write textureSampleLevel(texture, sampler, uv, level)"},
    {"mul", "write a * b"},
    {"fmod", "write x % y"},
    {"mod", "write x - y * floor(x / y)"},
    {"clip", "write if x < 0 { discard; }"},
    {"rcp", "write 1 / x"},
    {"log10", "write log(x) / log(10.0)"},
    {"lessThan", "write a < b"},
    {"greaterThan", "write a > b"},
    {"inverse", "there is no matrix inverse; pass the inverted matrix in a buffer"},
    {"void", "a function that returns nothing has no return type: fn name() { ... }"},
    {"gl_Position", "return a value marked @builtin(position)"},
    {"gl_FragCoord", "take a parameter marked @builtin(position)"},
    {"gl_FragColor", "return a value marked @location(0)"},
    {"gl_FragDepth", "return a value marked @builtin(frag_depth)"},
    {"gl_FrontFacing", "take a parameter marked @builtin(front_facing)"},
    {"gl_VertexID", "take a parameter marked @builtin(vertex_index)"},
    {"gl_VertexIndex", "take a parameter marked @builtin(vertex_index)"},
    {"gl_InstanceID", "take a parameter marked @builtin(instance_index)"},
    {"gl_InstanceIndex", "take a parameter marked @builtin(instance_index)"},
    {"gl_GlobalInvocationID", "take a parameter marked @builtin(global_invocation_id)"},
    {"gl_LocalInvocationID", "take a parameter marked @builtin(local_invocation_id)"},
});

// Families such as float3, half4x4 and ivec2: a prefix, then one size or two.
std::string translateSizedType(std::string_view name) {
    constexpr auto kComponents = std::to_array<Translation>({
        {"float", "f"},
        {"half", "h"},
        {"fixed", "f"},
        {"int", "i"},
        {"uint", "u"},
        {"bool", "<bool>"},
        {"ivec", "i"},
        {"uvec", "u"},
        {"bvec", "<bool>"},
    });
    const auto isSize = [](char c) { return c >= '2' && c <= '4'; };
    for (const auto& [prefix, suffix] : kComponents) {
        if (!name.starts_with(prefix)) continue;
        const std::string_view size = name.substr(prefix.size());
        if (size.size() == 1 && isSize(size[0])) return fmt::format("vec{}{}", size, suffix);
        const bool isFloat = suffix == "f" || suffix == "h";
        if (isFloat && size.size() == 3 && isSize(size[0]) && size[1] == 'x' && isSize(size[2])) {
            // HLSL names rows first, WGSL columns.
            return fmt::format("mat{}x{}{}", size[2], size[0], suffix);
        }
    }
    return {};
}

}  // namespace

ForeignSpelling translateForeignName(std::string_view name) {
    for (const auto& [foreign, wgsl] : kRenamed) {
        if (foreign == name) return {std::string(wgsl), true};
    }
    for (const auto& [foreign, advice] : kAdvised) {
        if (foreign == name) return {std::string(advice), false};
    }
    std::string type = translateSizedType(name);
    const bool found = !type.empty();
    return {std::move(type), found};
}

bool explainForeignName(Diagnostic& diagnostic, std::string_view name) {
    const ForeignSpelling spelling = translateForeignName(name);
    if (spelling.wgsl.empty()) return false;
    diagnostic.message = spelling.isReplacement ? fmt::format("WGSL has no '{}'; write '{}'", name, spelling.wgsl)
                                                : fmt::format("WGSL has no '{}': {}", name, spelling.wgsl);
    if (spelling.isReplacement && diagnostic.span) diagnostic.fix = Fix{*diagnostic.span, spelling.wgsl};
    return true;
}

}  // namespace shaderscope::wgsl
