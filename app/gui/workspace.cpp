#include "app/gui/workspace.h"

#include "app/gui/dialogs.h"
#include "app/gui/document_page.h"
#include "app/gui/examples.h"
#include "app/gui/settings.h"
#include "core/reflection/names.h"
#include "widgets/controls.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/banner.h"
#include "widgets/text.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <algorithm>

namespace shaderscope::ui {
namespace {

constexpr int kMostRecentFiles = 10;

QString cannotOpen(const QString& path, const std::string& reason) {
    return Workspace::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), toQString(reason));
}

QStringList shortened(QStringList failures) {
    constexpr int kMostFailuresShown = 5;
    if (const qsizetype more = failures.size() - kMostFailuresShown; more > 0) {
        failures.resize(kMostFailuresShown);
        failures << Workspace::tr("…and %1 more.").arg(more);
    }
    return failures;
}

}  // namespace

Workspace::Workspace(QWidget* parent)
    : QWidget(parent),
      m_banner(new Banner),
      m_stack(new QStackedWidget),
      m_tabs(new QTabWidget),
      m_files(this),
      m_imports(this) {
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->tabBar()->setAccessibleName(tr("Documents"));
    m_stack->addWidget(m_tabs);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_stack, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Workspace::onCurrentChanged);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closePage(qobject_cast<DocumentPage*>(m_tabs->widget(index))); });
    connect(&m_files, &FileWatcher::changed, this, [this](const QSet<QString>& paths) {
        for (DocumentPage* page : pages()) {
            if (paths.contains(page->document().file().path)) page->checkFile();
        }
    });
    connect(&m_imports, &FileWatcher::changed, this, [this] {
        if (current() != nullptr) current()->document().analyze();
    });
    connect(&m_drafts, &DraftKeeper::failed, this, [this](const QString& reason) {
        m_banner->present(Severity::Warning, tr("Unsaved text would not survive a crash. %1").arg(reason));
    });
}

Workspace::~Workspace() {
    m_tabs->disconnect(this);
    qDeleteAll(pages());
}

DocumentPage* Workspace::current() const {
    return qobject_cast<DocumentPage*>(m_tabs->currentWidget());
}

std::vector<DocumentPage*> Workspace::pages() const {
    std::vector<DocumentPage*> all;
    all.reserve(static_cast<std::size_t>(m_tabs->count()));
    for (int i = 0; i < m_tabs->count(); ++i) all.push_back(qobject_cast<DocumentPage*>(m_tabs->widget(i)));
    return all;
}

DocumentPage* Workspace::pageOf(const QString& path) const {
    for (DocumentPage* page : pages()) {
        const QString& open = page->document().file().path;
        if (!open.isEmpty() && (open == path || (QFileInfo::exists(path) && QFileInfo(open) == QFileInfo(path))))
            return page;
    }
    return nullptr;
}

Environment Workspace::environment(const Document* reader) const {
    Environment environment{.glslang = settings::kGlslang.get().toStdString(),
                            .dxc = settings::kDxc.get().toStdString()};
    for (const DocumentPage* page : pages()) {
        if (&page->document() != reader) page->document().contributeTo(environment);
    }
    return environment;
}

void Workspace::onCurrentChanged() {
    // Only the tab in front follows its imports. One that comes forward catches up.
    watchImports();
    if (DocumentPage* page = current(); page != nullptr) {
        const Presentation& shown = *page->editor()->presentation();
        if (!shown.making.consulted.empty() || shown.isCompiled()) page->document().analyze();
    }
    emit currentChanged();
}

QStringList Workspace::restore() {
    QStringList failures;
    const QString wasCurrent = settings::kCurrentFile.get();
    for (const QString& path : settings::kOpenFiles.get()) {
        if (host::FileContent content = ShaderFile::read(path); content.failure) {
            failures << cannotOpen(path, *content.failure);
        } else if (pageOf(path) == nullptr) {
            addPage({path, std::move(content.bytes)}, {});
        }
    }
    if (DocumentPage* page = pageOf(wasCurrent)) m_tabs->setCurrentWidget(page);
    for (const QString& path : m_drafts.recover([this](const Draft& draft) { return pageForDraft(draft); })) {
        failures << tr("Unsaved text is left in %1, which is damaged or from a later release.")
                        .arg(QDir::toNativeSeparators(path));
    }
    return shortened(failures);
}

