#pragma once

#include "tests/support/songs.h"

#include <QRandomGenerator>

namespace footwork {

/// 16ths, or 32nds where a chart has no room for so many 16ths.
constexpr int streamNotesPerMeasure(int notes)
{
    return notes / 16 < lastEditableRow.value / rowsPerMeasure ? 16 : 32;
}

/// A tag with an entry for every 20 notes of a stream, `place` fifths of the way into them.
inline QByteArray laneOf(const QByteArray& tag, int notes, int place, const std::function<QByteArray(int)>& valuesOf)
{
    QByteArrayList entries;
    for (int index = 0; index < notes / 20; ++index) {
        const double beat = (index * 5.0 + place) * 16 / streamNotesPerMeasure(notes);
        entries += QByteArray::number(beat, 'f', 3) + '=' + valuesOf(index);
    }
    return '#' + tag + ':' + entries.join(",\n") + ";\n";
}

/// A stream with a BPM, a stop, a scroll and a speed for every 20 notes.
inline QByteArray streamOf(int notes, const QByteArray& music, const QByteArray& moreTags = {})
{
    QRandomGenerator random(1);
    const auto about = [&](double least, const QByteArray& rest = {}) {
        return [=, &random](int) { return QByteArray::number(least * (1 + random.bounded(0.5)), 'f', 3) + rest; };
    };
    QByteArray text = "#VERSION:0.83;\n#MUSIC:" + music + ";\n";
    text += laneOf("BPMS", notes, 0, about(140));
    text += laneOf("STOPS", notes, 1, about(0.02));
    text += moreTags.contains("#SCROLLS") ? QByteArray() : laneOf("SCROLLS", notes, 2, about(0.5));
    text += laneOf("SPEEDS", notes, 3, about(0.5, "=1.000=0"));
    QByteArray lines;
    for (int note = 0; note < notes; ++note) {
        lines += note % streamNotesPerMeasure(notes) == 0 && note > 0 ? ",\n" : "";
        lines += std::array{"1000\n", "0100\n", "0010\n", "0001\n"}.at(random.bounded(4U));
    }
    return sscText(text + moreTags, lines);
}

} // namespace footwork
