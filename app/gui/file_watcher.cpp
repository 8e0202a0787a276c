#include "app/gui/file_watcher.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>

namespace shaderscope::ui {
namespace {

QString nearestFolderAbove(const QString& path) {
    QFileInfo folder(QFileInfo(path).path());
    while (!folder.exists() && folder.path() != folder.filePath()) folder.setFile(folder.path());
    return folder.filePath();
}

}  // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(kSettleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        look();
        // A folder also changes over files that are none of ours, such as the compiler's temporary ones.
        if (!m_changed.isEmpty()) emit changed(std::exchange(m_changed, {}));
    });
}

void FileWatcher::watch(const QSet<QString>& paths) {
    if (paths == m_paths) return;
    m_paths = paths;
    if (m_watcher == nullptr) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::recheck);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
            m_watcher->removePath(path);  // It may be another file now.
            m_changed << path;
            recheck();
        });
    }
    look();
    if (!m_changed.isEmpty()) recheck();
}

void FileWatcher::recheck() {
    if (m_watcher != nullptr && !m_settle.isActive()) m_settle.start();
}

void FileWatcher::look() {
    const QHash<QString, Stamp> before = std::exchange(m_stamps, {});
    QSet<QString> wanted;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo file(path);
        const Stamp stamp = file.exists() ? Stamp(file.size(), file.lastModified().toMSecsSinceEpoch()) : Stamp(-1, 0);
        if (before.value(path, stamp) != stamp) m_changed << path;
        m_stamps.insert(path, stamp);
        wanted << nearestFolderAbove(path);
        if (file.exists()) wanted << path;
    }
    for (const QString& path : m_watcher->files() + m_watcher->directories()) {
        if (!wanted.remove(path)) m_watcher->removePath(path);
    }
    if (!wanted.isEmpty()) m_watcher->addPaths(wanted.values());
}

}  // namespace shaderscope::ui
