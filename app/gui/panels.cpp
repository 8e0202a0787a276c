#include "app/gui/panels.h"

#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/models/table_rows.h"
#include "widgets/models/wording.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/binding_table.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/row_view.h"
#include "widgets/panels/stale_badge.h"
#include "widgets/panels/usage_diagram.h"
#include "widgets/text.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <cmath>

namespace shaderscope::ui {
namespace {

std::optional<double> parseOverrideValue(const QString& text) {
    if (text == u"true") return 1;
    if (text == u"false") return 0;
    bool ok = false;
    const double value = text.toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

Panels::Panels(Docks* docks)
    : QObject(docks), m_bindings(new BindingTable), m_usage(new UsageDiagram), m_details(new DetailsPanel) {
    using Rows = Presentation::Rows;
    using enum RowView::Shape;
    constexpr Qt::DockWidgetArea kLeft = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea kBottom = Qt::BottomDockWidgetArea;
    const auto addTable = [&](const Docks::Place& place, RowView::Shape shape, std::vector<Column> columns,
                              Row Rows::* rows, const QString& contents) {
        auto* view = new RowView(place.title, shape, std::move(columns));
        m_listings.push_back({view, rows, contents});
        connectView(view);
        return docks->add(place, view);
    };
    const std::vector<Column> outline{{tr("Name")}, {tr("Remark")}};
    addTable({"entryPoints", tr("Entry points"), kLeft, "Alt+1"}, Outline, outline, &Rows::entryPoints,
             tr("entry points"));
    addTable({"builtins", tr("Builtins"), kLeft, "Alt+2"}, Outline, outline, &Rows::builtins,
             tr("builtin inputs or outputs"));
    addTable({"structs", tr("Structs"), kLeft, "Alt+3"}, Outline, outline, &Rows::structs, tr("structs"));
    m_bindingsDock = docks->add({"bindings", tr("Bindings"), kBottom, "Alt+4"}, m_bindings);
    docks->add({"usage", tr("Usage"), kBottom, "Alt+5"}, m_usage);
    addTable({"overrides", tr("Overrides"), kBottom, "Alt+6"}, Table, overrideColumns(), &Rows::overrides,
             tr("overrides or specialization constants"));
    RowView* overrides = m_views.back();
    m_problemsDock = addTable({"problems", tr("Problems"), kBottom, "Alt+7"}, List, problemColumns(), &Rows::problems,
                              tr("problems"));
    RowView* problems = m_views.back();
    addTable({"module", tr("Features"), kBottom, "Alt+8"}, Table, moduleColumns(), &Rows::module,
             tr("capabilities or extensions"));
    docks->add({"details", tr("Details"), Qt::RightDockWidgetArea, "Alt+9"}, m_details);

    connectView(m_bindings->view());
    connect(m_usage, &UsageDiagram::chosen, this, &Panels::choose);
    connect(m_details, &DetailsPanel::linkFollowed, this, &Panels::followLink);
    connect(m_details, &DetailsPanel::hovered, this, &Panels::hover);

    overrides->allowEditing(kOverrideValueColumn);
    connect(overrides->rowModel(), &RowModel::cellEdited, this, &Panels::editOverride);
    const auto applyFix = [this](const QModelIndex& index) {
        const QString key = index.data(RowModel::kKeyRole).toString();
        if (!key.endsWith(kFixSuffix)) return;
        const Item* problem = m_presentation->catalog.find(key.chopped(kFixSuffix.size()));
        if (problem != nullptr) followLink({.fix = m_presentation->analysis.diagnostics[problem->index].fix});
    };
    connect(problems, &RowView::clicked, this, applyFix);
    connect(problems, &RowView::activated, this, applyFix);

    // The count of problems waits for it, or the tabs after that one would jump with every other key.
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(400);
    connect(&m_typingPause, &QTimer::timeout, this, &Panels::showProblemCount);

    refresh();
}

void Panels::addContextAction(QAction* action) {
    for (RowView* view : m_views) view->addAction(action);
}

void Panels::connectView(RowView* view) {
    m_views.push_back(view);
    connect(view, &RowView::chosen, this, &Panels::choose);
    connect(view, &RowView::hovered, this, &Panels::hover);
    connect(view, &RowView::opened, this, [this](const QString& key) {
        if (m_presentation->catalog.find(key) == nullptr) return;
        choose(key);
        m_page->setFocus();
    });
}

void Panels::focusBindingFilter() {
    Docks::bringForward(m_bindingsDock);
    m_bindings->focusFilter();
}

void Panels::showProblems() {
    Docks::bringForward(m_problemsDock);
}

void Panels::chooseWhenReady(const QString& key) {
    m_awaitedKey = key;
    if (!m_page->document().isAnalyzing()) choose(std::exchange(m_awaitedKey, {}));
}

void Panels::stepThroughProblems(int step) {
    const std::vector<Row>& rows = m_presentation->rows.problems.children;
    if (rows.empty()) return;
    const auto count = std::ssize(rows);
    auto place = std::ranges::find(rows, m_page->selection, &Row::key) - rows.begin();
    if (place == count) place = step > 0 ? -1 : 0;
    choose(rows[static_cast<std::size_t>((place + step + count) % count)].key);
}

void Panels::follow(DocumentPage* page) {
    if (m_page) m_page->editor()->disconnect(this);
    m_page = page;
    m_awaitedKey.clear();
    m_typingPause.stop();
    if (page != nullptr) {
        connect(page->editor(), &ShaderEditor::presented, this, &Panels::refresh);
        connect(page->editor(), &CodeEditor::edited, this, [this] { m_typingPause.start(); });
        connect(page->editor(), &ShaderEditor::navigated, this, [this] {
            if (const QString key = m_page->editor()->keyAtCursor(); !key.isEmpty()) select(key);
        });
        connect(page->editor(), &ShaderEditor::mentionReached, this, &Panels::select);
    }
    refresh();
}

void Panels::refresh() {
    m_presentation = m_page ? m_page->editor()->presentation() : Presentation::none();
    if (m_page && !m_page->selection.isEmpty() && m_presentation->catalog.find(m_page->selection) == nullptr) {
        // What was selected may be what is being renamed.
        const Item* item = m_presentation->catalog.find(m_page->editor()->keyAtCursor());
        if (item != nullptr && !item->isProblem()) m_page->selection = item->key;
    }
    for (const Listing& listing : m_listings) {
        listing.view->setRows(m_presentation->rows.*listing.rows);
        listing.view->setPlaceholder(whyEmpty(*m_presentation, listing.contents));
    }
    m_bindings->setPresentation(m_presentation);
    m_usage->setPresentation(m_presentation);
    markOutdated(m_presentation->outdated);
    if (!m_typingPause.isActive()) showProblemCount();
    select(m_page ? m_page->selection : QString());
    if (!m_awaitedKey.isEmpty()) choose(std::exchange(m_awaitedKey, {}));
}

void Panels::showProblemCount() {
    const std::size_t problems = m_presentation->rows.problems.children.size();
    m_problemsDock->setWindowTitle(problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
}

void Panels::markOutdated(bool outdated) {
    if (outdated && m_staleBadges.empty()) {
        // The binding table has words of its own for it.
        m_staleBadges = {new StaleBadge(m_usage), new StaleBadge(m_details)};
        for (const Listing& listing : m_listings) {
            if (listing.rows != &Presentation::Rows::problems) m_staleBadges.push_back(new StaleBadge(listing.view));
        }
    }
    for (QWidget* badge : m_staleBadges) badge->setVisible(outdated);
}

void Panels::select(const QString& key) {
    if (m_page && std::exchange(m_page->selection, key) != key) emit selectionChanged(key);
    for (RowView* view : m_views) view->select(key);
    m_usage->select(key);
    m_details->present(m_presentation, key);
    if (m_page) markSelection();
}

void Panels::markSelection() {
    std::vector<Span> spans;
    Tone tone = Tone::Accent;
    if (const Item* item = m_presentation->catalog.find(m_page->selection);
        item != nullptr && item->kind == ItemKind::Binding && item->span) {
        tone = glyphOf(m_presentation->reflection().bindings[item->index]).tone;
        for (const Use* use : m_presentation->explainer.usesOf(item->index)) spans.push_back(use->place.span);
    }
    m_page->editor()->markSpans(MarkLayer::Uses, spans, tone);
}

void Panels::choose(const QString& key) {
    const Item* item = m_presentation->catalog.find(key);
    if (item == nullptr) return;
    select(key);
    if (item->span) m_page->revealSpan(*item->span);
    if (item->sourceLine) m_page->revealSourceLine(*item->sourceLine);
}

void Panels::hover(const QString& key) {
    if (!m_page) return;
    const Item* item = m_presentation->catalog.find(key);
    const bool isMember = item != nullptr && item->kind == ItemKind::Member && item->span;
    for (RowView* view : m_views) view->setHovered(isMember ? key : QString());
    m_details->setHovered(key);
    m_page->editor()->markSpans(MarkLayer::Hover, isMember ? std::vector{*item->span} : std::vector<Span>(),
                                Tone::Warning);
}

void Panels::followLink(const Link& link) {
    if (!m_page) return;
    if (!link.key.isEmpty()) choose(link.key);
    if (link.span) m_page->revealSpan(*link.span);
    if (link.sourceLine) m_page->revealSourceLine(*link.sourceLine);
    if (!link.textToCopy.isEmpty()) QGuiApplication::clipboard()->setText(link.textToCopy);
    if (link.fix) m_page->editor()->applyFix(*link.fix);
}

void Panels::editOverride(const QString& key, const QString& text) {
    const Item* item = m_presentation->catalog.find(key);
    if (item == nullptr) return;
    const Override& constant = m_presentation->reflection().overrides[item->index];
    const std::optional<double> value = parseOverrideValue(text.trimmed());
    if (value || text.trimmed().isEmpty()) {
        m_page->document().setOverride(constant, value);
    } else {
        m_page->banner()->present(Severity::Warning, tr("%1 keeps its value: “%2” is not a number such as 0.5, nor "
                                                        "true or false.")
                                                         .arg(shownName(constant.name), text));
    }
}

}  // namespace shaderscope::ui
