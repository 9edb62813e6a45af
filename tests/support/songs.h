#pragma once

#include "core/chart/formats/song_reader.h"
#include "core/chart/formats/song_writer.h"
#include "core/text/numbers.h"

// Songs as short text, for tests to state their input and what they expect.
namespace footwork {

/// A song with the tags, at 120 BPM unless they say otherwise, and one chart.
inline QByteArray smText(const QByteArray& tags, const QByteArray& notes = "0000\n",
                         const QByteArray& type = "dance-single")
{
    return (tags.contains("#BPMS") ? "" : "#BPMS:0=120;\n") + tags + "\n#NOTES:" + type + "::Hard:5::\n" + notes +
           ";\n";
}

inline QByteArray sscText(const QByteArray& tags, const QByteArray& notes = "0000\n", const QByteArray& chartTags = {})
{
    return (tags.contains("#BPMS") ? "" : "#BPMS:0=120;\n") + tags +
           "\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Hard;\n" + chartTags + "#NOTES:\n" + notes + ";\n";
}

/// As an .ssc if it has a #NOTEDATA.
inline Reading read(const QByteArray& text)
{
    const std::string bytes = text.toStdString();
    return readSong({bytes, text.contains("#NOTEDATA") ? Format::Ssc : Format::Sm, Encoding::of(bytes)});
}

inline QByteArray written(const Song& song)
{
    return QByteArray::fromStdString(writeSong(song));
}

inline Row rowAt(double beat)
{
    return toRow(Beat(beat));
}

/// Each note as `character:column@beat`, then `+length`, `[keysound]` and `p2` where they apply.
inline QString describe(const NoteGrid& notes)
{
    QStringList parts;
    forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
        parts += QString("%1:%2@%3")
                     .arg(noteCharacters.at(static_cast<std::size_t>(note.type)))
                     .arg(column)
                     .arg(showNumber(toBeat(note.row).value, 3)) +
                 (hasTail(note.type) ? '+' + showNumber(toBeat(note.length).value, 3) : "") +
                 (note.keysound ? QString("[%1]").arg(*note.keysound) : "") + (note.player == 1 ? "p2" : "");
    });
    return parts.join(' ');
}

/// As in a file, without values that are 0 at the end.
inline QString describe(const SegmentList& segments)
{
    QStringList entries;
    for (const Segment& segment : segments) {
        QStringList values = segment.texts.mid(0, 1);
        if (segment.texts.isEmpty()) {
            std::ranges::transform(segment.numbers, std::back_inserter(values),
                                   [](double n) { return showNumber(n, 4); });
            while (values.size() > 1 && values.back() == "0") {
                values.pop_back();
            }
        }
        entries += showNumber(segment.beat.value, 3) + '=' + values.join('=');
    }
    return entries.join(',');
}

/// Each as `code:line`.
inline QString describe(const std::vector<Diagnostic>& problems)
{
    QStringList parts;
    for (const Diagnostic& problem : problems) {
        parts += problem.code + ':' + QString::number(problem.line);
    }
    return parts.join(' ');
}

/// The code of the Failure that the job throws, or nothing.
template <class Job>
QString failureOf(Job job)
{
    try {
        job();
        return {};
    } catch (const Failure& failure) {
        return failure.diagnostic().code;
    }
}

} // namespace footwork
