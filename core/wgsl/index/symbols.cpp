#include "core/wgsl/index/symbols.h"

#include "core/wgsl/check/declarations/builtin_values.h"
#include "core/wgsl/constant/value_spelling.h"
#include "core/wgsl/index/lookup.h"
#include "core/wgsl/index/signatures.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

// `decl` is None for a predeclared name.
std::vector<Span> referencesTo(const Module& module, NameId name, DeclId decl) {
    const SyntaxTree& tree = module.tree;
    std::vector<Span> spans;
    if (decl != DeclId::None) spans.push_back(tree.span(decl));
    for (const ExprId id : tree.exprs.ids()) {
        const Expr& expr = tree.exprs[id];
        if (expr.op != TokenKind::Identifier) continue;
        // Only an import can give a declaration a second name.
        if (tree.tokens.name(expr.token) != name && (expr.kind != ExprKind::Name || decl == DeclId::None)) continue;
        const bool refers = expr.kind == ExprKind::Name ? module.resolve(expr) == decl
                                                        : decl != DeclId::None && memberOf(module, id) == decl;
        if (refers) spans.push_back(tree.span(expr.token));
    }
    if (!std::ranges::is_sorted(spans, {}, &Span::offset)) std::ranges::sort(spans, {}, &Span::offset);
    return spans;
}

void describeType(const Module& module, TypeId id, Symbol& symbol) {
    if (id == TypeId::Error || id == TypeId::Void) return;
    symbol.type = module.types.spell(id);
    const Type& type = module.types[id];
    if (!type.traits.hasAny({Trait::UnknownLayout, Trait::Opaque, Trait::Abstract, Trait::RuntimeSized}))
        symbol.size = type.size;
}

void describePlaceInStruct(const Module& module, DeclId id, Symbol& symbol) {
    const DeclId structure = module.tree.globals[globalAround(module.tree, module.tree.decls[id].token)].decl;
    if (module.decls[structure].type == TypeId::Error) return;
    const StructMember& member =
        module.types.membersOf(module.decls[structure].type)[indexOf(id) - indexOf(structure) - 1];
    if (member.isOffsetKnown) symbol.offset = member.offset;
    if (symbol.size) symbol.size = member.isSizeKnown ? std::optional(member.size) : std::nullopt;
}

void describeDeclared(const Module& module, DeclId id, Symbol& symbol) {
    const Decl& decl = module.tree.decls[id];
    const DeclFacts& facts = module.decls[id];
    symbol.kind = symbolKindOf(decl.kind);
    symbol.signature = signatureOf(module, id);
    symbol.definition = module.tree.span(id);
    symbol.references = referencesTo(module, decl.name, id);
    describeType(module, facts.type, symbol);
    if (decl.kind == DeclKind::Function) symbol.size.reset();
    if (decl.kind == DeclKind::Member) describePlaceInStruct(module, id, symbol);
    if (facts.value != ValueId::Unknown && !decl.isBroken)
        symbol.value = spellValue(module.types, module.constants, {facts.type, facts.value});
}

// The texture that the call whose callee is `name` is given, which is its first argument or its second.
TypeId textureArgument(const Module& module, ExprId name) {
    const SyntaxTree& tree = module.tree;
    for (ExprId id = offsetId(name, 1); id < tree.exprs.next() && indexOf(id) < indexOf(name) + 3;
         id = offsetId(id, 1)) {
        if (module.types[module.exprs[id].type].isTexture()) return module.exprs[id].type;
    }
    return TypeId::Error;
}

bool describePredeclared(const Module& module, TokenId token, Symbol& symbol) {
    const NameId name = module.tree.tokens.name(token);
    const Predeclared word = module.tree.tokens.names[name].predeclared;
    if (word.meaning <= Meaning::Reserved) return false;
    const ExprId id = exprAt(module.tree, token);
    symbol.kind = symbolKindOf(word.meaning);
    symbol.references = referencesTo(module, name, DeclId::None);
    if (symbol.kind == SymbolKind::Type && id != ExprId::None) describeType(module, module.exprs[id].type, symbol);
    symbol.signature = symbol.type.empty() ? symbol.name : symbol.type;
    if (word.meaning == Meaning::Builtin) {
        symbol.signature = signatureOf(module, static_cast<Builtin>(word.value),
                                       id != ExprId::None ? textureArgument(module, id) : TypeId::Error);
    }
    return true;
}

// A swizzle, or a member of a builtin's result.
bool describeUndeclaredMember(const Module& module, TokenId token, Symbol& symbol) {
    const ExprId id = exprAt(module.tree, token);
    if (id == ExprId::None) return false;
    symbol.kind = SymbolKind::Member;
    describeType(module, module.exprs[id].type, symbol);
    symbol.signature = fmt::format("{}: {}", symbol.name, symbol.type);
    return !symbol.type.empty();
}

// Attribute names and the words that they take are not looked up in any scope.
bool describeAttributeWord(const Module& module, TokenId token, Symbol& symbol) {
    const TokenList& tokens = module.tree.tokens;
    if (kindBefore(tokens, token) == TokenKind::At) {
        symbol.kind = SymbolKind::Attribute;
        symbol.signature = fmt::format("@{}", symbol.name);
        return true;
    }
    for (const Attribute& attribute : module.tree.attributes) {
        const bool isFirst = offsetId(attribute.name, 2) == token && attribute.words[0] != Attribute::kNoWord;
        if (!isFirst && (offsetId(attribute.name, 4) != token || attribute.words[1] == Attribute::kNoWord)) continue;
        symbol.kind = SymbolKind::Word;
        symbol.signature = symbol.name;
        if (!isFirst || attribute.kind != AttributeKind::Builtin) return true;
        const auto value = static_cast<BuiltinValue>(attribute.words[0]);
        symbol.type = value == BuiltinValue::ClipDistances ? "array<f32, N>" : module.types.spell(infoOf(value).type);
        symbol.signature = fmt::format("@builtin({}): {}", symbol.name, symbol.type);
        return true;
    }
    return false;
}

}  // namespace

std::optional<Symbol> findSymbol(const Module& module, std::uint32_t offset) {
    const TokenList& tokens = module.tree.tokens;
    TokenId token = tokenFrom(tokens, offset);
    if (tokens.span(token).offset != offset || tokens.kind(token) != TokenKind::Identifier) {
        if (kindBefore(tokens, token) != TokenKind::Identifier) return std::nullopt;
        token = offsetId(token, -1);
        if (tokens.span(token).end() < offset) return std::nullopt;
    }
    Symbol symbol{.span = tokens.span(token), .name = std::string(tokens.text(token))};
    if (describeAttributeWord(module, token, symbol)) return symbol;
    if (const DeclId id = declarationAt(module, token); id != DeclId::None) {
        describeDeclared(module, id, symbol);
        return symbol;
    }
    const bool isKnown = kindBefore(tokens, token) == TokenKind::Period
                             ? describeUndeclaredMember(module, token, symbol)
                             : describePredeclared(module, token, symbol);
    return isKnown ? std::optional(std::move(symbol)) : std::nullopt;
}

}  // namespace shaderscope::wgsl
