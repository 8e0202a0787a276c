#include "core/wgsl/check/expressions/access.h"

#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/operators.h"
#include "core/wgsl/constant/parts.h"
#include "core/wgsl/support/suggestions.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

// A part of memory is memory, and a pointer stands for what it points to.
bool prepareBase(Context& cx, Operand& base) {
    if (base.isMemory()) return true;
    if (!load(cx, base)) return false;
    if (cx.types[base.type].kind == TypeKind::Pointer) base = dereference(cx, base);
    return true;
}

void selectPart(const Context& cx, Operand& whole, std::uint32_t position) {
    const Constant part = partOf(cx.types, cx.constants, whole.constant(), position);
    whole.isComponent = isVector(whole.type);
    whole.type = part.type;
    whole.value = part.value;
    if (whole.isError()) whole = {};
}

[[gnu::cold]] void reportNoMember(Context& cx, TokenId token, const Operand& base) {
    const std::string_view name = cx.tree.tokens.text(token);
    const Type& type = cx.types[base.type];
    if (type.kind != TypeKind::Struct) {
        Diagnostic& error =
            cx.error(token, "'{}' is {}, which has no '.{}'", cx.tree.quote(base.expr), cx.spell(base.type), name);
        if (type.isTexture())
            error.notes.push_back(
                {.message = "textures have no methods; call a function such as textureSample(texture, sampler, uv)"});
        if (type.kind == TypeKind::Array && name == "length")
            error.notes.push_back({.message = "arrayLength(&array) gives the length of a runtime-sized array"});
        if (isScalar(base.type))
            error.notes.push_back({.message = "a scalar cannot be swizzled; build a vector, as in vec3(x)"});
        return;
    }
    const DeclId decl = cx.types.structOf(base.type).decl;
    if (decl != DeclId::None && cx.tree.decls[decl].isBroken) return;
    if (!cx.isFirstReport(Once::Name, cx.tree.tokens.name(token), base.type)) return;
    Diagnostic& error = cx.error(token, "{} has no member '{}'", cx.spell(base.type), name);
    if (decl != DeclId::None) cx.pointTo(error, decl);
    if (!cx.reporter.wantsSuggestions()) return;
    NearestSpelling nearest(name);
    for (const StructMember& member : cx.types.membersOf(base.type)) nearest.consider(member.text);
    nearest.suggestTo(error);
}

// 0 to 3 for xyzw, 4 to 7 for rgba, and 8 for any other letter.
constexpr std::uint32_t componentNamed(char letter) {
    switch (letter) {
    case 'x': return 0;
    case 'y': return 1;
    case 'z': return 2;
    case 'w': return 3;
    case 'r': return 4;
    case 'g': return 5;
    case 'b': return 6;
    case 'a': return 7;
    default: return 8;
    }
}

[[gnu::cold]] std::string_view swizzleProblem(std::string_view letters, std::uint32_t size) {
    for (const char letter : letters) {
        if (componentNamed(letter) == 8) return "its components are x, y, z and w, or r, g, b and a";
    }
    if (letters.size() > 4) return "a swizzle has at most four letters";
    for (const char letter : letters) {
        if (componentNamed(letter) / 4 != componentNamed(letters[0]) / 4) return "a swizzle cannot mix xyzw with rgba";
    }
    return size == 2 ? "it has only x and y, or r and g" : "it has only x, y and z, or r, g and b";
}

