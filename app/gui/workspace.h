#pragma once

#include "app/gui/analysis_request.h"
#include "app/gui/draft_keeper.h"
#include "app/gui/file_watcher.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace shaderscope::ui {

class Banner;
class Document;
class DocumentPage;
class WelcomeView;
struct ShaderFile;

/// The open documents, as tabs. It sees to it that none loses text: to a close, to another program or to a crash.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    [[nodiscard]] DocumentPage* current() const;
    [[nodiscard]] std::vector<DocumentPage*> pages() const;
    [[nodiscard]] Banner* banner() const { return m_banner; }
    /// The unsaved tabs, but for `reader`'s own, and the compilers.
    [[nodiscard]] Environment environment(const Document* reader = nullptr) const;

    /// Brings back the last run's tabs, and whatever a killed window left unsaved. Returns what could not be.
    [[nodiscard]] QStringList restore();
    /// Says what could not be opened, and why. Returns whether all could be.
    bool open(const QStringList& paths);
    /// A tab for a module that is on no disk.
    void openModule(const QString& name, std::string bytes);
    void openText(const QString& text = {});
    void showNeighbour(int step);
    /// Looks at every open or imported file.
    void recheckFiles();

    /// These return false where the user cancelled or the work failed.
    bool save(DocumentPage* page);
    bool saveAs(DocumentPage* page);
    bool saveTo(DocumentPage* page, const QString& path);
    bool closePage(DocumentPage* page);
    /// Once this returns true, unsaved text is given up and the window must close.
    bool confirmClosingAll();

signals:
    void pageAdded(shaderscope::ui::DocumentPage* page);
    void folderOpened(const QString& path);
    void currentChanged();
    void currentStateChanged();

private:
    DocumentPage* addPage(ShaderFile file, const QString& name);
    [[nodiscard]] DocumentPage* pageOf(const QString& path) const;
    [[nodiscard]] bool confirmClosing(DocumentPage* page);
    DocumentPage* pageForDraft(const Draft& draft);
    void onCurrentChanged();
    void updateTab(DocumentPage* page);
    void welcomeIfEmpty();
    void rememberTabs() const;
    void rememberRecent(const QString& path);
    void watchFiles();
    void watchImports();

    Banner* m_banner;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    WelcomeView* m_welcome = nullptr;
    DraftKeeper m_drafts;
    FileWatcher m_files;
    FileWatcher m_imports;
    int m_untitledMade = 0;
};

}  // namespace shaderscope::ui
