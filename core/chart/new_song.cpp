#include "core/chart/new_song.h"

#include "core/chart/formats/song_reader.h"
#include "core/text/numbers.h"

#include <QFileInfo>

namespace footwork {

Song emptySong(const QString& folder)
{
    return readSong({"#VERSION:" + formatNumber(currentVersion) + ";\n", Format::Ssc, {}, folder}).song;
}

Chart emptyChart(const StepsType& type, const QString& difficulty)
{
    Chart chart{{}, &type, NoteGrid(type.columns)};
    for (const Tag& tag :
         {Tag{"STEPSTYPE", type.name}, {"DIFFICULTY", difficulty}, {"METER", "1"}, {"DESCRIPTION"}, {"RADARVALUES"}}) {
        chart.tags.set(tag);
    }
    return chart;
}

Song newSongFor(const QString& audioPath, const QString& title, const QString& artist)
{
    const QFileInfo audio(audioPath);
    Song song = emptySong(audio.absolutePath());
    song.tags.set({"TITLE", (title.trimmed().isEmpty() ? audio.completeBaseName() : title).trimmed()});
    song.tags.set({"ARTIST", artist.trimmed()});
    song.tags.set({"MUSIC", audio.fileName()});
    song.timing.offset = Seconds(0);
    song.timing.lists[SegmentKind::Bpm] = {segmentAt(Row(0), 120)};
    song.charts.push_back(emptyChart(stepsTypes().front()));
    return song;
}

} // namespace footwork
