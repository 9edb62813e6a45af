#pragma once

#include "editor/chart/chart_state.h"
#include "preview/chart/note_art.h"

#include <QWidget>

namespace footwork {

/// The dance pad from above, with the feet as they are at the cursor.
class PadView : public QWidget {
    Q_OBJECT

public:
    explicit PadView(ChartState& state);

    /// Where the middle of a panel is drawn.
    QPointF centreOf(std::size_t column) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double panelSide() const;
    QPointF pointOf(QPointF onPad) const;
    void paintPanels(QPainter& painter, const StepsType& type, feet::Panels lit);

    ChartState& m_state;
    NoteArt m_art;
};

} // namespace footwork
