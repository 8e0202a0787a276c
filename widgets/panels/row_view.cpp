#include "widgets/panels/row_view.h"

#include "widgets/controls.h"
#include "widgets/panels/cell_painter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace shaderscope::ui {
namespace {

QString keyAt(const QModelIndex& index) {
    return index.data(RowModel::kKeyRole).toString();
}

QString pathTo(const QModelIndex& index) {
    return index.isValid() ? pathTo(index.parent()) + u'\n' + keyAt(index) : QString();
}

}  // namespace

RowView::RowView(const QString& name, Shape shape, std::vector<Column> columns, QWidget* parent)
    : QTreeView(parent), m_rows(new RowModel(std::move(columns), this)), m_shape(shape) {
    setAccessibleName(name);
    setModel(m_rows);
    setItemDelegate(new CellPainter(this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setMouseTracking(true);
    const bool flat = shape == Shape::Table || shape == Shape::Form;
    setHeaderHidden(!flat);
    setRootIsDecorated(!flat);
    header()->setResizeContentsPrecision(60);
    header()->setDefaultSectionSize(header()->minimumSectionSize());
    header()->setStretchLastSection(shape != Shape::List);
    if (shape == Shape::List) header()->setSectionResizeMode(0, QHeaderView::Stretch);

    const auto remember = [this](const QModelIndex& index) {
        if (m_following) return;
        m_expansion.insert(pathTo(index), isExpanded(index));
        fitColumns();
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) { emit opened(keyAt(index)); });
    connect(&Theme::instance(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void RowView::showThrough(QSortFilterProxyModel* proxy) {
    m_proxy = proxy;
    proxy->setSourceModel(m_rows);
    setModel(proxy);
    header()->setSortIndicator(-1, Qt::AscendingOrder);  // As the rows come.
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void RowView::allowEditing(int column) {
    m_editableColumn = column;
    m_rows->setEditableColumn(column);
    setEditTriggers(NoEditTriggers);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == m_editableColumn) edit(index);
    });
}

void RowView::setRows(const Row& root) {
    if (m_rows->shows(root)) return;
    const QScopedValueRollback following(m_following, true);
    setAutoScroll(false);
    m_rows->setRows(root);
    // Qt hands the selection of a removed row to its neighbour.
    if (const QModelIndex index = indexOf(m_selected); !index.isValid()) {
        clearSelection();
    } else if (keyAt(currentIndex()) != m_selected || !selectionModel()->hasSelection()) {
        setCurrentIndex(index);
    }
    setAutoScroll(true);
    fitColumnsOnceSeen();
}

void RowView::setPlaceholder(const QString& text) {
    if (std::exchange(m_placeholder, text) != text && model()->rowCount() == 0) viewport()->update();
}

void RowView::select(const QString& key) {
    if (std::exchange(m_selected, key) == key) return;
    const QScopedValueRollback following(m_following, true);
    QModelIndex index = indexOf(key);
    // A row inside a closed branch is shown only if this is its home: a member under its struct.
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        if (!isExpanded(above) && !key.startsWith(keyAt(above))) index = {};
    }
    if (!index.isValid()) {
        clearSelection();
        return;
    }
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
    if (m_shape == Shape::Outline) fitColumns();
}

void RowView::setHovered(const QString& key) {
    if (std::exchange(m_hovered, key) != key) viewport()->update();
}

QString RowView::selectedText() const {
    QString text;
    for (QModelIndex row = model()->index(0, 0); row.isValid(); row = indexBelow(row)) {
        if (!selectionModel()->isSelected(row)) continue;
        QStringList cells;
        for (int i = 0; i < model()->columnCount(); ++i) cells << row.siblingAtColumn(i).data().toString().simplified();
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

QModelIndex RowView::indexOf(const QString& key) const {
    const QModelIndex index = key.isEmpty() ? QModelIndex() : m_rows->find(key);
    return m_proxy != nullptr ? m_proxy->mapFromSource(index) : index;
}

void RowView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (m_following || selected.isEmpty() || !hasFocus()) return;
    const QString key = keyAt(selected.last().topLeft());
    m_selected = key;
    emit chosen(key);
}

void RowView::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsInserted(parent, first, last);
    if (!rootIsDecorated()) return;
    if (parent.isValid() && model()->rowCount(parent) == last - first + 1) {
        restoreExpansion(parent);
        return;
    }
    for (int row = first; row <= last; ++row) restoreExpansion(model()->index(row, 0, parent));
}

void RowView::restoreExpansion(const QModelIndex& index) {
    const int children = model()->rowCount(index);
    if (children == 0) return;
    if (m_expansion.value(pathTo(index), index.data(RowModel::kExpandedRole).toBool())) {
        scheduleDelayedItemsLayout();  // One layout for them all.
        expand(index);
    }
    for (int row = 0; row < children; ++row) restoreExpansion(model()->index(row, 0, index));
}

void RowView::fitColumnsOnceSeen() {
    m_columnsFitted = false;
    if (!visibleRegion().isEmpty()) fitColumns();  // A dock behind another counts as visible.
}

void RowView::fitColumns() {
    constexpr int kGap = 6;
    m_columnsFitted = true;
    const int room = viewport()->width();
    if (m_shape == Shape::Form) {
        setColumnWidth(0, room * 3 / 4);
        header()->resizeSection(1, 0);
        return;
    }
    if (m_shape == Shape::Outline) {
        const int names = sizeHintForColumn(0) + kGap;
        setColumnWidth(0, std::clamp(room - sizeHintForColumn(1) - kGap, std::min(names, room * 3 / 4), names));
        header()->resizeSection(1, 0);  // It stretches to what is left.
        return;
    }
    const int first = m_shape == Shape::List ? 1 : 0;
    for (int i = first; i < model()->columnCount() - 1 + first; ++i) {
        const int wanted = std::max(std::min(sizeHintForColumn(i) + kGap, room / 4), header()->sectionSizeHint(i));
        // A column that shrank would shift those after it with every keystroke.
        if (wanted > columnWidth(i) || wanted < columnWidth(i) * 3 / 4) setColumnWidth(i, wanted);
    }
}

void RowView::copy() const {
    QGuiApplication::clipboard()->setText(selectedText());
}

void RowView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (!m_hovered.isEmpty() && keyAt(index) == m_hovered) {
        painter->fillRect(0, option.rect.top(), width(), option.rect.height(), Theme::instance().wash(Tone::Warning));
    }
    QTreeView::drawRow(painter, option, index);
}

