#include "editor/chart/actions/release_actions.h"

#include "core/chart/checks/song_text.h"
#include "core/chart/pack/pack_listing.h"
#include "core/text/text.h"
#include "editor/chart/panels/diff_panel.h"
#include "editor/shell/main_window.h"

#include <QPointer>

namespace footwork {
namespace {

/// The song takes the place of this one, unless that would lose work.
void stepSong(Editor& editor, int direction)
{
    QString path = neighbouringSong(editor.document().path(), direction);
    if (path.isEmpty()) {
        editor.notices().mention("edit", Text::tr("There is no other song in this pack."));
        return;
    }
    auto* window = qobject_cast<MainWindow*>(editor.window());
    // One that does not open is passed over.
    for (QStringList tried; window->currentEditor() == &editor && !path.isEmpty() && !tried.contains(path);) {
        window->open(path);
        tried += std::exchange(path, neighbouringSong(path, direction));
    }
    // Later, since the action that is running belongs to this editor.
    QTimer::singleShot(0, window, [window, left = QPointer(&editor)] {
        if (left && left != window->currentEditor() && !left->document().isModified()) {
            window->closeEditor(left);
        }
    });
}

/// A chart that shows the song's own timing: the present one if it does.
ChartIndex chartWithSongTiming(const ChartDocument& document)
{
    const Song& song = document.song();
    if (!song.hasOwnTiming(document.chart())) {
        return document.chart();
    }
    const std::vector<std::size_t> charts = song.playableCharts();
    const auto found = std::ranges::find_if(charts, [&](std::size_t chart) { return !song.hasOwnTiming(chart); });
    return found == charts.end() ? ChartIndex() : *found;
}

} // namespace

QList<QAction*> makeReleaseActions(const ActionKit& kit, DiffPanel& diffPanel)
{
    Editor& editor = kit.editor;
    const auto isOnDisk = [&editor] { return !editor.document().isNew(); };
    const auto openPack = [&editor] {
        const QString& path = editor.document().path();
        emit editor.openWanted(packFolderOf(path), 0);
    };
    QObject::connect(&diffPanel, &DiffPanel::wanted, &editor, [&editor] { emit editor.panelWanted("changes", false); });
    return {
        kit.separator(),
        kit.enabledWhen(isOnDisk, kit.action({"file.compareSaved", Text::tr("Compare with Saved File")},
                                             [&diffPanel] { diffPanel.compareWith({}); })),
        kit.action({"file.compare", Text::tr("Compare with Other File…")}, [&diffPanel] { diffPanel.chooseFile(); }),
        kit.separator(),
        kit.action({"song.previous", Text::tr("Previous Song in Pack"), "Shift+F5"},
                   [&editor] { stepSong(editor, -1); }),
        kit.action({"song.next", Text::tr("Next Song in Pack"), "Shift+F6"}, [&editor] { stepSong(editor, 1); }),
        kit.enabledWhen(isOnDisk, kit.action({"song.openPack", Text::tr("Open This Song’s Pack")}, openPack)),
    };
}

void goToProblem(Editor& editor, ChartState& state, const Diagnostic& problem)
{
    ChartDocument& document = state.document;
    // The lines of an imported file are not those of the text in hand.
    if (problem.line == 0 || QFileInfo(problem.file).suffix().toLower() != document.suffix()) {
        return;
    }
    const SongPlace place = placeAt(document.reviewedSource(), problem.line, problem.column);
    if (place.chart) {
        document.showChart(place.chart);
    } else if (place.list && isTiming(*place.list)) {
        document.showChart(chartWithSongTiming(document));
    }
    if (place.beat) {
        const Segment there{*place.beat, toRow(*place.beat)};
        state.cursor.moveTo(place.list ? document.shownBeat(there, *place.list) : there.beat);
        editor.setFocus();
    } else {
        emit editor.panelWanted(place.chart ? "chart" : "song", false);
    }
}

} // namespace footwork
