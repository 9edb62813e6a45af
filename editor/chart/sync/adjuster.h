#pragma once

#include "editor/chart/chart_state.h"

// Adjustments of the offset and tempo. Each goes to the grid that is being tried, if there is one, and else to the
// song.
namespace footwork {

/// For an edit whose purpose is to move notes in time.
EditLabel syncLabel(const QString& text, std::optional<Row> row = {});

QString offsetText(const ChartState& state);
QString startingTempoText(const ChartState& state);
void typeOffset(ChartState& state, const QString& text);
void typeStartingTempo(ChartState& state, const QString& text);

/// These two leave the cursor at its place in the music, unless it is on beat 0.
void applyAudition(ChartState& state);
void scaleTempo(ChartState& state, double factor);

void moveBeatZero(ChartState& state, Beat later);

/// Makes a run of nudges to one value a single step of the history.
class Nudger {
public:
    enum class Size { Fine, Coarse };

    explicit Nudger(ChartState& state) : m_state(state) {}

    /// A step is 1 ms or 10 ms. More makes the beats earlier.
    void nudgeOffset(int steps, Size size);
    /// The tempo in force at the row. A step is 0.01 or 0.1 BPM.
    void nudgeBpm(Row row, int steps, Size size);

private:
    /// Returns the run's sum, in fine steps. The subject is a BPM's row, or none for the offset.
    int extendRun(std::optional<Row> subject, int fineSteps);

    ChartState& m_state;
    Gesture m_gesture;
    std::optional<Row> m_subject;
    int m_sum = 0;
};

} // namespace footwork
