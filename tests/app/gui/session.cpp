#include "tests/app/gui/session.h"

#include "app/gui/pipeline_controls.h"
#include "app/gui/settings.h"
#include "app/gui/status_line.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/prose_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QProgressDialog>
#include <QStandardPaths>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace shaderscope::ui {
namespace {

QString rowsBelow(const QAbstractItemModel& model, const QModelIndex& parent, const QString& indent) {
    QString text;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int i = 0; i < model.columnCount(); ++i) cells << model.index(row, i, parent).data().toString();
        text += indent + cells.join(u'|') + u'\n' + rowsBelow(model, model.index(row, 0, parent), indent + u' ');
    }
    return text;
}

}  // namespace

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray commandLineReport(const QStringList& arguments) {
    QProcess cli;
    cli.start(SHADERSCOPE_CLI, QStringList{"--format", "json"} + arguments);
    cli.waitForFinished();
    return cli.readAllStandardOutput();
}

QDir recoveryFolder(const QString& window) {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/" + window};
}

Session::Session() {
    delete &settings::store();
    settings::store().clear();
    settings::kOpenFiles.set({});
    recoveryFolder({}).removeRecursively();
    QObject::connect(&m_responder, &QTimer::timeout, [this] { respond(); });
    m_responder.start(10);
    start({});
}

Session::~Session() {
    QToolTip::hideText();
}

void Session::start(const QStringList& paths) {
    m_window = std::make_unique<MainWindow>();
    for (const RowView* view : m_window->findChildren<RowView*>()) {
        new QAbstractItemModelTester(view->rowModel(), view->rowModel());
        if (view->model() != view->rowModel()) new QAbstractItemModelTester(view->model(), view->model());
    }
    m_window->resize(1280, 800);
    m_window->start(paths);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void Session::restart(const QStringList& paths, const std::function<void()>& meanwhile) {
    QVERIFY(m_window->close());
    m_window.reset();
    delete &settings::store();
    if (meanwhile) meanwhile();
    start(paths);
}

void Session::restartUnasked() {
    m_window.reset();
    start({});
}

void Session::respond() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        m_question = box->text();
        box->button(m_answers.isEmpty() ? QMessageBox::Cancel : m_answers.takeFirst())->click();
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->selectFile(m_answerText);  // Drops the suggestion, but leaves a field that has the focus alone.
        files->findChild<QLineEdit*>("fileNameEdit")->setText(m_answerText);
        QMetaObject::invokeMethod(files, std::exchange(m_answerText, {}).isEmpty() ? "reject" : "accept");
    } else if (auto* input = qobject_cast<QInputDialog*>(dialog)) {
        input->setIntValue(m_answerText.toInt());
        input->accept();
    } else if (auto* wait = qobject_cast<QProgressDialog*>(dialog)) {
        if (m_answers.removeOne(QMessageBox::Cancel)) wait->findChild<QAbstractButton*>()->click();
    } else if (auto* form = qobject_cast<QDialog*>(dialog)) {
        for (QLineEdit* field : form->findChildren<QLineEdit*>()) {
            if (field->accessibleName() == m_answerField) field->setText(std::exchange(m_answerText, {}));
        }
        form->accept();
    }
}

void Session::answer(QMessageBox::StandardButton button) {
    m_answers << button;
}

void Session::answerWithText(const QString& text) {
    m_answerText = text;
}

void Session::answerWithField(const QString& name, const QString& text) {
    m_answerField = name;
    m_answerText = text;
}

