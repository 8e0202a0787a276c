#include "core/base/ascii.h"
#include "core/wgsl/support/foreign_names.h"
#include "core/wgsl/support/suggestions.h"
#include "core/wgsl/syntax/parser.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderscope::wgsl {

namespace {

std::string_view adviceForStatementWord(std::string_view word) {
    if (word == "do") return "WGSL has no do-while; write loop { ... continuing { break if !condition; } }";
    if (word == "elseif" || word == "elif") return "write 'else if'";
    if (word == "fallthrough") return "cases cannot fall through; list the selectors together, as in 'case 1, 2'";
    if (word == "layout") return "WGSL has no 'layout(...)'; write @group(0) @binding(0) or @location(0)";
    if (word == "highp" || word == "mediump" || word == "lowp")
        return "WGSL has no precision qualifiers; choose between f32 and f16, as in 'var name: vec3f'";
    if (word == "precision") return "WGSL has no precision statements; f32 and f16 each have their own precision";
    if (word == "uniform" || word == "cbuffer")
        return "WGSL declares a uniform as '@group(0) @binding(0) var<uniform> name: Type;'";
    if (word == "varying" || word == "attribute" || word == "in" || word == "out") {
        return "in WGSL, inputs and outputs are an entry point's parameters and return value, marked with @location";
    }
    if (word == "shared" || word == "groupshared") return "WGSL declares shared memory as 'var<workgroup> name: Type;'";
    if (word == "static") return "WGSL has no 'static'; write 'const' or 'var<private>'";
    if (word == "type" || word == "typedef" || word == "using") return "WGSL names a type with 'alias Name = Type;'";
    if (word == "import") return "an import stands at the top of the file, as in 'import package::lighting::shade;'";
    return {};
}

std::string adviceForMethod(std::string_view object, std::string_view method) {
    if (method == "length")
        return fmt::format(
            "WGSL has no methods; write arrayLength(&{0}) for an array's count, or length({0}) for a vector's", object);
    if (method == "GetDimensions") return fmt::format("WGSL has no methods; write textureDimensions({})", object);
    if (method.starts_with("SampleCmp"))
        return fmt::format("WGSL has no methods; write textureSampleCompare({}, ...)", object);
    if (method.starts_with("Sample") || method == "Load" || method == "Gather")
        return fmt::format("WGSL has no methods; write texture{}({}, ...)", method, object);
    return fmt::format("WGSL has no methods; call a function, as in {}({}, ...)", method, object);
}

std::string_view adviceForSemantic(std::string_view word) {
    if (word == "register") return "WGSL has no ': register(...)'; put @group(0) @binding(0) before the variable";
    const bool isUpperCase = word.size() > 3 && std::ranges::none_of(word, isLower);
    if (!word.starts_with("SV_") && !isUpperCase) return {};
    return "WGSL has no semantics; put @builtin(position), @location(0) or the like before the name";
}

}  // namespace

// At the start of a statement or declaration: habits from other languages, and misspelt keywords.
void Parser::failIfForeignStatement() {
    if (at(BracketOpen) && atName(1) && m_tokens.text(offsetId(m_at, 1)) == "numthreads")
        fail(m_tokens.span(m_at, offsetId(m_at, 1)),
             "WGSL has no [numthreads]; write @compute @workgroup_size(x, y, z)");
    if (at(BracketOpen) && atName(1) && m_statementDepth > 0 && m_at == m_constructStart) {
        const TokenId name = offsetId(m_at, 1);
        if (const std::string_view hint = m_tokens.text(name);
            hint == "unroll" || hint == "branch" || hint == "flatten")
            fail(m_tokens.span(m_at, name), fmt::format("WGSL has no [{}]; remove it, and the compiler decides", hint));
    }
    if (!atName()) return;
    const bool wordFollows = atName(1) && !startsLine(offsetId(m_at, 1));
    const bool hasAdvice = !adviceForStatementWord(m_tokens.text(m_at)).empty();
    if (wordFollows && !hasAdvice) failIfTypeComesFirst();
    if (wordFollows || hasAdvice || m_statementDepth == 0) failIfMeantAsKeyword(m_at);
}

void Parser::failIfMeantAsKeyword(TokenId token) {
    const std::string_view word = m_tokens.text(token);
    const Span span = m_tokens.span(token);
    if (const std::string_view advice = adviceForStatementWord(word); !advice.empty()) fail(span, std::string(advice));
    if (word == "function" || word == "func" || word == "def")
        fail(span, "a function is declared with 'fn', as in 'fn name(x: f32) -> f32 { ... }'");

    NearestSpelling keyword(word);
    for (const PredeclaredWord& candidate : predeclaredWords()) {
        if (candidate.predeclared.meaning == Meaning::Keyword) keyword.consider(candidate.text);
    }
    if (keyword.best().empty()) return;
    keyword.suggestTo(m_reporter.error(span, "'{}' is not a keyword", word));
    abandon();
}

// Empty unless the word is a type of WGSL, GLSL or HLSL.
std::string Parser::spellAsType(TokenId token) const {
    const std::string_view word = m_tokens.text(token);
    const Meaning meaning = m_tokens.names[m_tokens.name(token)].predeclared.meaning;
    if (meaning == Meaning::FixedType) return std::string(word);
    if (meaning == Meaning::NumericGenerator) return fmt::format("{}f", word);
    const ForeignSpelling foreign = translateForeignName(word);
    if (foreign.isReplacement && foreign.wgsl.starts_with("texture_")) return foreign.wgsl + "<f32>";
    return foreign.isReplacement || foreign.wgsl.empty() ? foreign.wgsl : std::string(word);
}

