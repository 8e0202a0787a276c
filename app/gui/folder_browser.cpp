#include "app/gui/folder_browser.h"

#include "app/gui/dialogs.h"
#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/main_window.h"
#include "app/gui/panels.h"
#include "app/gui/workspace.h"

#include <QDir>

namespace shaderscope::ui {

FolderBrowser::FolderBrowser(MainWindow* window)
    : QObject(window),
      m_window(window),
      m_dock(window->docks().addLazy({"folder", tr("Folder"), Qt::BottomDockWidgetArea, "Ctrl+Shift+L"},
                                     [this] { return makePanel(); })) {
    m_tick.setInterval(100);
    connect(&m_tick, &QTimer::timeout, this, &FolderBrowser::showProgress);
    connect(&window->workspace(), &Workspace::folderOpened, this, &FolderBrowser::open);
}

QWidget* FolderBrowser::makePanel() {
    m_panel = new FolderPanel;
    connect(m_panel, &FolderPanel::refreshWanted, this, [this] { open(m_folder); });
    connect(m_panel, &FolderPanel::exportWanted, this, &FolderBrowser::chooseAndExport);
    connect(m_panel, &FolderPanel::cancelWanted, this, [this] {
        m_scan->cancel();
        showProgress();
    });
    connect(m_panel, &FolderPanel::opened, this, [this](const QString& path, const QString& key) {
        if (QFileInfo(path).isDir()) return;  // The row says why it could not be searched.
        if (m_window->workspace().open({path}) && !key.isEmpty()) m_window->panels().chooseWhenReady(key);
    });
    return m_panel;
}

void FolderBrowser::open(const QString& folder) {
    m_folder = folder;
    m_scan.reset();
    m_scan = std::make_unique<FolderScan>(makeJob());
    Docks::bringForward(m_dock);
    m_tick.start();
    showProgress();
}

FolderJob FolderBrowser::makeJob() const {
    return {.folder = m_folder, .environment = m_window->workspace().environment()};
}

void FolderBrowser::showProgress() {
    FolderProgress progress = m_scan->progress();
    if (!progress.isRunning()) m_tick.stop();
    m_panel->present(QDir(m_folder).dirName(), std::move(progress));
}

void FolderBrowser::chooseAndExport() {
    const QString path =
        chooseFileToWrite(m_window, tr("Export the Folder's Reports"), m_folder + ".json", tr("JSON (*.json)"));
    if (path.isEmpty()) return;
    const FolderJob job = makeJob();
    Patience patience{.total = static_cast<int>(m_scan->progress().found)};
    host::Failure failure;
    const auto write = [&](const std::stop_token& stop) { failure = job.exportTo(path, stop, patience.done); };
    if (runPatiently(m_window, tr("Exporting the folder…"), write, &patience)) m_window->tellOfExport(path, failure);
}

}  // namespace shaderscope::ui
