#pragma once

#include <QDir>
#include <QLockFile>
#include <QString>
#include <functional>
#include <future>
#include <optional>

namespace shaderscope::ui {

struct Draft {
    QString path;  ///< Empty for a document that has never been saved.
    QString name;
    QString text;
    QString checksum;     ///< Of the file that the text was edited from.
    bool binary = false;  ///< The text is the disassembly of that file.
};

/// Keeps unsaved text on disk. Each window has a folder of its own, and holds a lock on it for as long as it lives.
class RecoveryStore {
public:
    explicit RecoveryStore(const QString& root);
    /// Drafts that were not forgotten stay, as a killed window's do.
    ~RecoveryStore();
    Q_DISABLE_COPY_MOVE(RecoveryStore)

    /// Makes and writes the draft on another thread. Returns why the write before this one failed, if it did.
    std::optional<QString> keep(const QString& id, std::function<Draft()> draft);
    /// Waits for the last write, and returns why it failed, if it did.
    std::optional<QString> finishWriting();
    void forget(const QString& id);

    /// Hands over the drafts of windows that were killed. `restore` is expected to `keep` each one; only when that has
    /// worked is the old copy removed. A draft that cannot be read, say from a later release, is left where it is,
    /// and its path returned.
    QStringList adoptOrphans(const std::function<void(const Draft&)>& restore);

private:
    QDir m_root;
    QString m_folder;
    QLockFile m_lock;
    std::future<std::optional<QString>> m_writing;
};

}  // namespace shaderscope::ui