// At two names in a row, as in "vec3 normal".
void Parser::failIfTypeComesFirst() {
    const std::string_view word = m_tokens.text(m_at);
    const std::string type =
        isUpper(word[0]) && !translateForeignName(word).isReplacement ? std::string(word) : spellAsType(m_at);
    if (!type.empty()) failTypeFirst(m_at, offsetId(m_at, 1), type);
}

void Parser::failTypeFirst(TokenId first, TokenId name, const std::string& type) {
    const Span span = m_tokens.span(first, name);
    if (m_tokens.kind(offsetId(name, 1)) == ParenOpen) {
        fail(span, fmt::format("WGSL declares a function as 'fn {}(...){}'", m_tokens.text(name),
                               type == "void" ? "" : " -> " + type));
    }
    TokenId last = name;
    std::string whole = type;
    if (m_tokens.kind(offsetId(name, 1)) == BracketOpen) {
        const bool isSized = m_tokens.kind(offsetId(name, 2)) != BracketClose;
        if (const TokenId close = offsetId(name, isSized ? 3 : 2); m_tokens.kind(close) == BracketClose) {
            whole = isSized ? fmt::format("array<{}, {}>", type, m_tokens.text(offsetId(name, 2)))
                            : fmt::format("array<{}>", type);
            last = close;
        }
    }
    const bool hasKeyword = indexOf(first) > 0 && m_tokens.kind(offsetId(first, -1)) == Const;
    const bool inList = m_statementDepth == 0 && m_global != m_tree.decls.next();
    const std::string replacement =
        fmt::format("{}{}: {}", inList || hasKeyword ? "" : "var ", m_tokens.text(name), whole);
    shaderscope::Diagnostic& error =
        m_reporter.error(m_tokens.span(first, last), "WGSL puts the type after the name: '{}'", replacement);
    const TokenKind after = m_tokens.kind(offsetId(last, 1));
    if (after != Colon && after != BracketOpen) error.fix = Fix{m_tokens.span(first, last), replacement};
    if (const std::string_view advice = after == Colon ? adviceForSemantic(m_tokens.text(offsetId(last, 2))) : "";
        !advice.empty())
        error.notes.push_back({m_tokens.span(offsetId(last, 2)), std::string(advice)});
    abandon();
}

// Before a member's or a parameter's name.
void Parser::failIfForeignListItem() {
    if (!atName() || !atName(1)) return;
    const std::string_view word = m_tokens.text(m_at);
    if (word == "in") fail(m_tokens.span(m_at), "WGSL has no 'in': every parameter is an input");
    if (word == "out" || word == "inout")
        fail(m_tokens.span(m_at),
             fmt::format("WGSL has no '{}'; return the value, or take a pointer as in 'name: ptr<function, f32>'",
                         word));
    if (peek(2) != Colon || translateForeignName(word).isReplacement) failIfTypeComesFirst();
}

// Where the parser is stuck: what GLSL, HLSL or C would have meant by the tokens around it.
void Parser::failIfHabit() {
    if (indexOf(m_at) < 3 || startsLine(m_at)) return;
    const auto before = [&](std::int64_t distance) { return offsetId(m_at, -distance); };
    const TokenKind last = m_tokens.kind(previous());
    if (at(ParenOpen) && isWord(last) && m_tokens.kind(before(2)) == Period && m_tokens.kind(before(3)) == Identifier)
        fail(m_tokens.span(previous()), adviceForMethod(m_tokens.text(before(3)), m_tokens.text(previous())));
    if (at(Colon) && atName(1)) {
        const std::string_view advice = adviceForSemantic(m_tokens.text(offsetId(m_at, 1)));
        if (!advice.empty()) fail(m_tokens.span(m_at, offsetId(m_at, 1)), std::string(advice));
    }
    if (at(Underscore) && (last == Let || last == Var))
        fail(m_tokens.span(previous(), m_at), "to drop a value, write '_ = value;' with no keyword");

    const TokenKind keyword = m_tokens.kind(m_constructStart);
    if (at(Equal) && (keyword == If || keyword == While)) {
        m_reporter.error(m_tokens.span(m_at), "a condition cannot assign; compare with '=='").fix =
            Fix{m_tokens.span(m_at), "=="};
        abandon();
    }
    const bool declares = keyword == Var || keyword == Let || keyword == Const;
    if (at(Comma) && declares && m_expressionDepth == 0 && atName(1) && (peek(2) == Equal || peek(2) == Colon))
        fail(m_tokens.span(m_at),
             fmt::format("each name needs a declaration of its own: end this one with ';' and write '{} {}'",
                         m_tokens.text(m_constructStart), m_tokens.text(offsetId(m_at, 1))));

    const bool valueFollows = atName() || at(Integer) || at(Float) || at(ParenOpen);
    const bool isBracketedWord =
        last == ParenClose && m_tokens.kind(before(2)) <= Reserved && m_tokens.kind(before(3)) == ParenOpen;
    if (valueFollows && isBracketedWord) {
        if (const std::string type = spellAsType(before(2)); !type.empty())
            fail(m_tokens.span(before(3), previous()), fmt::format("WGSL has no casts; write {}(value)", type));
    }
    if (m_tokens.kind(m_constructStart) > Reserved) return;
    if (atName() && last == TemplateClose && m_tokens.kind(offsetId(m_constructStart, 1)) == TemplateOpen)
        failTypeFirst(m_constructStart, m_at, std::string(m_tokens.text(m_tokens.span(m_constructStart, previous()))));
    // As in "retrun 1.0;" and "elseif (a) {".
    if (m_statementDepth > 0 &&
        ((valueFollows && previous() == m_constructStart) || (at(BraceOpen) && last == ParenClose)))
        failIfMeantAsKeyword(m_constructStart);
}

}  // namespace shaderscope::wgsl
