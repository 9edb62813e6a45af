#pragma once

#include "editor/chart/backgrounds/catalogue_model.h"
#include "editor/chart/chart_state.h"

class QComboBox;
class QListView;

namespace footwork {

/// Browses what the game would find for this song, to place at the cursor or drag to a lane.
class BackgroundPanel : public QWidget {
    Q_OBJECT

public:
    /// `keeping` switches the `-nosongbg-` marker, and `options` holds the other commands.
    BackgroundPanel(ChartState& state, const SongBackgrounds& backgrounds, BackgroundMedia& media, QAction* keeping,
                    QMenu* options);

    SegmentKind layer() const;

signals:
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QListView* makeList(BackgroundMedia& media);
    void refresh();

    ChartState& m_state;
    const SongBackgrounds& m_backgrounds;
    QComboBox* m_layers;
    QLineEdit* m_filter;
    CatalogueModel* m_model;
    QLabel* m_hint;
    Worker m_lister;
};

} // namespace footwork
