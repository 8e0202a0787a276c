#include "widgets/editor/code_editor.h"

#include "widgets/editor/edit_commands.h"
#include "widgets/editor/gutter.h"
#include "widgets/editor/line_painter.h"
#include "widgets/editor/structure.h"

#include <QMimeData>
#include <QScrollBar>
#include <algorithm>

namespace shaderscope::ui {
namespace {

constexpr int kSliceMilliseconds = 4;

QTextCursor cursorOver(QTextDocument* document, TextRange range) {
    const int end = document->characterCount() - 1;
    QTextCursor cursor(document);
    cursor.setPosition(std::min(range.from, end));
    cursor.setPosition(std::min(range.to, end), QTextCursor::KeepAnchor);
    return cursor;
}

}  // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_highlighter(document()), m_gutter(new Gutter(this)), m_lines(document()) {
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setAcceptDrops(false);  // Dropped files are the window's to open.
    setZoom(0);
    m_nextSlice.setSingleShot(true);

    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { onContentsChange(position, added); });
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::onTextChanged);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::onCursorMoved);
    connect(this, &QPlainTextEdit::blockCountChanged, this, [this] {
        m_lines.noteRowsMoved();
        placeGutter();
    });
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& rect, int scrolled) {
        if (scrolled != 0 || rect.height() >= viewport()->height()) m_gutter->update();
    });
    connect(&m_nextSlice, &QTimer::timeout, this, [this] {
        highlightVisibleLines();
        if (m_nextSlice.isActive()) return;
        viewport()->update();
        m_gutter->update();
    });
}

void CodeEditor::setSource(const QString& source) {
    m_marks = {};
    setPlainText(toEditorText(source));
}

void CodeEditor::replaceSource(const QString& source) {
    const QString before = textOf({0, m_length});
    const QString after = toEditorText(source);
    auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate()) --head;
    auto tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate()) --tail;

    const TextRange changed{static_cast<int>(head), static_cast<int>(before.size() - tail)};
    const int position = textCursor().position();
    const int scroll = verticalScrollBar()->value();
    cursorOver(document(), changed).insertText(after.sliced(head, after.size() - head - tail));
    if (changed.touches(position)) setTextCursor(cursorOver(document(), {position, position}));
    verticalScrollBar()->setValue(scroll);
}

QString CodeEditor::source() const {
    return toSourceText(textOf({0, m_length}));
}

QString CodeEditor::textOf(TextRange range) const {
    return cursorOver(document(), range).selectedText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEditor::replace(TextRange range, const QString& source) {
    if (!isReadOnly()) cursorOver(document(), range).insertText(toEditorText(source));
}

void CodeEditor::makeViewer(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
}

void CodeEditor::setSyntax(Syntax syntax) {
    if (syntax == m_highlighter.syntax()) return;
    m_highlighter.setSyntax(syntax);
    viewport()->update();
}

void CodeEditor::setZoom(int zoom) {
    QFont font = Theme::codeFont();
    font.setPointSizeF(font.pointSizeF() + zoom);
    setFont(font);
    setTabStopDistance(kIndentWidth * QFontMetricsF(font).horizontalAdvance(u' '));
    placeGutter();
}

void CodeEditor::setMarks(MarkLayer layer, std::vector<Mark> marks) {
    const std::vector<Mark> before = m_marks.exchange(layer, std::move(marks));
    const std::vector<Mark>& now = m_marks[layer];
    std::vector<Mark> changed;
    std::ranges::set_symmetric_difference(before, now, std::back_inserter(changed));
    if (changed.empty()) return;
    const auto dotOf = [this](const Mark& mark) {
        return std::pair(document()->findBlock(mark.range.from), mark.tone);
    };
    const bool dotsChange = layer == MarkLayer::Problems && !std::ranges::equal(before, now, {}, dotOf, dotOf);

    constexpr std::size_t kFewMarks = 16;
    if (changed.size() > kFewMarks) {
        repaintLinesOf({0, m_length}, dotsChange);
        return;
    }
    for (const Mark& mark : changed) repaintLinesOf(mark.range, dotsChange);
}

void CodeEditor::reveal(TextRange range) {
    const int line = document()->findBlock(range.from).blockNumber();
    const bool inView = firstVisibleBlock().blockNumber() <= line && line + 1 < lastVisibleLine().blockNumber();
    setTextCursor(cursorOver(document(), {range.to, range.from}));
    if (!inView) centerCursor();
}

void CodeEditor::goToLine(int line, int column) {
    const int position = m_lines.inEditor(line, column);
    reveal({position, position});
}

void CodeEditor::forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    QPointF origin = contentOffset();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && origin.y() < viewport()->height();
         block = block.next()) {
        if (!block.isVisible()) continue;
        const QRectF rect = blockBoundingRect(block).translated(origin);
        visit(block, rect);
        origin.ry() += rect.height();
    }
}

