#include "tests/app/gui/session.h"

#include <QDirIterator>
#include <QDrag>
#include <QMimeData>
#include <QProcess>
#include <QStandardPaths>
#include <list>

namespace shaderscope::ui {

constexpr int kDesktopPatience = 30000;

class DragSource : public QWidget {
public:
    explicit DragSource(const QString& path) : m_file(QUrl::fromLocalFile(path)) {}

protected:
    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        auto* mime = new QMimeData;
        mime->setUrls({m_file});
        auto* drag = new QDrag(this);
        drag->setMimeData(mime);
        setWindowTitle("dragging");
        drag->exec(Qt::CopyAction | Qt::MoveAction);
    }

private:
    QUrl m_file;
};

/// An X server of our own, and the programs that we start on it.
class Desktop {
public:
    Desktop() {
        QProcess& server =
            start("Xvfb", {"-displayfd", "1", "-screen", "0", "1500x900x24", "-nolisten", "tcp", "-noreset"});
        while (!server.canReadLine() && server.waitForReadyRead(kDesktopPatience)) {
        }
        m_display = QString::fromLatin1(server.readLine().trimmed());
        m_environment.insert("DISPLAY", ":" + m_display);
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("XDG_CONFIG_HOME", path("config"));
        m_environment.insert("XDG_DATA_HOME", path("data"));
    }
    ~Desktop() {
        for (; !m_programs.empty(); m_programs.pop_back()) {
            m_programs.back().terminate();
            m_programs.back().waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(Desktop)

    [[nodiscard]] bool isUp() const { return !m_display.isEmpty(); }
    [[nodiscard]] QString path(const QString& name) const { return m_home.filePath(name); }

    void setVariable(const QString& name, const QString& value) { m_environment.insert(name, value); }

    QProcess& start(const QString& program, const QStringList& arguments) {
        QProcess& process = m_programs.emplace_back();
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
        return process;
    }

    QString xdotool(const QStringList& arguments) {
        QProcess& tool = start("xdotool", arguments);
        tool.waitForFinished(kDesktopPatience);
        return QString::fromUtf8(tool.readAllStandardOutput()).trimmed();
    }

    /// The id of the process's window with this in its title. Empty if none appears.
    QString awaitWindow(const QProcess& process, const QString& title) {
        QString id;
        std::ignore = QTest::qWaitFor(
            [&] {
                id = xdotool({"search", "--all", "--onlyvisible", "--pid", QString::number(process.processId()),
                              "--name", title});
                return !id.isEmpty();
            },
            kDesktopPatience);
        return id;
    }

    /// There is no window manager to hand out the focus.
    void typeInto(const QString& window, const QString& text) {
        xdotool({"windowraise", window, "windowfocus", "--sync", window, "sleep", "0.3", "type", text});
    }

    [[nodiscard]] bool hasDraftWith(const QByteArray& text) const {
        for (QDirIterator drafts(path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             drafts.hasNext();) {
            if (contentOf(drafts.next()).contains(text)) return true;
        }
        return false;
    }

private:
    QTemporaryDir m_home;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QString m_display;
    std::list<QProcess> m_programs;
};

int runDragSource(const QString& path) {
    DragSource source(path);
    source.setWindowTitle("source");
    source.setGeometry(1400, 0, 100, 100);
    source.show();
    return QApplication::exec();
}

/// The real program, in its own process, under Xvfb.
class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const char* tool : {"Xvfb", "xdotool"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty()) QSKIP("These tests need Xvfb and xdotool.");
        }
    }

    void aFileDraggedFromAnotherProgramOpens() {
        Desktop desktop;
        QVERIFY(desktop.isUp());
        writeFile(desktop.path("dragged.spv"), contentOf(":/examples/shadow.spv"));
        const QProcess& program = desktop.start(SHADERSCOPE_WINDOW, {});
        const QProcess& manager =
            desktop.start(QApplication::applicationFilePath(), {"--drag", desktop.path("dragged.spv")});
        const QString window = desktop.awaitWindow(program, "lit.wgsl");
        const QString source = desktop.awaitWindow(manager, "source");
        QVERIFY(!window.isEmpty() && !source.isEmpty());

        desktop.xdotool(
            {"mousemove", "--window", source, "80", "50", "mousedown", "1", "mousemove_relative", "0", "20"});
        QVERIFY(!desktop.awaitWindow(manager, "dragging").isEmpty());
        for (const char* x : {"800", "700", "600"})
            desktop.xdotool({"mousemove", "--window", window, x, "300", "sleep", "0.5"});
        desktop.xdotool({"mouseup", "1"});
        QVERIFY(!desktop.awaitWindow(program, "dragged.spv").isEmpty());
    }

    void kdesStandardKeysLeaveOursAlone() {
        Desktop desktop;
        QVERIFY(desktop.isUp());
        desktop.setVariable("QT_QPA_PLATFORMTHEME", "kde");
        desktop.setVariable("KDE_SESSION_VERSION", "5");
        const QProcess& program = desktop.start(SHADERSCOPE_WINDOW, {});
        desktop.typeInto(desktop.awaitWindow(program, "lit.wgsl"), "");
        desktop.xdotool({"key", "ctrl+comma"});
        QVERIFY(!desktop.awaitWindow(program, "Preferences").isEmpty());
    }

    void unsavedTextSurvivesAKillAndALiveWindowKeepsItsOwn() {
        Desktop desktop;
        QVERIFY(desktop.isUp());
        const auto edit = [&](const QString& name) -> QProcess& {
            writeFile(desktop.path(name), "");
            QProcess& program = desktop.start(SHADERSCOPE_WINDOW, {desktop.path(name)});
            desktop.typeInto(desktop.awaitWindow(program, name), "// in " + name + ";");
            return program;
        };
        const auto recoverAndSave = [&](QProcess& victim, const QString& name) {
            victim.kill();
            victim.waitForFinished();
            const QProcess& successor = desktop.start(SHADERSCOPE_WINDOW, {});
            const QString window = desktop.awaitWindow(successor, name + "\\*");
            QVERIFY(!window.isEmpty());
            QCOMPARE(contentOf(desktop.path(name)), "");
            desktop.typeInto(window, "");
            desktop.xdotool({"key", "ctrl+s"});
            QTRY_COMPARE_WITH_TIMEOUT(contentOf(desktop.path(name)), "// in " + name + ";", kDesktopPatience);
        };

        QProcess& first = edit("first.wgsl");
        QProcess& second = edit("second.wgsl");
        QTRY_VERIFY_WITH_TIMEOUT(desktop.hasDraftWith("in first.wgsl;") && desktop.hasDraftWith("in second.wgsl;"),
                                 kDesktopPatience);
        recoverAndSave(first, "first.wgsl");
        recoverAndSave(second, "second.wgsl");
    }
};

const bool kDesktopTestAdded = addSuite<DesktopTest>("desktop");

}  // namespace shaderscope::ui

#include "desktop_test.moc"
