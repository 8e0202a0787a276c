#include "widgets/editor/source_lines.h"

#include "widgets/editor/structure.h"

#include <QTextDocument>
#include <algorithm>

namespace shaderscope::ui {

void SourceLines::noteInserted(const QString& text) {
    if (!text.contains(kSoftBreakMark)) return;
    m_hasSoftBreaks = true;
    noteRowsMoved();
}

Position SourceLines::inSource(int position) const {
    const std::vector<int>& rows = continuations();
    const int row = m_document->findBlock(position).blockNumber();
    const auto upToRow = std::ranges::upper_bound(rows, row);
    int breaks = 0;
    for (auto it = upToRow; it != rows.begin() && *std::prev(it) == row - breaks; --it) ++breaks;
    const int column = position - m_document->findBlockByNumber(row - breaks).position() - (2 * breaks);
    return {.line = static_cast<std::uint32_t>(row - (upToRow - rows.begin()) + 1),
            .column = static_cast<std::uint32_t>(std::max(column, 0) + 1)};
}

int SourceLines::inEditor(int line, int column) const {
    int row = std::max(line, 1) - 1;
    for (const int continuation : continuations()) row += continuation <= row ? 1 : 0;
    QTextBlock block = m_document->findBlockByNumber(std::min(row, m_document->blockCount() - 1));
    int position = block.position() + column - 1;
    for (; !block.contains(position) && isContinuation(block.next()); block = block.next()) position += 2;
    return std::min(position, block.position() + block.length() - 1);
}

const std::vector<int>& SourceLines::continuations() const {
    if (!m_continuations) {
        m_continuations.emplace();
        for (QTextBlock block = m_document->begin(); m_hasSoftBreaks && block.isValid(); block = block.next()) {
            if (isContinuation(block)) m_continuations->push_back(block.blockNumber());
        }
    }
    return *m_continuations;
}

}  // namespace shaderscope::ui
