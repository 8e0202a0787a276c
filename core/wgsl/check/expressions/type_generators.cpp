#include "core/wgsl/check/expressions/type_generators.h"

#include "core/wgsl/check/address_spaces.h"
#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/names.h"
#include "core/wgsl/support/limits.h"

namespace shaderscope::wgsl {
namespace {

struct Arity {
    std::size_t least;
    std::size_t most;
};

Arity arityOf(Predeclared word) {
    switch (word.meaning) {
    case Meaning::NumericGenerator:
    case Meaning::AtomicGenerator: return {1, 1};
    case Meaning::BindingArrayGenerator:
    case Meaning::ArrayGenerator: return {1, 2};
    case Meaning::PointerGenerator: return {2, 3};
    case Meaning::BufferGenerator: return {0, 1};
    case Meaning::HandleType: {
        const HandleClass handle = packedClassOf(word.value);
        if (handle == HandleClass::Storage) return {2, 2};
        return handle == HandleClass::Sampled || handle == HandleClass::Multisampled ? Arity{1, 1} : Arity{0, 0};
    }
    case Meaning::Builtin: return takesTemplateArgument(static_cast<Builtin>(word.value)) ? Arity{1, 1} : Arity{0, 0};
    default: return {0, 0};
    }
}

[[gnu::cold]] void reportArity(Context& cx, ExprId id, Predeclared word, std::size_t count) {
    const std::string_view name = cx.tree.tokens.text(cx.tree.exprs[id].token);
    if (arityOf(word).most == 0) {
        cx.error(id, "'{}' takes nothing in '<...>'", name);
        return;
    }
    cx.error(id, "'{0}' has too {1} template arguments; write it as in '{0}{2}'", name,
             count < arityOf(word).least ? "few" : "many", exampleArguments(word));
}

// A template argument that must be one of a few scalar types.
TypeId scalarArgument(Context& cx, const Operand& argument, ScalarSet allowed, std::string_view rule) {
    const TypeId type = asType(cx, argument);
    if (type == TypeId::Error || (isScalar(type) && allowed.has(scalarOf(type)))) return type;
    cx.error(argument.expr, "{}, not {}", rule, cx.spell(type));
    return TypeId::Error;
}

TypeId makeNumeric(Context& cx, Shape shape, const Operand& argument) {
    const TypeId scalar = shape <= Shape::Vec4
                              ? scalarArgument(cx, argument, kAllScalars, "a vector holds f32, f16, i32, u32 or bool")
                              : scalarArgument(cx, argument, kFloats, "a matrix holds f32 or f16");
    return scalar == TypeId::Error ? scalar : numericType(scalarOf(scalar), shape);
}

TypeId makeHandle(Context& cx, Predeclared word, std::span<Operand> arguments) {
    const Dimension dimension = packedDimensionOf(word.value);
    if (arguments.empty()) return cx.types.handle(packedClassOf(word.value), dimension);
    if (arguments.size() == 1) {
        const TypeId channel = scalarArgument(cx, arguments[0], {Scalar::F32, Scalar::I32, Scalar::U32},
                                              "a texture's channels are f32, i32 or u32");
        return channel == TypeId::Error ? channel : cx.types.handle(packedClassOf(word.value), dimension, channel);
    }
    const auto format = asEnumerant(cx, arguments[0], Meaning::TexelFormat);
    const bool isAtomic =
        arguments[1].category == Category::Word && arguments[1].word.meaning == Meaning::AtomicGenerator;
    if (isAtomic) cx.tree.requireNative(cx.tree.exprs[arguments[1].expr].token, cx.reporter);
    const auto access =
        isAtomic ? static_cast<std::uint8_t>(Access::Atomic) : asEnumerant(cx, arguments[1], Meaning::AccessMode);
    if (!format || !access) return TypeId::Error;
    const auto texel = static_cast<ImageFormat>(*format);
    return cx.types.handle(HandleClass::Storage, dimension, channelTypeOf(texel), texel, static_cast<Access>(*access));
}

// An array's count or a buffer's size, which must be a positive multiple of `unit`.
std::optional<Extent> readExtent(Context& cx, Operand& size, std::string_view what, std::int64_t unit) {
    if (!load(cx, size)) return std::nullopt;
    if (!isIntegerScalar(size.type)) {
        cx.error(size.expr, "{} must be an integer, but '{}' is {}", what, cx.tree.quote(size.expr),
                 cx.spell(size.type));
        return std::nullopt;
    }
    if (size.phase == Phase::Runtime) {
        cx.error(size.expr, "{} must be known before the shader runs; use 'const' or 'override' values", what);
        return std::nullopt;
    }
    concretize(cx, size);
    Extent extent;
    if (size.isKnown()) {
        const std::int64_t count = cx.constants.at(size.value).integer();
        if (count <= 0) {
            cx.valueError(size.phase, size.expr, "{} must be greater than 0, but it is {}", what, count);
        } else if (count % unit != 0) {
            cx.valueError(size.phase, size.expr, "{} must be a multiple of {}, but it is {}", what, unit, count);
        } else {
            extent.count = static_cast<std::uint32_t>(count);
        }
    }
    if (size.phase == Phase::Const) return extent.count == 0 ? std::nullopt : std::optional(extent);
    // Sizes are the same only where they name the same override.
    extent.overrideExpr =
        size.root == DeclId::None ? size.expr : cx.overrideExtents.try_emplace(size.root, size.expr).first->second;
    return extent;
}

TypeId makeBindingArray(Context& cx, ExprId id, TypeId element, Extent extent) {
    const Type& type = cx.types[element];
    if (type.traits.has(Trait::Opaque) && type.kind != TypeKind::Handle) {
        cx.error(id, "a binding_array holds textures, samplers or the contents of buffers, not {}", cx.spell(element));
        return TypeId::Error;
    }
    return cx.types.bindingArray(element, extent.count);
}

TypeId makePointer(Context& cx, ExprId id, std::span<Operand> arguments) {
    const std::optional<MemoryKind> memory =
        readMemoryKind(cx, arguments[0], arguments.size() > 2 ? &arguments[2] : nullptr);
    const TypeId store = asType(cx, arguments[1]);
    if (!memory || store == TypeId::Error || !checkPointerTarget(cx, id, store, *memory)) return TypeId::Error;
    return cx.types.pointer(memory->space, store, memory->access);
}

TypeId generateType(Context& cx, ExprId id, Predeclared word, std::span<Operand> arguments) {
    switch (word.meaning) {
    case Meaning::NumericGenerator: return makeNumeric(cx, static_cast<Shape>(word.value), arguments[0]);
    case Meaning::HandleType: return makeHandle(cx, word, arguments);
    case Meaning::PointerGenerator: return makePointer(cx, id, arguments);
    case Meaning::AtomicGenerator: {
        const ScalarSet allowed =
            cx.tree.target == Target::Wgpu ? kConcreteIntegers | ScalarSet{Scalar::F32} : kConcreteIntegers;
        const TypeId scalar = scalarArgument(cx, arguments[0], allowed, "an atomic holds i32 or u32");
        return scalar == TypeId::Error ? scalar : cx.types.atomic(scalar);
    }
    case Meaning::PredeclaredStruct:
        return cx.types.predeclaredStruct(static_cast<PredeclaredStruct>(word.value), TypeId::F32);
    case Meaning::BindingArrayGenerator:
    case Meaning::ArrayGenerator: {
        const TypeId element = asType(cx, arguments[0]);
        const auto extent = arguments.size() == 1 ? Extent() : readExtent(cx, arguments[1], "an array's count", 1);
        if (element == TypeId::Error || !extent) return TypeId::Error;
        return word.meaning == Meaning::ArrayGenerator ? makeArray(cx, id, element, *extent)
                                                       : makeBindingArray(cx, id, element, *extent);
    }
    default: {
        const std::int64_t unit = cx.tree.extensions.has(Extension::F16) ? 2 : 4;
        const auto extent = arguments.empty() ? Extent() : readExtent(cx, arguments[0], "a buffer's size", unit);
        return extent ? cx.types.buffer(*extent) : TypeId::Error;
    }
    }
}

}  // namespace

void applyTemplate(Context& cx, ExprId id, Predeclared word, std::span<Operand> arguments, Operand& result) {
    const Arity arity = arityOf(word);
    const bool isType = word.meaning < Meaning::Builtin;
    // Whether it needs template arguments depends on where it stands: `vec3(1, 2, 3)` does not.
    if (arguments.empty() && (arity.least > 0 || !isType)) {
        result = {.type = TypeId::Void, .category = Category::Word, .word = word};
    } else if (arguments.size() < arity.least || arguments.size() > arity.most) {
        reportArity(cx, id, word, arguments.size());
        result = {};
    } else if (isType) {
        result = makeType(generateType(cx, id, word, arguments));
    } else {
        const TypeId argument = asType(cx, arguments[0]);
        result =
            argument == TypeId::Error ? Operand() : Operand{.type = argument, .category = Category::Word, .word = word};
    }
}

std::string_view exampleArguments(Predeclared word) {
    switch (word.meaning) {
    case Meaning::ArrayGenerator: return "<f32, 4>";
    case Meaning::BindingArrayGenerator: return "<texture_2d<f32>, 4>";
    case Meaning::AtomicGenerator: return "<u32>";
    case Meaning::PointerGenerator: return "<function, f32>";
    case Meaning::BufferGenerator: return "<256>";
    case Meaning::HandleType:
        return packedClassOf(word.value) == HandleClass::Storage ? "<rgba8unorm, write>" : "<f32>";
    default: return "<f32>";
    }
}

TypeId makeArray(Context& cx, ExprId at, TypeId element, Extent extent) {
    const Traits traits = cx.types[element].traits;
    if (traits.hasAny({Trait::Opaque, Trait::RuntimeSized, Trait::OverrideSized})) {
        cx.error(
            at, "an array cannot hold {}: {}", cx.spell(element),
            traits.has(Trait::Opaque) ? "its elements must be plain data" : "its elements must have a constant size");
        return TypeId::Error;
    }
    const TypeId array = cx.types.array(element, extent);
    const bool isFixed = extent.overrideExpr == ExprId::None;
    const Type& type = cx.types[array];
    if (type.depth <= limits::kTypeNesting && (type.size <= limits::kTypeBytes || !isFixed)) return array;
    checkTypeLimits(cx, cx.tree.span(at), array);
    return TypeId::Error;
}

bool checkTypeLimits(Context& cx, Span at, TypeId type) {
    if (cx.types[type].depth > limits::kTypeNesting) {
        cx.error(at, "types cannot nest more than {} deep", limits::kTypeNesting);
    } else if (cx.types[type].size > limits::kTypeBytes) {
        cx.error(at, "this type takes {} bytes, and the limit is {}", cx.types[type].size, limits::kTypeBytes);
    } else {
        return true;
    }
    return false;
}

}  // namespace shaderscope::wgsl
