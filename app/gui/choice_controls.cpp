#include "app/gui/choice_controls.h"

#include "app/gui/choice_book.h"
#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/main_window.h"
#include "app/gui/workspace.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/choice_bar.h"
#include "widgets/panels/switches_panel.h"

#include <QFileDialog>
#include <algorithm>

namespace shaderscope::ui {

ChoiceControls::ChoiceControls(MainWindow* window) : QObject(window), m_window(window), m_bar(new ChoiceBar) {
    window->docks().addLazy({"switches", tr("Switches"), Qt::RightDockWidgetArea, "Ctrl+Shift+D"},
                            [this] { return makeSwitches(); });
    connect(m_bar, &ChoiceBar::changed, this, &ChoiceControls::apply);
    connect(m_bar, &ChoiceBar::limitsFileWanted, this, &ChoiceControls::chooseLimitsFile);
    connect(&window->workspace(), &Workspace::currentChanged, this, &ChoiceControls::follow);
}

QWidget* ChoiceControls::makeSwitches() {
    m_switches = new SwitchesPanel;
    connect(m_switches, &SwitchesPanel::changed, this, &ChoiceControls::apply);
    connect(m_switches, &SwitchesPanel::folderWanted, this, &ChoiceControls::addIncludeFolder);
    connect(m_switches, &SwitchesPanel::sharedWith, this, &ChoiceControls::shareWith);
    connect(m_switches, &SwitchesPanel::switchOpened, this, &ChoiceControls::revealSwitch);
    refresh();
    return m_switches;
}

void ChoiceControls::follow() {
    if (m_page) {
        m_page->disconnect(this);
        m_page->editor()->disconnect(this);
        m_page->document().disconnect(this);
    }
    m_page = m_window->workspace().current();
    if (m_page) {
        connect(m_page, &DocumentPage::moreChoicesWanted, this,
                [this](bool ofStage) { m_bar->offer(ofStage ? ChoiceBar::Box::Stage : ChoiceBar::Box::EntryPoint); });
        connect(m_page->editor(), &ShaderEditor::presented, this, &ChoiceControls::refresh);
        connect(&m_page->document(), &Document::choicesChanged, this, &ChoiceControls::refresh);
    }
    refresh();
}

void ChoiceControls::refresh() {
    const auto presentation = m_page ? m_page->editor()->presentation() : Presentation::none();
    const Choices choices = m_page ? m_page->document().choices() : Choices();
    m_bar->present(*presentation, choices);
    if (m_switches == nullptr) return;
    const bool onDisk = m_page && m_page->document().file().isOnDisk();
    m_switches->present(*presentation, choices, onDisk ? m_page->document().file().path : QString());
}

void ChoiceControls::apply(const Choices& choices) {
    if (m_page) m_page->document().choose(choices);
}

void ChoiceControls::chooseLimitsFile() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Choose a File of Limits"), m_window->folderAtHand(),
                                                      tr("JSON (*.json);;All files (*)"));
    Choices choices = m_page->document().choices();
    if (!path.isEmpty()) choices.target = QDir::toNativeSeparators(path).toStdString();
    apply(choices);
    refresh();
}

void ChoiceControls::addIncludeFolder() {
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Add an Include Folder"),
                                                             QFileInfo(m_page->document().file().path).path());
    Choices choices = m_page->document().choices();
    const std::string name = QDir::toNativeSeparators(folder).toStdString();
    if (name.empty() || std::ranges::count(choices.includeFolders, name) > 0) return;
    choices.includeFolders.push_back(name);
    apply(choices);
}

void ChoiceControls::shareWith(const QString& folder) {
    const Choices choices = m_page->document().choices();
    ChoiceBook::remember(folder, choices.shared());
    // Where they are now the folder's, the file goes back to following that.
    ChoiceBook::remember(m_page->document().file().path, choices);
    for (const DocumentPage* page : m_window->workspace().pages()) page->document().recallChoices();
    m_window->tell(tr("Shaders in %1 that have no choices of their own now use these").arg(QDir(folder).dirName()));
}

void ChoiceControls::revealSwitch(const QString& name) {
    const Presentation& shown = *m_page->editor()->presentation();
    const std::vector<Switch>& tested = shown.analysis.composition.switches;
    const auto found = std::ranges::find(tested, name.toStdString(), &Switch::name);
    if (found != tested.end() && !shown.outdated) m_page->revealSpan(found->span);
}

}  // namespace shaderscope::ui