DocumentPage* Workspace::pageForDraft(const Draft& draft) {
    // Two windows can each leave a draft of one file. Each gets a tab.
    DocumentPage* page = pageOf(draft.path);
    if (page == nullptr || page->document().isEdited()) {
        page = addPage({draft.path, draft.path.isEmpty() ? std::string() : ShaderFile::read(draft.path).bytes},
                       draft.name);
    }
    m_tabs->setCurrentWidget(page);
    return page;
}

bool Workspace::open(const QStringList& paths) {
    QStringList failures;
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).absoluteFilePath();
        if (QFileInfo(path).isDir()) {
            emit folderOpened(QDir::cleanPath(path));
            continue;
        }
        DocumentPage* page = pageOf(path);
        if (page == nullptr) {
            host::FileContent content = ShaderFile::read(path);
            if (content.failure) {
                failures << cannotOpen(path, *content.failure);
                continue;
            }
            page = addPage({path, std::move(content.bytes)}, {});
        }
        m_tabs->setCurrentWidget(page);
        page->setFocus();
        if (page->document().file().isOnDisk()) rememberRecent(path);
    }
    m_banner->hide();
    if (!failures.isEmpty()) m_banner->present(Severity::Error, shortened(failures).join(u'\n'));
    rememberTabs();
    welcomeIfEmpty();
    return failures.isEmpty();
}

void Workspace::openModule(const QString& name, std::string bytes) {
    addPage({{}, std::move(bytes)}, name);
}

void Workspace::openText(const QString& text) {
    DocumentPage* page = addPage({}, tr("Untitled %1").arg(++m_untitledMade));
    if (!text.isEmpty()) page->document().restoreText(text);
}

void Workspace::showNeighbour(int step) {
    if (const int count = m_tabs->count(); count > 0)
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + count) % count);
}

DocumentPage* Workspace::addPage(ShaderFile file, const QString& name) {
    auto* page =
        new DocumentPage(std::move(file), name, [this](const Document* reader) { return environment(reader); });
    m_drafts.follow(page);
    connect(&page->document(), &Document::stateChanged, this, [this, page] { updateTab(page); });
    connect(page->editor(), &ShaderEditor::presented, this, &Workspace::watchImports);
    connect(page, &DocumentPage::openRequested, this, [this](const QString& path, Position at) {
        if (open({path})) current()->editor()->goToLine(static_cast<int>(at.line), static_cast<int>(at.column));
    });
    emit pageAdded(page);
    m_stack->setCurrentWidget(m_tabs);
    m_tabs->setCurrentIndex(m_tabs->addTab(page, {}));
    updateTab(page);
    page->setFocus();
    watchFiles();
    return page;
}

void Workspace::updateTab(DocumentPage* page) {
    const Document& document = page->document();
    const int index = m_tabs->indexOf(page);
    m_tabs->setTabText(index, literalLabel(document.name()) + (document.isUnsaved() ? " •" : ""));
    m_tabs->setTabToolTip(
        index, document.file().isOnDisk() ? literalToolTip(QDir::toNativeSeparators(document.file().path)) : QString());
    if (page == current()) emit currentStateChanged();
}

bool Workspace::save(DocumentPage* page) {
    const ShaderFile& file = page->document().file();
    return file.isOnDisk() ? saveTo(page, file.path) : saveAs(page);
}

bool Workspace::saveAs(DocumentPage* page) {
    const Document& document = page->document();
    const Language language = page->editor()->presentation()->analysis.language;
    QString suggestion = document.pathOrName();
    if (document.file().path.isEmpty() && !document.file().isModule) {
        suggestion += language == Language::Spirv
                          ? ".spvasm"
                          : u'.' + toQString(nameOf(language == Language::Unknown ? Language::Wgsl : language));
    }
    const QString path = chooseFileToWrite(
        this, tr("Save As"), suggestion,
        language == Language::Spirv ? tr("SPIR-V, binary or as text (*.spv *.spvasm)") : shaderFilter());
    return !path.isEmpty() && saveTo(page, path);
}

