#pragma once

#include "editor/chart/chart_document.h"

#include <QWidget>

class QListWidget;

namespace footwork {

/// The song's charts in file order, under an entry for the song's timing alone.
class ChartList : public QWidget {
    Q_OBJECT

public:
    /// The actions become buttons under the list.
    ChartList(ChartDocument& document, const QList<QAction*>& actions);

signals:
    /// The keyboard can go back to the timeline.
    void finished();

private:
    void refresh();

    ChartDocument& m_document;
    QListWidget* m_list;
};

} // namespace footwork
