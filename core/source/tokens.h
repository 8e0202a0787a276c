#pragma once

#include "core/base/span.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// GLSL and HLSL are compiled by another program. This folder reads just enough of them to hand that program one
// self-contained text, and to lead all that comes back to the artist's own files.
namespace shaderscope::source {

struct Token {
    enum class Kind : std::uint8_t { Word, Number, String, Punctuation };

    std::string_view text;
    Span span;               ///< In the artist's files. For a part of a macro's body, where the macro is used.
    std::uint32_t flat = 0;  ///< The same place in `Unit::text`.
    Kind kind = Kind::Punctuation;
    bool fromMacro = false;

    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
    [[nodiscard]] bool isAny(std::initializer_list<std::string_view> texts) const {
        return std::ranges::contains(texts, text);
    }
};

using Tokens = std::span<const Token>;

/// Empty past the end.
inline std::string_view textAt(Tokens tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : std::string_view();
}

inline bool mentions(Tokens tokens, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.isAny(texts); });
}

/// The index of the bracket that closes the one at `open`, or else of the last token.
std::size_t closing(Tokens tokens, std::size_t open);

/// With a space after each.
std::string spell(Tokens tokens);

/// Splits a text into tokens, a logical line at a time: a block comment or a backslash carries one over a line end.
class LineLexer {
public:
    /// `start` is the text's offset among the artist's files.
    LineLexer(std::string_view text, std::uint32_t start) : m_text(text), m_start(start) {}

    [[nodiscard]] bool atEnd() const { return m_at == m_text.size(); }
    /// Returns the line, with its line end. `flat` is where its copy will start.
    Span nextLine(std::uint32_t flat, std::vector<Token>& tokens);

private:
    /// False at the end of the line, which it passes.
    bool skipBlanks();
    Token::Kind skipToken();
    [[nodiscard]] std::size_t lineEndLength(std::size_t at) const;
    [[nodiscard]] bool sees(std::string_view text) const { return m_text.substr(m_at).starts_with(text); }

    std::string_view m_text;
    std::uint32_t m_start;
    std::size_t m_at = 0;
};

}  // namespace shaderscope::source
