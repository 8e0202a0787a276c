#include "widgets/theme/flat_style.h"

#include "widgets/theme/icons.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>

namespace shaderscope::ui {
namespace {

void fillRounded(QPainter* painter, const QRectF& rect, const QColor& fill, const QPen& outline = Qt::NoPen) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    painter->restore();
}

void underline(QPainter* painter, const QRect& rect, Tone tone, int thickness = 1) {
    painter->fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, colorOf(tone));
}

void paintCentered(QPainter* painter, Glyph glyph, const QRect& area) {
    iconOf(glyph).paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, area));
}

bool has(const QStyleOption* option, QStyle::State flags) {
    return option->state.testAnyFlags(flags);
}

}  // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect& rect = option->rect;
    const bool pressed = has(option, State_Sunken | State_On);
    const QColor outline = colorOf(has(option, State_HasFocus) ? Tone::Accent : Tone::Border);
    switch (element) {
    case PE_FrameStatusBarItem:
    case PE_FrameTabWidget: break;
    case PE_PanelScrollAreaCorner: painter->fillRect(rect, colorOf(Tone::Base)); break;
    case PE_FrameTabBarBase: underline(painter, rect, Tone::Border); break;
    case PE_IndicatorDockWidgetResizeHandle: painter->fillRect(rect, colorOf(Tone::Border)); break;
    case PE_IndicatorBranch:
        if (has(option, State_Children)) {
            paintCentered(painter, {has(option, State_Open) ? "down" : "right", Tone::Muted}, rect);
        }
        break;
    case PE_IndicatorTabClose:
        if (has(option, State_Raised)) fillRounded(painter, rect, colorOf(Tone::Border));
        paintCentered(painter, {"close", Tone::Muted}, rect);
        break;
    case PE_PanelButtonTool:
        fillRounded(painter, rect, pressed ? colorOf(Tone::Selection) : Theme::instance().wash(Tone::Muted));
        break;
    case PE_PanelButtonCommand:
        fillRounded(painter, rect, colorOf(pressed || has(option, State_MouseOver) ? Tone::Selection : Tone::Base),
                    outline);
        break;
    case PE_Frame: fillRounded(painter, rect, Qt::transparent, Theme::instance().wash(Tone::Muted, 0.6F)); break;
    case PE_IndicatorItemViewItemCheck:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        fillRounded(painter, rect, Qt::transparent, colorOf(Tone::Muted));  // Fusion's outline is lost on a dark base.
        break;
    case PE_FrameLineEdit: fillRounded(painter, rect, Qt::transparent, outline); break;
    case PE_FrameFocusRect:
        // At a scale such as 150%, a row shares its outermost pixels with its neighbours, which are not repainted.
        if (has(option, State_KeyboardFocusChange))
            fillRounded(painter, rect.adjusted(1, 1, -1, -1), Qt::transparent, colorOf(Tone::Accent));
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        if (has(option, State_Selected)) {
            painter->fillRect(rect, colorOf(Tone::Base));
            underline(painter, rect, Tone::Accent, 2);
        } else {
            if (has(option, State_MouseOver)) painter->fillRect(rect, Theme::instance().wash(Tone::Muted));
            underline(painter, rect, Tone::Border);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, colorOf(Tone::Base));
        underline(painter, rect, Tone::Border);
        if (element == CE_HeaderSection) {
            painter->fillRect(rect.right(), rect.top() + 6, 1, rect.height() - 12, colorOf(Tone::Border));
        }
        break;
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            painter->setPen(colorOf(Tone::Muted));
            painter->drawText(rect, static_cast<int>(header->textAlignment) | Qt::TextDontClip, header->text);
        }
        break;
    case CE_ToolButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            QStyleOptionToolButton spaced = *button;
            if (spaced.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
                spaced.rect.adjust(3, 0, 0, 0);
                spaced.text.prepend(u' ');
            }
            QProxyStyle::drawControl(element, &spaced, painter, widget);
        }
        break;
    case CE_ToolBar: underline(painter, rect, Tone::Border); break;
    case CE_MenuBarEmptyArea: break;
    case CE_MenuBarItem:
        if (has(option, State_Selected)) fillRounded(painter, rect, colorOf(Tone::Selection));
        QCommonStyle::drawControl(element, option, painter, widget);  // NOLINT(bugprone-parent-virtual-call)
        break;
    case CE_Splitter: painter->fillRect(rect, colorOf(Tone::Border)); break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, colorOf(Tone::Base));
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (bar == nullptr || bar->minimum == bar->maximum) return;
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
    const float strength = has(option, State_MouseOver | State_Sunken) ? 0.7F : 0.4F;
    fillRounded(painter, slider.adjusted(2, 2, -2, -2), Theme::instance().wash(Tone::Muted, strength));
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_HeaderSection: return {size.width(), option->fontMetrics.height() + 9};
    case CT_ItemViewItem: return size.expandedTo({0, option->fontMetrics.height() + 8});
    case CT_TabBarTab: return {size.width(), option->fontMetrics.height() + 15};
    case CT_ToolButton: return size + QSize(2, 2);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 1;  // Qt widens the area that can be grabbed.
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    case PM_FocusFrameHMargin: return qobject_cast<const QAbstractItemView*>(widget) != nullptr ? 4 : 2;
    case PM_HeaderMargin: return 5;
    case PM_ScrollBarExtent: return 12;
    case PM_ToolBarIconSize:
    case PM_TreeViewIndentation: return 16;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    // Qt's own are PNG files, and the first of those to be read loads every image plugin.
    case SP_TitleBarNormalButton: return iconOf({"up", Tone::Muted});
    case SP_ToolBarHorizontalExtensionButton: return iconOf({"right", Tone::Muted});
    case SP_TitleBarCloseButton:
    case SP_LineEditClearButton: return iconOf({"close", Tone::Muted});
    case SP_MessageBoxWarning: return iconOf(glyphOf(Severity::Warning));
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

}  // namespace shaderscope::ui
