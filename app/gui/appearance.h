#pragma once

#include <QObject>

namespace shaderscope::ui {

/// Keeps the theme as the user chose it or, by default, as the system has it.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(QObject* parent = nullptr);

    /// "light", "dark" or "system".
    void choose(const QString& theme);
    void setDesktopPrefersDark(bool dark);
    /// To be called when Qt reports that the platform's theme has changed.
    void update();

private:
    [[nodiscard]] bool systemIsDark() const;

    bool m_desktopPrefersDark = false;
};

}  // namespace shaderscope::ui
