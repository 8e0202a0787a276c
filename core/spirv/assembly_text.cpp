#include "core/spirv/assembly_text.h"

#include "core/base/ascii.h"

#include <algorithm>

namespace shaderscope::spirv {
namespace {

/// Splits assembly into words as the assembler does: at blanks and comments, except in quotes or after a backslash.
class AssemblyWords {
public:
    explicit AssemblyWords(std::string_view text) : m_text(text) {}

    /// Empty at the end of the text.
    std::string_view next() {
        while (m_at < m_text.size() && endsWord(m_text[m_at])) {
            m_at = m_text[m_at] == ';' ? std::min(m_text.find_first_of("\n\r", m_at), m_text.size()) : m_at + 1;
        }
        const std::size_t start = m_at;
        for (bool quoted = false; m_at < m_text.size() && (quoted || !endsWord(m_text[m_at])); ++m_at) {
            if (m_text[m_at] == '"') quoted = !quoted;
            if (m_text[m_at] == '\\' && m_at + 1 < m_text.size()) ++m_at;
        }
        return m_text.substr(start, m_at - start);
    }

    [[nodiscard]] std::string_view peek() const { return AssemblyWords(*this).next(); }

    [[nodiscard]] Span spanOf(std::string_view word) const {
        return {static_cast<std::uint32_t>(word.data() - m_text.data()), static_cast<std::uint32_t>(word.size())};
    }

private:
    static bool endsWord(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == ';'; }

    std::string_view m_text;
    std::size_t m_at = 0;
};

bool isOpcodeName(std::string_view word) {
    return word.size() > 2 && word.starts_with("Op") && isUpper(word[2]);
}

bool isDefinition(std::string_view word, const AssemblyWords& rest) {
    return word.starts_with('%') && rest.peek() == "=";
}

}  // namespace

bool looksLikeAssembly(std::string_view text) {
    AssemblyWords words(text);
    const std::string_view first = words.next();
    if (!isDefinition(first, words)) return isOpcodeName(first) || text.starts_with("; SPIR-V");
    words.next();
    return isOpcodeName(words.next());
}

std::optional<Word> statedVersion(std::string_view text) {
    AssemblyWords words(text);
    const std::string_view comments = text.substr(0, words.spanOf(words.next()).offset);
    constexpr std::string_view kLabel = "; Version: ";
    const std::size_t label = comments.find(kLabel);
    if (label == std::string_view::npos) return std::nullopt;
    const std::string_view version = AssemblyWords(comments.substr(label + kLabel.size())).next();
    if (version.size() != 3 || !version.starts_with("1.") || !isDigit(version[2])) return std::nullopt;
    return versionWord(1, static_cast<Word>(version[2] - '0'));
}

std::vector<Span> instructionSpans(std::string_view text) {
    std::vector<Span> spans;
    AssemblyWords words(text);
    std::string_view previous;
    for (std::string_view word = words.next(); !word.empty(); previous = word, word = words.next()) {
        if (spans.empty() || isDefinition(word, words) || (isOpcodeName(word) && previous != "=")) {
            spans.push_back(words.spanOf(word));
        } else {
            spans.back().length = words.spanOf(word).end() - spans.back().offset;
        }
    }
    return spans;
}

std::string_view idInInstruction(std::string_view text, Span instruction, std::size_t position) {
    AssemblyWords words(text.substr(instruction.offset, instruction.length));
    std::string_view word = words.next();
    while (!word.empty() && (!word.starts_with('%') || position-- != 0)) word = words.next();
    return word;
}

std::string withoutCarriageReturns(std::string_view text) {
    std::string plain(text);
    if (!text.contains('\r')) return plain;
    std::ranges::replace(plain, '\r', '\n');
    AssemblyWords words(text);
    for (std::string_view word = words.next(); !word.empty(); word = words.next())
        word.copy(&plain[words.spanOf(word).offset], word.size());
    return plain;
}

std::string_view opcodeNameOf(std::string_view instruction) {
    AssemblyWords words(instruction);
    std::string_view word = words.next();
    while (!word.empty() && !isOpcodeName(word)) word = words.next();
    return word;
}

std::vector<Span> idSpans(std::string_view text) {
    std::vector<Span> spans;
    AssemblyWords words(text);
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
        if (word.starts_with('%')) spans.push_back(words.spanOf(word));
    }
    return spans;
}

}  // namespace shaderscope::spirv
