#pragma once

#include "core/chart/song.h"

namespace footwork {

/// The player's choice of scrolling speed.
struct SpeedMod {
    enum class Kind {
        X, ///< A multiplier.
        C, ///< A constant tempo, which ignores speeds and scrolls.
        M, ///< The multiplier that brings the song's highest tempo to this.
    };

    Kind kind = Kind::X;
    double value = 1;

    /// At the music's rate, with an M-mod turned into the X-mod that it stands for.
    SpeedMod playedAt(double rate, double referenceBpm) const;
};

/// What an M-mod divides by: the highest DISPLAYBPM, or else the highest real one, up to the usual cap of 600.
double referenceBpmOf(const Song& song, ChartIndex chart, const GameTiming& timing);

/// Where the game draws a chart at one instant. Distances are in arrow heights from the receptors, ahead when positive.
class NoteField {
public:
    /// The game draws no further from the receptors than this.
    static constexpr Range<double> drawDistance{-2, 7.5};

    struct Placed {
        const Note* note;
        double head;
        double tail;
    };

    /// Both `beat` and `time` are needed in a pause or a warp. `mod` is as played.
    NoteField(const GameTiming& timing, Beat beat, Seconds time, SpeedMod mod);

    double distanceOf(Beat beat) const;
    /// The rows before this one are past due.
    Row nextRow() const { return m_nextRow; }

    /// What shows of a column when every note is hit on time: taps are gone, and a hold stays on its receptor.
    std::vector<Placed> visibleOf(const NoteColumn& column) const;

private:
    Beat firstDrawnBeat() const;
    Beat lastDrawnBeat() const;

    const GameTiming& m_timing;
    Beat m_beat;
    Seconds m_time;
    SpeedMod m_mod;
    double m_position;
    double m_speed;
    Row m_nextRow;
    Range<Row> m_drawnRows;
};

} // namespace footwork