bool Workspace::saveTo(DocumentPage* page, const QString& path) {
    Document& document = page->document();
    const QString target = pageOf(path) == page ? document.file().path : path;
    const bool overwrites = target == document.file().path;
    const auto agreed = [&](const QString& detail) {
        return ask(this, tr("Overwrite %1?").arg(document.name()), detail, QMessageBox::Save, QMessageBox::Cancel) ==
               QMessageBox::Save;
    };
    if (overwrites && page->fileHasChanged() && !agreed(tr("Another program has changed it since it was read."))) {
        return false;
    }
    if (overwrites && document.file().lossy && document.isEdited() &&
        !agreed(tr("Some of its bytes are not valid text and are shown as \uFFFD. Saving replaces them for good."))) {
        return false;
    }
    if (const host::Failure failure = document.saveAs(target)) {
        page->banner()->present(Severity::Error,
                                tr("Not saved to %1. %2").arg(QFileInfo(target).fileName(), sentenceOf(*failure)),
                                {{tr("Save As…"), [this, page] { saveAs(page); }}, {.label = tr("Dismiss")}});
        return false;
    }
    page->banner()->hide();
    rememberRecent(target);
    rememberTabs();
    watchFiles();
    return true;
}

bool Workspace::confirmClosing(DocumentPage* page) {
    if (!page->document().isUnsaved()) return true;
    m_tabs->setCurrentWidget(page);
    const auto answer =
        ask(this, tr("Save the changes to %1?").arg(page->document().name()), tr("They will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

bool Workspace::closePage(DocumentPage* page) {
    if (!confirmClosing(page)) return false;
    m_drafts.release(page);
    m_tabs->removeTab(m_tabs->indexOf(page));
    delete page;
    watchFiles();
    rememberTabs();
    welcomeIfEmpty();
    if (current() != nullptr) current()->setFocus();
    return true;
}

bool Workspace::confirmClosingAll() {
    rememberTabs();
    if (!std::ranges::all_of(pages(), [this](DocumentPage* page) { return confirmClosing(page); })) return false;
    for (DocumentPage* page : pages()) m_drafts.release(page);
    return true;
}

void Workspace::rememberTabs() const {
    QStringList paths;
    for (const DocumentPage* page : pages()) paths << page->document().file().path;
    paths.removeAll(QString());
    settings::kOpenFiles.set(paths);
    settings::kCurrentFile.set(current() != nullptr ? current()->document().file().path : QString());
}

void Workspace::welcomeIfEmpty() {
    if (current() != nullptr) return;
    if (m_welcome == nullptr) {
        m_welcome = new WelcomeView(bundledExamples());
        connect(m_welcome, &WelcomeView::fileChosen, this, [this](const QString& path) { open({path}); });
        m_stack->addWidget(m_welcome);
    }
    m_welcome->setRecentFiles(settings::kRecentFiles.get());
    m_stack->setCurrentWidget(m_welcome);
    m_welcome->setFocus();
}

void Workspace::rememberRecent(const QString& path) {
    QStringList recent = settings::kRecentFiles.get();
    recent.removeAll(path);
    recent.prepend(path);
    settings::kRecentFiles.set(recent.mid(0, kMostRecentFiles));
}

void Workspace::watchFiles() {
    QSet<QString> paths;
    for (const DocumentPage* page : pages()) {
        if (const ShaderFile& file = page->document().file(); file.isOnDisk()) paths << file.path;
    }
    m_files.watch(paths);
}

void Workspace::watchImports() {
    const auto shown = current() != nullptr ? current()->editor()->presentation() : Presentation::none();
    QSet<QString> paths;
    for (const std::string& path : shown->making.consulted) paths << toQString(path);
    m_imports.watch(paths);
}

void Workspace::recheckFiles() {
    m_files.recheck();
    m_imports.recheck();
}

}  // namespace shaderscope::ui
