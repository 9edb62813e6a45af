#pragma once

#include "tests/support/songs.h"

#include <QRandomGenerator>

namespace footwork {

/// A stream of 16ths, with a BPM, a stop, a scroll and a speed for every 20 notes.
inline QByteArray streamOf(int notes, const QByteArray& music)
{
    QRandomGenerator random(1);
    QByteArray text = "#VERSION:0.83;\n#MUSIC:" + music + ";\n";
    for (int place = 0; const char* tag : {"BPMS", "STOPS", "SCROLLS", "SPEEDS"}) {
        QByteArrayList entries;
        for (int index = 0; index < notes / 20; ++index) {
            const double value =
                std::array{140.0, 0.02, 0.5, 0.5}.at(static_cast<std::size_t>(place)) * (1 + random.bounded(0.5));
            entries += QByteArray::number(index * 5.0 + place, 'f', 3) + '=' + QByteArray::number(value, 'f', 3) +
                       (place == 3 ? "=1.000=0" : "");
        }
        text += '#' + QByteArray(tag) + ':' + entries.join(",\n") + ";\n";
        ++place;
    }
    QByteArray lines;
    for (int note = 0; note < notes; ++note) {
        lines += (note % 16 == 0 && note > 0 ? ",\n" : "") + QByteArray("0000\n").replace(random.bounded(4), 1, "1");
    }
    return sscText(text, lines);
}

} // namespace footwork
