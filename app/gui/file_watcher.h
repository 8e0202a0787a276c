#pragma once

#include <QHash>
#include <QSet>
#include <QTimer>

class QFileSystemWatcher;

namespace shaderscope::ui {

/// Tells when files or folders are changed, replaced, removed or made. A watch of Qt's ends with its file, so the
/// nearest folder above each is watched too.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    /// Other programs save in several steps.
    static constexpr int kSettleMilliseconds = 80;

    explicit FileWatcher(QObject* parent = nullptr);

    /// In place of those before. They need not exist.
    void watch(const QSet<QString>& paths);
    /// Looks unprompted. A watch fails past the system's limit, and misses what other computers do.
    void recheck();

signals:
    void changed(const QSet<QString>& paths);

private:
    /// The size and the time of the last change.
    using Stamp = std::pair<qint64, qint64>;

    /// Notes what differs from the last look, and renews the watches.
    void look();

    QSet<QString> m_paths;
    QHash<QString, Stamp> m_stamps;
    QSet<QString> m_changed;
    QFileSystemWatcher* m_watcher = nullptr;
    QTimer m_settle;
};

}  // namespace shaderscope::ui
