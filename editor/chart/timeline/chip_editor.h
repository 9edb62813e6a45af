#pragma once

#include "editor/chart/chart_state.h"

#include <QLineEdit>

namespace footwork {

/// The box in which a segment's value is typed, over its chip.
class ChipEditor : public QLineEdit {
    Q_OBJECT

public:
    ChipEditor(ChartState& state, QWidget* timeline);

    /// Opens on a segment. `placing` is the gesture that has just added it, if one has: typing then revises that step.
    void open(const PlacedSegment& placed, const QRect& chip, std::optional<Gesture> placing);
    /// Takes the typed value, if it is open.
    void finish();

protected:
    bool event(QEvent* event) override;

private:
    bool commit();
    void dismiss();

    ChartState& m_state;
    std::optional<PlacedSegment> m_placed;
    std::optional<Gesture> m_placing;
    bool m_isCommitting = false;
};

} // namespace footwork
