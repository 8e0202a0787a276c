#include "core/report/json_writer.h"

#include "core/report/printable.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace shaderscope::report {
namespace {

constexpr std::size_t kUsualReportBytes = 8192;
constexpr std::size_t kPieceBytes = 65536;

bool needsEscape(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
}

/// Whether the text is ASCII that stands for itself. No early exit, so that the loop is vectorised.
bool isPlain(std::string_view text) {
    unsigned char special = 0;
    for (const char c : text) special |= static_cast<unsigned char>(needsEscape(c) ? 0x80 : c);
    return special < 0x80;
}

void appendEscaped(std::string& json, std::string_view text) {
    constexpr std::string_view kCharacters = "\"\\\b\f\n\r\t";
    constexpr std::string_view kLetters = "\"\\bfnrt";
    for (const char c : text) {
        if (!needsEscape(c)) {
            json += c;
        } else if (const std::size_t known = kCharacters.find(c); known != std::string_view::npos) {
            json += '\\';
            json += kLetters[known];
        } else {
            json += fmt::format("\\u{:04X}", static_cast<unsigned>(c));
        }
    }
}

/// The fewest digits that read back exactly, and never the look of an integer: `2.0`, `0.00001`, `1e-7`, `1e21`.
std::string floatText(double number) {
    const double size = std::abs(number);
    const bool isFixed = size == 0 || (size >= 1e-6 && size < 1e21);
    std::array<char, 32> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                         isFixed ? std::chars_format::fixed : std::chars_format::scientific)
                               .ptr);
    if (isFixed) return number == std::trunc(number) ? text + ".0" : text;
    const std::size_t exponent = text.find('e') + 1;
    return text.substr(0, exponent) + std::to_string(std::stoi(text.substr(exponent)));
}

}  // namespace

JsonWriter::JsonWriter(JsonStyle style, Sink sink) : m_indented(style == JsonStyle::Indented), m_sink(std::move(sink)) {
    m_text.reserve(kUsualReportBytes);
}

void JsonWriter::key(std::string_view name) {
    beginItem();
    m_text += '"';
    m_text += name;
    m_text += '"';
    m_text += ':';
    if (m_indented) m_text += ' ';
    m_awaitsValue = true;
}

void JsonWriter::value(std::string_view text) {
    beginItem();
    m_text += '"';
    if (isPlain(text)) {
        m_text += text;
    } else if (isUtf8(text)) {
        appendEscaped(m_text, text);
    } else {
        appendEscaped(m_text, repairUtf8(text));
    }
    m_text += '"';
}

void JsonWriter::value(std::int64_t number) {
    const fmt::format_int digits(number);
    literal({digits.data(), digits.size()});
}

void JsonWriter::value(std::uint64_t number) {
    const fmt::format_int digits(number);
    literal({digits.data(), digits.size()});
}

void JsonWriter::value(double finiteNumber) {
    literal(floatText(finiteNumber));
}

std::string JsonWriter::finish() {
    m_text += '\n';
    return std::move(m_text);
}

void JsonWriter::literal(std::string_view text) {
    beginItem();
    m_text += text;
}

void JsonWriter::open(char bracket, Lines lines) {
    beginItem();
    m_text += bracket;
    ++m_depth;
    m_isEmpty = true;
    m_lines = lines;
}

void JsonWriter::close(char bracket) {
    --m_depth;
    if (m_indented && !m_isEmpty && m_lines == Lines::OnePerItem) newLine();
    m_text += bracket;
    m_isEmpty = false;
    m_lines = Lines::OnePerItem;
    if (m_sink && m_text.size() >= kPieceBytes) {
        m_sink(m_text);
        m_text.clear();
    }
}

void JsonWriter::beginItem() {
    if (std::exchange(m_awaitsValue, false)) return;
    const bool isFirst = std::exchange(m_isEmpty, false);
    if (!isFirst) m_text += ',';
    if (!m_indented) return;
    if (m_lines == Lines::OnePerItem) {
        newLine();
    } else if (!isFirst) {
        m_text += ' ';
    }
}

void JsonWriter::newLine() {
    m_text += '\n';
    m_text.append(2 * m_depth, ' ');
}

}  // namespace shaderscope::report
