#include "widgets/panels/pipeline_panel.h"

#include "widgets/controls.h"
#include "widgets/models/table_rows.h"
#include "widgets/models/wording.h"
#include "widgets/panels/budget_bars.h"
#include "widgets/panels/stage_wires.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

namespace shaderscope::ui {
namespace {

/// In the order of the pages.
constexpr std::array kPipelineTopics{PipelineView::kStages, PipelineView::kChanges, PipelineView::kHints,
                                     PipelineView::kBudgets};

}  // namespace

PipelinePanel::PipelinePanel(QMenu* layouts, QWidget* parent)
    : QWidget(parent),
      m_topics(new RowView(tr("Pipeline"), RowView::Shape::Outline, {{tr("Topic")}, {tr("State")}})),
      m_pages(new QStackedLayout),
      m_bars(new BudgetBars),
      m_charges(new RowView(tr("What counts"), RowView::Shape::Form, {{tr("What counts")}, {tr("Takes"), true}})),
      m_wires(new StageWires),
      m_changes(new RowView(tr("Changes"), RowView::Shape::Table,
                            {{tr("Host code")}, {tr("Change")}, {tr("Of")}, {tr("Before")}, {tr("Now")}})),
      m_hints(new RowView(tr("Hints"), RowView::Shape::List, problemColumns())),
      m_wireRemark(makeLabel()) {
    m_wireRemark->setAccessibleName(tr("How the stages fit"));
    m_pages->addWidget(
        makePageWithBoxes(m_wires, {{Box::Vertex, tr("Vertex")}, {Box::Fragment, tr("Fragment")}}, m_wireRemark));
    m_pages->addWidget(makePageWithBoxes(
        m_changes, {{Box::Earlier, tr("Since")}},
        makeLabel(tr("A change breaks the host code if a program that suited the earlier shader has to change too."))));
    m_pages->addWidget(m_hints);
    m_pages->addWidget(makeBudgetsPage());

    auto* copy = new QPushButton(tr("Copy Layout As"));
    copy->setAccessibleName(copy->text());
    copy->setMenu(layouts);
    copy->setMinimumWidth(15 * fontMetrics().height());
    m_topics->setFixedWidth(16 * fontMetrics().height());
    m_topics->setSelectionMode(QAbstractItemView::SingleSelection);
    QBoxLayout* side = makeColumn();
    side->setContentsMargins(0, 0, 0, 4);
    side->setSpacing(4);
    side->addWidget(m_topics);
    side->addWidget(copy, 0, Qt::AlignHCenter);
    QBoxLayout* row = makeRow(this);
    row->addLayout(side);
    row->addLayout(m_pages, 1);
    setFocusProxy(m_topics);

    m_bars->addAction(layouts->menuAction());
    m_topics->addAction(layouts->menuAction());
    for (RowView* view : std::initializer_list<RowView*>{m_charges, m_wires, m_changes, m_hints}) {
        view->addAction(layouts->menuAction());
        connect(view, &RowView::chosen, this, &PipelinePanel::rowChosen);
    }
    connect(m_topics, &RowView::chosen, this, &PipelinePanel::showTopic);
    connect(m_bars, &BudgetBars::opened, this, &PipelinePanel::budgetOpened);
    connect(m_wires, &RowView::chosen, this, &PipelinePanel::explainWire);
    showTopic(m_topic);
}

QWidget* PipelinePanel::makeBudgetsPage() {
    auto* page = new QWidget;
    QBoxLayout* row = makeRow(page);
    row->addWidget(m_bars, 1);
    row->addWidget(m_charges);
    m_charges->setFixedWidth(24 * fontMetrics().height());
    return page;
}

QWidget* PipelinePanel::makePageWithBoxes(RowView* view, std::initializer_list<std::pair<Box, QString>> boxes,
                                          QLabel* remark) {
    auto* side = new QWidget;
    side->setFixedWidth(20 * fontMetrics().height());
    auto* form = new QFormLayout;
    form->setSpacing(6);
    for (const auto& [which, name] : boxes) {
        QComboBox* box = m_boxes.at(static_cast<std::size_t>(which)) = new QComboBox;
        box->setAccessibleName(name);
        box->setPlaceholderText(tr("Choose one"));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->addItem(which == Box::Earlier ? tr("Another file or a report…") : tr("From another file…"));
        connect(box, &QComboBox::activated, this, [this, kind = which](int item) { emit picked(kind, item); });
        form->addRow(makeLabel(name), box);
    }
    remark->setWordWrap(true);
    remark->setAlignment(Qt::AlignTop);
    remark->setForegroundRole(QPalette::PlaceholderText);
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = makeColumn(side);
    column->setContentsMargins(6, 8, 8, 4);
    column->setSpacing(8);
    column->addLayout(form);
    column->addWidget(remark, 1);

    auto* page = new QWidget;
    QBoxLayout* row = makeRow(page);
    row->addWidget(view, 1);
    row->addWidget(side);
    return page;
}

void PipelinePanel::present(std::shared_ptr<const PipelineView> view) {
    m_view = std::move(view);
    const PipelineView::Inputs& inputs = m_view->inputs;
    const Presentation& shown = *inputs.presentation;
    m_topics->setRows(m_view->topics);
    const bool hasEntries = !shown.reflection().entryPoints.empty();
    m_topics->select(m_topic == PipelineView::kBudgets && hasEntries ? inputs.entryKey : m_topic);
    m_bars->setBars(m_view->budgets, m_view->shares, inputs.budgetKey);
    m_bars->setPlaceholder(hasEntries ? tr("It takes nothing that the target limits.")
                                      : whyEmpty(shown, tr("entry points")));
    m_charges->setRows(m_view->charges);
    m_wires->setWires(m_view->wires);
    m_wires->setPlaceholder(inputs.whyUnlinked);
    m_changes->setRows(m_view->changes);
    m_changes->setPlaceholder(inputs.whyUncompared);
    m_hints->setRows(m_view->hints);
    m_hints->setPlaceholder(whyEmpty(shown, tr("hidden padding or unused bindings to point out")));
    explainWire();
}

void PipelinePanel::offer(Box box, const QStringList& items, int chosen) {
    QComboBox* list = m_boxes.at(static_cast<std::size_t>(box));
    if (std::exchange(m_items.at(static_cast<std::size_t>(box)), items) != items) {
        list->model()->removeRows(0, list->count() - 1);
        list->insertItems(0, items);
    }
    if (list->currentIndex() != chosen) list->setCurrentIndex(chosen);
}

void PipelinePanel::showTopic(const QString& key) {
    const auto topic = std::find(kPipelineTopics.begin(), kPipelineTopics.end() - 1, key);
    m_topic = topic->toString();
    m_pages->setCurrentIndex(static_cast<int>(topic - kPipelineTopics.begin()));
    if (key != m_topic) emit entryPointChosen(key);
}

void PipelinePanel::explainWire() {
    const std::vector<Row>& wires = m_view->wires.children;
    const QModelIndexList selected = m_wires->selectionModel()->selectedRows();
    const auto isFault = [](const Row& row) {
        return row.cells[static_cast<std::size_t>(PipelineView::WireColumn::Status)].glyph ==
               glyphOf(Severity::Warning);
    };
    const auto wire = selected.isEmpty() ? std::ranges::find_if(wires, isFault) : wires.begin() + selected[0].row();
    QString remark;
    if (const auto& link = m_view->link) {
        remark = tr("%1 and %2: %3.")
                     .arg(shownName(link->vertex.entry->name), shownName(link->fragment.entry->name),
                          toQString(link->verdict()));
    }
    if (wire != wires.end() && !wire->toolTip.isEmpty())
        remark += u'\n' + sentenceOf(wire->cells[0].text.toStdString()).chopped(1) + ": " + wire->toolTip;
    m_wireRemark->setText(remark);
}

}  // namespace shaderscope::ui
