#include "core/base/ascii.h"
#include "core/wgsl/support/foreign_names.h"
#include "core/wgsl/support/limits.h"
#include "core/wgsl/syntax/characters.h"
#include "core/wgsl/syntax/parser.h"
#include "core/wgsl/syntax/scan_number.h"

#include <fmt/format.h>

namespace shaderscope::wgsl {

namespace {

std::string describeBadCharacter(std::string_view text) {
    if (text.size() > limits::kNameBytes)
        return fmt::format("this name is longer than the limit of {} bytes", limits::kNameBytes);
    if (text == "?") return "WGSL has no 'condition ? a : b'; write select(b, a, condition)";
    if (text == "#") return "'#' is not WGSL; a directive such as #include must start its line";
    if (text == "\"" || text == "'" || text == "`")
        return "WGSL has no strings, so quotes cannot appear outside comments";
    if (text == "\xEF\xBB\xBF") return "a byte order mark (U+FEFF) is not allowed in WGSL text";
    if (text == "\xC2\xA0")
        return "this is a no-break space (U+00A0), often left by copying from a web page; use a plain space";
    if (text.size() == 1 && (text[0] <= ' ' || text[0] > '~')) {
        return fmt::format("the byte 0x{:02X} is not allowed in WGSL", static_cast<unsigned char>(text[0]));
    }
    return fmt::format("the character '{}' is not allowed here", text);
}

std::string describeBadNumber(std::string_view text) {
    if (const std::string lower = lowerCased(text);
        scanNumber(lower.c_str()).kind != TokenKind::BadNumber && lower != text)
        return fmt::format("'{}' is not a number: suffixes are lower case, as in {}", text, lower);
    const bool hasLeadingZero = text.size() > 1 && text[0] == '0' && isDigit(text[1]);
    return fmt::format(
        "'{}' is not a number: {}", text,
        hasLeadingZero
            ? "a whole number cannot start with 0"
            : "the suffixes are i and u for integers, f and h for floats, and a name cannot start with a digit");
}

}  // namespace

void Parser::fail(Span span, std::string message) {
    if (!followsFromLastError()) m_reporter.add({.span = span, .message = std::move(message)});
    abandon();
}

// One slip often trips the parser twice on its line: in the same construct, or in the scraps that recovery leaves.
bool Parser::followsFromLastError() const {
    constexpr std::uint32_t kFurthestTokens = 100;
    if (m_lastError == TokenId::None || indexOf(m_at) > indexOf(m_lastError) + kFurthestTokens) return false;
    const TokenKind first = m_tokens.kind(m_constructStart);
    if (m_lastError < m_constructStart && (isKeyword(first) || first == At)) return false;
    for (TokenId token = m_at; token > m_lastError; token = offsetId(token, -1)) {
        if (startsLine(token) && m_tokens.kind(token) != End) return false;
    }
    return true;
}

void Parser::abandon() {
    m_lastError = m_at;
    m_expressionDepth = 0;
    m_templateDepth = 0;
    throw SyntaxError();
}

bool Parser::startsLine(TokenId token) const {
    if (m_tokens.startsModule(token)) return true;
    const std::uint32_t gap = m_tokens.span(offsetId(token, -1)).end();
    const std::uint32_t offset = m_tokens.span(token).offset;
    return gap > offset || m_tokens.text(Span{gap, offset - gap}).find_first_of("\r\n") != std::string_view::npos;
}

void Parser::failIfNotWgsl() {
    const Span span = m_tokens.span(m_at);
    if (at(BadCharacter)) fail(span, describeBadCharacter(m_tokens.text(span)));
    if (at(BadNumber)) fail(span, describeBadNumber(m_tree.quote(span)));
    if (at(OpenComment)) fail(span, "this comment is never closed with '*/'");
    if (at(PathSeparator)) fail(span, "'::' only stands in an import, or where something from another module is used");
    failIfHabit();
    if (at(BracketOpen) && peek(1) == BracketOpen) {
        fail(m_tokens.span(m_at, offsetId(m_at, 1)),
             "'[[...]]' attributes are obsolete; write each with '@', as in @group(0) @binding(0)");
    }
}

void Parser::failExpected(std::string_view what) {
    failIfNotWgsl();
    if (at(End)) {
        const Span last = m_tokens.span(m_tokens.startsModule(m_at) ? m_at : previous());
        fail(last, fmt::format("the shader ends too early: expected {}", what));
    }
    failIfLineIsUnfinished(what);
    const Span span = m_tokens.span(m_at);
    if (at(PlusPlus) || at(MinusMinus)) {
        fail(span, fmt::format("'{0}' only stands after a variable, as a statement of its own: 'i{0};'",
                               m_tokens.text(span)));
    }
    fail(span, fmt::format("expected {}, found '{}'", what, m_tree.quote(span)));
}

void Parser::failMissing(TokenKind kind, std::string_view where) {
    failIfNotWgsl();
    const bool closesLine = kind == Semicolon || kind == Comma;
    if (!closesLine || !startsLine(m_at) || followsFromLastError())
        failExpected(fmt::format("'{}' {}", spellingOf(kind), where));
    reportMissingAtLineEnd(kind, where);
    abandon();
}

// Reported where the mark belongs, not at whatever starts the next line.
void Parser::reportMissingAtLineEnd(TokenKind kind, std::string_view where) {
    const Span last = m_tokens.span(previous());
    m_reporter.error(last, "expected '{}' {}", spellingOf(kind), where).fix =
        Fix{{last.end(), 0}, std::string(spellingOf(kind))};
}

// The next line cannot go on with this one, so nothing but the ';' is missing.
bool Parser::atForgottenSemicolon() const {
    const bool startsAnew = (isKeyword(peek()) && !at(True) && !at(False)) || at(At) || at(BraceClose);
    return startsAnew && startsLine(m_at) && !followsFromLastError();
}

void Parser::reportMissingSemicolon(std::string_view where) {
    if (!atForgottenSemicolon()) failMissing(Semicolon, where);
    reportMissingAtLineEnd(Semicolon, where);
    m_lastError = previous();
}

void Parser::failMixedOperators(ExprId left) {
    const std::string_view first = spellingOf(m_tree.exprs[left].op);
    const std::string_view second = m_tokens.text(m_at);
    if (isComparison(m_tree.exprs[left].op) && isComparison(peek())) {
        fail(m_tokens.span(m_at), "comparisons cannot be chained; join them with '&&' or add parentheses");
    }
    fail(m_tokens.span(m_at), fmt::format("'{}' and '{}' need parentheses to say which comes first", first, second));
}

void Parser::failTooDeep(std::string_view what, std::uint32_t limit) {
    fail(m_tokens.span(m_at), fmt::format("{} cannot nest more than {} deep", what, limit));
}

void Parser::failNoValue() {
    const bool opensList =
        (at(BraceOpen) || (at(BracketOpen) && peek(1) != BracketOpen)) && m_tokens.kind(previous()) == Equal;
    if (opensList)
        fail(m_tokens.span(m_at), "WGSL builds a list of values with its type, as in array(1, 2, 3) or vec3f(1, 2, 3)");
    failExpected("a value");
}

// Returns if the word can stand in for a name, so that parsing goes on undisturbed.
void Parser::reportBadName(std::string_view what) {
    const Span span = m_tokens.span(m_at);
    const std::string_view word = m_tokens.text(span);
    const bool isUsedAsName = peek(1) == Colon || peek(1) == Equal;
    if (isKeyword(peek()) && isUsedAsName)
        fail(span, fmt::format("'{}' is a keyword and cannot be used as a name", word));
    if (!at(Reserved)) failExpected(what);
    if (std::exchange(m_tree.excusedNames[m_tokens.name(m_at)], 1) != 0 && m_reporter.errorCount() > 0) return;
    if (word.starts_with("__")) {
        m_reporter.error(span, "a name cannot start with two underscores");
        return;
    }
    shaderscope::Diagnostic& error =
        m_reporter.error(span, "'{}' is a reserved word in WGSL; choose another name", word);
    if (peek(1) == ParenOpen && m_tokens.kind(previous()) != Fn) explainForeignName(error, word);
}

}  // namespace shaderscope::wgsl
