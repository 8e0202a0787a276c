#pragma once

#include <QSettings>
#include <QStringList>
#include <QVariantMap>
#include <utility>

// Everything that the window remembers. Stored keys keep their meaning in later releases, and a value that is missing
// or damaged reads as its default.
namespace shaderscope::ui::settings {

/// One JSON file on every platform. It keeps the keys that it does not know, such as those of a later release.
class Store : public QSettings {
    Q_OBJECT
public:
    Store(const QString& path, QString complaint);

    /// What was wrong with the file, if anything. It is told once.
    QString takeComplaint() { return std::exchange(m_complaint, {}); }

signals:
    void writeFailed(const QString& message);

protected:
    bool event(QEvent* event) override;

private:
    QString m_complaint;
    bool m_warnedOfWriting = false;
};

/// The first call sets a damaged file aside.
Store& store();

template <typename Value>
class Setting {
public:
    explicit constexpr Setting(const char* key) : m_key(key) {}

    [[nodiscard]] Value get(const Value& fallback = {}) const {
        return store().value(m_key, fallback).template value<Value>();
    }
    [[nodiscard]] bool isSet() const { return store().contains(m_key); }
    void set(const Value& value) const { store().setValue(m_key, value); }

private:
    const char* m_key;
};

inline constexpr Setting<QByteArray> kGeometry("window/geometry");  ///< In Base64, as is the layout.
inline constexpr Setting<QByteArray> kLayout("window/layout");
inline constexpr Setting<bool> kPanelsLocked("window/panelsLocked");
inline constexpr Setting<QString> kTheme("window/theme");  ///< "light", "dark", or anything else for the system's.
inline constexpr Setting<int> kZoom("editor/zoom");
inline constexpr Setting<bool> kShowEmbeddedSource("editor/showEmbeddedSource");
inline constexpr Setting<QStringList> kOpenFiles("files/open");
inline constexpr Setting<QString> kCurrentFile("files/current");
inline constexpr Setting<QStringList> kRecentFiles("files/recent");
inline constexpr Setting<QVariantMap> kChoices("files/choices");  ///< See ChoiceBook.
inline constexpr Setting<QString> kGlslang("compilers/glslang");
inline constexpr Setting<QString> kDxc("compilers/dxc");

}  // namespace shaderscope::ui::settings
