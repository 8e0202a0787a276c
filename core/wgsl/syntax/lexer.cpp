#include "core/wgsl/support/limits.h"
#include "core/wgsl/syntax/characters.h"
#include "core/wgsl/syntax/scan_hash.h"
#include "core/wgsl/syntax/scan_number.h"
#include "core/wgsl/syntax/token_list.h"

#include <algorithm>
#include <utility>

namespace shaderscope::wgsl {
namespace {

constexpr auto kAsciiWordBytes = [](Chunk chunk) {
    return bytesBetween(chunk | inEachByte('a' - 'A'), 'a', 'z') | bytesBetween(chunk, '0', '9') |
           bytesBetween(chunk, '_', '_');
};

[[gnu::noinline]] const char* endOfWideWord(const char* at) {
    while (classOf(*at) == ByteClass::NonAscii) {
        const WideCharacter character = readWideCharacter(at);
        if (!character.continuesWord) break;
        at = skipBytes(at + character.length, kAsciiWordBytes);
    }
    return at;
}

class Lexer {
public:
    Lexer(TokenList& list, Span range, Arena* arena, Reporter& reporter)
        : m_list(list),
          m_reporter(reporter),
          m_begin(list.source.data()),
          m_start(m_begin + range.offset),
          m_end(m_start + range.length),
          m_candidates(arena) {
        // Room that is never used costs nothing, while growing costs a copy.
        m_list.tokens.reserve(range.length + TokenList::kLookahead);
        m_candidates.reserve(8);
    }

    // One loop with no calls in it, but for the rarer cases, which are marked.
    [[gnu::flatten]] void run() {
        for (const char* at = m_start;;) {
            ByteClass first = classOf(*at);
            while (first == ByteClass::Blank) first = classOf(*++at);
            if (at >= m_end) break;
            at = first == ByteClass::Letter ? word(at) : numberOrMark(at);
        }
        for (std::uint32_t i = 0; i < TokenList::kLookahead; ++i) emit(TokenKind::End, m_end, 0);
    }

private:
    /// A '<' after a word, which a later '>' at the same bracket depth turns into the start of a template list.
    struct Candidate {
        TokenId token;
        std::uint32_t depth;
    };

    [[nodiscard]] std::uint32_t offsetOf(const char* at) const { return static_cast<std::uint32_t>(at - m_begin); }

    const char* emit(TokenKind kind, const char* at, std::ptrdiff_t length) {
        m_list.tokens.add({kind, offsetOf(at), std::min(static_cast<std::uint32_t>(length), Token::kMaxPayload)});
        return at + length;
    }

    const char* word(const char* start) {
        const char* at = skipBytes(start, kAsciiWordBytes);
        if (classOf(*at) == ByteClass::NonAscii) [[unlikely]]
            at = endOfWideWord(at);
        if (std::cmp_greater(at - start, limits::kNameBytes)) [[unlikely]]
            return emit(TokenKind::BadCharacter, start, at - start);
        m_list.tokens.add(m_list.names.intern({start, at}, offsetOf(start)));
        return at;
    }

    [[gnu::noinline]] const char* number(const char* at) {
        const auto [kind, end] = scanNumber(at);
        return emit(kind, at, end - at);
    }

    [[gnu::noinline]] const char* strayByte(const char* at) {
        if (classOf(*at) != ByteClass::NonAscii) return emit(TokenKind::BadCharacter, at, 1);
        const WideCharacter character = readWideCharacter(at);
        if (character.startsWord) return word(at);
        return character.isBlank ? at + character.length : emit(TokenKind::BadCharacter, at, character.length);
    }

    const char* numberOrMark(const char* at) {
        using enum TokenKind;
        switch (*at) {
        case '(': ++m_depth; return emit(ParenOpen, at, 1);
        case '[': ++m_depth; return emit(BracketOpen, at, 1);
        case ')': return closeBracket(ParenClose, at);
        case ']': return closeBracket(BracketClose, at);
        case '{': return endExpression(BraceOpen, at, 1);
        case '}': m_reporter.throwIfCancelled(); return emit(BraceClose, at, 1);
        case ';': return endExpression(Semicolon, at, 1);
        case ':': return at[1] == ':' ? forLinker(PathSeparator, at, 2) : endExpression(Colon, at, 1);
        case '#': return hash(at);
        case ',': return emit(Comma, at, 1);
        case '@': return atSign(at);
        case '~': return emit(Tilde, at, 1);
        case '.': return isDigit(at[1]) ? number(at) : emit(Period, at, 1);
        case '=': return at[1] == '=' ? emit(EqualEqual, at, 2) : endExpression(Equal, at, 1);
        case '!': return at[1] == '=' ? emit(NotEqual, at, 2) : emit(Bang, at, 1);
        case '*': return operatorOrAssignment(Star, at, 1);
        case '%': return operatorOrAssignment(Percent, at, 1);
        case '^': return operatorOrAssignment(Xor, at, 1);
        case '+': return at[1] == '+' ? emit(PlusPlus, at, 2) : operatorOrAssignment(Plus, at, 1);
        case '&': return at[1] == '&' ? shortCircuit(AndAnd, at) : operatorOrAssignment(And, at, 1);
        case '|': return at[1] == '|' ? shortCircuit(OrOr, at) : operatorOrAssignment(Or, at, 1);
        case '-':
            if (at[1] == '>') return emit(Arrow, at, 2);
            return at[1] == '-' ? emit(MinusMinus, at, 2) : operatorOrAssignment(Minus, at, 1);
        case '/':
            if (at[1] == '/') return lineComment(at);
            return at[1] == '*' ? blockComment(at) : operatorOrAssignment(Slash, at, 1);
        case '<': return less(at);
        case '>': return greater(at);
        default: return isDigit(*at) ? number(at) : strayByte(at);
        }
    }

