#pragma once

#include "core/chart/edits/segment_edits.h"

#include <QEasingCurve>

// Edits that change how a stretch of a chart looks, and leave every later note at its time.
namespace footwork {

/// Where a gimmick goes.
struct GimmickSite {
    Target target;
    Range<Row> rows;
    NoteGrid selectedNotes;
};

/// Lines to a measure at which a gimmick acts, or none for each row that has a note.
using Stride = std::optional<int>;

struct Ramp {
    double from;
    double to;
    QEasingCurve::Type curve;
    Stride stride;
};

/// Runs `factor` times as fast, and waits at each stride for the music to catch up.
void stutter(Transaction& edit, const GimmickSite& site, double factor, Stride stride);
/// Stops at the start, and raises the tempo to the end to pay for it.
void addPaidStop(Transaction& edit, const GimmickSite& site, Seconds length);
/// The ramp multiplies the tempo. It is paid for by a stop at each stride, or else scaled to take the old time.
void rampTempo(Transaction& edit, const GimmickSite& site, const Ramp& ramp, bool paysWithStops);
/// Of speeds or scrolls. With `returns` the old ratio comes back at the end.
void rampRatio(Transaction& edit, const GimmickSite& site, SegmentKind kind, const Ramp& ramp, bool returns);

struct Repetition {
    int copies;
    bool hasNotes;
    /// Adjusts the tempo of each copy so that it takes as long as the beats that it covers did.
    bool keepsTime;
};
/// Repeats the segments of the rows over those that follow.
void repeatCell(Transaction& edit, const GimmickSite& site, Repetition repetition);

enum class Disguise { Taps, Mines, Lifts, Mirrored, Hidden };
/// Shows a disguised copy of the selected notes until `lead` before the first, and then warps to the real ones.
void disguiseNotes(Transaction& edit, const GimmickSite& site, Disguise disguise, bool turnsIntoMines, Row lead);

/// Puts a stop or a delay of the same time in place of the rows, which must have no notes inside.
void regionToPause(Transaction& edit, const GimmickSite& site, SegmentKind kind);
/// Skips the rows, after a stop as long as they were.
void regionToWarp(Transaction& edit, const GimmickSite& site);
void regionToFake(Transaction& edit, const GimmickSite& site);

} // namespace footwork
