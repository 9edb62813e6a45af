#include "editor/shell/keys/control_keys.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

#include <algorithm>
#include <array>

namespace footwork {
namespace {

class ControlKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
            noteArrival(static_cast<QFocusEvent*>(event)->reason());
        }
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const QWidget* popup = QApplication::activePopupWidget();
        // Qt lets the keys of one widget's commands through while a menu has the keyboard.
        if (qobject_cast<const QMenu*>(popup) || qobject_cast<QMenuBar*>(QApplication::focusWidget())) {
            event->accept();
            return true;
        }
        const auto& press = *static_cast<QKeyEvent*>(event);
        // Only on X11 does a text field claim these, and a command's key must work on every system.
        if (press.modifiers() == Qt::ControlModifier && (press.key() == Qt::Key_E || press.key() == Qt::Key_U) &&
            (watched->inherits("QLineEdit") || watched->inherits("QPlainTextEdit"))) {
            return true;
        }
        // A drop-down list closes on Enter without claiming the key.
        if (popup ? press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter : worksControl(press, watched)) {
            event->accept();
        }
        return false;
    }

private:
    void noteArrival(Qt::FocusReason reason)
    {
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            m_cameByKeyboard = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
    }

    /// After a click on a button, Space still plays.
    bool worksControl(const QKeyEvent& press, const QObject* control) const
    {
        if (!m_cameByKeyboard || (press.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
            return false;
        }
        if (press.key() == Qt::Key_Space) {
            const auto* list = qobject_cast<const QAbstractItemView*>(control);
            return list ? list->currentIndex().data(Qt::CheckStateRole).isValid()
                        : control->inherits("QAbstractButton");
        }
        const bool isMove = press.key() >= Qt::Key_Home && press.key() <= Qt::Key_PageDown;
        return isMove && std::ranges::any_of(std::array{"QAbstractSlider", "QComboBox", "QTabBar", "QAbstractItemView"},
                                             [&](const char* kind) { return control->inherits(kind); });
    }

    bool m_cameByKeyboard = false;
};

} // namespace

void reserveControlKeys(QObject& owner)
{
    qApp->installEventFilter(new ControlKeys(&owner));
}

} // namespace footwork
