#pragma once

#include "editor/shell/editor.h"

#include <QMap>

class QDockWidget;
class QMainWindow;
class QStackedWidget;

namespace footwork {

/// The window's docks. Each holds the panels of all open editors, and shows the current one's.
class DockHost {
public:
    explicit DockHost(QMainWindow& window);

    /// Takes the panels' widgets, and deletes them in `remove`.
    void add(const Editor& editor, const std::vector<Panel>& panels);
    void remove(const Editor& editor);
    /// Hides the docks that the editor, which may be null, has no panel for.
    void showPanelsOf(const Editor* editor);
    void reveal(const QString& id, bool takesKeyboard);
    void setTitle(const QString& id, const QString& title);

    /// An action that shows or hides each dock in use.
    QList<QAction*> toggleActions() const;

private:
    struct Dock {
        QDockWidget* widget;
        QDockWidget* front; ///< The first of the docks that share its tabs.
        QStackedWidget* stack;
        QMap<const Editor*, QWidget*> panels;
        int width = 0; ///< Of its side, when it was last open.
        bool isInUse = false;
        bool wasClosed = false;
        bool isOccasional = false;
    };

    Dock* find(const QString& id);
    Dock& create(const Panel& panel, bool isFirstInArea);
    void makeRoomFor(Dock& occasional);
    std::vector<Dock*> openIn(Qt::DockWidgetArea area);
    void noteWidths();
    void restoreWidths();
    void shareHeight(Qt::DockWidgetArea area);

    QMainWindow& m_window;
    std::vector<Dock> m_docks;
    bool m_isSwitching = false;
};

} // namespace footwork
