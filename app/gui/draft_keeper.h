#pragma once

#include "app/gui/recovery.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace shaderscope::ui {

class DocumentPage;

/// Decides when each tab's unsaved text goes to disk. A draft stays there until its text is saved or given up, however
/// the program ends.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper();

    void follow(DocumentPage* page);
    /// The user has agreed to close it, so its draft goes.
    void release(DocumentPage* page);
    /// Brings back what killed windows left unsaved, each in the tab that `pageFor` gives. Returns the paths of the
    /// drafts that cannot be read.
    QStringList recover(const std::function<DocumentPage*(const Draft&)>& pageFor);

signals:
    /// Only the first time.
    void failed(const QString& reason);

private:
    void markDue(DocumentPage* page);
    void keepDue();
    void keep(DocumentPage* page);
    void report(const std::optional<QString>& failure);

    RecoveryStore m_store;
    QHash<const DocumentPage*, QString> m_ids;  ///< They sort as the tabs were opened.
    QSet<DocumentPage*> m_due;
    /// Their drafts are made from the next analysis or, if that is late, from the editor.
    QSet<DocumentPage*> m_waiting;
    QTimer m_timer;
    int m_idsMade = 0;
    bool m_hasFailed = false;
};

}  // namespace shaderscope::ui
