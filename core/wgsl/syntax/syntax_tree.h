#pragma once

#include "core/base/options.h"
#include "core/wgsl/support/enum_set.h"
#include "core/wgsl/syntax/token_list.h"
#include "core/wgsl/syntax/vocabulary.h"

namespace shaderscope::wgsl {

enum class ExprId : std::uint32_t { None = kNoIndex };
enum class StmtId : std::uint32_t { None = kNoIndex };
enum class DeclId : std::uint32_t { None = kNoIndex };
enum class GlobalId : std::uint32_t { None = kNoIndex };

/// The comments give the node's token and then its operands.
enum class ExprKind : std::uint8_t {
    Literal,       // itself
    Name,          // itself; its template arguments
    Member,        // the member's name; the base
    Index,         // ']'; the base, the index
    Call,          // ')'; the callee's Name, the arguments
    Unary,         // the operator; the operand
    Binary,        // the operator; left, right
    Paren,         // ')'; the operand
    ShortCircuit,  // '&&' or '||'; the left operand. Stands for it under a Binary, to mark where the right begins.
    Default,       // 'default', among a case's selectors
};

/// Expressions are stored in post-order: a node directly follows its last operand. So a walk is a loop over a range
/// of ids with a stack of results, and a chain of a million operators needs no recursion.
struct Expr {
    ExprKind kind = ExprKind::Literal;
    TokenKind op = TokenKind::End;
    std::uint8_t templateDepth = 0;  ///< How many template lists it stands in.
    std::uint8_t templateArguments = 0;
    TokenId token = TokenId::None;
    ExprId first = ExprId::None;  ///< The first node of its subtree.
    std::uint32_t detail = kNoIndex;

    /// Of a Name: the parameter or local that it refers to, or None for a name from outside the function.
    [[nodiscard]] DeclId local() const { return static_cast<DeclId>(detail); }
    [[nodiscard]] std::uint32_t argumentCount() const { return detail; }
    [[nodiscard]] std::uint32_t operandCount() const {
        switch (kind) {
        case ExprKind::Name: return templateArguments;
        case ExprKind::Call: return argumentCount() + 1;
        case ExprKind::Index:
        case ExprKind::Binary: return 2;
        case ExprKind::Literal:
        case ExprKind::Default: return 0;
        default: return 1;
        }
    }
};
static_assert(sizeof(Expr) == 16);

/// The comments give `first` and `second`, then the child statements.
enum class StmtKind : std::uint8_t {
    Empty,
    Block,        // ; any
    Declaration,  // see declaration()
    Assign,       // the target, the value. `op` is '=' or a compound assignment
    Increment,    // the target. `op` is '++' or '--'
    Phony,        // none, the value
    Call,         // the call
    If,           // ; Branches
    Branch,       // the condition, or None for 'else'; any
    Switch,       // the selector; Cases
    Case,         // its first and its last selector; any
    Loop,         // ; any, then perhaps Continuing
    Continuing,   // ; any, then perhaps BreakIf
    For,          // the condition, if any; the initializer, the update, a Block. Also 'while'
    Break,
    BreakIf,  // the condition
    Continue,
    Return,  // the value, if any
    Discard,
    ConstAssert,  // the condition
    Scrap,        // an expression that was complete before a syntax error broke its statement
};

/// Statements are stored in pre-order: a statement's children follow it, up to `end`.
struct Stmt {
    StmtKind kind = StmtKind::Empty;
    TokenKind op = TokenKind::End;
    TokenId token = TokenId::None;
    ExprId first = ExprId::None;
    ExprId second = ExprId::None;
    StmtId end = StmtId::None;

    [[nodiscard]] DeclId declaration() const { return static_cast<DeclId>(first); }
};

/// For `for (StmtId id : siblings)`; it is its own iterator.
struct Siblings {
    const Table<StmtId, Stmt>* stmts = nullptr;
    StmtId first = StmtId::None;
    StmtId last = StmtId::None;  ///< Exclusive.

