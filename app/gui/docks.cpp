#include "app/gui/docks.h"

#include "widgets/panels/lazy_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>
#include <map>

namespace shaderscope::ui {

Docks::Docks(QMainWindow* window) : QObject(window), m_window(window) {
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setDocumentMode(true);
}

QDockWidget* Docks::add(const Place& place, QWidget* content) {
    auto* dock = new QDockWidget(place.title, m_window);
    dock->setObjectName(place.name);
    dock->setWidget(content);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::nameTabBars);
    m_docks.push_back({dock, place.area, place.keys});
    return dock;
}

QDockWidget* Docks::addLazy(const Place& place, std::function<QWidget*()> make) {
    return add(place, new LazyPanel(std::move(make)));
}

void Docks::resetLayout() {
    std::map<Qt::DockWidgetArea, QDockWidget*> fronts;
    for (const Dock& dock : m_docks) {
        dock.widget->setFloating(false);
        if (const auto [front, isFirst] = fronts.emplace(dock.area, dock.widget); isFirst) {
            m_window->addDockWidget(dock.area, dock.widget);
        } else {
            m_window->tabifyDockWidget(front->second, dock.widget);
        }
        dock.widget->show();
    }
    for (const auto& [area, front] : fronts) front->raise();
    const int line = m_window->fontMetrics().height();
    m_window->resizeDocks({fronts.at(Qt::LeftDockWidgetArea), fronts.at(Qt::RightDockWidgetArea)},
                          {21 * line, 24 * line}, Qt::Horizontal);
    m_window->resizeDocks({fronts.at(Qt::BottomDockWidgetArea)}, {m_window->height() * 28 / 100}, Qt::Vertical);
}

void Docks::setLocked(bool locked) {
    for (const auto& [dock, area, keys] : m_docks) {
        const QWidget* old = dock->titleBarWidget();
        if (locked) dock->setFloating(false);
        QWidget* blank = locked ? new QWidget : nullptr;
        if (locked) makeRow(blank);  // Or its size would be negative.
        dock->setTitleBarWidget(blank);
        delete old;
    }
}

void Docks::bringForward(QDockWidget* dock) {
    dock->show();
    dock->raise();
    if (auto* lazy = dynamic_cast<LazyPanel*>(dock->widget())) lazy->build();
    dock->widget()->setFocus(Qt::ShortcutFocusReason);
}

void Docks::nameTabBars() {
    for (QTabBar* bar : m_window->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->setAccessibleName(tr("Panels"));
}

}  // namespace shaderscope::ui
