#pragma once

#include "widgets/models/row_model.h"

#include <QTreeView>

class QSortFilterProxyModel;

namespace shaderscope::ui {

/// A tree or table of rows that takes part in the window's one selection.
class RowView : public QTreeView {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Outline,  ///< Two columns that share the width, with no header.
        Table,    ///< Columns as wide as their text; the last takes what is left.
        Form,     ///< Names, and a narrow column for their values.
        List,     ///< The first column takes what the others leave.
    };

    RowView(const QString& name, Shape shape, std::vector<Column> columns, QWidget* parent = nullptr);

    [[nodiscard]] RowModel* rowModel() const { return m_rows; }
    /// Lets the user sort by a column.
    void showThrough(QSortFilterProxyModel* proxy);
    /// A click on this column, or Enter or F2 anywhere in the row, edits it.
    void allowEditing(int column);

    void setRows(const Row& root);
    /// Says why there are no rows.
    void setPlaceholder(const QString& text);
    /// Follows a selection made elsewhere.
    void select(const QString& key);
    void setHovered(const QString& key);
    [[nodiscard]] const QString& hoveredKey() const { return m_hovered; }
    /// Tab-separated, a row a line.
    [[nodiscard]] QString selectedText() const;

public slots:
    void copy() const;

signals:
    void chosen(const QString& key);
    void opened(const QString& key);
    void hovered(const QString& key);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] QModelIndex indexOf(const QString& key) const;
    void restoreExpansion(const QModelIndex& index);
    void fitColumnsOnceSeen();
    void fitColumns();

    RowModel* m_rows;
    QSortFilterProxyModel* m_proxy = nullptr;
    Shape m_shape;
    QString m_placeholder;
    QString m_selected;
    QString m_hovered;
    QString m_underMouse;
    /// What the user opened and closed, kept for rows that an unfinished edit takes away for a while.
    QHash<QString, bool> m_expansion;
    int m_editableColumn = -1;
    bool m_following = false;  ///< Changes now are not the user's.
    bool m_columnsFitted = true;
};

}  // namespace shaderscope::ui
