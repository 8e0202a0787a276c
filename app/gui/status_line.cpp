#include "app/gui/status_line.h"

#include "app/gui/document_page.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/models/wording.h"

#include <QPainter>
#include <algorithm>

namespace shaderscope::ui {

StatusField::StatusField(const QString& name, Qt::Alignment alignment, int characters)
    : m_alignment(alignment), m_characters(characters) {
    setAccessibleName(name);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void StatusField::present(const QString& text, Glyph glyph) {
    if (text == m_text && glyph == m_glyph) return;
    m_text = text;
    m_glyph = glyph;
    setAccessibleDescription(text);
    update();
}

QSize StatusField::sizeHint() const {
    return {m_characters * fontMetrics().averageCharWidth(), fontMetrics().height() + 4};
}

void StatusField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colorOf(Tone::Window));
    if (m_glyph) iconOf(m_glyph).paint(&painter, QRect(6, (height() - 16) / 2, 16, 16));
    painter.setPen(colorOf(m_glyph ? Tone::Text : Tone::Muted));
    const QRect room = rect().adjusted(m_glyph ? 27 : 0, 0, -8, 0);
    const auto flags = static_cast<int>(m_alignment | Qt::AlignVCenter);
    QRect needed;
    painter.drawText(room, flags, m_text, &needed);
    // Most texts fit, and measuring them beforehand would add to every keystroke.
    if (needed.width() <= room.width()) return;
    painter.fillRect(room, colorOf(Tone::Window));
    painter.drawText(room, flags, fontMetrics().elidedText(m_text, Qt::ElideRight, room.width()));
}

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent),
      m_verdict(new StatusField(tr("Verdict"), Qt::AlignLeft, 66)),
      m_problem(new StatusField(tr("First problem"), Qt::AlignLeft, 1)),
      m_position(new StatusField(tr("Cursor position"), Qt::AlignRight, 20)) {
    setSizeGripEnabled(false);
    addWidget(m_verdict);
    addWidget(m_problem, 1);
    addPermanentWidget(m_position);
    // Most results arrive before the next frame, and announcing each of those would only flicker.
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(100);
    connect(&m_overdue, &QTimer::timeout, this, [this] {
        m_verdict->present(tr("Checking… The panels are not up to date yet."), {"unknown", Tone::Muted});
    });
}

void StatusLine::follow(DocumentPage* page) {
    if (m_page) {
        m_page->editor()->disconnect(this);
        m_page->document().disconnect(this);
    }
    m_page = page;
    m_shownMilliseconds = 0;
    if (page != nullptr) {
        connect(page->editor(), &ShaderEditor::presented, this, &StatusLine::showVerdict);
        connect(page->editor(), &QPlainTextEdit::cursorPositionChanged, this, &StatusLine::showPosition);
        connect(&page->document(), &Document::analysisStarted, this, [this] {
            if (!m_overdue.isActive()) m_overdue.start();
        });
    }
    showVerdict();
    showPosition();
    if (page != nullptr && page->document().isAnalyzing()) m_overdue.start();
}

void StatusLine::showVerdict() {
    m_overdue.stop();
    if (!m_page || m_page->editor()->presentation() == Presentation::none()) {
        m_verdict->present({});
        m_problem->present({});
        return;
    }
    const Presentation& presentation = *m_page->editor()->presentation();
    // The figure keeps still unless the time has really changed.
    const double milliseconds = presentation.analysisTime.count();
    if (std::abs(milliseconds - m_shownMilliseconds) > 1 + (m_shownMilliseconds / 2) || m_shownMilliseconds == 0) {
        m_shownMilliseconds = milliseconds;
    }
    const QString time = QString::number(std::max(m_shownMilliseconds, 0.1), 'f', m_shownMilliseconds < 10 ? 1 : 0);
    m_verdict->present(tr("%1 · %2 ms").arg(verdictText(presentation), time), verdictGlyph(presentation));
    showProblem(presentation);
}

void StatusLine::showProblem(const Presentation& presentation) {
    constexpr qsizetype kLongest = 200;
    const std::vector<Row>& problems = presentation.rows.problems.children;
    auto first = std::ranges::find(problems, Tone::Error, [](const Row& row) { return row.cells[0].glyph.tone; });
    if (first == problems.end()) first = problems.begin();
    if (first == problems.end()) {
        m_problem->present({});
        return;
    }
    const QString& place = first->cells[1].text;
    m_problem->present(((place.isEmpty() ? place : place + ": ") + first->cells[0].text).left(kLongest));
}

void StatusLine::showPosition() {
    if (!m_page) {
        m_position->present({});
        return;
    }
    const Position at = m_page->editor()->sourcePosition(m_page->editor()->textCursor().position());
    m_position->present(tr("Ln %1, Col %2").arg(at.line).arg(at.column));
}

}  // namespace shaderscope::ui
