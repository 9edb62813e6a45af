#include "core/chart/checks/timing_checks.h"

#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// Checks the timing of the song, or a chart's own.
class TimingChecker {
public:
    TimingChecker(const SongText& text, ChartIndex owner, ProblemLog& log)
        : m_text(text),
          m_song(text.song()),
          m_owner(owner),
          m_written(m_song.timingOf(owner).lists),
          m_game(m_song.gameTimingOf(owner)),
          m_log(log)
    {
    }

    void run()
    {
        for (const SegmentKind kind : {Bpm, TimeSignature, Tickcount, Combo, Speed, Scroll}) {
            checkFirstState(kind);
        }
        for (const SegmentKind kind : {Warp, Fake}) {
            checkNesting(kind);
            checkSpanEnds(kind);
        }
        checkDelays();
        checkCombos();
        if (m_song.format() == Format::Sm) {
            checkNegativeTempo();
            checkStopsOnOneRow();
        }
    }

private:
    void add(Severity severity, const char* code, SegmentKind kind, Row row, const QString& message)
    {
        // An .sm's warps come from its BPMs and stops.
        if (kind == Warp && m_song.format() == Format::Sm) {
            kind = itemsOn(m_written[Bpm], row).empty() ? Stop : Bpm;
        }
        m_log.add(severity, code, m_text.entry(m_owner, kind, row), message);
    }

    /// Whether a chart that plays by this timing has a note there.
    bool hasNotesIn(Range<Row> rows) const
    {
        return std::ranges::any_of(m_song.playableCharts(), [&](std::size_t chart) {
            return &m_song.timingOf(chart).lists == &m_written &&
                   std::ranges::any_of(m_song.notesOf(chart),
                                       [&](const NoteColumn& column) { return !itemsIn(column, rows).empty(); });
        });
    }

    Severity severityFor(Range<Row> rows) const { return hasNotesIn(rows) ? Severity::Warning : Severity::Note; }

    void checkFirstState(SegmentKind kind)
    {
        if (m_written[kind].empty() || isRawTempo(kind, m_song.format())) {
            return;
        }
        const Segment& first = m_written[kind].front();
        const bool rampsFromStandard = kind == Speed && first.numbers[1] > 0;
        const bool isStandard =
            kind == Speed ? first.value() == 1 : kind != Bpm && isSameState(first, infoOf(kind).standard, kind);
        if (first.row > Row(0) && !rampsFromStandard && !isStandard) {
            add(Severity::Warning, "late-first-entry", kind, first.row,
                Text::tr("#%1 starts at beat %2, but the game applies that entry from the start. Add one at beat 0.")
                    .arg(infoOf(kind).tag, showBeat(first.row)));
        }
    }

    void checkNesting(SegmentKind kind)
    {
        const SegmentList& spans = m_game[kind];
        Row coveredUntil = -farthestRow;
        for (auto span = spans.begin(); span != spans.end(); ++span) {
            const Row end = span->endRow();
            const Row next = std::next(span) == spans.end() ? farthestRow : std::next(span)->row;
            if (const Range<Row> judged{end, std::min(coveredUntil, next)}; !judged.empty()) {
                add(severityFor(judged), "span-nested", kind, span->row,
                    Text::tr("This entry of #%1 lies inside a longer one, so the game judges beats %2 to %3 after all.")
                        .arg(infoOf(kind).tag, showBeat(judged.begin), showBeat(judged.end)));
            }
            coveredUntil = std::max(coveredUntil, end);
        }
    }

    void checkSpanEnds(SegmentKind kind)
    {
        const auto covers = [&](SegmentKind spans, Row row) {
            const Segment* span = latestAt(m_game[spans], row);
            return span && row < span->endRow();
        };
        for (const Segment& span : m_game[kind]) {
            const Row end = span.endRow();
            if (latestAt(m_game[kind], end) == &span && !m_game.isJudged(end) && !covers(Warp, end) &&
                !covers(Fake, end) && (m_song.format() == Format::Ssc || hasNotesIn(rowsThrough(end, end)))) {
                add(severityFor(rowsThrough(end, end)), "span-end-unjudged", kind, span.row,
                    Text::tr("The game rounds up the end of this span, and does not judge a note on beat %1.")
                        .arg(showBeat(end)));
            }
        }
    }

    void checkDelays()
    {
        for (const Segment& delay : itemsIn(m_written[Delay], {allRows.begin, Row(0)})) {
            add(Severity::Warning, "delay-before-start", Delay, delay.row,
                Text::tr("This delay comes before beat 0, and makes the whole chart %1 s later.")
                    .arg(showNumber(delay.value())));
        }
    }

    void checkCombos()
    {
        for (const Segment& combo : m_written[Combo]) {
            if (combo.value() < 0 || combo.numbers[1] < 0) {
                add(Severity::Warning, "negative-combo", Combo, combo.row,
                    Text::tr("A negative combo value can take the game’s counter below 0, where it wraps round."));
            }
        }
    }

    void checkNegativeTempo()
    {
        if (const Segment* start = latestAt(m_written[Bpm], Row(0)); start && start->value() < 0) {
            add(Severity::Warning, "negative-start", Bpm, start->row,
                Text::tr("A negative starting tempo skips nothing: the game starts with the next BPM."));
        }
        if (const SegmentList& warps = m_game[Warp]; !warps.empty() && warps.back().length() > lastEditableRow) {
            add(severityFor({warps.back().row, allRows.end}), "endless-warp", Warp, warps.back().row,
                Text::tr("The skip that starts at beat %1 never ends, so nothing after it is judged.")
                    .arg(showBeat(warps.back().row)));
        }
    }

    /// An .sm keeps both as written, since they may repay a negative BPM together.
    void checkStopsOnOneRow()
    {
        for (const Segment& played : m_game[Stop]) {
            const auto stops = itemsOn(m_written[Stop], played.row);
            if (stops.size() > 1 && stops.front().value() > 0 && stops.back().value() == played.value()) {
                add(Severity::Warning, "entry-replaced", Stop, played.row,
                    Text::tr("The stops on beat %1 do not add up: the game keeps only the last, of %2 s.")
                        .arg(showBeat(played.row), showNumber(played.value())));
            }
        }
    }

    const SongText& m_text;
    const Song& m_song;
    ChartIndex m_owner;
    const SegmentLists& m_written;
    GameTiming m_game;
    ProblemLog& m_log;
};

} // namespace

void checkTiming(const SongText& text, ProblemLog& log)
{
    const Song& song = text.song();
    bool usesSongTiming = song.charts.empty();
    for (const std::size_t chart : song.playableCharts()) {
        if (song.hasOwnTiming(chart)) {
            TimingChecker(text, chart, log).run();
        } else {
            usesSongTiming = true;
        }
    }
    if (usesSongTiming) {
        TimingChecker(text, {}, log).run();
    }
}

} // namespace footwork
