#include "editor/chart/sync/tempo_finder.h"

#include "core/audio/tempo/changes.h"
#include "core/audio/tempo/detection.h"
#include "core/text/numbers.h"
#include "editor/chart/sync/adjuster.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/playback/audio_output.h"

namespace footwork {
namespace {

using Proposals = std::vector<TempoFinder::Proposal>;

constexpr const char* noticeId = "tempo";

/// To a tenth of a millisecond, which is finer than any attack.
Seconds tidy(Seconds time)
{
    return Seconds(roundTo(time.value, 4));
}

BeatGrid steadyGrid(Seconds start, double bpm)
{
    return {start, {segmentAt(Row(0), bpm)}};
}

Proposals steadyTempos(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    Proposals proposals;
    for (const TempoCandidate& candidate : detectTempo(sound, range, progress)) {
        proposals.push_back({steadyGrid(tidy(-candidate.offset), candidate.bpm), candidate.confidence});
    }
    return proposals;
}

TempoFinder::Proposal changingTempo(const Sound& sound, Range<Seconds> range, std::optional<double> roughBpm,
                                    Progress& progress)
{
    const FollowedTempo followed = followTempo(sound, range, roughBpm, progress);
    BeatGrid grid{tidy(-followed.offset)};
    for (const BpmChange& change : followed.bpms) {
        grid.bpms.push_back(segmentAt(toRow(change.beat), change.bpm));
    }
    return {grid, followed.confidence};
}

bool isConfident(const TempoFinder::Proposal& proposal)
{
    return proposal.confidence.value_or(1) >= lowConfidence;
}

/// Nothing has been done yet that a new timing would undo or move.
bool isUnsynced(ChartDocument& document)
{
    const Song& song = document.song();
    const auto isEmpty = [](const Chart& chart) { return noteCount(chart.notes) == 0 && !chart.timing; };
    return song.offsetOf({}) == Seconds() && segmentCount(song.timing.lists) == 1 &&
           song.timing.lists[SegmentKind::Bpm] == SegmentList{segmentAt(Row(0), 120)} &&
           std::ranges::all_of(song.charts, isEmpty) && !document.history().canRedo();
}

} // namespace

TempoFinder::TempoFinder(ChartState& state, Editor& editor) : QObject(&editor), m_state(state), m_editor(editor)
{
    connect(&m_worker, &Worker::busyChanged, this, &TempoFinder::changed);
    connect(&state.selection, &Selection::changed, this, &TempoFinder::changed);
    connect(&state.music, &Music::changed, this, [this] {
        if (m_state.music.isLoading()) {
            // What was found belongs to other music.
            m_worker.cancel();
            m_proposals.clear();
            m_state.sync.audition.discard();
        } else if (m_whenDecoded) {
            std::exchange(m_whenDecoded, nullptr)();
        }
        emit changed();
    });
    connect(&state.sync.audition, &Audition::changed, this, [this] {
        m_chosen = m_state.sync.audition.isActive() ? m_chosen : std::nullopt;
        emit changed();
    });
    if (state.document.isNew() && isUnsynced(state.document)) {
        search(steadyTempos, std::nullopt, [this] { syncNewSong(); });
    }
}

void TempoFinder::detect()
{
    reveal();
    search(steadyTempos, selectedRows(), [this] { tryBest(); });
}

void TempoFinder::followChanges()
{
    reveal();
    const Audition& audition = m_state.sync.audition;
    const auto roughBpm = audition.isActive() ? std::optional(audition.grid().bpms.front().value()) : std::nullopt;
    search([roughBpm](const Sound& sound, Range<Seconds> range,
                      Progress& progress) { return Proposals{changingTempo(sound, range, roughBpm, progress)}; },
           selectedRows(), [this] { tryBest(); });
}

void TempoFinder::tap()
{
    reveal();
    // A metronome at the tempo so far would lead the taps astray.
    m_state.sync.audition.discard();
    const Transport& transport = m_editor.transport();
    m_taps.add(transport.isPlaying() ? transport.position() : steadyTime());
    m_isTapping = true;
    std::erase_if(m_proposals, [](const Proposal& proposal) { return !proposal.confidence; });
    if (const std::optional<Taps::Pulse> pulse = m_taps.pulse()) {
        // Taps without the music say nothing of where its beats are.
        const Seconds start = m_state.document.timing().tempo().timeAt(Row(0));
        const Seconds bias = m_state.sync.convention.bias();
        BeatGrid grid = steadyGrid((transport.isPlaying() ? pulse->firstBeat : start) + bias, roundTo(pulse->bpm, 2));
        // The first tap is taken for a downbeat.
        grid = grid.countedFrom(Beat(4 * std::round(grid.tempo().beatAt(start + bias).value / 4)));
        m_proposals.insert(m_proposals.begin(), {grid});
    }
    emit changed();
}

void TempoFinder::choose(std::size_t index)
{
    const Proposal& proposal = m_proposals.at(index);
    Audition& audition = m_state.sync.audition;
    audition.start({proposal.grid.start - m_state.sync.convention.bias(), proposal.grid.bpms},
                   m_keepsEarlierTiming ? proposal.rows : std::nullopt);
    m_chosen = audition.isActive() ? std::optional(index) : std::nullopt;
    m_isTapping = false;
    emit changed();
}

void TempoFinder::setKeepsEarlierTiming(bool keeps)
{
    m_keepsEarlierTiming = keeps;
    if (m_chosen) {
        choose(*m_chosen);
    }
}

QString TempoFinder::advice() const
{
    if (m_whenDecoded || m_worker.isBusy()) {
        return tr("Listening to the music…");
    }
    if (m_isTapping) {
        return m_taps.count() < Taps::fewest ? tr("Keep tapping on the beat.")
                                             : tr("%n taps. Click the tempo to try it.", nullptr, m_taps.count());
    }
    if (!m_proposals.empty() && !isConfident(m_proposals.at(m_chosen.value_or(0)))) {
        return tr(
            "Low confidence: this is only a guess. Select a part with drums, tap, or follow a tempo that changes.");
    }
    if (m_state.sync.audition.isActive()) {
        const auto changes = std::ssize(m_state.sync.audition.grid().bpms) - 1;
        const auto rows = m_chosen && m_keepsEarlierTiming ? m_proposals.at(*m_chosen).rows : std::nullopt;
        return tr("On trial, in green. %1 plays it with the metronome.").arg(keyOf(m_editor, "playback.play")) +
               (rows ? ' ' + tr("Offset and BPM now stand for beat %1.").arg(showNumber(toBeat(rows->begin).value, 0))
                     : QString()) +
               (changes > 0 ? ' ' + tr("BPM changes: %1.").arg(changes) : QString());
    }
    if (!m_state.music.sound()) {
        return tr("Detection needs the song’s music.");
    }
    if (const std::optional<Range<Row>> rows = selectedRows()) {
        return tr("Searches the selection, from beat %1 to %2.")
            .arg(showNumber(toBeat(rows->begin).value, 0), showNumber(toBeat(rows->end).value, 0));
    }
    return m_proposals.empty() ? tr("Searches the whole song, or a region.") : tr("Click a tempo to try it.");
}

/// From a whole beat. A note or two that happen to be selected do not count.
std::optional<Range<Row>> TempoFinder::selectedRows() const
{
    const Range<Row> rows = m_state.selection.rows();
    const Row begin = std::max(toRow(Beat(std::round(toBeat(rows.begin).value))), Row(0));
    const Row shortest(m_state.selection.region() ? rowsPerBeat : 2 * rowsPerMeasure);
    return rows.end - begin > shortest ? std::optional(Range{begin, rows.end - Row(1)}) : std::nullopt;
}

void TempoFinder::search(const Search& run, std::optional<Range<Row>> rows, const std::function<void()>& then)
{
    m_isTapping = false;
    if (m_state.music.isLoading()) {
        m_whenDecoded = [=, this] { search(run, rows, then); };
        emit changed();
        return;
    }
    if (m_state.music.duration() == Seconds()) {
        return;
    }
    const TempoMap& tempo = m_state.document.timing().tempo();
    const Range<Seconds> range = rows ? Range{tempo.timeAt(rows->begin), tempo.timeAt(rows->end)} : wholeSound;
    const auto deliver = [this, rows, then](Proposals found) {
        m_state.sync.audition.discard();
        m_proposals = std::move(found);
        for (Proposal& proposal : m_proposals) {
            proposal.rows = rows;
        }
        then();
    };
    m_editor.notices().track(noticeId, tr("Finding the tempo…"),
                             m_worker.start([run, range, sound = m_state.music.sound()](
                                                Progress& progress) { return run(*sound, range, progress); },
                                            deliver));
}

void TempoFinder::tryBest()
{
    if (m_state.sync.isPanelOpen() && isConfident(m_proposals.front())) {
        choose(0);
    }
}

void TempoFinder::syncNewSong()
{
    const Proposal& best = m_proposals.front();
    const QString tempo = describeTempo(best.grid);
    // A recovered song may have been synced before.
    if (const Song& song = m_state.document.song();
        song.offsetOf({}) != Seconds() && song.timing.lists[SegmentKind::Bpm] == best.grid.bpms) {
        return;
    }
    if (!isConfident(best)) {
        m_editor.notices().post({noticeId,
                                 Severity::Warning,
                                 tr("No steady tempo was found with confidence, so the song is not synced yet."),
                                 {{tr("Follow Tempo Changes"), [this] { followChanges(); }}}});
    } else if (isUnsynced(m_state.document)) {
        choose(0);
        applyAudition(m_state);
        m_editor.notices().mention(
            noticeId,
            tr("Synced to %1. Check it with the metronome (%2).").arg(tempo, keyOf(m_editor, "playback.metronome")));
        lookForChanges();
    } else {
        m_editor.notices().post({noticeId,
                                 Severity::Note,
                                 tr("The music is at %1. Your edits so far have been left as they are.").arg(tempo),
                                 {{tr("Try It"), [this] {
                                       m_editor.notices().withdraw(noticeId);
                                       reveal();
                                       choose(0);
                                   }}}});
        return;
    }
    reveal();
}

/// A steady tempo can fit half of a song well enough to be applied.
void TempoFinder::lookForChanges()
{
    const auto report = [this](const Proposal& followed) {
        if (followed.grid.bpms.size() > 1 && isConfident(followed)) {
            m_editor.notices().post({noticeId,
                                     Severity::Warning,
                                     tr("The tempo seems to change (%1), so one BPM will not stay in sync.")
                                         .arg(describeTempo(followed.grid)),
                                     {{tr("Follow Tempo Changes"), [this] { followChanges(); }}}});
        }
    };
    m_worker.start([sound = m_state.music.sound()](
                       Progress& progress) { return changingTempo(*sound, wholeSound, std::nullopt, progress); },
                   report);
}

void TempoFinder::reveal()
{
    if (m_editor.isVisible()) {
        emit m_editor.panelWanted("sync", false);
    }
}

} // namespace footwork