void RowView::paintEvent(QPaintEvent* event) {
    if (!m_columnsFitted) fitColumns();
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0) return;
    paintPlaceholder(viewport(), m_rows->rowCount() > 0 ? tr("Nothing matches the filter.") : m_placeholder);
}

void RowView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fitColumnsOnceSeen();
}

void RowView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex editable = currentIndex().siblingAtColumn(m_editableColumn);
    const int key = event->key();
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (editable.isValid() && state() != EditingState &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)) {
        edit(editable);
    } else if (const QModelIndex box = currentIndex().siblingAtColumn(0);
               key == Qt::Key_Space && box.flags().testFlag(Qt::ItemIsUserCheckable)) {
        model()->setData(box, Qt::Checked - box.data(Qt::CheckStateRole).toInt(), Qt::CheckStateRole);
    } else if ((key == Qt::Key_Down || key == Qt::Key_Home) && !selectionModel()->hasSelection()) {
        // The first row has the focus frame already, so Qt would pass over it.
        selectionModel()->setCurrentIndex(key == Qt::Key_Home ? model()->index(0, 0) : currentIndex(),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void RowView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, &RowView::copy)->setEnabled(selectionModel()->hasSelection());
    menu->addAction(tr("Select &All"), this, &QTreeView::selectAll);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

bool RowView::viewportEvent(QEvent* event) {
    const auto* move = event->type() == QEvent::MouseMove ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (move != nullptr || event->type() == QEvent::Leave) {
        const QString key = move != nullptr ? keyAt(indexAt(move->pos())) : QString();
        if (std::exchange(m_underMouse, key) != key) emit hovered(key);
    }
    return QTreeView::viewportEvent(event);
}

}  // namespace shaderscope::ui
