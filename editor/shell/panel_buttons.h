#pragma once

#include "editor/shell/dock_host.h"

#include <QPointer>

class QToolButton;

namespace footwork {

inline constexpr const char* problemsPanelId = "problems";
inline constexpr const char* historyPanelId = "history";

/// The status bar's buttons for Problems and History. Those take the editor's height, so they are closed until they are
/// wanted, and Problems opens by itself for a document that comes with a warning or an error.
class PanelButtons : public QWidget {
    Q_OBJECT

public:
    explicit PanelButtons(DockHost& docks);

    /// After its panels have been put in place. Null on the start page.
    void follow(Editor* editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QToolButton* addButton(const QString& id, const QString& text);
    void showProblems(bool mayOpen);

    DockHost& m_docks;
    QToolButton* m_problems;
    QPointer<Document> m_document;
    QMetaObject::Connection m_following;
};

} // namespace footwork
