#pragma once

#include "app/gui/document_page.h"
#include "app/gui/main_window.h"
#include "app/gui/workspace.h"
#include "tests/app/gui/suite.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/row_view.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

/// Like QVERIFY, but a failure shows the text.
#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace shaderscope::ui {

QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
QByteArray commandLineReport(const QStringList& arguments);
QDir recoveryFolder(const QString& window);

/// A user at the real window, with new settings and a folder of their own. QAbstractItemModelTester watches every
/// model. Widgets are found by the names that a screen reader would say.
class Session {
public:
    Session();
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Closes the window and starts another with the settings that it left on disk.
    void restart(const QStringList& paths = {}, const std::function<void()>& meanwhile = {});
    /// As when the system ends the event loop, with no close event.
    void restartUnasked();

    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] DocumentPage* page() const { return m_window->workspace().current(); }
    [[nodiscard]] ShaderEditor* editor() const { return page()->editor(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    /// These return once the panels show the result.
    void open(const QString& name, const QByteArray& bytes);
    void openExample(const QString& name);
    void type(const QString& text);
    void press(const QString& keys);
    void click(const QString& button);
    void chooseFromMenu(const QString& text);
    /// The first item of a combo box that starts with `item`.
    void choose(const QString& box, const QString& item) const;
    void drop(const QStringList& paths, QWidget* target);
    /// Selects `text` in the editor, so that typing replaces it.
    void select(const QString& text) const;
    /// Puts the cursor where `|` stands in `context`.
    void moveTo(QString context) const;
    void clickRow(const QString& panel, const QString& text, int column = 0) const;
    void clickLink(const QString& text);
    void settle() const;

    /// For the next dialog.
    void answer(QMessageBox::StandardButton button);
    void answerWithText(const QString& text);
    void answerWithField(const QString& name, const QString& text);
    /// What the last message box asked.
    QString takeQuestion() { return std::exchange(m_question, {}); }

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name) const {
        for (Widget* widget : m_window->findChildren<Widget*>()) {
            const bool inOtherTab = m_window->workspace().isAncestorOf(widget) && !widget->isVisible();
            if (widget->accessibleName() == name && !inOtherTab) return widget;
        }
        return nullptr;
    }
    /// Brings the panel forward.
    [[nodiscard]] RowView* panel(const QString& name) const;
    /// The row with `text` in one of its cells, at any depth.
    [[nodiscard]] QModelIndex row(const QString& panel, const QString& text) const;
    /// All rows, a line each, with `|` between cells and a space for each level.
    [[nodiscard]] QString rows(const QString& panel) const;
    [[nodiscard]] QString details() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString banners() const;
    [[nodiscard]] QString selectedText() const { return editor()->textCursor().selectedText(); }
    [[nodiscard]] QString cursorLine() const { return editor()->textCursor().block().text(); }
    [[nodiscard]] QStringList marked(MarkLayer layer) const;
    /// The tooltip at a point, as it reads on the screen.
    [[nodiscard]] QString toolTipAt(QWidget* widget, QPoint point) const;
    [[nodiscard]] QString hover(const QString& context) const;

private:
    void start(const QStringList& paths);
    void respond();
    [[nodiscard]] QWidget* focus() const;

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_responder;
    QList<QMessageBox::StandardButton> m_answers;
    QString m_answerText;
    QString m_answerField;
    QString m_question;
};

}  // namespace shaderscope::ui
