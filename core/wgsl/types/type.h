#pragma once

#include "core/reflection/binding.h"
#include "core/wgsl/support/containers.h"
#include "core/wgsl/support/enum_set.h"

#include <cstdint>

namespace shaderscope::wgsl {

/// In order of conversion rank: of the types that a value can become, the first is the preferred one.
enum class Scalar : std::uint8_t { Bool, AbstractInt, I32, U32, I64, U64, AbstractFloat, F32, F16, F64 };
using ScalarSet = EnumSet<Scalar, std::uint16_t>;

/// Only native wgpu has these.
inline constexpr ScalarSet kWideScalars = {Scalar::I64, Scalar::U64, Scalar::F64};
inline constexpr ScalarSet kConcreteIntegers = {Scalar::I32, Scalar::U32, Scalar::I64, Scalar::U64};
inline constexpr ScalarSet kIntegers = kConcreteIntegers | ScalarSet{Scalar::AbstractInt};
inline constexpr ScalarSet kFloats = {Scalar::AbstractFloat, Scalar::F32, Scalar::F16, Scalar::F64};
inline constexpr ScalarSet kSignedNumbers = kFloats | ScalarSet{Scalar::AbstractInt, Scalar::I32, Scalar::I64};
inline constexpr ScalarSet kNumbers = kIntegers | kFloats;
inline constexpr ScalarSet kAllScalars = kNumbers | ScalarSet{Scalar::Bool};
inline constexpr ScalarSet kConcreteScalars =
    kConcreteIntegers | ScalarSet{Scalar::Bool, Scalar::F32, Scalar::F16, Scalar::F64};

constexpr std::uint32_t bytesOf(Scalar scalar) {
    if (scalar == Scalar::F16) return 2;
    return kWideScalars.has(scalar) ? 8 : 4;
}
constexpr bool isFloat(Scalar scalar) {
    return scalar >= Scalar::AbstractFloat;
}
/// What a value of this type converts to without being asked. Overload resolution intersects these sets.
constexpr ScalarSet conversionsOf(Scalar scalar) {
    if (scalar == Scalar::AbstractInt) return kNumbers;
    return scalar == Scalar::AbstractFloat ? kFloats : ScalarSet{scalar};
}

/// Columns less one, times four, plus rows less one. A vector is one column.
enum class Shape : std::uint8_t { Scalar, Vec2, Vec3, Vec4 };
using ShapeSet = EnumSet<Shape, std::uint16_t>;

constexpr Shape matrixShape(std::uint32_t columns, std::uint32_t rows) {
    return static_cast<Shape>(((columns - 1) * 4) + rows - 1);
}
constexpr Shape vectorShape(std::uint32_t size) {
    return matrixShape(1, size);
}

/// A scalar, vector or matrix type is its Scalar times 16 plus its Shape, so most checks are arithmetic on ids.
enum class TypeId : std::uint32_t {
    Bool = 0,
    AbstractInt = 16,
    I32 = 32,
    U32 = 48,
    I64 = 64,
    U64 = 80,
    AbstractFloat = 96,
    F32 = 112,
    F16 = 128,
    F64 = 144,
    Error = 160,  ///< Of whatever was already reported as wrong. It passes every check.
    Void = 161,
    RayQuery = 162,
    FirstComposite = 163,
};

constexpr TypeId numericType(Scalar scalar, Shape shape = Shape::Scalar) {
    return static_cast<TypeId>((indexOf(scalar) * 16) + indexOf(shape));
}
constexpr TypeId vectorType(Scalar scalar, std::uint32_t size) {
    return numericType(scalar, vectorShape(size));
}
/// A scalar, a vector or a matrix, bool included. The functions that follow take only these.
constexpr bool isNumeric(TypeId type) {
    return type < TypeId::Error;
}
constexpr Scalar scalarOf(TypeId type) {
    return static_cast<Scalar>(indexOf(type) / 16);
}
constexpr Shape shapeOf(TypeId type) {
    return static_cast<Shape>(indexOf(type) % 16);
}
constexpr std::uint32_t rowsOf(TypeId type) {
    return (indexOf(type) % 4) + 1;
}
constexpr std::uint32_t columnsOf(TypeId type) {
    return (indexOf(type) / 4 % 4) + 1;
}
constexpr std::uint32_t componentsOf(TypeId type) {
    return rowsOf(type) * columnsOf(type);
}
constexpr TypeId withScalar(TypeId type, Scalar scalar) {
    return numericType(scalar, shapeOf(type));
}

constexpr bool isScalar(TypeId type) {
    return isNumeric(type) && shapeOf(type) == Shape::Scalar;
}
constexpr bool isVector(TypeId type) {
    return isNumeric(type) && columnsOf(type) == 1 && rowsOf(type) > 1;
}
constexpr bool isMatrix(TypeId type) {
    return isNumeric(type) && columnsOf(type) > 1;
}
constexpr bool isIntegerScalar(TypeId type) {
    return type == TypeId::I32 || type == TypeId::U32 || type == TypeId::AbstractInt;
}

enum class Space : std::uint8_t { Function, Private, Workgroup, Uniform, Storage, Immediate, Handle };
enum class Access : std::uint8_t { Read, Write, ReadWrite, Atomic };

constexpr Access defaultAccess(Space space) {
    return space <= Space::Workgroup ? Access::ReadWrite : Access::Read;
}

enum class HandleClass : std::uint8_t {
    Sampler,
    ComparisonSampler,
    AccelerationStructure,
    Sampled,
    Multisampled,
    Depth,
    DepthMultisampled,
    Storage,
    External
};

constexpr std::uint8_t packHandle(HandleClass handle, Dimension dimension) {
    return static_cast<std::uint8_t>((indexOf(handle) * 16) + indexOf(dimension));
}
constexpr HandleClass packedClassOf(std::uint8_t packed) {
    return static_cast<HandleClass>(packed / 16);
}
constexpr Dimension packedDimensionOf(std::uint8_t packed) {
    return static_cast<Dimension>(packed % 16);
}

enum class TypeKind : std::uint8_t {
    Numeric,
    Error,
    Void,
    Atomic,
    Array,
    Struct,
    Pointer,
    Handle,
    Buffer,
    BindingArray,
    RayQuery
};

/// What a type is or contains at any depth, so a composite's traits are the union of its parts'.
enum class Trait : std::uint8_t {
    Abstract,
    Bool,
    Atomic,
    Array,
    HugeArray,
    RuntimeSized,
    OverrideSized,
    Opaque,
    UnknownLayout
};
using Traits = EnumSet<Trait, std::uint16_t>;

struct Type {
    TypeKind kind = TypeKind::Error;
    Scalar leaf = Scalar::Bool;  ///< The scalar that an abstract type converts by.
    Traits traits;
    HandleClass handle = HandleClass::Sampler;
    Dimension dimension = Dimension::D2;
    ImageFormat format = ImageFormat::None;
    Space space = Space::Function;
    Access access = Access::Read;
    std::uint16_t depth = 0;
    /// Of an array, atomic or pointer; a texture's channel type; the argument type of a builtin's result struct.
    TypeId element = TypeId::Error;
    std::uint32_t count = 0;  ///< An array's elements or a buffer's bytes; 0 where that is not known yet.
    /// A struct's index. For what an override sizes, the expression that does, which also makes the type distinct.
    std::uint32_t detail = kNoIndex;
    std::uint32_t align = 4;
    std::uint64_t size = 0;  ///< A runtime-sized array counts one element.

    [[nodiscard]] bool isAbstract() const { return traits.has(Trait::Abstract); }
    [[nodiscard]] bool isConstructible() const {
        return !traits.hasAny({Trait::Atomic, Trait::RuntimeSized, Trait::OverrideSized, Trait::Opaque});
    }
    [[nodiscard]] bool isTexture() const { return kind == TypeKind::Handle && handle >= HandleClass::Sampled; }
};

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t powerOfTwo) {
    return (value + powerOfTwo - 1) & ~(powerOfTwo - 1);
}
constexpr std::uint64_t strideOf(const Type& element) {
    return roundUp(element.size, element.align);
}

}  // namespace shaderscope::wgsl