void selectSwizzle(Context& cx, TokenId token, Operand& base) {
    const std::string_view letters = cx.tree.tokens.text(token);
    std::uint32_t named = 0;
    for (const char letter : letters) named |= 1U << componentNamed(letter);
    const std::uint32_t existing = (1U << rowsOf(base.type)) - 1;
    if (letters.size() > 4 || ((named & ~existing) != 0 && (named & ~(existing << 4U)) != 0)) [[unlikely]] {
        cx.error(token, "{} has no '.{}': {}", cx.spell(base.type), letters,
                 swizzleProblem(letters, rowsOf(base.type)));
        base = {};
        return;
    }
    if (letters.size() == 1 && base.category != Category::Swizzle) {
        selectPart(cx, base, componentNamed(letters[0]) % 4);
        return;
    }

    const ValueId value = base.isKnown() ? cx.constants.next() : ValueId::Unknown;
    std::uint32_t swizzle = 0;
    for (std::uint32_t i = 0; i < letters.size(); ++i) {
        const std::uint32_t component = componentNamed(letters[i]) % 4;
        if (base.isKnown()) cx.constants.push(cx.constants.at(base.value, component));
        swizzle |= (base.category == Category::Swizzle ? base.swizzled(component) : component) << (2 * i);
    }
    base.type = vectorType(scalarOf(base.type), sizeOf(letters));
    base.value = value;
    base.swizzle = static_cast<std::uint8_t>(swizzle);
    if (base.isMemory()) base.category = Category::Swizzle;
}

bool checkBounds(Context& cx, const Operand& base, const Operand& index) {
    const Type& type = cx.types[base.type];
    const std::int64_t position = cx.constants.at(index.value).integer();
    const std::int64_t count = partCountOf(cx.types, base.type);
    if (position < 0) {
        cx.valueError(index.phase, index.expr, "an index cannot be negative, but this one is {}", position);
    } else if (count != 0 && position >= count) {
        cx.valueError(type.traits.has(Trait::OverrideSized) ? Phase::Override : index.phase, index.expr,
                      "index {} is past the end of {}, whose last index is {}", position, cx.spell(base.type),
                      count - 1);
    } else {
        return true;
    }
    return false;
}

bool checkIndexable(Context& cx, const Operand& base) {
    const TypeKind kind = cx.types[base.type].kind;
    if (kind == TypeKind::Array || kind == TypeKind::BindingArray ||
        (kind == TypeKind::Numeric && !isScalar(base.type)))
        return true;
    Diagnostic& error = cx.error(base.expr, "'{}' is {}, and only an array, a vector or a matrix can be indexed",
                                 cx.tree.quote(base.expr), cx.spell(base.type));
    if (cx.types[base.type].isTexture())
        error.notes.push_back({.message = "texels are read with textureLoad(...) and written with textureStore(...)"});
    return false;
}

}  // namespace

void selectMember(Context& cx, ExprId id, Operand& base) {
    if (prepareBase(cx, base)) {
        const TokenId token = cx.tree.exprs[id].token;
        if (isVector(base.type)) {
            selectSwizzle(cx, token, base);
            return;
        }
        const bool isStruct = cx.types[base.type].kind == TypeKind::Struct;
        const std::uint32_t position = isStruct ? cx.types.findMember(base.type, cx.tree.tokens.name(token)) : kNoIndex;
        if (position != kNoIndex) {
            selectPart(cx, base, position);
            return;
        }
        reportNoMember(cx, token, base);
    }
    base = {};
}

void selectElement(Context& cx, Operand& base, Operand& index) {
    if (load(cx, index) && !isIntegerScalar(index.type) && !cx.types[base.type].isTexture()) {
        suggestConversion(cx,
                          cx.error(index.expr, "an index must be i32 or u32, but '{}' is {}", cx.tree.quote(index.expr),
                                   cx.spell(index.type)),
                          index, TypeId::I32);
        index = {};
    }
    if (!prepareBase(cx, base) || !checkIndexable(cx, base) || (index.isError() && cx.types[base.type].isAbstract())) {
        base = {};
        return;
    }
    concretize(cx, index);
    if (index.phase != Phase::Const) concretize(cx, base);
    base.phase = std::max(base.phase, index.phase);
    const bool isKnown = index.isKnown() && checkBounds(cx, base, index);
    if (!isKnown) base.value = ValueId::Unknown;
    selectPart(cx, base, isKnown ? static_cast<std::uint32_t>(cx.constants.at(index.value).integer()) : 0);
}

}  // namespace shaderscope::wgsl
