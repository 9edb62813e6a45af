#include "editor/shell/widgets.h"

#include "editor/shell/icons.h"

#include <QAction>
#include <QLineEdit>
#include <QToolButton>

namespace footwork {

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
    return field;
}

} // namespace footwork
