#include "app/gui/recovery.h"

#include "app/host/files.h"
#include "widgets/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace shaderscope::ui {
namespace {

constexpr QStringView kDraftFormat = u"shaderscope-draft";
constexpr int kDraftVersion = 1;

QString lockPathOf(const QString& folder) {
    return folder + QStringLiteral(".lock");
}

std::optional<QString> writeDraft(const QString& path, const Draft& draft) {
    const QJsonObject object{
        {"format", kDraftFormat.toString()}, {"version", kDraftVersion}, {"path", draft.path},    {"name", draft.name},
        {"sha256", draft.checksum},          {"text", draft.text},       {"binary", draft.binary}};
    const host::Failure failure =
        host::writeAtomically(host::toPath(path), QJsonDocument(object).toJson().toStdString());
    return failure ? std::optional(sentenceOf(*failure)) : std::nullopt;
}

std::optional<Draft> readDraft(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QJsonObject object = QJsonDocument::fromJson(file.readAll()).object();
    if (object[u"format"].toString() != kDraftFormat || object[u"version"].toInt() != kDraftVersion)
        return std::nullopt;
    return Draft{.path = object[u"path"].toString(),
                 .name = object[u"name"].toString(),
                 .text = object[u"text"].toString(),
                 .checksum = object[u"sha256"].toString(),
                 .binary = object[u"binary"].toBool()};
}

}  // namespace

RecoveryStore::RecoveryStore(const QString& root)
    : m_root(root),
      m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockPathOf(m_folder)) {}

RecoveryStore::~RecoveryStore() {
    finishWriting();
    QDir().rmdir(m_folder);
}

std::optional<QString> RecoveryStore::keep(const QString& id, std::function<Draft()> draft) {
    std::optional<QString> failure = finishWriting();
    // The lock comes first: a folder without one is an orphan.
    if (!m_lock.isLocked() && !(QDir().mkpath(m_root.path()) && m_lock.tryLock())) {
        return QObject::tr("%1 cannot be written to.").arg(QDir::toNativeSeparators(m_root.path()));
    }
    if (QDir().mkdir(m_folder)) QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_writing = std::async(
        std::launch::async, [path = QDir(m_folder).filePath(id + ".json"), make = std::move(draft)]() mutable {
            return writeDraft(path, std::exchange(make, {})());  // What it holds is freed on this thread too.
        });
    return failure;
}

void RecoveryStore::forget(const QString& id) {
    if (!m_lock.isLocked()) return;
    if (m_writing.valid()) m_writing.wait();
    QDir(m_folder).remove(id + ".json");
}

QStringList RecoveryStore::adoptOrphans(const std::function<void(const Draft&)>& restore) {
    QStringList unreadable;
    for (const QFileInfo& folder :
         m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        QLockFile lock(lockPathOf(folder.filePath()));
        lock.setStaleLockTime(0);  // Age says nothing: only a lock whose process is gone is stale.
        if (!lock.tryLock()) continue;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const std::optional<Draft> draft = readDraft(file.filePath());
            if (!draft) {
                unreadable << file.filePath();
                continue;
            }
            restore(*draft);
            if (m_writing.valid() && !finishWriting()) QFile::remove(file.filePath());
        }
        m_root.rmdir(folder.fileName());
    }
    return unreadable;
}

std::optional<QString> RecoveryStore::finishWriting() {
    return m_writing.valid() ? m_writing.get() : std::nullopt;
}

}  // namespace shaderscope::ui
