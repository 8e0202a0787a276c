#include "core/base/line_index.h"

#include <algorithm>

namespace shaderscope {
namespace {

constexpr std::uint32_t kBlockBytes = 256;

std::uint32_t utf16Units(std::string_view utf8) {
    std::uint32_t units = 0;
    for (const char c : utf8) {
        const auto byte = static_cast<unsigned char>(c);
        const bool startsCharacter = (byte & 0xC0U) != 0x80U;
        const bool needsSurrogates = byte >= 0xF0U;
        units += static_cast<std::uint32_t>(startsCharacter) + static_cast<std::uint32_t>(needsSurrogates);
    }
    return units;
}

}  // namespace

LineIndex::LineIndex(std::string_view text) : m_text(text), m_lineStarts{0} {
    std::size_t nextFeed = text.find('\n');
    std::size_t nextReturn = text.find('\r');
    while (nextFeed != nextReturn) {  // Until neither is found.
        std::size_t& nearer = nextFeed < nextReturn ? nextFeed : nextReturn;
        const std::size_t after = nearer + 1;
        if (after != nextFeed) m_lineStarts.push_back(static_cast<std::uint32_t>(after));
        nearer = text.find(text[nearer], after);
    }
    std::uint32_t units = 0;
    for (std::size_t start = 0; start <= text.size(); start += kBlockBytes) {
        m_unitsBeforeBlock.push_back(units);
        units += utf16Units(text.substr(start, kBlockBytes));
    }
}

std::uint32_t LineIndex::unitsBefore(std::uint32_t offset) const {
    const std::uint32_t withinBlock = offset % kBlockBytes;
    return m_unitsBeforeBlock[offset / kBlockBytes] + utf16Units(m_text.substr(offset - withinBlock, withinBlock));
}

Position LineIndex::positionOf(std::uint32_t offset) const {
    offset = std::min(offset, static_cast<std::uint32_t>(m_text.size()));
    const auto line = static_cast<std::uint32_t>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
    return {line, unitsBefore(offset) - unitsBefore(m_lineStarts[line - 1]) + 1};
}

std::uint32_t LineIndex::offsetOf(Position position) const {
    if (position.line > lineCount()) return static_cast<std::uint32_t>(m_text.size());
    const std::uint32_t line = std::max(position.line, 1U);
    const std::string_view text = lineText(line);
    std::uint32_t length = 0;
    for (std::uint32_t column = 1; length < text.size(); ++length) {
        const std::uint32_t units = utf16Units(text.substr(length, 1));
        if (units != 0 && column >= position.column) break;
        column += units;
    }
    return m_lineStarts[line - 1] + length;
}

std::string_view LineIndex::lineText(std::uint32_t line) const {
    if (line == 0 || line > lineCount()) return {};
    const std::size_t end = line == lineCount() ? m_text.size() : m_lineStarts[line];
    std::string_view text = m_text.substr(m_lineStarts[line - 1], end - m_lineStarts[line - 1]);
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.ends_with('\r')) text.remove_suffix(1);
    return text;
}

}  // namespace shaderscope
