#pragma once

#include <QToolButton>

namespace footwork::demo {

/// One of a row that shares a panel's width. A click leaves the keyboard with the playhead.
inline QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace footwork::demo
