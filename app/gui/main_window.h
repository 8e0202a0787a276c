#pragma once

#include "app/gui/appearance.h"
#include "app/host/files.h"

#include <QMainWindow>

class QMimeData;

namespace shaderscope::ui {

class ChoiceControls;
class Docks;
class Panels;
class PipelineControls;
class StatusLine;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Restores the last run's tabs and opens `paths`. A first start with none shows an example.
    void start(const QStringList& paths);

    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] Docks& docks() const { return *m_docks; }
    [[nodiscard]] Panels& panels() const { return *m_panels; }
    [[nodiscard]] ChoiceControls& choiceControls() const { return *m_choices; }
    [[nodiscard]] PipelineControls& pipelineControls() const { return *m_pipeline; }
    [[nodiscard]] Appearance& appearance() { return m_appearance; }
    /// Where a file dialog starts.
    [[nodiscard]] QString folderAtHand() const;

    void chooseAndOpen();
    void chooseAndOpenFolder();
    void pasteAsNewTab();
    void chooseAndExport();
    /// Says why it failed, if it did.
    bool exportReport(const QString& path);
    void copyReport();
    /// The SPIR-V that the current tab's GLSL or HLSL compiles to.
    void viewCompiled();
    void saveCompiled();
    void editPreferences();
    /// In the status line, for a moment.
    void tell(const QString& message);
    void tellOfExport(const QString& path, const host::Failure& failure);
    void askForLine();
    /// Zero steps go back to the normal size.
    void zoom(int steps);
    void setEmbeddedSourceShown(bool shown);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    /// Empty, and explained, if there is none.
    [[nodiscard]] std::string compiledModule();
    void openDropped(const QMimeData& mime);

    Appearance m_appearance;
    Workspace* m_workspace;
    Docks* m_docks;
    Panels* m_panels;
    StatusLine* m_status;
    ChoiceControls* m_choices;
    PipelineControls* m_pipeline;
};

}  // namespace shaderscope::ui
