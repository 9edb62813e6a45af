#pragma once

#include "core/chart/diff/song_diff.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/worker.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace footwork {

/// What has changed from a file to the song as it is now. It follows the edits while it can be seen.
class DiffPanel : public QWidget {
    Q_OBJECT

public:
    explicit DiffPanel(ChartState& state);

    /// An empty path stands for the document's own file.
    void compareWith(const QString& path);
    void chooseFile();

signals:
    void wanted();
    /// The keyboard can go back to the timeline.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Place {
        ChartIndex chart;
        std::optional<Range<Row>> rows;
    };

    void refresh();
    void list(const std::vector<PartDiff>& parts, const QString& name);
    void goTo(int row);

    ChartState& m_state;
    QString m_path;
    QLabel* m_caption;
    QListWidget* m_list;
    std::vector<Place> m_places; ///< One for each row.
    OneShotTimer m_pause{std::chrono::milliseconds(300)};
    Worker m_worker;
};

} // namespace footwork
