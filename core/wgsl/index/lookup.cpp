#include "core/wgsl/index/lookup.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

TypeId followPointer(const Module& module, TypeId type) {
    return module.types[type].kind == TypeKind::Pointer ? module.types[type].element : type;
}

DeclId findMember(const Module& module, TypeId type, NameId name) {
    if (module.types[type].kind != TypeKind::Struct) return DeclId::None;
    const std::uint32_t position = module.types.findMember(type, name);
    return position == kNoIndex ? DeclId::None : module.types.membersOf(type)[position].decl;
}

DeclId lookUp(const Module& module, TokenId token) {
    const SyntaxTree& tree = module.tree;
    const NameId name = tree.tokens.name(token);
    for (const DeclId id : localsAt(tree, token)) {
        if (tree.decls[id].name == name) return id;
    }
    return module.globalNamed[name] == GlobalId::None ? DeclId::None : tree.globals[module.globalNamed[name]].decl;
}

}  // namespace

TokenId tokenFrom(const TokenList& tokens, std::uint32_t offset) {
    TokenId nearest = offsetId(tokens.tokens.next(), -1);
    if (!tokens.isComposed) {
        const auto* const found = std::ranges::lower_bound(tokens.tokens, offset, {}, &Token::offset);
        return std::min(nearest, static_cast<TokenId>(found - tokens.tokens.begin()));
    }
    // Includes put the tokens out of order, so there is no bisecting them.
    for (const TokenId id : tokens.tokens.ids()) {
        const std::uint32_t start = tokens.tokens[id].offset();
        if (start < offset) continue;
        if (start < tokens.tokens[nearest].offset() || tokens.tokens[nearest].offset() < offset) nearest = id;
    }
    return nearest;
}

TokenKind kindBefore(const TokenList& tokens, TokenId token, std::uint32_t distance) {
    return indexOf(token) < distance ? TokenKind::End : tokens.kind(offsetId(token, -std::int64_t{distance}));
}

GlobalId globalAround(const SyntaxTree& tree, TokenId token) {
    const auto after = std::ranges::upper_bound(tree.globals, token, {},
                                                [&](const Global& global) { return tree.decls[global.decl].token; });
    if (after == tree.globals.begin()) return GlobalId::None;
    const auto id = static_cast<GlobalId>(after - tree.globals.begin() - 1);
    const Decl& decl = tree.declOf(id);
    // One that is cut short is still being typed.
    const bool isOpen = decl.isBroken || tree.globals[id].isBodyLoose;
    return token <= offsetId(decl.lastToken, isOpen ? 1 : 0) ? id : GlobalId::None;
}

std::vector<DeclId> localsAt(const SyntaxTree& tree, TokenId token) {
    const GlobalId id = globalAround(tree, token);
    if (id == GlobalId::None || tree.declOf(id).kind != DeclKind::Function) return {};
    const Global& function = tree.globals[id];
    std::vector<DeclId> locals;
    for (const DeclId local : IdRange<DeclId>{offsetId(function.decl, 1), function.declEnd}) {
        const Decl& decl = tree.decls[local];
        const bool lastsOn = function.isBodyLoose && decl.lastToken == tree.declOf(id).lastToken;
        if (decl.name != NameId::None && decl.token < token && (token <= decl.lastToken || lastsOn))
            locals.push_back(local);
    }
    std::ranges::reverse(locals);
    return locals;
}

ExprId exprAt(const SyntaxTree& tree, TokenId token) {
    const auto found = std::ranges::find(tree.exprs, token, &Expr::token);
    return found == tree.exprs.end() ? ExprId::None : static_cast<ExprId>(found - tree.exprs.begin());
}

DeclId declarationAt(const Module& module, TokenId name) {
    const SyntaxTree& tree = module.tree;
    if (kindBefore(tree.tokens, name) == TokenKind::Period)
        return findMember(module, typeBefore(module, offsetId(name, -1)), tree.tokens.name(name));
    if (const ExprId id = exprAt(tree, name); id != ExprId::None && tree.exprs[id].kind == ExprKind::Name)
        return module.resolve(tree.exprs[id]);
    for (const DeclId id : tree.decls.ids()) {
        if (tree.decls[id].token == name && tree.decls[id].name != NameId::None) return id;
    }
    return lookUp(module, name);
}

TypeId typeBefore(const Module& module, TokenId period) {
    constexpr std::uint32_t kLongestChain = 16;
    const TokenList& tokens = module.tree.tokens;
    if (indexOf(period) == 0) return TypeId::Error;
    const ExprId base = exprAt(module.tree, offsetId(period, -1));
    if (base != ExprId::None && module.exprs[base].type != TypeId::Error)
        return followPointer(module, module.exprs[base].type);

    // Skipped text has no expressions, but a chain of names can still be followed.
    std::uint32_t distance = 1;
    while (distance < 2 * kLongestChain && kindBefore(tokens, period, distance) == TokenKind::Identifier &&
           kindBefore(tokens, period, distance + 1) == TokenKind::Period) {
        distance += 2;
    }
    if (kindBefore(tokens, period, distance) != TokenKind::Identifier || distance > 2 * kLongestChain)
        return TypeId::Error;
    TokenId name = offsetId(period, -std::int64_t{distance});
    for (DeclId decl = lookUp(module, name); decl != DeclId::None;) {
        const TypeId type = followPointer(module, module.decls[decl].type);
        name = offsetId(name, 2);
        if (name > period) return type;
        decl = findMember(module, type, tokens.name(name));
    }
    return TypeId::Error;
}

DeclId memberOf(const Module& module, ExprId id) {
    return findMember(module, followPointer(module, module.exprs[offsetId(id, -1)].type),
                      module.tree.tokens.name(module.tree.exprs[id].token));
}

}  // namespace shaderscope::wgsl
