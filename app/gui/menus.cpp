#include "app/gui/menus.h"

#include "app/gui/choice_controls.h"
#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/examples.h"
#include "app/gui/main_window.h"
#include "app/gui/panels.h"
#include "app/gui/pipeline_controls.h"
#include "app/gui/settings.h"
#include "app/gui/workspace.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/choice_bar.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QOperatingSystemVersion>
#include <QToolBar>

namespace shaderscope::ui {
namespace {

/// On macOS, Qt's Ctrl is Command and its Meta is Control.
QKeySequence ownKeys(QString keys) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::MacOS) return {keys};
    // The system has Command with H, Space and Tab, and on many keyboards Option with a digit types a bracket.
    if (keys == u"Ctrl+H") return {"Ctrl+Alt+F"};
    if (keys.endsWith(u"Space") || keys.endsWith(u"Tab")) return {keys.replace("Ctrl", "Meta")};
    return {keys.replace("Alt", "Ctrl+Alt")};
}

/// The platform's own keys for a command, and ours in case it has none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const char* extra = nullptr) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (extra != nullptr && !keys.contains(ownKeys(extra))) keys.prepend(ownKeys(extra));
    return keys;
}

QList<QKeySequence> keysFor(const char* keys) {
    return {ownKeys(keys)};
}

class MenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit MenuBuilder(MainWindow& window)
        : m_window(&window),
          m_workspace(&window.workspace()),
          m_toolBar(window.addToolBar(tr("Tool Bar"))),
          m_needDocument(new QActionGroup(&window)) {}

    void build() {
        m_toolBar->setObjectName("toolBar");
        m_toolBar->setMovable(false);
        m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_needDocument->setExclusive(false);
        addFileMenu();
        addEditMenu();
        addGoMenu();
        addViewMenu();
        addHelpMenu();
        m_toolBar->addWidget(m_window->choiceControls().bar());
        m_needDocument->setEnabled(false);
        QObject::connect(
            m_workspace, &Workspace::currentChanged, m_needDocument,
            [group = m_needDocument, workspace = m_workspace] { group->setEnabled(workspace->current() != nullptr); });
    }

