#include "app/gui/settings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QTimer>

namespace shaderscope::ui::settings {
namespace {

constexpr int kSettingsVersion = 1;

bool readJson(QIODevice& device, QSettings::SettingsMap& values) {
    const QJsonDocument document = QJsonDocument::fromJson(device.readAll());
    values = document.object().toVariantMap();
    return document.isObject();
}

bool writeJson(QIODevice& device, const QSettings::SettingsMap& values) {
    QJsonObject object = QJsonObject::fromVariantMap(values);
    object["format"] = "shaderscope-settings";
    object["version"] = std::max(object["version"].toInt(), kSettingsVersion);
    const QByteArray bytes = QJsonDocument(object).toJson();
    // Qt 6.4 overlooks a failure of its own last flush, and on a full disk would replace the file with a part of it.
    auto* file = qobject_cast<QFileDevice*>(&device);
    return device.write(bytes) == bytes.size() && (file == nullptr || file->flush());
}

QSettings::Format jsonFormat() {
    static const QSettings::Format kFormat = QSettings::registerFormat("json", readJson, writeJson);
    return kFormat;
}

/// Opened by its path, the file is all that is read. By the program's names, QSettings would fall back on three more.
QString settingsPath() {
    return QSettings(jsonFormat(), QSettings::UserScope, QCoreApplication::organizationName(),
                     QCoreApplication::applicationName())
        .fileName();
}

/// Returns what to tell the user.
QString setAsideIfDamaged(const QString& path) {
    QFile file(path);
    QSettings::SettingsMap values;
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0 || readJson(file, values)) return {};
    const QString copy = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmss");
    return QObject::tr("The settings were damaged, so the defaults are in use. The old file is kept as %1.")
        .arg(QDir::toNativeSeparators(file.rename(copy) ? copy : path));
}

}  // namespace

Store::Store(const QString& path, QString complaint)
    : QSettings(path, jsonFormat(), QCoreApplication::instance()), m_complaint(std::move(complaint)) {}

bool Store::event(QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return QSettings::event(event);
    // QSettings would write at once and wait for the disk, which is felt when a file opens.
    QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
        sync();
        if (status() != AccessError || std::exchange(m_warnedOfWriting, true)) return;
        emit writeFailed(tr("Tabs, switches and preferences will not be remembered: %1 cannot be written. Its disk may "
                            "be full or its folder read-only.")
                             .arg(QDir::toNativeSeparators(fileName())));
    });
    return true;
}

Store& store() {
    static QPointer<Store> settings;
    if (settings == nullptr) {
        const QString path = settingsPath();
        settings = new Store(path, setAsideIfDamaged(path));
    }
    return *settings;
}

}  // namespace shaderscope::ui::settings
