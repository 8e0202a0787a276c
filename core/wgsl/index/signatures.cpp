#include "core/wgsl/index/signatures.h"

#include "core/wgsl/builtins/overload.h"

#include <fmt/format.h>

namespace shaderscope::wgsl {
namespace {

std::string typedName(const Module& module, DeclId id) {
    return fmt::format("{}: {}", module.tree.nameOf(id), module.types.spell(module.decls[id].type));
}

std::string varKeyword(const DeclFacts& facts) {
    if (!facts.isSpaceKnown || facts.space == Space::Function || facts.space == Space::Handle) return "var";
    return fmt::format("var<{}{}>", spellingOf(facts.space),
                       facts.space == Space::Storage ? fmt::format(", {}", spellingOf(facts.access)) : "");
}

std::string textureSignature(const Module& module, Builtin builtin, TypeId texture) {
    // The module's own table must not change, and finding an overload adds types.
    Arena arena;
    TypeTable types(&arena, module.tree);
    const Type& given = module.types[texture];
    for (const TypeId candidate :
         {given.isTexture() ? types.handle(given.handle, given.dimension, given.element, given.format, given.access)
                            : TypeId::Error,
          types.handle(HandleClass::Sampled, Dimension::D2), types.handle(HandleClass::Depth, Dimension::D2),
          types.handle(HandleClass::Sampled, Dimension::D2Array),
          types.handle(HandleClass::Multisampled, Dimension::D2),
          types.handle(HandleClass::Storage, Dimension::D2, TypeId::F32, ImageFormat::Rgba8Unorm, Access::Write)}) {
        if (const auto overload = textureOverload(types, builtin, candidate))
            return describeOverload(types, infoOf(builtin).name, *overload);
    }
    return std::string(infoOf(builtin).name);
}

}  // namespace

SymbolKind symbolKindOf(DeclKind kind) {
    switch (kind) {
    case DeclKind::Const: return SymbolKind::Constant;
    case DeclKind::Override: return SymbolKind::Override;
    case DeclKind::Let: return SymbolKind::Value;
    case DeclKind::Parameter: return SymbolKind::Parameter;
    case DeclKind::Alias: return SymbolKind::Alias;
    case DeclKind::Struct: return SymbolKind::Struct;
    case DeclKind::Member: return SymbolKind::Member;
    case DeclKind::Function: return SymbolKind::Function;
    default: return SymbolKind::Variable;
    }
}

SymbolKind symbolKindOf(Meaning meaning) {
    if (meaning <= Meaning::Reserved) return SymbolKind::Keyword;
    if (meaning == Meaning::Constant) return SymbolKind::Constant;
    if (meaning == Meaning::Builtin) return SymbolKind::BuiltinFunction;
    return meaning < Meaning::Builtin ? SymbolKind::Type : SymbolKind::Word;
}

std::string signatureOf(const Module& module, DeclId id) {
    const DeclFacts& facts = module.decls[id];
    const std::string_view name = module.tree.nameOf(id);
    switch (module.tree.decls[id].kind) {
    case DeclKind::Const: return fmt::format("const {}", typedName(module, id));
    case DeclKind::Override: return fmt::format("override {}", typedName(module, id));
    case DeclKind::Let: return fmt::format("let {}", typedName(module, id));
    case DeclKind::Var: return fmt::format("{} {}", varKeyword(facts), typedName(module, id));
    case DeclKind::Alias: return fmt::format("alias {} = {}", name, module.types.spell(facts.type));
    case DeclKind::Struct: return fmt::format("struct {}", name);
    case DeclKind::Function: {
        std::vector<std::string> parameters;
        for (const DeclId parameter : module.tree.children(id)) parameters.push_back(typedName(module, parameter));
        return fmt::format("fn {}({}){}", name, fmt::join(parameters, ", "),
                           facts.type == TypeId::Void ? "" : " -> " + module.types.spell(facts.type));
    }
    default: return typedName(module, id);
    }
}

std::string signatureOf(const Module& module, Builtin builtin, TypeId texture) {
    const BuiltinInfo& info = infoOf(builtin);
    if (builtin >= kFirstTextureBuiltin && builtin < kFirstPointerBuiltin)
        return textureSignature(module, builtin, texture);
    if (info.signature.result == TypeId::Error) return fmt::format("{} takes {}", info.name, describeSubject(builtin));
    std::string text = describeSignature(module.types, info.name, info.signature);
    if (info.alternative.result != TypeId::Error)
        text += "\n" + describeSignature(module.types, info.name, info.alternative);
    return text;
}

}  // namespace shaderscope::wgsl