private:
    using Keys = QList<QKeySequence>;

    QAction* add(const QString& text, const Keys& keys, std::function<void()> run) {
        QAction* action = m_menu->addAction(text);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, m_window, std::move(run));
        return action;
    }

    QAction* addForPage(const QString& text, const Keys& keys, std::function<void(DocumentPage*)> run) {
        return m_needDocument->addAction(
            add(text, keys, [workspace = m_workspace, run = std::move(run)] { run(workspace->current()); }));
    }

    QAction* addForEditor(const QString& text, const Keys& keys, std::function<void(ShaderEditor*)> run) {
        return addForPage(text, keys, [run = std::move(run)](DocumentPage* page) { run(page->editor()); });
    }

    /// For GLSL and HLSL only.
    void addForCompiled(const QString& text, const Keys& keys, std::function<void()> run) {
        QAction* action = add(text, keys, std::move(run));
        action->setEnabled(false);
        const auto update = [action, workspace = m_workspace] {
            action->setEnabled(workspace->current() != nullptr &&
                               workspace->current()->editor()->presentation()->isCompiled());
        };
        QObject::connect(m_workspace, &Workspace::currentChanged, action, update);
        QObject::connect(m_workspace, &Workspace::pageAdded, action, [action, update](const DocumentPage* page) {
            QObject::connect(page->editor(), &ShaderEditor::presented, action, update);
        });
    }

    /// Goes to whichever field has the focus, as its keys do.
    void addForFocus(const QString& text, QKeySequence::StandardKey keys, const char* slot) {
        add(text, keysFor(keys), [window = m_window, workspace = m_workspace, keys, slot] {
            QObject* target = window->focusWidget();
            if (workspace->current() == nullptr && keys == QKeySequence::Paste) {
                window->pasteAsNewTab();
            } else if (target != nullptr && target->metaObject()->indexOfMethod(slot + QByteArray("()")) >= 0) {
                QMetaObject::invokeMethod(target, slot);
            }
        });
    }

    void addSwitch(const QString& text, bool on, std::function<void(bool)> run) {
        QAction* action = m_menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(on);
        QObject::connect(action, &QAction::toggled, m_window, std::move(run));
    }

    void showOnToolBar(QAction* action, std::string_view icon, const QString& text) {
        action->setIcon(iconOf({icon}));
        action->setIconText(text);
        action->setIconVisibleInMenu(false);
        m_toolBar->addAction(action);
    }

    void addFileMenu() {
        MainWindow* window = m_window;
        Workspace* workspace = m_workspace;
        m_menu = window->menuBar()->addMenu(tr("&File"));
        showOnToolBar(add(tr("&New"), keysFor(QKeySequence::New), [=] { workspace->openText(); }), "new", tr("New"));
        add(tr("New from Clip&board"), keysFor("Ctrl+Shift+V"), [=] { window->pasteAsNewTab(); });
        showOnToolBar(add(tr("&Open…"), keysFor(QKeySequence::Open), [=] { window->chooseAndOpen(); }), "open",
                      tr("Open"));

        add(tr("Open &Folder…"), keysFor("Ctrl+Shift+O"), [=] { window->chooseAndOpenFolder(); });
        QMenu* recent = m_menu->addMenu(tr("Open &Recent"));
        QObject::connect(m_menu, &QMenu::aboutToShow, recent, [=] {
            recent->clear();
            for (const QString& path : settings::kRecentFiles.get()) {
                recent->addAction(literalLabel(QDir::toNativeSeparators(path)), window,
                                  [=] { workspace->open({path}); });
            }
            recent->setEnabled(!recent->isEmpty());
        });
        QMenu* examples = m_menu->addMenu(tr("Open Exa&mple"));
        for (const Example& example : bundledExamples()) {
            examples->addAction(example.title + ": " + example.summary, window,
                                [=] { workspace->open({example.path}); });
        }

        m_menu->addSeparator();
        showOnToolBar(addForPage(tr("&Save"), keysFor(QKeySequence::Save), [=](auto* page) { workspace->save(page); }),
                      "save", tr("Save"));
        addForPage(tr("Save &As…"), keysFor(QKeySequence::SaveAs, "Ctrl+Shift+S"),
                   [=](auto* page) { workspace->saveAs(page); });
        showOnToolBar(addForPage(tr("&Export Report…"), keysFor("Ctrl+E"), [=](auto*) { window->chooseAndExport(); }),
                      "export", tr("Export JSON"));
        addForCompiled(tr("&View Compiled SPIR-V"), keysFor("Ctrl+Shift+B"), [=] { window->viewCompiled(); });
        addForCompiled(tr("Save Com&piled SPIR-V…"), {}, [=] { window->saveCompiled(); });
        m_menu->addSeparator();
        addForPage(tr("&Close Tab"), keysFor(QKeySequence::Close, "Ctrl+W"),
                   [=](auto* page) { workspace->closePage(page); });
        add(tr("&Quit"), keysFor(QKeySequence::Quit, "Ctrl+Q"), [=] {
            window->close();
        })->setMenuRole(QAction::QuitRole);
    }

    void addEditMenu() {
        MainWindow* window = m_window;
        m_menu = window->menuBar()->addMenu(tr("&Edit"));
        addForFocus(tr("&Undo"), QKeySequence::Undo, "undo");
        addForFocus(tr("&Redo"), QKeySequence::Redo, "redo");
        m_menu->addSeparator();
        addForFocus(tr("Cu&t"), QKeySequence::Cut, "cut");
        addForFocus(tr("&Copy"), QKeySequence::Copy, "copy");
        addForFocus(tr("&Paste"), QKeySequence::Paste, "paste");
        addForFocus(tr("Select &All"), QKeySequence::SelectAll, "selectAll");
        addForPage(tr("Cop&y Report"), keysFor("Ctrl+Shift+C"), [=](auto*) { window->copyReport(); });
        m_menu->addMenu(window->pipelineControls().layoutMenu());
        m_menu->addSeparator();
        addForPage(tr("&Find…"), keysFor(QKeySequence::Find), [](auto* page) { page->findBar()->open(false); });
        addForPage(tr("Find &Next"), keysFor(QKeySequence::FindNext).mid(0, 1),
                   [](auto* page) { page->findBar()->findNext(); });
        addForPage(tr("Find Pre&vious"), keysFor(QKeySequence::FindPrevious),
                   [](auto* page) { page->findBar()->findPrevious(); });
        addForPage(tr("R&eplace…"), keysFor(QKeySequence::Replace, "Ctrl+H"),
                   [](auto* page) { page->findBar()->open(true); });
        m_menu->addSeparator();
        addForEditor(tr("Toggle Co&mment"), keysFor("Ctrl+/"), &ShaderEditor::toggleComment);
        addForEditor(tr("Apply Fi&x"), keysFor("Ctrl+."), &ShaderEditor::fixAtCursor);
        addForEditor(tr("Comp&lete Word"), keysFor("Ctrl+Space"), &ShaderEditor::complete);
        addForEditor(tr("&Describe Name"), keysFor("Ctrl+I"), &ShaderEditor::describeAtCursor);
        m_menu->addSeparator();
        add(tr("Preference&s…"), keysFor(QKeySequence::Preferences, "Ctrl+,"), [=] {
            window->editPreferences();
        })->setMenuRole(QAction::PreferencesRole);
    }

    void addGoMenu() {
        MainWindow* window = m_window;
        Workspace* workspace = m_workspace;
        Panels* panels = &window->panels();
        m_menu = window->menuBar()->addMenu(tr("&Go"));
        addForPage(tr("To &Line…"), keysFor("Ctrl+L"), [=](auto*) { window->askForLine(); });
        addForEditor(tr("To &Definition"), keysFor("F12"), &ShaderEditor::goToDefinition);
        addForEditor(tr("To Matching &Bracket"), keysFor("Ctrl+]"), &ShaderEditor::goToMatchingBracket);
        addForPage(tr("Next &Problem"), keysFor("F8"), [=](auto*) { panels->stepThroughProblems(1); });
        addForPage(tr("Previous P&roblem"), keysFor("Shift+F8"), [=](auto*) { panels->stepThroughProblems(-1); });
        m_menu->addSeparator();
        // Qt's standard keys for these include Ctrl with , and . on KDE and with { and } on macOS, which are taken.
        addForPage(tr("&Next Tab"), keysFor("Ctrl+PgDown") + keysFor("Ctrl+Tab"),
                   [=](auto*) { workspace->showNeighbour(1); });
        addForPage(tr("Pre&vious Tab"), keysFor("Ctrl+PgUp") + keysFor("Ctrl+Shift+Tab"),
                   [=](auto*) { workspace->showNeighbour(-1); });
        m_menu->addSeparator();
        addForPage(tr("&Editor"), keysFor("Alt+0"), [](auto* page) { page->setFocus(); });
        for (const Docks::Dock& dock : window->docks().all()) {
            add(dock.widget->windowTitle(), keysFor(dock.keys),
                [widget = dock.widget] { Docks::bringForward(widget); });
        }
        addForPage(tr("Stage or &Target"), keysFor("Ctrl+T"),
                   [=](auto*) { window->choiceControls().bar()->focusFirst(); });
        add(tr("&Filter Bindings"), keysFor("Ctrl+Shift+F"), [=] { panels->focusBindingFilter(); });
    }

    void addViewMenu() {
        MainWindow* window = m_window;
        m_menu = window->menuBar()->addMenu(tr("&View"));
        add(tr("Zoom &In"), keysFor(QKeySequence::ZoomIn, "Ctrl+="), [=] { window->zoom(1); });
        add(tr("Zoom &Out"), keysFor(QKeySequence::ZoomOut), [=] { window->zoom(-1); });
        add(tr("&Normal Size"), keysFor("Ctrl+0"), [=] { window->zoom(0); });
        m_menu->addSeparator();
        addForEditor(tr("&Fold"), keysFor("Ctrl+{"), &ShaderEditor::foldAtCursor);
        addForEditor(tr("&Unfold"), keysFor("Ctrl+}"), &ShaderEditor::unfoldAtCursor);
        addSwitch(tr("Embedded &Source"), settings::kShowEmbeddedSource.get(true),
                  [=](bool shown) { window->setEmbeddedSourceShown(shown); });
        m_menu->addSeparator();

        QMenu* themes = m_menu->addMenu(tr("&Theme"));
        auto* choice = new QActionGroup(themes);
        for (const auto& [title, name] :
             {std::pair(tr("As the &System"), "system"), {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}) {
            QAction* action =
                themes->addAction(title, window, [window, theme = name] { window->appearance().choose(theme); });
            choice->addAction(action)->setCheckable(true);
            action->setChecked(choice->actions().size() == 1 || settings::kTheme.get() == name);
        }
        QMenu* shown = m_menu->addMenu(tr("&Panels"));
        for (const Docks::Dock& dock : window->docks().all()) shown->addAction(dock.widget->toggleViewAction());
        shown->addAction(m_toolBar->toggleViewAction());
        addSwitch(tr("&Lock Panels"), settings::kPanelsLocked.get(true), [=](bool locked) {
            settings::kPanelsLocked.set(locked);
            window->docks().setLocked(locked);
        });
        add(tr("&Reset Layout"), {}, [window, toolBar = m_toolBar] {
            toolBar->show();
            window->docks().resetLayout();
        });
    }

    void addHelpMenu() {
        m_menu = m_window->menuBar()->addMenu(tr("&Help"));
        add(tr("&About Shaderscope"), {}, [window = m_window] {
            QMessageBox::about(window, tr("About Shaderscope"),
                               tr("Shaderscope %1\n\nShows what a shader takes and gives, and why.")
                                   .arg(QApplication::applicationVersion()));
        })->setMenuRole(QAction::AboutRole);
        add(tr("About &Qt"), {}, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
    }

    MainWindow* m_window;
    Workspace* m_workspace;
    QToolBar* m_toolBar;
    QActionGroup* m_needDocument;
    QMenu* m_menu = nullptr;
};

}  // namespace

void addMenus(MainWindow& window) {
    MenuBuilder(window).build();
}

}  // namespace shaderscope::ui
