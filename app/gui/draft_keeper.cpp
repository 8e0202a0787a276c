#include "app/gui/draft_keeper.h"

#include "app/gui/document_page.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/banner.h"
#include "widgets/text.h"

#include <QStandardPaths>

namespace shaderscope::ui {
namespace {

/// Together, the most typing that a crash can lose.
constexpr int kDraftMilliseconds = 750;
constexpr int kDraftPatienceMilliseconds = 250;

}  // namespace

DraftKeeper::DraftKeeper()
    : m_store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery") {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::keepDue);
}

void DraftKeeper::follow(DocumentPage* page) {
    m_ids[page] = QStringLiteral("%1").arg(++m_idsMade, 6, 10, QChar(u'0'));
    connect(page->editor(), &CodeEditor::edited, this, [this, page] { markDue(page); });
    connect(&page->document(), &Document::stateChanged, this, [this, page] {
        if (page->document().isUnsaved()) {
            markDue(page);
        } else {
            m_store.forget(m_ids[page]);
        }
    });
    connect(page->editor(), &ShaderEditor::presented, this, [this, page] {
        if (!m_waiting.remove(page)) return;
        m_due.remove(page);
        keep(page);
    });
}

void DraftKeeper::release(DocumentPage* page) {
    page->editor()->disconnect(this);
    page->document().disconnect(this);
    m_due.remove(page);
    m_waiting.remove(page);
    m_store.forget(m_ids.take(page));
}

QStringList DraftKeeper::recover(const std::function<DocumentPage*(const Draft&)>& pageFor) {
    return m_store.adoptOrphans([&](const Draft& draft) {
        DocumentPage* page = pageFor(draft);
        page->document().restoreText(draft.text, draft.binary);
        page->banner()->present(Severity::Info, tr("Your unsaved edits were recovered."));
        if (page->document().file().checksum() != draft.checksum) {
            page->document().noteOlderBase(draft.checksum);
            page->checkFile();
        }
        keep(page);
    });
}

void DraftKeeper::markDue(DocumentPage* page) {
    m_due.insert(page);
    if (!m_timer.isActive()) m_timer.start(kDraftMilliseconds);
}

void DraftKeeper::keepDue() {
    if (m_due.isEmpty() && m_waiting.isEmpty()) {
        report(m_store.finishWriting());
        return;
    }
    for (DocumentPage* page : std::exchange(m_waiting, {})) keep(page);
    for (DocumentPage* page : std::exchange(m_due, {})) {
        if (page->document().isAnalyzing()) {
            m_waiting.insert(page);
        } else {
            keep(page);
        }
    }
    m_timer.start(m_waiting.isEmpty() ? kDraftMilliseconds : kDraftPatienceMilliseconds);
}

void DraftKeeper::keep(DocumentPage* page) {
    const Document& document = page->document();
    if (!document.isUnsaved()) return;
    // Reading a large text out of its editor would hold up typing, and the analysis has a copy.
    const auto presentation = page->editor()->presentation();
    const bool analysed = !document.isAnalyzing() && page->editor()->isCurrent();
    const QString typed = analysed ? QString() : page->editor()->source();
    report(m_store.keep(m_ids[page], [=, file = document.file(), name = document.name(),
                                      binary = document.savesAsBinary(), base = document.olderBase()] {
        return Draft{.path = file.path,
                     .name = name,
                     .text = analysed ? toQString(presentation->text()) : typed,
                     .checksum = base ? *base : file.checksum(),
                     .binary = binary};
    }));
}

void DraftKeeper::report(const std::optional<QString>& failure) {
    if (failure && !std::exchange(m_hasFailed, true)) emit failed(*failure);
}

}  // namespace shaderscope::ui
