#include "widgets/panels/usage_diagram.h"

#include "widgets/controls.h"
#include "widgets/models/wording.h"
#include "widgets/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

namespace shaderscope::ui {
namespace {

void paintIconAndText(QPainter& painter, const QRect& rect, Glyph glyph, const QString& text) {
    iconOf(glyph).paint(&painter, QRect(rect.left(), rect.center().y() - 7, 16, 16));
    const QRect rest = rect.adjusted(20, 0, 0, 0);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rest.width()));
}

void scrollToShow(QScrollBar* bar, int from, int length) {
    bar->setValue(std::clamp(bar->value(), std::min(from + length - bar->pageStep(), from), from));
}

}  // namespace

UsageDiagram::UsageDiagram(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("Usage"));
    setFrameShape(QFrame::NoFrame);
}

void UsageDiagram::setPresentation(std::shared_ptr<const Presentation> presentation) {
    const auto old = std::exchange(m_presentation, std::move(presentation));
    // These two trees hold all that is drawn.
    if (old->rows.bindings.digest == m_presentation->rows.bindings.digest &&
        old->rows.entryPoints.digest == m_presentation->rows.entryPoints.digest && columnCount() > 0) {
        return;
    }
    m_arranged = false;
    if (!visibleRegion().isEmpty()) arrange();
    viewport()->update();
}

void UsageDiagram::select(const QString& key) {
    m_selected = key;
    if (!m_arranged) return;
    if (const auto column = selectedPlace(ItemKind::Binding)) {
        scrollToShow(horizontalScrollBar(), *column * m_columnWidth, m_columnWidth);
    } else if (const auto entry = selectedPlace(ItemKind::EntryPoint)) {
        scrollToShow(verticalScrollBar(), *entry * m_lineHeight, m_lineHeight);
    }
    viewport()->update();
}

void UsageDiagram::arrange() {
    constexpr int kMeasuredNames = 200;
    m_arranged = true;
    const Reflection& reflection = m_presentation->reflection();
    const auto widest = [&](const auto& things) {
        int width = 0;
        for (std::size_t i = 0; i < std::min<std::size_t>(things.size(), kMeasuredNames); ++i) {
            width = std::max(width, fontMetrics().horizontalAdvance(shownName(things[i].name)));
        }
        return width + 44;
    };
    m_labelWidth = std::clamp(widest(reflection.entryPoints), 110, 240);
    const QSize room = viewport()->size() - QSize(m_labelWidth, headerHeight());
    const int share = (room.width() - 8) / std::max(columnCount(), 1);
    m_columnWidth = std::clamp(share, std::clamp(widest(reflection.bindings), 110, 135), 190);
    m_lineHeight = std::clamp(room.height() / std::max(entryCount(), 1), fontMetrics().height() + 12, 48);

    const auto setExtent = [](QScrollBar* bar, int count, int step, int visible) {
        bar->setRange(0, std::max((count * step) - visible, 0));
        bar->setPageStep(visible);
        bar->setSingleStep(step / 3);
    };
    setExtent(horizontalScrollBar(), columnCount(), m_columnWidth, room.width());
    setExtent(verticalScrollBar(), entryCount(), m_lineHeight, room.height());
}

int UsageDiagram::headerHeight() const {
    return (3 * fontMetrics().height()) + 22;
}

int UsageDiagram::entryCount() const {
    return static_cast<int>(m_presentation->reflection().entryPoints.size());
}

BindingIndex UsageDiagram::bindingIn(int column) const {
    return m_presentation->bindingsBySlot[static_cast<std::size_t>(column)];
}

QRect UsageDiagram::columnRect(int column) const {
    return {m_labelWidth + (column * m_columnWidth) - horizontalScrollBar()->value(), 0, m_columnWidth,
            viewport()->height()};
}

QRect UsageDiagram::lineRect(int entry) const {
    return {0, headerHeight() + (entry * m_lineHeight) - verticalScrollBar()->value(), viewport()->width(),
            m_lineHeight};
}

int UsageDiagram::columnAt(int x) const {
    return (x - columnRect(0).left()) / m_columnWidth;
}