    const char* forLinker(TokenKind kind, const char* at, std::ptrdiff_t length) {
        m_list.isComposed = true;
        return emit(kind, at, length);
    }

    const char* atSign(const char* at) {
        const std::string_view rest(at + 1, m_end);
        const bool isWesl = rest.starts_with('!') || rest.starts_with("if(") || rest.starts_with("if (");
        return isWesl ? forLinker(TokenKind::At, at, 1) : emit(TokenKind::At, at, 1);
    }

    [[gnu::noinline]] const char* hash(const char* at) {
        const HashForm form = scanHashForm(m_start, at, m_end);
        return form.kind == TokenKind::BadCharacter ? emit(form.kind, at, 1) : forLinker(form.kind, at, form.end - at);
    }

    const char* operatorOrAssignment(TokenKind kind, const char* at, std::ptrdiff_t length) {
        return at[length] == '=' ? endExpression(assignmentOfOperator(kind), at, length + 1) : emit(kind, at, length);
    }

    const char* endExpression(TokenKind kind, const char* at, std::ptrdiff_t length) {
        m_depth = 0;
        m_candidates.clear();
        return emit(kind, at, length);
    }

    void dropCandidatesAtThisDepth() {
        while (!m_candidates.empty() && m_candidates.back().depth >= m_depth) m_candidates.takeLast();
    }

    const char* closeBracket(TokenKind kind, const char* at) {
        dropCandidatesAtThisDepth();
        if (m_depth > 0) --m_depth;
        return emit(kind, at, 1);
    }

    const char* shortCircuit(TokenKind kind, const char* at) {
        dropCandidatesAtThisDepth();
        return emit(kind, at, 2);
    }

    const char* less(const char* at) {
        if (at[1] == '<') return operatorOrAssignment(TokenKind::ShiftLeft, at, 2);
        if (at[1] == '=') return emit(TokenKind::LessEqual, at, 2);
        const TokenId id = m_list.tokens.next();
        if (indexOf(id) > 0) {
            const TokenKind previous = m_list.kind(offsetId(id, -1));
            const bool isLiteral = previous == TokenKind::True || previous == TokenKind::False;
            if (isWord(previous) && !isLiteral) m_candidates.push_back({id, m_depth});
        }
        return emit(TokenKind::Less, at, 1);
    }

    const char* greater(const char* at) {
        if (!m_candidates.empty() && m_candidates.back().depth == m_depth) {
            Token& open = m_list.tokens[m_candidates.back().token];
            open = {TokenKind::TemplateOpen, open.offset(), 1};
            m_candidates.takeLast();
            return emit(TokenKind::TemplateClose, at, 1);
        }
        if (at[1] == '>') return operatorOrAssignment(TokenKind::ShiftRight, at, 2);
        return at[1] == '=' ? emit(TokenKind::GreaterEqual, at, 2) : emit(TokenKind::Greater, at, 1);
    }

    const char* lineComment(const char* at) {
        for (;; ++at) {
            at = skipBytes(at, [](Chunk chunk) { return bytesBetween(chunk, ' ', '~'); });
            if (at >= m_end || (*at >= '\n' && *at <= '\r')) return at;
            if (*at == '\0') reportNullInComment(at);
            if ((*at == '\xC2' || *at == '\xE2') && readWideCharacter(at).isLineBreak) return at;
        }
    }

    [[gnu::noinline]] const char* blockComment(const char* start) {
        std::uint32_t depth = 1;
        for (const char* at = start + 2; at < m_end; ++at) {
            if (at[0] == '*' && at[1] == '/') {
                ++at;
                if (--depth == 0) return at + 1;
            } else if (at[0] == '/' && at[1] == '*') {
                ++at;
                ++depth;
            } else if (at[0] == '\0') {
                reportNullInComment(at);
            }
        }
        emit(TokenKind::OpenComment, start, 2);
        return m_end;
    }

    [[gnu::noinline]] void reportNullInComment(const char* at) {
        if (std::exchange(m_reportedNull, true)) return;
        m_reporter.error({offsetOf(at), 1}, "a null character is not allowed in WGSL, not even in a comment");
    }

    TokenList& m_list;
    Reporter& m_reporter;
    const char* m_begin;
    const char* m_start;
    const char* m_end;
    List<Candidate> m_candidates;
    std::uint32_t m_depth = 0;
    bool m_reportedNull = false;
};

}  // namespace

TokenList lex(std::string_view text, Arena* arena, Reporter& reporter) {
    TokenList list(arena, text.size());
    lexRange(list, list.addText(text), arena, reporter);
    list.isComposed |= list.text(TokenId{0}) == "import";
    return list;
}

void lexRange(TokenList& list, Span range, Arena* arena, Reporter& reporter) {
    Lexer(list, range, arena, reporter).run();
}

}  // namespace shaderscope::wgsl
