#include "core/chart/backgrounds/change_edits.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/edits/segment_edits.h"

namespace footwork {
namespace {

bool isMarker(const Segment& change)
{
    return isNoSongBackground(change.texts.value(0));
}

} // namespace

bool returnsToSongBackground(const Song& song)
{
    return std::ranges::none_of(song.timing.lists[SegmentKind::Background], isMarker);
}

void setReturnsToSongBackground(Transaction& edit, bool returns)
{
    SegmentList markers;
    std::ranges::copy_if(edit.song().timing.lists[SegmentKind::Background], std::back_inserter(markers), isMarker);
    if (returns) {
        changeSegments(edit, {}, SegmentKind::Background, markers, {});
    } else if (markers.empty()) {
        const Segment marker{{}, {}, {}, {noSongBackgroundName, "1.000", "0", "0", "0"}};
        changeSegments(edit, {}, SegmentKind::Background, {}, {marker.movedTo(noSongBackgroundBeat)});
    }
}

Segment changeShowing(const QString& name, Beat beat, const Song& song, SegmentKind layer)
{
    const bool isMovie = backgroundTypeOf(QFileInfo(song.source->folder + '/' + name)) == BackgroundType::Movie;
    Segment change = Segment{{}, {}, {}, {name, "1.000", "0", isMovie ? "1" : "0", "1"}}.movedTo(beat);
    // Foregrounds on one beat do not replace each other.
    if (const auto present = itemsOn(song.timing.lists[layer], change.row);
        !present.empty() && layer != SegmentKind::Foreground) {
        change = present.back();
        change.texts.front() = name;
    }
    return change;
}

} // namespace footwork
