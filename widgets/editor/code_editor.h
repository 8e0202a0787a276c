#pragma once

#include "widgets/editor/highlighter.h"
#include "widgets/editor/marks.h"
#include "widgets/editor/source_lines.h"

#include <QPlainTextEdit>
#include <QTimer>
#include <functional>

namespace shaderscope::ui {

class Gutter;

/// A text editor for code. It knows a language's syntax and nothing of its meaning.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    /// Starts afresh: unmodified, with nothing to undo.
    void setSource(const QString& source);
    /// An edit like any other, which leaves the cursor and the view where they are as far as it can.
    void replaceSource(const QString& source);
    /// Lines end with LF.
    [[nodiscard]] QString source() const;
    [[nodiscard]] QString textOf(TextRange range) const;
    void replace(TextRange range, const QString& source);

    /// Read-only, yet with a cursor for the keyboard.
    void makeViewer(const QString& name);
    void setSyntax(Syntax syntax);
    [[nodiscard]] Highlighter& highlighter() { return m_highlighter; }
    /// In points, added to the theme's size.
    void setZoom(int zoom);

    /// Marks move with the text until they are replaced.
    void setMarks(MarkLayer layer, std::vector<Mark> marks);
    [[nodiscard]] const std::vector<Mark>& marks(MarkLayer layer) const { return m_marks[layer]; }

    /// Selects the range, and centres it unless it is in view already.
    void reveal(TextRange range);
    void goToLine(int line, int column = 1);
    [[nodiscard]] Position sourcePosition(int position) const { return m_lines.inSource(position); }
    void forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    void toggleComment();
    void toggleFold(const QTextBlock& header);
    void foldAtCursor();
    void unfoldAtCursor();
    void goToMatchingBracket();

signals:
    void edited(const shaderscope::ui::TextEdit& edit);
    void zoomRequested(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* mime) const override;
    void insertFromMimeData(const QMimeData* mime) override;

private:
    void onContentsChange(int position, int added);
    void onTextChanged();
    void onCursorMoved();
    bool runEditCommand(const QKeyEvent& event);
    [[nodiscard]] std::optional<TextRange> bracketsAtCursor();
    int highlightVisibleLines();
    void repaintLinesOf(TextRange range, bool withGutter = true);
    [[nodiscard]] QTextBlock lastVisibleLine() const;
    void placeGutter();

    Highlighter m_highlighter;
    Gutter* m_gutter;
    QTimer m_nextSlice;
    MarkLayers m_marks;
    SourceLines m_lines;
    int m_length = 0;
    int m_cursorPosition = 0;
    int m_cursorRow = 0;
    int m_zoomAngle = 0;
};

}  // namespace shaderscope::ui
