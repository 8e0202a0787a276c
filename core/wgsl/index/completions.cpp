#include "core/wgsl/index/completions.h"

#include "core/wgsl/index/lookup.h"
#include "core/wgsl/index/signatures.h"

#include <unordered_set>

namespace shaderscope::wgsl {
namespace {

using Completions = std::vector<Completion>;
using SymbolKinds = EnumSet<SymbolKind>;

constexpr SymbolKinds kInExpressions = {SymbolKind::Variable,        SymbolKind::Value,     SymbolKind::Constant,
                                        SymbolKind::Override,        SymbolKind::Parameter, SymbolKind::Function,
                                        SymbolKind::Struct,          SymbolKind::Alias,     SymbolKind::Type,
                                        SymbolKind::BuiltinFunction, SymbolKind::Keyword};

// Between two tokens there are only blanks and comments, so the lexer can tell whether a word would count there.
bool endsInComment(std::string_view gap) {
    Arena arena;
    Reporter ignored({});
    return lex(fmt::format("{} x", gap), &arena, ignored).kind(TokenId{0}) != TokenKind::Identifier;
}

Completions completeWords(std::span<const std::string_view> words, SymbolKind kind = SymbolKind::Word) {
    Completions completions;
    for (const std::string_view word : words) completions.push_back({std::string(word), kind});
    return completions;
}

Completions completeMembers(const Module& module, TypeId type) {
    Completions completions;
    const auto add = [&](std::string_view name, TypeId of) {
        completions.push_back({std::string(name), SymbolKind::Member, module.types.spell(of)});
    };
    if (module.types[type].kind == TypeKind::Struct) {
        for (const StructMember& member : module.types.membersOf(type)) add(member.text, member.type);
    }
    if (!isVector(type)) return completions;
    for (const std::string_view letters : {"xyzw", "rgba"}) {
        for (std::uint32_t i = 0; i < rowsOf(type); ++i) add(letters.substr(i, 1), numericType(scalarOf(type)));
        for (std::uint32_t size = 2; size <= rowsOf(type); ++size)
            add(letters.substr(0, size), vectorType(scalarOf(type), size));
    }
    return completions;
}

/// Works out from the tokens before the word what can stand in its place.
class Completer {
public:
    Completer(const Module& module, TokenId word) : m_module(module), m_tree(module.tree), m_word(word) {}

    [[nodiscard]] Completions complete() const {
        using enum TokenKind;
        if (before(1) == Period) return completeMembers(m_module, typeBefore(m_module, offsetId(m_word, -1)));
        if (before(1) == At) return completeWords(kAttributeNames, SymbolKind::Attribute);
        if (const auto words = fixedWords(); !words.empty()) return completeWords(words);
        if (before(2) == Var && (before(1) == Less || before(1) == TemplateOpen))
            return completeWords(spellingsOf(Meaning::AddressSpace));
        if (before(4) == Var && before(1) == Comma) return completeWords(spellingsOf(Meaning::AccessMode));
        if (declaresName()) return {};
        if (before(1) == Colon || before(1) == Arrow)
            return completeNames({SymbolKind::Struct, SymbolKind::Alias, SymbolKind::Type});

        SymbolKinds kinds = kInExpressions;
        if (before(1) == Less || before(1) == TemplateOpen || before(1) == Comma) kinds.add(SymbolKind::Word);
        const bool startsGlobal = globalAround(m_tree, m_word) == GlobalId::None &&
                                  (before(1) == Semicolon || before(1) == BraceClose || before(1) == End);
        return completeNames(startsGlobal ? SymbolKinds{SymbolKind::Keyword} : kinds);
    }

private:
    [[nodiscard]] TokenKind before(std::uint32_t distance) const { return kindBefore(m_tree.tokens, m_word, distance); }
    [[nodiscard]] std::string_view textBefore(std::uint32_t distance) const {
        return before(distance) == TokenKind::End ? "" : m_tree.tokens.text(offsetId(m_word, -std::int64_t{distance}));
    }

