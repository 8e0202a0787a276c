#pragma once

#include "widgets/models/presentation.h"

#include <QAbstractScrollArea>

namespace shaderscope::ui {

/// Which entry point uses which binding: a line for each entry point, with a stop under each binding that it uses and
/// an arc from each texture to its sampler.
class UsageDiagram : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit UsageDiagram(QWidget* parent = nullptr);

    void setPresentation(std::shared_ptr<const Presentation> presentation);
    void select(const QString& key);
    /// The binding or entry point under a point of the viewport.
    [[nodiscard]] QString keyAt(QPoint point) const;

signals:
    void chosen(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void arrange();
    void paintBindings(QPainter& painter) const;
    void paintLine(QPainter& painter, int entry) const;
    void paintEntryPoint(QPainter& painter, int entry) const;
    [[nodiscard]] int headerHeight() const;
    [[nodiscard]] QRect columnRect(int column) const;
    [[nodiscard]] QRect lineRect(int entry) const;
    [[nodiscard]] int columnAt(int x) const;
    [[nodiscard]] int entryAt(int y) const;
    [[nodiscard]] int columnCount() const { return static_cast<int>(m_presentation->bindingsBySlot.size()); }
    [[nodiscard]] int entryCount() const;
    [[nodiscard]] BindingIndex bindingIn(int column) const;
    [[nodiscard]] int columnOf(BindingIndex binding) const { return m_presentation->placeBySlot[binding]; }
    [[nodiscard]] std::optional<int> selectedPlace(ItemKind kind) const;

    std::shared_ptr<const Presentation> m_presentation = Presentation::none();
    int m_labelWidth = 0;
    int m_columnWidth = 1;
    int m_lineHeight = 1;
    bool m_arranged = false;
    QString m_selected;
};

}  // namespace shaderscope::ui
