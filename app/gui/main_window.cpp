#include "app/gui/main_window.h"

#include "app/gui/choice_controls.h"
#include "app/gui/dialogs.h"
#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/examples.h"
#include "app/gui/folder_browser.h"
#include "app/gui/menus.h"
#include "app/gui/panels.h"
#include "app/gui/pipeline_controls.h"
#include "app/gui/preferences.h"
#include "app/gui/settings.h"
#include "app/gui/status_line.h"
#include "app/gui/workspace.h"
#include "core/report/json_report.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/banner.h"
#include "widgets/text.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QFontDatabase>
#include <QInputDialog>
#include <QMimeData>
#include <QScreen>
#include <future>

namespace shaderscope::ui {
namespace {

constexpr int kLayoutVersion = 1;
constexpr int kMessageMilliseconds = 4000;

Workspace* makeWorkspace(QWidget* window) {
    // Two slow steps of the start, side by side. QFontDatabase may be used from any thread.
    const auto fonts = std::async(std::launch::async, [] { QFontDatabase::families(); });
    loadSyntaxes();
    fonts.wait();
    return new Workspace(window);
}

int storedZoom(int steps = 0) {
    return std::clamp(std::clamp(settings::kZoom.get(), -4, 24) + steps, -4, 24);
}

}  // namespace

MainWindow::MainWindow()
    : m_workspace(makeWorkspace(this)),
      m_docks(new Docks(this)),
      m_panels(new Panels(m_docks)),
      m_status(new StatusLine(this)),
      m_choices(new ChoiceControls(this)),
      m_pipeline(new PipelineControls(this)) {
    new FolderBrowser(this);
    setCentralWidget(m_workspace);
    setStatusBar(m_status);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addMenus(*this);

    if (!restoreGeometry(QByteArray::fromBase64(settings::kGeometry.get())))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
    m_docks->setLocked(settings::kPanelsLocked.get(true));
    m_docks->resetLayout();
    restoreState(QByteArray::fromBase64(settings::kLayout.get()), kLayoutVersion);

    connect(m_workspace, &Workspace::pageAdded, this, [this](DocumentPage* page) {
        page->setZoom(storedZoom());
        page->setSourceShown(settings::kShowEmbeddedSource.get(true));
        connect(page->editor(), &CodeEditor::zoomRequested, this, &MainWindow::zoom);
    });
    connect(m_workspace, &Workspace::currentChanged, this, [this] {
        m_panels->follow(m_workspace->current());
        m_status->follow(m_workspace->current());
        updateTitle();
    });
    connect(m_workspace, &Workspace::currentStateChanged, this, &MainWindow::updateTitle);
    connect(&settings::store(), &settings::Store::writeFailed, this,
            [this](const QString& message) { m_workspace->banner()->present(Severity::Warning, message); });
    connect(m_status->verdict(), &StatusField::clicked, m_panels, &Panels::showProblems);
    connect(m_status->problem(), &StatusField::clicked, m_panels, &Panels::showProblems);
    connect(m_status->position(), &StatusField::clicked, this, &MainWindow::askForLine);
    updateTitle();
}

void MainWindow::start(const QStringList& paths) {
    const bool firstStart = !settings::kOpenFiles.isSet();
    QStringList complaints = m_workspace->restore();
    const bool showExample = firstStart && paths.isEmpty() && m_workspace->current() == nullptr;
    m_workspace->open(showExample ? QStringList(bundledExamples().front().path) : paths);
    complaints << settings::store().takeComplaint();
    complaints.removeAll(QString());
    if (complaints.isEmpty()) return;
    Banner* banner = m_workspace->banner();
    banner->present(Severity::Warning, (complaints << banner->message()).join(u'\n').trimmed());
}

QString MainWindow::folderAtHand() const {
    const DocumentPage* page = m_workspace->current();
    const bool onDisk = page != nullptr && page->document().file().isOnDisk();
    return QFileInfo(onDisk ? page->document().file().path : settings::kRecentFiles.get().value(0)).path();
}

void MainWindow::chooseAndOpen() {
    m_workspace->open(chooseFilesToOpen(this, folderAtHand()));
}

void MainWindow::chooseAndOpenFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open Folder"), folderAtHand());
    if (!folder.isEmpty()) m_workspace->open({folder});
}

void MainWindow::pasteAsNewTab() {
    if (const QMimeData* mime = QApplication::clipboard()->mimeData()) openDropped(*mime);
}

void MainWindow::openDropped(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    if (!paths.isEmpty()) {
        m_workspace->open(paths);
    } else if (mime.hasUrls()) {
        m_workspace->banner()->present(Severity::Error,
                                       tr("Only files on this computer can be opened. Download it first."));
    } else if (mime.hasText()) {
        m_workspace->openText(mime.text());
    }
}

