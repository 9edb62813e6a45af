#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/backgrounds/plan.h"
#include "core/chart/checks/song_check.h"
#include "core/chart/cues.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/segment_edits.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/formats/dwi_reader.h"
#include "tests/fuzz/song_trials.h"

#include <QFileInfo>

namespace footwork {
namespace {

void analyse(const Song& song)
{
    const Layout layout = layoutOf(song.source->bytes, song.format());
    for (const std::size_t index : song.playableCharts()) {
        statisticsOf(song, layout, index);
        feet::readOverrides(feet::overrideTextOf(song, index));
        for (const CueKind kind : cueKinds) {
            const CueList cues(song, index, kind);
        }
    }
    const BackgroundPlan plan(song, BackgroundFinder({song.source->folder}));
    plan.showingsAt(SegmentKind::Background, Seconds(1));
}

void editAndUndo(Song song)
{
    Transaction edit(song);
    setTag(edit, {}, "TITLE", "a;b");
    for (const std::size_t index : song.playableCharts()) {
        putNotes(edit, index, 0, {{Row(12), Row(200), NoteType::Hold}});
    }
    changeSegments(edit, {}, SegmentKind::Stop, {}, {Segment{{}, {}, {0.25}}.movedTo(Row(96))});
    writeSong(song);
    edit.undo();
    expect(expectNoFailure([&] { return writeSong(song); }) == song.source->bytes, "undoing gives the file back");
}

} // namespace

void fuzz(std::string_view name, const std::string& bytes)
{
    static const ScratchFile picture("Songs/pack/song/a.png");
    const QString folder = QFileInfo(picture.path()).path();
    if (name.ends_with(".dwi")) {
        tryImport(readDwi(bytes, Encoding::of(bytes), folder).song);
        return;
    }
    const Format format = name.ends_with(".sm") ? Format::Sm : Format::Ssc;
    const Reading reading = readSong({bytes, format, Encoding::of(bytes), folder});
    const Song& song = reading.song;
    expect(expectNoFailure([&] { return writeSong(song); }) == bytes, "an unedited save changes nothing");
    expectSound(checkSong(reading, {}), bytes);
    play(song);
    analyse(song);
    editAndUndo(song);
    writeSong(convertSong(song, format == Format::Sm ? Format::Ssc : Format::Sm).song);
}

} // namespace footwork