    [[nodiscard]] Siblings begin() const { return *this; }
    [[nodiscard]] StmtId end() const { return last; }
    StmtId operator*() const { return first; }
    void operator++() { first = (*stmts)[first].end; }
    bool operator==(StmtId id) const { return first == id; }
};

/// A `loop`, a `for` or a `while`, in the one form that they all come down to.
struct LoopParts {
    StmtId initializer = StmtId::None;
    ExprId condition = ExprId::None;
    Siblings body;
    StmtId continuing = StmtId::None;  ///< A Continuing, or a `for`'s update.
};

struct Attribute {
    static constexpr std::uint8_t kNoWord = 0xFF;

    AttributeKind kind = AttributeKind::Location;
    /// Arguments that are words, as indices into their list of spellings.
    std::array<std::uint8_t, 2> words{kNoWord, kNoWord};
    TokenId name = TokenId::None;
    std::array<ExprId, 3> arguments{ExprId::None, ExprId::None, ExprId::None};
};

enum class DeclKind : std::uint8_t {
    Const,
    Override,
    Let,
    Var,
    Parameter,
    Alias,
    Struct,
    Member,
    Function,
    Result,
    ConstAssert
};

/// A function is followed by its Parameters and then, if it returns something, its Result; a struct by its Members.
struct Decl {
    DeclKind kind = DeclKind::Const;
    bool isGlobal = false;
    /// A syntax error cost it something other than statements: a part, a parameter, a member or an attribute.
    bool isBroken = false;
    bool lostStatements = false;
    bool outlivesBlock = false;     ///< A local of a block under `@if`.
    TokenId token = TokenId::None;  ///< Its name, or the first token of what has none.
    NameId name = NameId::None;
    ExprId type = ExprId::None;
    ExprId initializer = ExprId::None;
    ExprId addressSpace = ExprId::None;
    ExprId accessMode = ExprId::None;
    Range attributes;
    EnumSet<AttributeKind> attributeKinds;
    std::uint32_t childCount = 0;  ///< Parameters or members.
    /// Of a local: the token that ends its scope. Of a global: its last token.
    TokenId lastToken = TokenId::None;
};

/// What only a declaration at module scope has.
struct Global {
    DeclId decl = DeclId::None;
    DeclId declEnd = DeclId::None;  ///< Just past its parameters, members and locals.
    DeclId result = DeclId::None;
    StmtId body = StmtId::None;
    /// Unmatched braces left no telling how the statements nest. The body is a flat list of the simple ones.
    bool isBodyLoose = false;
    Range mentions;  ///< Into `SyntaxTree::mentions`.
};

/// A diagnostic attribute or directive for a known rule. Filters nest and are stored in source order.
struct DiagnosticFilter {
    FilterRule rule = FilterRule::DerivativeUniformity;
    FilterSeverity severity = FilterSeverity::Error;
    TokenId first = TokenId::None;
    TokenId last = TokenId::None;
    std::uint32_t enclosing = kNoIndex;
};

struct SyntaxTree {
    SyntaxTree(Arena* arena, const TokenList& tokenList, Target readFor)
        : tokens(tokenList),
          target(readFor),
          exprs(arena),
          stmts(arena),
          decls(arena),
          globals(arena),
          attributes(arena),
          mentions(arena),
          filters(arena),
          importedNames(arena),
          mainImports(arena),
          exposedNames(arena),
          switchesOn(arena),
          excusedNames(arena, tokenList.names.size()),
          excusedLocals(arena) {}

