#pragma once

#include "widgets/models/presentation.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

class QAction;
class QDockWidget;

namespace shaderscope::ui {

class BindingTable;
class DetailsPanel;
class Docks;
class DocumentPage;
class RowView;
class UsageDiagram;
struct Link;

/// The panels that show the current tab's results, and the one selection that they share with its editor.
class Panels : public QObject {
    Q_OBJECT

public:
    explicit Panels(Docks* docks);

    /// Adds to the context menus of the window's own lists.
    void addContextAction(QAction* action);

    /// Shows this tab's results from now on. It may be null.
    void follow(DocumentPage* page);
    void focusBindingFilter();
    /// Selects the next or previous problem, going round.
    void stepThroughProblems(int step);
    void showProblems();
    /// Selects something and shows its source, as soon as the current tab is analysed.
    void chooseWhenReady(const QString& key);

signals:
    void selectionChanged(const QString& key);

private:
    struct Listing {
        RowView* view;
        Row Presentation::Rows::* rows;
        QString contents;  ///< In the plural, for saying that there are none.
    };

    void connectView(RowView* view);
    void refresh();
    void showProblemCount();
    void markOutdated(bool outdated);
    void select(const QString& key);
    void choose(const QString& key);
    void hover(const QString& key);
    void followLink(const Link& link);
    void markSelection();
    void editOverride(const QString& key, const QString& text);

    QPointer<DocumentPage> m_page;
    std::shared_ptr<const Presentation> m_presentation = Presentation::none();
    std::vector<Listing> m_listings;
    std::vector<RowView*> m_views;
    QTimer m_typingPause;
    QString m_awaitedKey;
    std::vector<QWidget*> m_staleBadges;
    BindingTable* m_bindings;
    UsageDiagram* m_usage;
    DetailsPanel* m_details;
    QDockWidget* m_bindingsDock;
    QDockWidget* m_problemsDock;
};

}  // namespace shaderscope::ui
