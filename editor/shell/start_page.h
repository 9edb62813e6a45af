#pragma once

#include "editor/shell/settings.h"

#include <QWidget>

namespace footwork {

/// What the window shows while no document is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a card, with its status tip as the description.
    StartPage(const QList<QAction*>& actions, const Settings& settings);

signals:
    void fileChosen(const QString& path);
};

} // namespace footwork
