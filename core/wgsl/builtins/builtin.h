#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace shaderscope::wgsl {

/// The rows of kBuiltins, in groups that the constants below tell apart.
enum class Builtin : std::uint8_t {
    // Constant, on any kind of number.
    Abs,
    Min,
    Max,
    Clamp,
    Sign,
    Dot,
    Select,
    All,
    Any,
    // Constant, on floats, component by component.
    Acos,
    Acosh,
    Asin,
    Asinh,
    Atan,
    Atanh,
    Ceil,
    Cos,
    Cosh,
    Degrees,
    Exp,
    Exp2,
    Floor,
    Fract,
    InverseSqrt,
    Log,
    Log2,
    Radians,
    Round,
    Saturate,
    Sin,
    Sinh,
    Sqrt,
    Tan,
    Tanh,
    Trunc,
    Atan2,
    Pow,
    Step,
    Fma,
    Smoothstep,
    Mix,
    Ldexp,
    Frexp,
    Modf,
    QuantizeToF16,
    // Constant, on whole vectors and matrices of floats.
    Cross,
    Determinant,
    Distance,
    FaceForward,
    Length,
    Normalize,
    Reflect,
    Refract,
    Transpose,
    // Constant, on bits.
    Bitcast,
    CountLeadingZeros,
    CountOneBits,
    CountTrailingZeros,
    FirstLeadingBit,
    FirstTrailingBit,
    ReverseBits,
    ExtractBits,
    InsertBits,
    Dot4U8Packed,
    Dot4I8Packed,
    // Constant: packing.
    Pack4x8snorm,
    Pack4x8unorm,
    Pack4xI8,
    Pack4xI8Clamp,
    Pack4xU8,
    Pack4xU8Clamp,
    Pack2x16snorm,
    Pack2x16unorm,
    Pack2x16float,
    // Constant: unpacking.
    Unpack4x8snorm,
    Unpack4x8unorm,
    Unpack4xI8,
    Unpack4xU8,
    Unpack2x16snorm,
    Unpack2x16unorm,
    Unpack2x16float,
    // Derivatives and barriers.
    Dpdx,
    DpdxCoarse,
    DpdxFine,
    Dpdy,
    DpdyCoarse,
    DpdyFine,
    Fwidth,
    FwidthCoarse,
    FwidthFine,
    StorageBarrier,
    TextureBarrier,
    WorkgroupBarrier,
    // Subgroups and quads.
    SubgroupAdd,
    SubgroupMul,
    SubgroupMin,
    SubgroupMax,
    SubgroupBroadcastFirst,
    SubgroupAnd,
    SubgroupOr,
    SubgroupXor,
    SubgroupAll,
    SubgroupAny,
    SubgroupBallot,
    SubgroupBroadcast,
    SubgroupElect,
    SubgroupExclusiveAdd,
    SubgroupInclusiveAdd,
    SubgroupExclusiveMul,
    SubgroupInclusiveMul,
    QuadSwapDiagonal,
    QuadSwapX,
    QuadSwapY,
    SubgroupShuffle,
    QuadBroadcast,
    SubgroupShuffleDown,
    SubgroupShuffleUp,
    SubgroupShuffleXor,
    // Textures. Their parameters follow from the texture's type.
    TextureDimensions,
    TextureNumLayers,
    TextureNumLevels,
    TextureNumSamples,
    TextureLoad,
    TextureStore,
    TextureGather,
    TextureGatherCompare,
    TextureSampleBaseClampToEdge,
    TextureSampleCompareLevel,
    TextureSampleGrad,
    TextureSampleLevel,
    TextureSample,
    TextureSampleBias,
    TextureSampleCompare,
    TextureAtomicMin,
    TextureAtomicMax,
    TextureAtomicAdd,
    TextureAtomicAnd,
    TextureAtomicOr,
    TextureAtomicXor,
    // Pointers. Their parameters follow from what the first one points to.
    AtomicLoad,
    AtomicStore,
    AtomicAdd,
    AtomicSub,
    AtomicMax,
    AtomicMin,
    AtomicAnd,
    AtomicOr,
    AtomicXor,
    AtomicExchange,
    AtomicCompareExchangeWeak,
    RayQueryInitialize,
    RayQueryProceed,
    RayQueryGenerateIntersection,
    RayQueryConfirmIntersection,
    RayQueryTerminate,
    RayQueryGetCommittedIntersection,
    RayQueryGetCandidateIntersection,
    WorkgroupUniformLoad,
    ArrayLength,
    BufferLength,
    BufferView,
    BufferArrayView,
};

inline constexpr Builtin kFirstFloatBuiltin = Builtin::Acos;
inline constexpr Builtin kFirstGeometricBuiltin = Builtin::Cross;
inline constexpr Builtin kFirstBitsBuiltin = Builtin::Bitcast;
inline constexpr Builtin kFirstPackBuiltin = Builtin::Pack4x8snorm;
inline constexpr Builtin kFirstUnpackBuiltin = Builtin::Unpack4x8snorm;
inline constexpr Builtin kFirstTextureBuiltin = Builtin::TextureDimensions;
inline constexpr Builtin kFirstPointerBuiltin = Builtin::AtomicLoad;

constexpr bool isTextureAtomic(Builtin builtin) {
    return builtin >= Builtin::TextureAtomicMin && builtin <= Builtin::TextureAtomicXor;
}
constexpr bool isRayQuery(Builtin builtin) {
    return builtin >= Builtin::RayQueryInitialize && builtin <= Builtin::RayQueryGetCandidateIntersection;
}
constexpr bool isBufferView(Builtin builtin) {
    return builtin == Builtin::BufferView || builtin == Builtin::BufferArrayView;
}
constexpr bool takesTemplateArgument(Builtin builtin) {
    return builtin == Builtin::Bitcast || isBufferView(builtin);
}

/// What to call in place of a `textureSample…` that takes derivatives.
constexpr std::string_view sampleWithoutDerivatives(std::string_view name) {
    return name.ends_with("Compare") ? "textureSampleCompareLevel" : "textureSampleLevel";
}

/// The position of the argument that all invocations must agree on, if there is one.
constexpr std::optional<std::uint32_t> uniformArgumentOf(Builtin builtin) {
    if (builtin == Builtin::WorkgroupUniformLoad) return 0;
    if (builtin >= Builtin::SubgroupShuffleDown && builtin <= Builtin::SubgroupShuffleXor) return 1;
    return std::nullopt;
}

}  // namespace shaderscope::wgsl