    [[nodiscard]] std::span<const std::string_view> fixedWords() const {
        if (before(1) == TokenKind::Enable) return kExtensionNames;
        if (before(1) == TokenKind::Requires) return kLanguageFeatureNames;
        const bool isFirst = before(1) == TokenKind::ParenOpen;
        if (!isFirst && (before(1) != TokenKind::Comma || before(3) != TokenKind::ParenOpen)) return {};
        const std::uint32_t distance = isFirst ? 2 : 4;
        const auto either = [&](std::span<const std::string_view> first, std::span<const std::string_view> second) {
            return isFirst ? first : second;
        };
        if (before(distance) == TokenKind::Diagnostic) return either(kFilterSeverityNames, kFilterRuleNames);
        if (before(distance + 1) != TokenKind::At) return {};
        if (textBefore(distance) == "builtin") return either(kBuiltinValueNames, kDepthModeNames);
        return textBefore(distance) == "interpolate" ? either(kInterpolationNames, kSamplingNames) : either({}, {});
    }

    [[nodiscard]] bool declaresName() const {
        using enum TokenKind;
        const TokenKind last = before(1);
        if (last == Var || last == Let || last == Const || last == Override || last == Fn || last == Struct ||
            last == Alias)
            return true;
        if (last == TemplateClose && (before(4) == Var || before(6) == Var)) return true;
        const GlobalId global = globalAround(m_tree, m_word);
        if (global == GlobalId::None) return false;
        const StmtId body = m_tree.globals[global].body;
        const DeclKind kind = m_tree.declOf(global).kind;
        const bool inList = kind == DeclKind::Struct || (kind == DeclKind::Function &&
                                                         (body == StmtId::None || m_word <= m_tree.stmts[body].token));
        const bool inTemplate = before(3) == Less || before(3) == TemplateOpen;
        return inList && (last == BraceOpen || last == ParenClose || (last == Comma && !inTemplate) ||
                          (last == ParenOpen && before(3) == Fn));
    }

    [[nodiscard]] Completions completeNames(SymbolKinds kinds) const {
        Completions completions;
        std::unordered_set<std::string_view> hidden;
        const auto addDeclared = [&](DeclId id, std::string_view name) {
            const SymbolKind kind = symbolKindOf(m_tree.decls[id].kind);

            if (name.empty() || !hidden.insert(name).second || !kinds.has(kind)) return;
            const bool showsType = kind != SymbolKind::Function && kind != SymbolKind::Struct;
            completions.push_back(
                {std::string(name), kind,
                 showsType ? m_module.types.spell(m_module.decls[id].type) : signatureOf(m_module, id)});
        };
        for (const DeclId id : localsAt(m_tree, m_word)) addDeclared(id, m_tree.nameOf(id));
        const TokenId mainEnd = m_tree.tokens.moduleStarts.size() > 1 ? m_tree.tokens.moduleStarts[1] : TokenId::None;
        for (const GlobalId id : m_tree.globals.ids()) {
            if (!m_module.globals[id].stage && m_tree.declOf(id).token < mainEnd)
                addDeclared(m_tree.globals[id].decl, m_tree.nameOf(id));
        }
        for (const auto& [name, imported] : m_tree.mainImports) addDeclared(imported, name);
        for (const auto& [text, word] : predeclaredWords()) {
            const SymbolKind kind = symbolKindOf(word.meaning);
            if (word.meaning == Meaning::Reserved || text == "_" || !kinds.has(kind) || hidden.contains(text)) continue;
            if (word.isNative && m_tree.target != Target::Wgpu) continue;
            const std::string detail =
                word.meaning == Meaning::Builtin ? signatureOf(m_module, static_cast<Builtin>(word.value)) : "";
            completions.push_back({std::string(text), kind, detail.substr(0, detail.find('\n'))});
        }
        return completions;
    }

    const Module& m_module;
    const SyntaxTree& m_tree;
    TokenId m_word;  ///< Or the token that follows, where none is typed yet.
};

}  // namespace

std::vector<Completion> findCompletions(const Module& module, std::uint32_t offset) {
    const TokenList& tokens = module.tree.tokens;
    offset = std::min(offset, tokens.lastText.end());
    const TokenId next = tokenFrom(tokens, offset);
    const TokenKind last = kindBefore(tokens, next);
    const std::uint32_t lastEnd = last == TokenKind::End ? 0 : tokens.span(offsetId(next, -1)).end();
    if (last == TokenKind::OpenComment) return {};
    if (lastEnd < offset)
        return endsInComment(tokens.text(Span{lastEnd, offset - lastEnd})) ? Completions()
                                                                           : Completer(module, next).complete();
    if (last == TokenKind::Integer || last == TokenKind::Float || last == TokenKind::BadNumber) return {};
    return Completer(module, isWord(last) ? offsetId(next, -1) : next).complete();
}

}  // namespace shaderscope::wgsl
