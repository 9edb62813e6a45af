#include "editor/shell/widgets.h"

#include "editor/shell/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace footwork {
namespace {

class DownToList : public QObject {
public:
    explicit DownToList(QAbstractItemView& list) : QObject(&list), m_list(list) {}

    bool eventFilter(QObject* /*field*/, QEvent* event) override
    {
        const bool isPress = event->type() == QEvent::KeyPress;
        if ((!isPress && event->type() != QEvent::ShortcutOverride) ||
            !static_cast<QKeyEvent*>(event)->matches(QKeySequence::MoveToNextLine)) {
            return false;
        }
        if (isPress) {
            m_list.setCurrentIndex(m_list.currentIndex().isValid() ? m_list.currentIndex()
                                                                   : m_list.model()->index(0, 0));
            m_list.setFocus(Qt::TabFocusReason);
        }
        event->accept();
        return true;
    }

private:
    QAbstractItemView& m_list;
};

class IdleUndo : public QObject {
public:
    explicit IdleUndo(QLineEdit& field) : QObject(&field), m_field(field) {}

    bool eventFilter(QObject* /*input*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || m_field.isModified()) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        return key.matches(QKeySequence::Undo) || (key.matches(QKeySequence::Redo) && !m_field.isRedoAvailable());
    }

private:
    QLineEdit& m_field;
};

} // namespace

QToolButton* iconButton(const QString& iconName, const QString& tip)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

QToolButton* flatButtonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QLineEdit* searchField(const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    shareUndoKeys(*field);
    return field;
}

void shareUndoKeys(QLineEdit& field)
{
    // A drop-down list takes the keys of its field.
    (field.focusProxy() ? field.focusProxy() : &field)->installEventFilter(new IdleUndo(field));
}

void leadDown(QLineEdit& field, QAbstractItemView& list)
{
    field.installEventFilter(new DownToList(list));
}

} // namespace footwork
