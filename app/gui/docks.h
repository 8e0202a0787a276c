#pragma once

#include <QObject>
#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace shaderscope::ui {

/// Where the panels stand around the editor.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Where a dock stands in the default layout, behind those added to that area before, and the keys that lead to it.
    struct Place {
        const char* name;  ///< Stored in the layout.
        QString title;
        Qt::DockWidgetArea area;
        const char* keys;
    };
    struct Dock {
        QDockWidget* widget;
        Qt::DockWidgetArea area;
        const char* keys;
    };

    explicit Docks(QMainWindow* window);

    /// Before the menus are made.
    QDockWidget* add(const Place& place, QWidget* content);
    /// Its content is made when it first comes forward, so that it does not slow the start.
    QDockWidget* addLazy(const Place& place, std::function<QWidget*()> make);
    [[nodiscard]] const std::vector<Dock>& all() const { return m_docks; }

    void resetLayout();
    /// Locked panels have no title bars, which leaves their room to the content.
    void setLocked(bool locked);
    static void bringForward(QDockWidget* dock);

private:
    /// Qt makes them as docks are stacked, with no name for a screen reader.
    void nameTabBars();

    QMainWindow* m_window;
    std::vector<Dock> m_docks;
};

}  // namespace shaderscope::ui
