#include "core/spirv/c_array.h"

#include "core/base/ascii.h"
#include "core/spirv/words.h"

#include <algorithm>
#include <charconv>

namespace shaderscope::spirv {
namespace {

/// Yields C's names and numbers whole and its punctuation a character at a time.
class CTokens {
public:
    explicit CTokens(std::string_view text) : m_rest(text) {}

    [[nodiscard]] std::size_t remaining() const { return m_rest.size(); }

    std::string_view next() {
        skipIgnored();
        const auto nameLength =
            static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isWordCharacter) - m_rest.begin());
        const std::string_view token = m_rest.substr(0, std::max<std::size_t>(nameLength, 1));
        m_rest.remove_prefix(token.size());
        return token;
    }

private:
    static bool endsLine(char c) { return c == '\n' || c == '\r'; }

    void skipPast(std::size_t found, std::size_t length) {
        m_rest.remove_prefix(found == std::string_view::npos ? m_rest.size() : found + length);
    }

    /// A disassembly may quote source that has directives of its own.
    void skipDisabled() {
        constexpr std::string_view kEnd = "#endif";
        bool quoted = false;
        std::size_t at = 0;
        for (; at < m_rest.size() && (quoted || !m_rest.substr(at).starts_with(kEnd)); ++at) {
            if (m_rest[at] == '"') quoted = !quoted;
            if (m_rest[at] == '\\') ++at;
        }
        m_rest.remove_prefix(std::min(at + kEnd.size(), m_rest.size()));
    }

    void skipIgnored() {
        while (!m_rest.empty()) {
            if (static_cast<unsigned char>(m_rest.front()) <= ' ') {
                m_rest.remove_prefix(1);
            } else if (m_rest.starts_with("#if 0")) {  // DXC puts the disassembly there.
                skipDisabled();
            } else if (m_rest.starts_with("//") || m_rest.starts_with('#')) {
                m_rest = {std::ranges::find_if(m_rest, endsLine), m_rest.end()};
            } else if (m_rest.starts_with("/*")) {
                skipPast(m_rest.find("*/", 2), 2);
            } else {
                return;
            }
        }
    }

    std::string_view m_rest;
};

std::optional<Word> cInteger(std::string_view token) {
    while (token.ends_with('u') || token.ends_with('U') || token.ends_with('l') || token.ends_with('L')) {
        token.remove_suffix(1);
    }
    const bool hexadecimal = token.starts_with("0x") || token.starts_with("0X");
    const int unprefixedBase = token.starts_with('0') ? 8 : 10;
    if (hexadecimal) token.remove_prefix(2);
    Word value = 0;
    const char* const end = std::to_address(token.end());
    const auto result = std::from_chars(std::to_address(token.begin()), end, value, hexadecimal ? 16 : unprefixedBase);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

/// Reads numbers and commas, leaving `tokens` before whatever ends them.
std::string readNumberList(CTokens& tokens) {
    std::string bytes;
    std::size_t bytesPerNumber = 0;
    std::size_t usualLength = 0;
    for (CTokens ahead = tokens;; tokens = ahead) {
        const std::string_view token = ahead.next();
        const std::optional<Word> number = cInteger(token);
        const bool cutOff =
            ahead.remaining() == 0 && token.size() < usualLength && (token == "0" || token.starts_with("0x"));
        if (!number || cutOff) break;
        usualLength = token.size();
        if (bytesPerNumber == 0) bytesPerNumber = *number > 0xFFU ? sizeof(Word) : 1;
        for (std::size_t i = 0; i < bytesPerNumber; ++i) bytes.push_back(static_cast<char>(*number >> (8 * i)));
        tokens = ahead;
        if (ahead.next() != ",") break;
    }
    return bytes;
}

}  // namespace

std::optional<CArray> readCArray(std::string_view text) {
    CTokens tokens(text);
    // An attribute means WGSL, which need not be read any further.
    for (std::string_view token = "{"; !token.empty() && token != "@"; token = tokens.next()) {
        if (token != "{") continue;
        std::string bytes = readNumberList(tokens);
        if (hasMagicNumber(bytes) || bytes.starts_with("DXBC") || bytes.starts_with("MTLB")) {
            return CArray{.bytes = std::move(bytes), .end = text.size() - tokens.remaining()};
        }
    }
    return std::nullopt;
}

}  // namespace shaderscope::spirv
