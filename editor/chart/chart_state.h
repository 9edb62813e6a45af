#pragma once

#include "editor/chart/analysis/foot_analyst.h"
#include "editor/chart/gimmicks/cue_state.h"
#include "editor/chart/playback.h"
#include "editor/chart/selection.h"
#include "editor/chart/sync/sync_state.h"
#include "editor/chart/tools.h"

namespace footwork {

class SongBackgrounds;
std::shared_ptr<SongBackgrounds> followBackgrounds(ChartDocument& document, const Settings& settings);

/// All that the views and tools of one open song share.
struct ChartState {
    ChartState(std::unique_ptr<ChartDocument> owned, Transport& transport, NoticeBar& notices, Settings& preferences)
        : settings(preferences),
          ownedDocument(std::move(owned)),
          document(*ownedDocument),
          music(document, notices),
          cursor(document, transport),
          selection(document),
          cues(document, selection),
          playback(document, music, cursor, transport, preferences),
          sync(document, playback, transport, notices, preferences)
    {
    }

    /// The chosen pen, with the second player only where there is one.
    Pen penFor(bool isShifted) const
    {
        return {isShifted ? NoteType::Mine : tools.pen().type,
                document.isRoutine() ? tools.pen().player : std::uint8_t{0}};
    }

    Settings& settings;
    std::unique_ptr<ChartDocument> ownedDocument;
    ChartDocument& document;
    std::shared_ptr<SongBackgrounds> backgrounds = followBackgrounds(document, settings);
    /// Before the views, so that it knows of an edit when they ask.
    FootAnalyst feet{document};
    Music music;
    Cursor cursor;
    Selection selection;
    CueState cues;
    Playback playback;
    SyncState sync;
    Tools tools;
};

} // namespace footwork
