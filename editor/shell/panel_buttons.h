#pragma once

#include "editor/shell/dock_host.h"

#include <QPointer>

class QToolButton;

namespace footwork {

inline constexpr const char* problemsPanelId = "problems";
inline constexpr const char* historyPanelId = "history";

/// The status bar's buttons for Problems and History. Those take the editor's height, so they are closed until they are
/// wanted. Problems opens by itself only with a document that had a warning or an error as it was read: any later, it
/// would move the notes or the text under the user's hands.
class PanelButtons : public QWidget {
    Q_OBJECT

public:
    explicit PanelButtons(DockHost& docks);

    /// Before the editor's tab is first shown.
    void meet(Editor& editor);
    /// After its panels have been put in place. Null on the start page.
    void follow(Editor* editor);

private:
    QToolButton* addButton(const QString& id, const QString& text);
    void showProblems();

    DockHost& m_docks;
    QToolButton* m_problems;
    QToolButton* m_history;
    QPointer<Document> m_document;
    QMetaObject::Connection m_following;
};

} // namespace footwork
