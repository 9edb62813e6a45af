#pragma once

#include "core/audio/tempo/sync_measure.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/editor.h"
#include "editor/shell/worker.h"

namespace footwork {

/// Measures the current chart against its music, and says what the result means under the song's convention.
class SyncCheck : public QObject {
    Q_OBJECT

public:
    SyncCheck(ChartState& state, Editor& editor);

    /// By the notes, or by the beats of a chart that has too few.
    void measure();
    /// Empty before a measurement, and once the timing has changed.
    QString report() const;
    /// What to add to the offset, when that alone would put the chart right.
    std::optional<Seconds> correction() const;
    void correct();

signals:
    void changed();

private:
    std::vector<Seconds> steps() const;

    ChartState& m_state;
    Editor& m_editor;
    Worker m_worker;
    std::optional<SyncMeasure> m_measure;
};

} // namespace footwork