QTextBlock CodeEditor::lastVisibleLine() const {
    const int rows = (viewport()->height() / fontMetrics().height()) + 1;
    const QTextBlock last = document()->findBlockByLineNumber(firstVisibleBlock().firstLineNumber() + rows);
    return last.isValid() ? last : document()->lastBlock();
}

void CodeEditor::toggleComment() {
    if (!isReadOnly()) ui::toggleComment(textCursor(), m_highlighter.commentMarker());
}

void CodeEditor::toggleFold(const QTextBlock& header) {
    if (isFolded(header)) {
        unfold(*document(), header);
        return;
    }
    fold(m_highlighter, *document(), header);
    const int end = header.position() + header.length() - 1;
    if (!textCursor().block().isVisible()) setTextCursor(cursorOver(document(), {end, end}));
}

void CodeEditor::foldAtCursor() {
    if (const QTextBlock header = enclosingFold(m_highlighter, textCursor().block()); header.isValid()) {
        toggleFold(header);
    }
}

void CodeEditor::unfoldAtCursor() {
    unfold(*document(), textCursor().block());
}

std::optional<TextRange> CodeEditor::bracketsAtCursor() {
    const int position = textCursor().position();
    for (const int bracket : {position, position - 1}) {
        if (const auto partner = matchingBracket(m_highlighter, *document(), bracket)) return {{bracket, *partner}};
    }
    return std::nullopt;
}

void CodeEditor::goToMatchingBracket() {
    if (const auto pair = bracketsAtCursor()) reveal({pair->to, pair->to});
}

void CodeEditor::onContentsChange(int position, int added) {
    // Qt's counts can include the document's final separator, so they are worked out from the lengths.
    const int length = document()->characterCount() - 1;
    position = std::min({position, length, m_length});
    added = std::clamp(added, std::max(length - m_length, 0), length - position);
    const TextEdit edit{position, m_length - length + added, textOf({position, position + added})};
    m_length = length;

    m_lines.noteInserted(edit.inserted);
    m_highlighter.noteEdit(position, added);
    m_marks.shift(edit);
    emit edited(edit);
}

void CodeEditor::onTextChanged() {
    const QTextBlock line = textCursor().block();
    const bool wasFoldable = isFoldable(line);
    const bool othersChanged = highlightVisibleLines() > 1;
    if (othersChanged) viewport()->update();
    if (othersChanged || wasFoldable != isFoldable(line)) m_gutter->update();
    onCursorMoved();
}

void CodeEditor::onCursorMoved() {
    QTextCursor cursor = textCursor();
    const int previous = std::exchange(m_cursorPosition, cursor.position());
    if (m_lines.hasSoftBreaks() && cursor.atBlockStart() && isContinuation(cursor.block())) {
        // Text typed inside a soft break would make it a real one.
        const int step = previous == cursor.position() + 1 ? -1 : 1;
        cursor.setPosition(cursor.position() + step,
                           cursor.hasSelection() ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
        setTextCursor(cursor);
        return;
    }
    if (!cursor.block().isVisible()) unfoldAtCursor();
    if (std::exchange(m_cursorRow, cursor.blockNumber()) != cursor.blockNumber()) {
        repaintLinesOf({previous, previous});
        repaintLinesOf({m_cursorPosition, m_cursorPosition});
    }
    std::vector<Mark> brackets;
    if (const auto pair = bracketsAtCursor()) {
        brackets = {{{pair->from, pair->from + 1}, Tone::Muted}, {{pair->to, pair->to + 1}, Tone::Muted}};
    }
    setMarks(MarkLayer::Brackets, std::move(brackets));
}

int CodeEditor::highlightVisibleLines() {
    const QTextBlock last = lastVisibleLine();
    const int scanned = m_highlighter.scanThrough(last, QDeadlineTimer(kSliceMilliseconds, Qt::PreciseTimer));
    if (!m_highlighter.hasScanned(last)) m_nextSlice.start();
    return scanned;
}

void CodeEditor::repaintLinesOf(TextRange range, bool withGutter) {
    if (!isVisible()) return;
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& rect) {
        if (range.to < block.position() || range.from >= block.position() + block.length()) return;
        const QRect row = rect.toAlignedRect();
        viewport()->update(0, row.top(), viewport()->width(), row.height());
        if (withGutter) m_gutter->update(0, row.top(), m_gutter->width(), row.height());
    });
}