    const TokenList& tokens;
    Target target;
    Table<ExprId, Expr> exprs;
    Table<StmtId, Stmt> stmts;
    Table<DeclId, Decl> decls;
    Table<GlobalId, Global> globals;
    List<Attribute> attributes;
    /// For each global, the first mention of every name that it takes from outside itself.
    List<TokenId> mentions;
    List<DiagnosticFilter> filters;
    /// A name in one module, and the name of the declaration in another that it stands for.
    List<std::pair<NameId, NameId>> importedNames;
    /// What the main module imports by name and uses.
    List<std::pair<std::string_view, DeclId>> mainImports;
    /// What the host calls a declaration that the main module re-exports.
    Map<DeclId, std::string_view> exposedNames;
    std::pmr::set<std::pmr::string, std::less<>> switchesOn;
    EnumSet<Extension> extensions;
    /// Names that stand in text skipped after a syntax error, which may have declared them.
    Table<NameId, std::uint8_t> excusedNames;
    /// The same for skipped statements, by function and name.
    std::pmr::unordered_set<std::uint64_t> excusedLocals;
    /// How many declarations lack their name. As many unknown names are taken to be theirs.
    std::uint32_t lostNames = 0;
    /// A directive has an error, so it may have been meant to enable any extension.
    bool lostDirectives = false;

    [[nodiscard]] bool isExcused(DeclId function, NameId name) const {
        return excusedNames[name] != 0 || excusedLocals.contains(pairKey(function, name));
    }
    [[nodiscard]] IdRange<ExprId> subtree(ExprId root) const { return {exprs[root].first, offsetId(root, 1)}; }
    /// The operand before `operand` under the same parent.
    [[nodiscard]] ExprId previousOperand(ExprId operand) const { return offsetId(exprs[operand].first, -1); }
    [[nodiscard]] IdRange<DeclId> children(DeclId id) const {
        return {offsetId(id, 1), offsetId(id, std::int64_t{decls[id].childCount} + 1)};
    }
    /// A function's parameters and then its result, if it has one.
    [[nodiscard]] IdRange<DeclId> signatureOf(const Global& function) const {
        return {offsetId(function.decl, 1),
                function.result != DeclId::None ? offsetId(function.result, 1) : children(function.decl).last};
    }
    /// The statements directly under `id`.
    [[nodiscard]] Siblings children(StmtId id) const { return {&stmts, offsetId(id, 1), stmts[id].end}; }
    [[nodiscard]] LoopParts loopParts(StmtId id) const;
    [[nodiscard]] ExprId calleeOf(ExprId call) const;
    [[nodiscard]] const Decl& declOf(GlobalId id) const { return decls[globals[id].decl]; }
    [[nodiscard]] std::string_view nameOf(GlobalId id) const { return nameOf(globals[id].decl); }
    [[nodiscard]] std::string_view nameOf(DeclId id) const {
        if (const auto exposed = exposedNames.empty() ? exposedNames.end() : exposedNames.find(id);
            exposed != exposedNames.end())
            return exposed->second;
        return decls[id].name == NameId::None ? std::string_view() : tokens.names[decls[id].name].text();
    }
    [[nodiscard]] const Attribute* attribute(DeclId id, AttributeKind kind) const {
        if (!decls[id].attributeKinds.has(kind)) return nullptr;
        const Attribute* found = decls[id].attributes.of(attributes).data();
        while (found->kind != kind) ++found;
        return found;
    }

    [[nodiscard]] static Span span(Span range) { return range; }
    [[nodiscard]] Span span(TokenId id) const { return tokens.span(id); }
    [[nodiscard]] Span span(DeclId id) const { return tokens.span(decls[id].token); }
    [[nodiscard]] Span span(StmtId id) const { return tokens.span(stmts[id].token); }
    [[nodiscard]] Span span(ExprId id) const;
    [[nodiscard]] Span span(const Attribute& item) const { return tokens.span(offsetId(item.name, -1), item.name); }
    /// Source text for a message: on one line, and shortened if long.
    [[nodiscard]] std::string quote(Span range) const;

    [[nodiscard]] std::string quote(ExprId id) const { return quote(span(id)); }

    /// Under the WebGPU target, reports the word or literal as one of native wgpu's, once for each spelling.
    void requireNative(TokenId token, Reporter& reporter) const;

    /// The severity that the nearest filter gives `rule` at `token`.
    [[nodiscard]] FilterSeverity severityAt(TokenId token, FilterRule rule) const;
};

/// After an error it goes on at the next statement, member or declaration.
SyntaxTree parse(const TokenList& tokens, Target target, Arena* arena, Reporter& reporter);

}  // namespace shaderscope::wgsl