int UsageDiagram::entryAt(int y) const {
    return (y - lineRect(0).top()) / m_lineHeight;
}

std::optional<int> UsageDiagram::selectedPlace(ItemKind kind) const {
    const Item* item = m_presentation->catalog.find(m_selected);
    if (item == nullptr || item->kind != kind) return std::nullopt;
    return kind == ItemKind::Binding ? columnOf(item->index) : static_cast<int>(item->index);
}

QString UsageDiagram::keyAt(QPoint point) const {
    const Catalog& catalog = m_presentation->catalog;
    if (point.x() >= m_labelWidth) {
        const int column = columnAt(point.x());
        return column < columnCount() ? catalog.keyOf(ItemKind::Binding, bindingIn(column)) : QString();
    }
    const int entry = entryAt(point.y());
    if (point.y() < headerHeight() || entry >= entryCount()) return {};
    return catalog.keyOf(ItemKind::EntryPoint, static_cast<std::size_t>(entry));
}

void UsageDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (!m_arranged) arrange();
    if (columnCount() == 0) {
        paintPlaceholder(viewport(), whyEmpty(*m_presentation, tr("bindings")));
        return;
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect all = viewport()->rect();
    painter.setClipRect(all.adjusted(m_labelWidth, 0, 0, 0));
    paintBindings(painter);
    const int lastEntry = std::min(entryAt(all.bottom()), entryCount() - 1);
    for (int entry = entryAt(headerHeight()); entry <= lastEntry; ++entry) {
        painter.setClipRect(all.adjusted(0, headerHeight(), 0, 0));
        paintEntryPoint(painter, entry);
        painter.setClipRect(all.adjusted(m_labelWidth, headerHeight(), 0, 0));
        paintLine(painter, entry);
    }
    painter.setClipping(false);
    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(QRect(10, 0, m_labelWidth - 14, headerHeight()), Qt::AlignVCenter, tr("●  uses\n◠  pairs"));
}