void Session::settle() const {
    constexpr int kPatienceMilliseconds = 60000;
    const QDeadlineTimer deadline(kPatienceMilliseconds);
    for (int round = 0; round < 2; ++round) {  // An edited cell reaches its document in two queued steps.
        QApplication::processEvents();
        const auto isBusy = [this] {
            return (page() != nullptr && page()->document().isAnalyzing()) || m_window->pipelineControls().isBusy();
        };
        while (isBusy() && !deadline.hasExpired()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    if (QApplication::activeWindow() == nullptr && m_window->isVisible()) m_window->activateWindow();
    QApplication::processEvents();
}

QWidget* Session::focus() const {
    return m_window->focusWidget() != nullptr ? m_window->focusWidget() : m_window.get();
}

void Session::open(const QString& name, const QByteArray& bytes) {
    writeFile(path(name), bytes);
    m_window->workspace().open({path(name)});
    settle();
}

void Session::openExample(const QString& name) {
    open(name, contentOf(":/examples/" + name));
}

void Session::type(const QString& text) {
    for (const QChar c : text) {
        if (c == u'\n') {
            QTest::keyClick(focus(), Qt::Key_Return);
        } else {
            QTest::keyClick(focus(), c.toLatin1());
        }
    }
    settle();
}

void Session::press(const QString& keys) {
    for (const QString& key : keys.split(u' ')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(focus(), combination.key(), combination.keyboardModifiers());
        settle();
    }
}

void Session::click(const QString& button) {
    for (QAbstractButton* candidate : m_window->findChildren<QAbstractButton*>()) {
        if (!candidate->isVisible() || (candidate->text() != button && candidate->accessibleName() != button)) continue;
        QTest::mouseClick(candidate, Qt::LeftButton);
        settle();
        return;
    }
    QFAIL(qPrintable("There is no button " + button));
}

void Session::chooseFromMenu(const QString& text) {
    for (QAction* action : m_window->findChildren<QAction*>()) {
        if (action->text().remove(u'&') != text) continue;
        action->trigger();
        settle();
        return;
    }
    QFAIL(qPrintable("There is no menu item " + text));
}

void Session::choose(const QString& box, const QString& item) const {
    auto* list = find<QComboBox>(box);
    const int index = list->findText(item, Qt::MatchStartsWith);
    QVERIFY2(list->isVisible() && index >= 0, qPrintable(item));
    while (list->currentIndex() != index)
        QTest::keyClick(list, index < list->currentIndex() ? Qt::Key_Up : Qt::Key_Down);
    settle();
}

void Session::drop(const QStringList& paths, QWidget* target) {
    QList<QUrl> urls;
    for (const QString& file : paths) urls << QUrl::fromLocalFile(file);
    QMimeData mime;
    mime.setUrls(urls);
    // Through the window, which picks the widget as it does for a real drag.
    const QPoint point = target->mapTo(m_window.get(), target->rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent release(point, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &release);
    settle();
}

void Session::select(const QString& text) const {
    const auto at = static_cast<int>(editor()->toPlainText().indexOf(text));
    QVERIFY2(at >= 0, qPrintable(text));
    QTextCursor cursor(editor()->document());
    cursor.setPosition(at);
    cursor.setPosition(at + static_cast<int>(text.size()), QTextCursor::KeepAnchor);
    editor()->setFocus();
    editor()->setTextCursor(cursor);
}

void Session::moveTo(QString context) const {
    const qsizetype column = context.indexOf(u'|');
    const qsizetype at = editor()->toPlainText().indexOf(context.remove(column, 1));
    QVERIFY2(at >= 0, qPrintable(context));
    QTextCursor cursor(editor()->document());
    cursor.setPosition(static_cast<int>(at + column));
    editor()->setFocus();
    editor()->setTextCursor(cursor);
}

RowView* Session::panel(const QString& name) const {
    auto* view = find<RowView>(name);
    for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
        if (dock->isAncestorOf(view)) dock->raise();
    }
    QApplication::processEvents();
    return view;
}

QModelIndex Session::row(const QString& panel, const QString& text) const {
    const QAbstractItemModel* model = find<RowView>(panel)->model();
    for (int column = 0; column < model->columnCount(); ++column) {
        const QModelIndexList found =
            model->match(model->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive);
        if (!found.isEmpty()) return found.first().siblingAtColumn(0);
    }
    return {};
}

void Session::clickRow(const QString& panel, const QString& text, int column) const {
    RowView* view = this->panel(panel);
    const QModelIndex index = row(panel, text).siblingAtColumn(column);
    QVERIFY2(index.isValid(), qPrintable(text + " is not in\n" + rows(panel)));
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

void Session::clickLink(const QString& text) {
    for (const ProseView* view : m_window->findChildren<ProseView*>()) {
        const QRegularExpression wanted(text);
        for (QTextCursor at = view->document()->find(wanted); !at.isNull(); at = view->document()->find(wanted, at)) {
            if (!at.charFormat().isAnchor()) continue;
            at.setPosition(at.selectionEnd() - 1);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(at).center() + QPoint(1, 0));
            settle();
            return;
        }
    }
    QFAIL(qPrintable("There is no link " + text + " in\n" + details()));
}

QString Session::rows(const QString& panel) const {
    return rowsBelow(*find<RowView>(panel)->model(), {}, {});
}

QString Session::details() const {
    QString text;
    for (const ProseView* view : m_window->findChildren<ProseView*>()) text += view->toPlainText() + u'\n';
    return text.remove(QChar::ObjectReplacementCharacter).replace(u'\t', u' ');
}

QString Session::verdict() const {
    return find<StatusField>("Verdict")->shownText();
}

QString Session::banners() const {
    QString text;
    for (const Banner* banner : m_window->findChildren<Banner*>()) {
        if (banner->isVisible()) text += banner->message();
    }
    return text;
}

QStringList Session::marked(MarkLayer layer) const {
    QStringList texts;
    for (const Mark& mark : editor()->marks(layer)) texts << editor()->textOf(mark.range);
    return texts;
}

QString Session::toolTipAt(QWidget* widget, QPoint point) const {
    QHelpEvent event(QEvent::ToolTip, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
    const QString tip = QToolTip::text();
    return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
}

QString Session::hover(const QString& context) const {
    moveTo(context);
    return toolTipAt(editor()->viewport(), editor()->cursorRect().center());
}

}  // namespace shaderscope::ui