void MainWindow::chooseAndExport() {
    const QString suggestion = m_workspace->current()->document().pathOrName() + ".json";
    const QString path = chooseFileToWrite(this, tr("Export Report"), suggestion, tr("JSON (*.json)"));
    if (!path.isEmpty()) exportReport(path);
}

bool MainWindow::exportReport(const QString& path) {
    const auto inspection = m_workspace->current()->document().inspectNow();
    if (!inspection) return false;
    const host::Failure failure = host::writeAtomically(host::toPath(path), report::jsonReport(inspection->subject()));
    tellOfExport(path, failure);
    return !failure;
}

void MainWindow::tell(const QString& message) {
    m_status->showMessage(message, kMessageMilliseconds);
}

void MainWindow::tellOfExport(const QString& path, const host::Failure& failure) {
    const QString shownPath = QDir::toNativeSeparators(path);
    if (failure) {
        m_workspace->banner()->present(Severity::Error,
                                       tr("Not exported to %1. %2").arg(shownPath, sentenceOf(*failure)));
        return;
    }
    m_workspace->banner()->hide();
    tell(tr("Exported to %1").arg(shownPath));
}

void MainWindow::copyReport() {
    const auto inspection = m_workspace->current()->document().inspectNow();
    if (!inspection) return;
    QApplication::clipboard()->setText(toQString(report::jsonReport(inspection->subject())));
    tell(tr("The report is on the clipboard"));
}

std::string MainWindow::compiledModule() {
    const DocumentPage* page = m_workspace->current();
    auto inspection = page->document().inspectNow();
    if (!inspection) return {};
    if (inspection->compiled.empty()) {
        page->banner()->present(Severity::Warning,
                                tr("There is no SPIR-V yet: the shader needs an entry point and must "
                                   "compile without errors."));
    }
    return std::move(inspection->compiled);
}

void MainWindow::viewCompiled() {
    std::string module = compiledModule();
    if (!module.empty()) m_workspace->openModule(m_workspace->current()->document().name() + ".spv", std::move(module));
}

void MainWindow::saveCompiled() {
    const std::string module = compiledModule();
    if (module.empty()) return;
    const QString path =
        chooseFileToWrite(this, tr("Save Compiled SPIR-V"), m_workspace->current()->document().pathOrName() + ".spv",
                          tr("SPIR-V (*.spv)"));
    if (!path.isEmpty()) tellOfExport(path, host::writeAtomically(host::toPath(path), module));
}

void MainWindow::editPreferences() {
    if (ui::editPreferences(this) && m_workspace->current() != nullptr) m_workspace->current()->document().analyze();
}

void MainWindow::askForLine() {
    if (m_workspace->current() == nullptr) return;
    ShaderEditor* editor = m_workspace->current()->editor();
    const auto lineAt = [&](int position) { return static_cast<int>(editor->sourcePosition(position).line); };
    const int last = lineAt(editor->document()->characterCount() - 1);
    bool accepted = false;
    const int line = QInputDialog::getInt(this, tr("Go to Line"), tr("Line, from 1 to %1:").arg(last),
                                          lineAt(editor->textCursor().position()), 1, last, 1, &accepted);
    if (!accepted) return;
    editor->goToLine(line);
    editor->setFocus();
}

void MainWindow::zoom(int steps) {
    settings::kZoom.set(steps == 0 ? 0 : storedZoom(steps));
    for (DocumentPage* page : m_workspace->pages()) page->setZoom(storedZoom());
}

void MainWindow::setEmbeddedSourceShown(bool shown) {
    settings::kShowEmbeddedSource.set(shown);
    for (DocumentPage* page : m_workspace->pages()) page->setSourceShown(shown);
}

void MainWindow::updateTitle() {
    const DocumentPage* page = m_workspace->current();
    const QString name = page != nullptr ? page->document().name().replace("[*]", "[*][*]") : QString();
    setWindowTitle(page != nullptr ? name + "[*] – Shaderscope" : QStringLiteral("Shaderscope[*]"));
    setWindowModified(page != nullptr && page->document().isUnsaved());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange) m_appearance.update();
    if (event->type() == QEvent::WindowActivate) m_workspace->recheckFiles();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_workspace->confirmClosingAll());
    settings::kGeometry.set(saveGeometry().toBase64());
    settings::kLayout.set(saveState(kLayoutVersion).toBase64());
    settings::store().sync();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always as a copy: a file manager would take a move as leave to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->source() == nullptr && (event->mimeData()->hasUrls() || event->mimeData()->hasText()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openDropped(*event->mimeData());
}

}  // namespace shaderscope::ui