void UsageDiagram::paintBindings(QPainter& painter) const {
    const std::vector<Binding>& bindings = m_presentation->reflection().bindings;
    const int textHeight = fontMetrics().height();
    const int firstColumn = columnAt(m_labelWidth);
    const int lastColumn = std::min(columnAt(viewport()->width()), columnCount() - 1);
    for (int column = firstColumn; column <= lastColumn; ++column) {
        const Binding& binding = bindings[bindingIn(column)];
        const QRect rect = columnRect(column);
        const bool startsGroup = column == 0 || bindings[bindingIn(column - 1)].group != binding.group;
        if (startsGroup) painter.fillRect(rect.left(), 6, 1, rect.height() - 12, colorOf(Tone::Border));
        if (startsGroup || column == firstColumn) {
            painter.setPen(colorOf(Tone::Muted));
            painter.drawText(
                QRect(std::max(rect.left(), m_labelWidth), 4, rect.width(), textHeight).adjusted(8, 0, 0, 0),
                Qt::AlignVCenter,
                binding.registerClass != 0 ? groupText(binding) : tr("Group %1").arg(groupText(binding)));
        }

        const QRect card(rect.left() + 5, textHeight + 8, rect.width() - 9, (2 * textHeight) + 10);
        const Glyph glyph = glyphOf(binding);
        const bool selected = selectedPlace(ItemKind::Binding) == column;
        painter.setOpacity(binding.used || selected ? 1 : 0.55);
        painter.setPen(QPen(colorOf(Tone::Border), 1, Qt::DotLine));
        painter.drawLine(rect.center().x(), card.bottom(), rect.center().x(), lineRect(entryCount() - 1).center().y());
        painter.setPen(
            selected ? QPen(colorOf(glyph.tone), 2)
                     : QPen(Theme::instance().wash(glyph.tone, 0.5F), 1, binding.used ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(Theme::instance().wash(glyph.tone, binding.used ? 0.12F : 0));
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        const QRect line(card.left() + 5, card.top() + 4, card.width() - 8, textHeight);
        painter.setPen(colorOf(Tone::Text));
        paintIconAndText(painter, line, glyph, shownName(binding.name));
        painter.setPen(colorOf(Tone::Muted));
        const QString slot = bindingText(binding);
        const QString usedText = slot.front().isLetter() ? QStringLiteral("%1") : tr("binding %1");
        paintIconAndText(painter, line.translated(0, textHeight + 1), {},
                         (binding.used ? usedText : tr("%1, unused")).arg(slot));
        painter.setOpacity(1);
    }
}

void UsageDiagram::paintEntryPoint(QPainter& painter, int entry) const {
    const EntryPoint& entryPoint = m_presentation->reflection().entryPoints[static_cast<std::size_t>(entry)];
    const QRect label = lineRect(entry).intersected({0, 0, m_labelWidth - 4, viewport()->height() + m_lineHeight});
    if (selectedPlace(ItemKind::EntryPoint) == entry) painter.fillRect(label, colorOf(Tone::Selection));
    painter.setPen(colorOf(Tone::Text));
    paintIconAndText(painter, label.adjusted(10, 0, -4, 0), glyphOf(entryPoint.stage), shownName(entryPoint.name));
}

void UsageDiagram::paintLine(QPainter& painter, int entry) const {
    const EntryPoint& entryPoint = m_presentation->reflection().entryPoints[static_cast<std::size_t>(entry)];
    const Tone tone = glyphOf(entryPoint.stage).tone;
    const qreal y = lineRect(entry).center().y() + 1;
    const auto stop = [&](BindingIndex binding) { return QPointF(columnRect(columnOf(binding)).center().x(), y); };
    const qreal right = viewport()->width();

    qreal end = m_labelWidth;
    for (const BindingIndex binding : entryPoint.bindings) end = std::max(end, stop(binding).x());
    painter.setPen(QPen(Theme::instance().wash(tone, 0.45F), 2));
    painter.drawLine(QPointF(m_labelWidth, y), QPointF(std::min(end, right), y));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colorOf(Tone::Sampler), 1.5));
    for (const SamplerTexturePair pair : entryPoint.samplerTexturePairs) {
        const QPointF from = stop(pair.texture);
        const QPointF to = stop(pair.sampler);
        if (std::max(from.x(), to.x()) < 0 || std::min(from.x(), to.x()) > right) continue;
        const QPointF rise(0, -0.55 * m_lineHeight);
        QPainterPath arc(from);
        arc.cubicTo(from + rise, to + rise, to);
        painter.drawPath(arc);
    }
    painter.setPen(QPen(colorOf(Tone::Base), 1.5));
    painter.setBrush(colorOf(tone));
    for (const BindingIndex binding : entryPoint.bindings) {
        if (const QPointF at = stop(binding); at.x() > 0 && at.x() < right) painter.drawEllipse(at, 6, 6);
    }
}

void UsageDiagram::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void UsageDiagram::scrollContentsBy(int /*dx*/, int /*dy*/) {
    viewport()->update();
}

void UsageDiagram::mousePressEvent(QMouseEvent* event) {
    if (const QString key = keyAt(event->pos()); !key.isEmpty()) emit chosen(key);
}

void UsageDiagram::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto next = [&](ItemKind kind, int count) {
        const int step = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
        return std::clamp(selectedPlace(kind).value_or(-step) + step, 0, count - 1);
    };
    const Catalog& catalog = m_presentation->catalog;
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && columnCount() > 0) {
        emit chosen(catalog.keyOf(ItemKind::Binding, bindingIn(next(ItemKind::Binding, columnCount()))));
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && entryCount() > 0) {
        emit chosen(
            catalog.keyOf(ItemKind::EntryPoint, static_cast<std::size_t>(next(ItemKind::EntryPoint, entryCount()))));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool UsageDiagram::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    QString text;
    if (const Item* item = m_presentation->catalog.find(keyAt(help->pos())); item && item->kind == ItemKind::Binding) {
        const Binding& binding = m_presentation->reflection().bindings[item->index];
        text = shownName(binding.name) + u'\n' + resourceText(binding);
    }
    QToolTip::showText(help->globalPos(), literalToolTip(text), viewport());
    return true;
}

}  // namespace shaderscope::ui
