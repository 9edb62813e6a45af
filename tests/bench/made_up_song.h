#pragma once

#include "core/chart/format.h"

#include <QRandomGenerator>

namespace footwork {

/// With rests, jumps, holds and mines.
inline QByteArray madeUpMeasure(int lines, QRandomGenerator& random)
{
    QByteArray text;
    int held = -1;
    for (int left = lines - 1; left >= 0; --left) {
        QByteArray line = "0000\n";
        for (int steps = std::array{0, 0, 1, 1, 1, 1, 1, 2}.at(random.bounded(8U)); steps > 0; --steps) {
            line[random.bounded(4)] = random.bounded(20) == 0 ? 'M' : '1';
        }
        if (held >= 0) {
            const bool ends = left == 0 || random.bounded(3) == 0;
            line[held] = ends ? '3' : '0';
            held = ends ? -1 : held;
        } else if (left > 0 && random.bounded(12) == 0) {
            held = random.bounded(4);
            line[held] = '2';
        }
        text += line;
    }
    return text;
}

/// Measures of 4ths to 24ths, with about so many notes.
inline QByteArray madeUpNotes(int notes, QRandomGenerator& random)
{
    constexpr std::array lineCounts{4, 8, 8, 16, 16, 16, 24};
    QByteArray text;
    for (qsizetype written = 0, index = 0; written < notes; ++index) {
        const QByteArray measure = madeUpMeasure(lineCounts.at(random.bounded(quint32{lineCounts.size()})), random);
        written += measure.count('1') + measure.count('2') + measure.count('M');
        text += (index > 0 ? ",  // measure " + QByteArray::number(index) + '\n' : QByteArray()) + measure;
    }
    return text;
}

/// A song of five charts that share the notes, with a BPM change and a stop for every 200 of them.
inline QByteArray madeUpSong(int notes, Format format, quint32 seed = 1)
{
    QRandomGenerator random(seed);
    QByteArrayList bpms{"0.000=150.000"};
    QByteArrayList stops;
    for (int index = 1; index <= notes / 200; ++index) {
        bpms += QByteArray::number(index * 16) + ".000=" + QByteArray::number(120 + random.bounded(80.0), 'f', 3);
        stops += QByteArray::number(index * 16 + 8) + ".000=" + QByteArray::number(0.1 + random.bounded(0.3), 'f', 3);
    }
    QByteArray text = format == Format::Ssc ? "#VERSION:0.83;\n" : "";
    text += "#TITLE:Song " + QByteArray::number(seed) + ";\n#ARTIST:Nobody;\n#MUSIC:song.ogg;\n#OFFSET:0.009;\n";
    text += "#BPMS:" + bpms.join(",\n") + ";\n#STOPS:" + stops.join(",\n") + ";\n";
    for (int share = 1; const QByteArray difficulty : {"Beginner", "Easy", "Medium", "Hard", "Challenge"}) {
        const QByteArray meter = QByteArray::number(2 * share);
        text += format == Format::Sm ? "#NOTES:\n dance-single:\n :\n " + difficulty + ":\n " + meter + ":\n :\n"
                                     : "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:" + difficulty +
                                           ";\n#METER:" + meter + ";\n#NOTES:\n";
        text += madeUpNotes(notes / 15 * share++, random) + ";\n";
    }
    return text;
}

} // namespace footwork
