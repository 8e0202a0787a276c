#include "core/wgsl/syntax/parser.h"

namespace shaderscope::wgsl {

namespace {

constexpr EnumSet<AttributeKind> kInterfaceAttributes = {AttributeKind::Location, AttributeKind::Builtin,
                                                         AttributeKind::Interpolate, AttributeKind::Invariant};

}  // namespace

SyntaxTree parse(const TokenList& tokens, Target target, Arena* arena, Reporter& reporter) {
    SyntaxTree tree(arena, tokens, target);
    Parser parser(tree, arena, reporter);
    for (const TokenId start : tokens.moduleStarts) parser.parseModule(start);
    return tree;
}

Parser::Parser(SyntaxTree& tree, Arena* arena, Reporter& reporter)
    : m_tree(tree),
      m_tokens(tree.tokens),
      m_firstToken(tree.tokens.tokens.begin()),
      m_reporter(reporter),
      m_names(arena, tree.tokens.names.size()),
      m_shadowed(arena),
      m_namedRules(arena) {
    // Generous for ordinary shaders; memory that is never touched costs nothing.
    const std::size_t tokens = m_tokens.tokens.size();
    tree.exprs.reserve(tokens);
    tree.stmts.reserve(tokens / 4);
    tree.decls.reserve(tokens / 3);
    tree.mentions.reserve(tokens / 4);
    tree.globals.reserve(tokens / 8);
    tree.attributes.reserve(tokens / 8);
    m_shadowed.reserve(64);
}

void Parser::parseModule(TokenId first) {
    m_at = first;
    m_global = DeclId::None;
    m_lastError = TokenId::None;
    m_followsScraps = false;
    m_namedRules = decltype(m_namedRules)(m_namedRules.get_allocator());
    const std::uint32_t outerFilter = m_innermostFilter;
    const std::uint32_t earlierErrors = m_reporter.errorCount();
    while (at(Enable) || at(Requires) || at(TokenKind::Diagnostic)) {
        const TokenId start = m_globalStart = m_constructStart = m_at;
        try {
            parseDirective();
        } catch (const SyntaxError&) {
            skipGlobal(start);
        }
    }
    m_tree.lostDirectives |= m_reporter.errorCount() > earlierErrors;
    while (!at(End)) {
        m_reporter.throwIfCancelled();
        if (!accept(Semicolon)) parseGlobal();
    }
    // Only the main module's directives hold for the whole shader.
    if (indexOf(first) != 0) closeFilters(outerFilter);
}

void Parser::parseDirective() {
    const TokenKind keyword = m_tokens.kind(advance());
    if (keyword == TokenKind::Diagnostic) {
        parseDiagnosticControl(true);
    } else {
        do {
            const std::uint8_t word = keyword == Enable ? parseWord(kExtensionNames, "an extension")
                                                        : parseWord(kLanguageFeatureNames, "a language feature");
            if (keyword == Enable && word != Attribute::kNoWord) enable(static_cast<Extension>(word));
        } while (accept(Comma) && !at(Semicolon));
    }
    expect(Semicolon, "at the end of the directive");
}

void Parser::enable(Extension extension) {
    m_tree.extensions.add(extension);
    if (extension == Extension::SubgroupSizeControl) m_tree.extensions.add(Extension::Subgroups);
    if (extension >= Extension::WgpuBindingArray) m_tree.requireNative(previous(), m_reporter);
}

void Parser::parseGlobal() {
    Global global{.decl = m_tree.decls.next(), .mentions = {sizeOf(m_tree.mentions)}};
    m_global = global.decl;
    m_globalStart = m_constructStart = m_at;
    m_braces.reset();
    const std::uint32_t filter = m_innermostFilter;
    const std::uint32_t firstAttribute = sizeOf(m_tree.attributes);
    try {
        parseGlobalDeclaration(global);
    } catch (const SyntaxError&) {
        skipGlobal(m_globalStart);
        m_tree.lostDirectives |= m_tree.decls.size() == 0;
        if (global.decl == m_tree.decls.next()) salvageVariable(firstAttribute);
        if (global.decl != m_tree.decls.next()) m_tree.decls[global.decl].isBroken = true;
        m_followsScraps = global.decl == m_tree.decls.next() && m_tokens.kind(previous()) != Semicolon &&
                          m_tokens.kind(previous()) != BraceClose;
    }
    closeFilters(filter);
    if (global.decl == m_tree.decls.next()) {
        const Range mentions{global.mentions.begin, sizeOf(m_tree.mentions)};
        for (const TokenId token : mentions.of(m_tree.mentions)) {
            m_names[m_tokens.name(token)].mentionedBy = kNoIndex;
        }
        return;
    }
    m_tree.decls[global.decl].isGlobal = true;
    m_tree.decls[global.decl].lastToken = previous();
    global.declEnd = m_tree.decls.next();
    global.mentions.end = sizeOf(m_tree.mentions);
    m_tree.globals.add(global);
    ++m_globalCount;
}

void Parser::parseGlobalDeclaration(Global& global) {
    Attributes attributes = parseAttributes();
    attributes.isBroken |= std::exchange(m_followsScraps, false);
    switch (peek()) {
    case Fn:
        allowAttributes(
            attributes,
            {AttributeKind::Vertex, AttributeKind::Fragment, AttributeKind::Compute, AttributeKind::WorkgroupSize,
             AttributeKind::SubgroupSize, AttributeKind::MustUse, AttributeKind::Diagnostic},
            "a function");
        parseFunction(global, attributes);
        return;
    case TokenKind::Struct:
        allowAttributes(attributes, {}, "a struct");
        parseStruct();
        return;
    case Var:
        allowAttributes(attributes, {AttributeKind::Group, AttributeKind::Binding}, "a variable");
        parseVariable(attributes);
        break;
    case TokenKind::Override:
        allowAttributes(attributes, {AttributeKind::Id}, "an override");
        parseVariable(attributes);
        break;
    case Let:
        m_reporter.error(m_tokens.span(m_at), "'let' is only for use inside functions; write 'const'").fix =
            Fix{m_tokens.span(m_at), "const"};
        attributes.isBroken = true;
        parseVariable(attributes);
        break;
    case Const:
        allowAttributes(attributes, {}, "a constant");
        parseVariable(attributes);
        break;
    case Alias: {
        allowAttributes(attributes, {}, "an alias");
        advance();
        const DeclId id = startDecl(DeclKind::Alias, expectDeclaredName("the alias's name"), {});
        expect(Equal, "after the alias's name");
        m_tree.decls[id].type = parseType();
        break;
    }
    case ConstAssert: {
        allowAttributes(attributes, {}, "const_assert");
        const DeclId id = m_tree.decls.add({.kind = DeclKind::ConstAssert, .token = advance()});
        m_tree.decls[id].initializer = parseExpression();
        break;
    }
    case Enable:
    case Requires:
    case TokenKind::Diagnostic:
        m_reporter.error(m_tokens.span(m_at), "'{}' must come before all declarations; move it to the top",
                         m_tokens.text(m_at));
        parseDirective();
        return;
    default: failIfForeignStatement(); failExpected("a declaration: fn, struct, var, const, override or alias");
    }
    expectSemicolon("at the end of the declaration");
}

TokenId Parser::expectDeclaredName(std::string_view what) {
    const bool repeatsKeyword = isKeyword(peek()) && atName(1);
    if (!atName() && !repeatsKeyword) ++m_tree.lostNames;
    return expectName(what);
}

DeclId Parser::startDecl(DeclKind kind, TokenId name, const Attributes& attributes) {
    return m_tree.decls.add({.kind = kind,
                             .isBroken = attributes.isBroken,
                             .token = name,
                             .name = kind == DeclKind::Result ? NameId::None : m_tokens.name(name),
                             .attributes = attributes.list,
                             .attributeKinds = attributes.kinds});
}

// Reads a var, let, const or override up to its semicolon.
DeclId Parser::parseVariable(const Attributes& attributes) {
    TokenKind keyword = m_tokens.kind(advance());
    std::array<ExprId, 2> templateArguments{ExprId::None, ExprId::None};
    if (keyword == Var && accept(TemplateOpen)) {
        templateArguments[0] = parseExpression();
        if (accept(Comma) && !at(TemplateClose)) {
            templateArguments[1] = parseExpression();
            accept(Comma);
        }
        expect(TemplateClose, "after the address space and access mode");
    }
    if (at(Less)) fail(m_tokens.span(m_at), "this '<' has no matching '>'");
    if (keyword == Const && atName() && atName(1)) failIfTypeComesFirst();
    if (at(Reserved) && atName(1) && m_tokens.text(m_at) == "mut") {
        const Span span = m_tokens.span(previous(), m_at);
        m_reporter.error(span, "WGSL has no 'mut'; what can change is declared with 'var'").fix = Fix{span, "var"};
        advance();
        keyword = Var;
    }

    DeclKind kind = DeclKind::Const;
    if (keyword == Var) kind = DeclKind::Var;
    if (keyword == Let) kind = DeclKind::Let;
    if (keyword == TokenKind::Override) kind = DeclKind::Override;
    const DeclId id = startDecl(kind, expectDeclaredName("a name for it"), attributes);
    Decl& decl = m_tree.decls[id];
    decl.addressSpace = templateArguments[0];
    decl.accessMode = templateArguments[1];
    if (accept(Colon)) decl.type = parseType();
    if (keyword == Let || keyword == Const) {
        expect(Equal, "and a value: a 'let' or 'const' cannot get one later");
        decl.initializer = parseExpression();
    } else if (accept(Equal)) {
        decl.initializer = parseExpression();
    } else if (decl.type == ExprId::None) {
        failExpected("':' and a type, or '=' and a value");
    }
    return id;
}

void Parser::parseStruct() {
    advance();
    const DeclId id = startDecl(DeclKind::Struct, expectDeclaredName("the struct's name"), {});
    expect(BraceOpen, "to start the struct's members");
    if (at(BraceClose)) fail(m_tree.span(id), "a struct needs at least one member");
    bool reportedSemicolon = false;
    while (!accept(BraceClose)) {
        const TokenId start = m_constructStart = m_at;
        const DeclId member = m_tree.decls.next();
        if (atGlobalInsideStruct()) failExpected("'}' to close the struct");
        try {
            parseMember();
            if (at(Semicolon)) {
                const Span semicolon = m_tokens.span(advance());
                if (std::exchange(reportedSemicolon, true)) continue;
                m_reporter.error(semicolon, "struct members are separated by ',', not ';'").fix = Fix{semicolon, ","};
            } else if (!at(BraceClose) && (at(Comma) || !atGlobalInsideStruct())) {
                expect(Comma, "or '}' after the member");
            }
        } catch (const SyntaxError&) {
            if (member != m_tree.decls.next()) m_tree.decls[member].isBroken = true;
            if (countBraces().unclosed != 0 || at(End)) throw;
            m_tree.decls[id].isBroken = true;
            skipMember(start);
        }
    }
}

void Parser::parseMember() {
    Attributes attributes = parseAttributes();
    EnumSet<AttributeKind> allowed = {AttributeKind::Align, AttributeKind::Size, AttributeKind::BlendSrc};
    allowed.add(kInterfaceAttributes);
    allowAttributes(attributes, allowed, "a struct member");
    if (peek(1) != Colon) failIfForeignListItem();
    const DeclId id = startDecl(DeclKind::Member, expectName("a member's name"), attributes);
    ++m_tree.decls[m_global].childCount;
    expect(Colon, "and a type after the member's name");
    m_tree.decls[id].type = parseType();
}

void Parser::parseFunction(Global& global, const Attributes& attributes) {
    advance();
    const DeclId id = startDecl(DeclKind::Function, expectDeclaredName("the function's name"), attributes);
    const Scope scope = openScope();
    bool inBody = false;
    try {
        parseSignature(global);
        // Parameters are in scope in the body only, not in each other's types.
        for (const DeclId parameter : m_tree.children(id)) declareLocal(parameter);
        inBody = true;
        global.body = addStmt(StmtKind::Block, m_at);
        parseBody(global.body, false);
        // One '}' too many ends the body early, and what follows is then no declaration.
        const bool declarationFollows = at(At) || at(Fn) || at(End) || at(TokenKind::Struct);
        if (!declarationFollows && countBraces().unclosed < 0 && !at(BraceClose)) {
            fail(m_tokens.span(previous()),
                 "this '}' ends the function early: there is one '}' too many, or a '{' is missing");
        }
    } catch (const SyntaxError&) {
        m_tree.decls[id].isBroken |= !inBody;
        skipRestOfFunction(global);
    }
    closeScope(scope);
}

void Parser::parseSignature(Global& global) {
    expect(ParenOpen, "after the function's name");
    while (!at(ParenClose)) {
        Attributes attributes = parseAttributes("a parameter or ')'");
        allowAttributes(attributes, kInterfaceAttributes, "a parameter");
        if (peek(1) != Colon) failIfForeignListItem();
        const DeclId id = startDecl(DeclKind::Parameter, expectName("a parameter's name"), attributes);
        ++m_tree.decls[global.decl].childCount;
        expect(Colon, "and a type after the parameter's name");
        m_tree.decls[id].type = parseType();
        if (!accept(Comma)) break;
    }
    expect(ParenClose, "or ',' after the parameter");
    if (at(Colon)) fail(m_tokens.span(m_at), "the return type follows '->', not ':'");
    if (accept(Arrow)) {
        Attributes attributes = parseAttributes("a type");
        allowAttributes(attributes, kInterfaceAttributes, "a return type");
        global.result = startDecl(DeclKind::Result, m_at, attributes);
        m_tree.decls[global.result].type = parseType();
    }
    if (!at(BraceOpen) && (!at(At) || startsAttributedGlobal(m_at)))
        failMissing(BraceOpen, "to start the function's body");
}

}  // namespace shaderscope::wgsl
