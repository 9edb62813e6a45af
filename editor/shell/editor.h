#pragma once

#include "editor/shell/document.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/playback/transport.h"
#include "editor/shell/settings.h"

#include <QJsonObject>

class QMenu;

namespace footwork {

enum class Docking {
    Own,
    Tabbed,     ///< Behind the panel before it.
    Occasional, ///< Closed until it is wanted, and then in place of its area's other occasional panels.
};

struct Panel {
    QString id; ///< The dock's object name. All editors share one dock for each id.
    QString title;
    Qt::DockWidgetArea area;
    QWidget* widget;
    Docking docking = Docking::Own;
};

/// What an editor puts around itself while its tab is the current one.
struct Chrome {
    std::vector<Panel> panels;
    QList<QAction*> fileActions;
    QList<QAction*> editActions;
    QList<QAction*> viewActions;
    QList<QAction*> playbackActions;
    QList<QMenu*> menus;
    QList<QAction*> toolBarActions;
    /// Parts of the surface that count as panels for the keyboard, since Tab does not lead to them.
    QList<QWidget*> areas;
    bool hasSound = true;
};

/// The tab of one document. This, and Workspace, is all that the shell knows of a kind of document.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// With a `clock` the editor plays silently by it, and otherwise on the sound device.
    Editor(Settings& settings, const Transport::Clock& clock);

    virtual Document& document() = 0;
    virtual const Chrome& chrome() const = 0;
    /// For the status bar: the position, the snap and the like.
    virtual QStringList status() const = 0;
    /// Goes to a line of the file, from 1, if the editor shows its text.
    virtual void showLine(int /*line*/) {}
    /// Goes to its line, in its own file if that is another. An editor that shows no text has its own way.
    virtual void showProblem(const Diagnostic& problem);
    /// What is recovered beside the document: the place that was being worked on, and work that is in no file yet.
    virtual QJsonObject workInHand() const { return {}; }
    /// Takes that in place of its own.
    virtual void takeUp(const QJsonObject& /*work*/) {}

    Transport& transport() { return *m_transport; }
    NoticeBar& notices() { return *m_notices; }

signals:
    void statusChanged();
    void workInHandChanged();
    /// Which commands are enabled or checked may have changed.
    void rulesChanged();
    void panelWanted(const QString& id, bool takesKeyboard);
    /// Asks for another file, in a tab of its own.
    void openWanted(const QString& path, int line);
    /// Asks for the file to be read again in another encoding.
    void reopenWanted(const QByteArray& encoding);

protected:
    /// Puts `surface` above the notices, and sends the keyboard to `focus`.
    void setSurface(QWidget* surface, QWidget* focus);

private:
    std::unique_ptr<Transport> m_transport;
    NoticeBar* m_notices = new NoticeBar;
};

/// The encodings that the editor's file can be read again in.
QMenu* makeEncodingMenu(Editor& editor);

} // namespace footwork
