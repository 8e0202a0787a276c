#include "widgets/editor/line_painter.h"

#include "widgets/editor/highlighter.h"

#include <QGlyphRun>
#include <QPolygonF>

namespace shaderscope::ui {

LinePainter::LinePainter(QPainter& painter, const QTextBlock& block, QPointF origin)
    : m_painter(&painter),
      m_block(block),
      m_line(block.layout()->lineAt(0)),
      m_origin(origin),
      m_extent{block.position(), block.position() + block.length() - 1} {}

QRectF LinePainter::rectOf(TextRange range) const {
    const bool empty = range.from == range.to;
    if (range.from > m_extent.to || range.to < m_extent.from || (!empty && range.to == m_extent.from)) return {};
    const qreal left = m_line.cursorToX(std::max(range.from, m_extent.from) - m_extent.from);
    qreal right = m_line.cursorToX(std::min(range.to, m_extent.to) - m_extent.from);
    if (empty || range.to > m_extent.to) right += m_line.height() / 2;  // So that a line's end can be seen marked.
    return QRectF(left, 0, right - left, m_line.height()).translated(m_origin);
}

void LinePainter::fill(TextRange range, Tone tone) const {
    if (const QRectF rect = rectOf(range); !rect.isEmpty()) m_painter->fillRect(rect, Theme::instance().wash(tone));
}

void LinePainter::fade(TextRange range, Tone background) const {
    QColor veil = colorOf(background);
    veil.setAlphaF(0.58F);
    if (const QRectF rect = rectOf(range); !rect.isEmpty()) m_painter->fillRect(rect, veil);
}

void LinePainter::select(TextRange range) const {
    if (const QRectF rect = rectOf(range); !rect.isEmpty()) m_painter->fillRect(rect, colorOf(Tone::Selection));
}

void LinePainter::caret(int position, int width) const {
    const QTextLayout* layout = m_block.layout();
    const int column = position < -1 ? layout->preeditAreaPosition() - (position + 2) : position - m_extent.from;
    m_painter->setPen(colorOf(Tone::Text));
    layout->drawCursor(m_painter, m_origin, column, width);
}

void LinePainter::squiggle(TextRange range, Tone tone) const {
    const QRectF rect = rectOf(range);
    if (rect.isEmpty()) return;
    constexpr qreal kStep = 2;
    QPolygonF wave;
    for (int i = 0; i * kStep <= rect.width(); ++i) {
        wave << QPointF(rect.left() + (i * kStep), rect.bottom() - (i % 2 == 0 ? 1.0 : 2.8));
    }
    m_painter->setRenderHint(QPainter::Antialiasing);
    m_painter->setPen(colorOf(tone));
    m_painter->drawPolyline(wave);
    m_painter->setRenderHint(QPainter::Antialiasing, false);
}

void LinePainter::text() const {
    const LineStyle* style = Highlighter::lastStyleOf(m_block);
    // Text that an input method is still composing moves the runs, so such a line goes without colours.
    if (style == nullptr || style->outdated || !m_block.layout()->preeditAreaText().isEmpty()) {
        m_painter->setPen(colorOf(Tone::Text));
        m_block.layout()->draw(m_painter, m_origin);
        return;
    }
    for (const LineStyle::Run& run : style->runs) {
        m_painter->setPen(colorOf(run.tone));
        for (const QGlyphRun& glyphs : m_line.glyphRuns(run.start, run.length)) {
            m_painter->drawGlyphRun(m_origin, glyphs);
        }
    }
}

void LinePainter::ellipsis() const {
    const qreal height = m_line.height();
    const QRectF rect(m_origin.x() + m_line.naturalTextWidth() + height, m_origin.y() + 1, 1.6 * height, height - 2);
    m_painter->fillRect(rect, Theme::instance().wash(Tone::Muted));
    m_painter->setPen(colorOf(Tone::Muted));
    m_painter->drawText(rect, Qt::AlignCenter, QStringLiteral("…"));
}

}  // namespace shaderscope::ui
