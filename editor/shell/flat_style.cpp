#include "editor/shell/flat_style.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QStyleOption>

namespace footwork {
namespace {

void drawRounded(QPainter* painter, const QRect& rect, const QBrush& fill, const QPen& outline)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fill);
    painter->setPen(outline);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), spacing::small, spacing::small);
    painter->restore();
}

void drawButton(const QStyleOption& option, QPainter* painter, bool hasOutline)
{
    const QPalette& palette = option.palette;
    const bool isOn = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken);
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    QColor fill = isOn ? mixed(palette.window().color(), palette.link().color(), 0.25F) : palette.button().color();
    fill = isHovered ? mixed(fill, palette.text().color(), 0.08F) : fill;
    const QBrush& line = option.state.testFlag(QStyle::State_HasFocus) ? palette.link() : palette.mid();
    drawRounded(painter, option.rect, fill, hasOutline ? QPen(line.color()) : QPen(Qt::NoPen));
}

void drawTab(const QStyleOption& option, QPainter* painter)
{
    const QRect& rect = option.rect;
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->fillRect(rect, option.palette.button());
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, option.palette.link());
    }
}

/// Fusion's own handle is as light as its groove, so it is hard to tell which is which.
void drawScrollBar(const QStyle& style, const QStyleOptionComplex& option, QPainter* painter, const QWidget* widget)
{
    const QPalette& palette = option.palette;
    const auto placeOf = [&](QStyle::SubControl part) {
        return style.subControlRect(QStyle::CC_ScrollBar, &option, part, widget);
    };
    painter->fillRect(option.rect, palette.alternateBase());
    const bool isHorizontal = option.state.testFlag(QStyle::State_Horizontal);
    QStyleOption arrow = option;
    arrow.rect = placeOf(QStyle::SC_ScrollBarSubLine).adjusted(2, 2, -2, -2);
    style.drawPrimitive(isHorizontal ? QStyle::PE_IndicatorArrowLeft : QStyle::PE_IndicatorArrowUp, &arrow, painter);
    arrow.rect = placeOf(QStyle::SC_ScrollBarAddLine).adjusted(2, 2, -2, -2);
    style.drawPrimitive(isHorizontal ? QStyle::PE_IndicatorArrowRight : QStyle::PE_IndicatorArrowDown, &arrow, painter);
    const bool isActive = option.activeSubControls.testFlag(QStyle::SC_ScrollBarSlider) &&
                          option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    drawRounded(painter, placeOf(QStyle::SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                mixed(palette.window().color(), palette.text().color(), isActive ? 0.5F : 0.3F), Qt::NoPen);
}

bool isPlainSeparator(const QStyleOption* option)
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    return item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
}

void drawFieldFrame(const QStyleOption& option, QPainter* painter)
{
    const QPalette& palette = option.palette;
    drawRounded(painter, option.rect, Qt::NoBrush,
                (option.state.testFlag(QStyle::State_HasFocus) ? palette.link() : palette.mid()).color());
}

void drawSpinBox(const QStyle& style, const QStyleOptionComplex& option, QPainter* painter, const QWidget* widget)
{
    drawRounded(painter, option.rect, option.palette.base(), Qt::NoPen);
    drawFieldFrame(option, painter);
    for (const QStyle::SubControl part : {QStyle::SC_SpinBoxUp, QStyle::SC_SpinBoxDown}) {
        QStyleOption arrow = option;
        arrow.rect = style.subControlRect(QStyle::CC_SpinBox, &option, part, widget).adjusted(1, 1, -1, -1);
        style.drawPrimitive(part == QStyle::SC_SpinBoxUp ? QStyle::PE_IndicatorArrowUp : QStyle::PE_IndicatorArrowDown,
                            &arrow, painter);
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButton(*option, painter, element == PE_PanelButtonCommand || !option->state.testFlag(State_AutoRaise));
        break;
    case PE_FrameLineEdit:
        drawFieldFrame(*option, painter);
        break;
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawRounded(painter, option->rect, Qt::NoBrush, palette.placeholderText().color());
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, palette.mid());
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), palette.alternateBase());
        break;
    case PE_IndicatorTabClose:
        icon("close").paint(painter, option->rect.adjusted(2, 2, -2, -2), Qt::AlignCenter,
                            option->state.testFlag(State_Raised) ? QIcon::Normal : QIcon::Disabled);
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.top() + spacing::small, 1,
                          option->rect.height() - spacing::medium, palette.mid());
        break;
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
    case PE_IndicatorDockWidgetResizeHandle:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_TabBarTabShape) {
        drawTab(*option, painter);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.mid());
        painter->fillRect(option->rect.adjusted(0, 0, -1, -1), option->palette.button());
    } else if (element == CE_MenuItem && isPlainSeparator(option)) {
        painter->fillRect(option->rect.left() + spacing::medium, option->rect.center().y(),
                          option->rect.width() - 2 * spacing::medium, 1, option->palette.mid());
    } else if (element == CE_FocusFrame) {
        painter->fillRect(option->rect, option->palette.link()); // its mask leaves a ring
    } else if (element == CE_ToolBar) {
        painter->fillRect(option->rect.left(), option->rect.bottom(), option->rect.width(), 1, option->palette.mid());
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    if (element == CE_MenuBarItem && !option->state.testFlag(State_Sunken)) {
        // Over the line that Fusion draws under each item.
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0), option->palette.window());
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control == CC_ScrollBar) {
        drawScrollBar(*this, *option, painter, widget);
    } else if (control == CC_SpinBox) {
        drawSpinBox(*this, *option, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem) {
        return usual + QSize(0, spacing::medium - 2);
    }
    return type == CT_MenuItem || type == CT_LineEdit ? usual + QSize(0, 2) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
        return 20;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
    case PM_DockWidgetSeparatorExtent:
        return spacing::small;
    case PM_DockWidgetTitleMargin:
        return spacing::medium - 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    return which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton
               ? icon("close")
               : QProxyStyle::standardIcon(which, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_MenuBar_AltKeyNavigation: // Alt belongs to the notes
    case SH_EtchDisabledText:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_Widget_Animation_Duration:
        return 0;
    case SH_FocusFrame_AboveWidget:
        return 1;
    case SH_FocusFrame_Mask:
        if (auto* mask = qstyleoption_cast<QStyleHintReturnMask*>(data)) {
            mask->region = QRegion(option->rect) - option->rect.adjusted(2, 2, -2, -2);
        }
        return 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

bool FlatStyle::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        QWidget* focus = QApplication::focusWidget();
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (m_ring && m_ring->widget() != focus && reason != Qt::PopupFocusReason) {
            m_ring->setWidget(nullptr);
            std::exchange(m_ring, nullptr)->deleteLater();
        }
        if (!m_ring && focus && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)) {
            m_ring = new QFocusFrame(focus->window());
            m_ring->setWidget(focus);
        }
    }
    return QProxyStyle::event(event);
}

} // namespace footwork