void CodeEditor::placeGutter() {
    const int width = m_gutter->sizeHint().width();
    if (viewportMargins().left() != width) setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    if (document()->isEmpty()) {
        QPlainTextEdit::paintEvent(event);
        return;
    }
    if (!m_nextSlice.isActive()) highlightVisibleLines();
    const Theme& theme = Theme::instance();
    const QTextCursor cursor = textCursor();
    const int caret = isReadOnly() && hasFocus() ? cursor.position() : getPaintContext().cursorPosition;
    const QTextBlock last = lastVisibleLine();
    const MarkLayers::Shown shown = m_marks.within({firstVisibleBlock().position(), last.position() + last.length()});
    QPainter painter(viewport());
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& rect) {
        const QRectF row(0, rect.top(), viewport()->width(), rect.height());
        if (!event->region().intersects(row.toRect())) return;
        const LinePainter line(painter, block, rect.topLeft());
        const bool current = block == cursor.block();
        if (current) painter.fillRect(row, theme.color(Tone::CurrentLine));
        for (const Mark& mark : shown.filled) line.fill(mark.range, mark.tone);
        if (cursor.hasSelection()) line.select({cursor.selectionStart(), cursor.selectionEnd()});
        line.text();
        for (const Mark& mark : shown.faded) line.fade(mark.range, current ? Tone::CurrentLine : Tone::Base);
        for (const Mark& mark : shown.underlined) line.squiggle(mark.range, mark.tone);
        if (isFolded(block)) line.ellipsis();
        if (current && caret != -1) line.caret(caret, cursorWidth());
    });
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeEditor::runEditCommand(const QKeyEvent& event) {
    QTextCursor cursor = textCursor();
    const int key = event.key();
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (isReadOnly() && key != Qt::Key_Home) return false;
    const bool plain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (plain && key == Qt::Key_Home) {
        moveHome(cursor, shift ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    } else if (plain && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        insertIndentedLine(cursor);
    } else if (plain && key == Qt::Key_Tab) {
        indent(cursor);
    } else if (plain && key == Qt::Key_Backtab) {
        unindent(cursor);
    } else if (event.text() == u'}') {
        insertClosingBrace(cursor);
    } else if (!m_lines.hasSoftBreaks() || !deleteAcrossSoftBreak(cursor, key)) {
        return false;
    }
    setTextCursor(cursor);
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (!runEditCommand(*event)) QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QPlainTextEdit::wheelEvent(event);
        return;
    }
    m_zoomAngle += event->angleDelta().y();
    if (const int steps = m_zoomAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) emit zoomRequested(steps);
    m_zoomAngle %= QWheelEvent::DefaultDeltasPerStep;
}

QMimeData* CodeEditor::createMimeDataFromSelection() const {
    auto* mime = new QMimeData;
    mime->setText(toSourceText(textOf({textCursor().selectionStart(), textCursor().selectionEnd()})));
    return mime;
}

bool CodeEditor::canInsertFromMimeData(const QMimeData* mime) const {
    return mime->hasText();
}

void CodeEditor::insertFromMimeData(const QMimeData* mime) {
    if (isReadOnly() || !mime->hasText()) return;
    insertPlainText(toEditorText(mime->text()));
    ensureCursorVisible();
}

}  // namespace shaderscope::ui
