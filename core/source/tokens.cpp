#include "core/source/tokens.h"

#include "core/base/ascii.h"

namespace shaderscope::source {
namespace {

bool isTwoCharacterOperator(std::string_view pair) {
    if (pair.size() < 2) return false;
    if (pair[1] == '=') return std::string_view("<>=!+-*/%&|^").contains(pair[0]);
    return pair[0] == pair[1] && std::string_view("<>&|#:+-^").contains(pair[0]);
}

}  // namespace

std::size_t closing(Tokens tokens, std::size_t open) {
    const std::string_view opener = tokens[open].text;
    const std::string_view closer = std::string_view(")]}").substr(std::string_view("([{").find(opener), 1);
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); ++i) {
        if (tokens[i].text == opener) ++depth;
        if (tokens[i].text == closer && --depth == 0) return i;
    }
    return tokens.size() - 1;
}

std::string spell(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) text.append(token.text) += ' ';
    return text;
}

Span LineLexer::nextLine(std::uint32_t flat, std::vector<Token>& tokens) {
    const std::size_t first = m_at;
    const auto spanFrom = [&](std::size_t from) {
        return Span{static_cast<std::uint32_t>(m_start + from), static_cast<std::uint32_t>(m_at - from)};
    };
    tokens.clear();
    while (skipBlanks()) {
        const std::size_t from = m_at;
        const Token::Kind kind = skipToken();
        tokens.push_back(
            {m_text.substr(from, m_at - from), spanFrom(from), static_cast<std::uint32_t>(flat + from - first), kind});
    }
    return spanFrom(first);
}

std::size_t LineLexer::lineEndLength(std::size_t at) const {
    if (at >= m_text.size() || (m_text[at] != '\n' && m_text[at] != '\r')) return 0;
    return m_text.substr(at, 2) == "\r\n" ? 2 : 1;
}

bool LineLexer::skipBlanks() {
    bool inComment = false;
    while (!atEnd()) {
        if (const std::size_t length = lineEndLength(m_at)) {
            m_at += length;
            return false;
        }
        if (m_text[m_at] == '\\' && lineEndLength(m_at + 1) != 0) {
            m_at += 1 + lineEndLength(m_at + 1);
        } else if (inComment || static_cast<unsigned char>(m_text[m_at]) <= ' ') {
            ++m_at;
        } else if (sees("//")) {
            inComment = true;
        } else if (sees("/*")) {
            m_at = std::min(m_text.find("*/", m_at + 2), m_text.size() - 2) + 2;
        } else {
            return true;
        }
    }
    return false;
}

Token::Kind LineLexer::skipToken() {
    const char first = m_text[m_at++];
    if (isDigit(first) || (first == '.' && !atEnd() && isDigit(m_text[m_at]))) {
        const auto isExponentSign = [&] { return (sees("+") || sees("-")) && (m_text[m_at - 1] | ' ') == 'e'; };
        while (!atEnd() && (isWordCharacter(m_text[m_at]) || sees(".") || isExponentSign())) ++m_at;
        return Token::Kind::Number;
    }
    if (isWordCharacter(first)) {
        while (!atEnd() && isWordCharacter(m_text[m_at])) ++m_at;
        return Token::Kind::Word;
    }
    if (first == '"') {
        m_at = std::min(m_text.find_first_of("\"\r\n", m_at), m_text.size());
        if (sees("\"")) ++m_at;
        return Token::Kind::String;
    }
    if (isTwoCharacterOperator(m_text.substr(m_at - 1, 2))) ++m_at;
    return Token::Kind::Punctuation;
}

}  // namespace shaderscope::source
