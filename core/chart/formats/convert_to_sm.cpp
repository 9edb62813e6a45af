#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/difficulty.h"
#include "core/chart/formats/conversion_draft.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/warp_spelling.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <map>

namespace footwork {
namespace {

using enum SegmentKind;

/// The song's backgrounds, with the timing of `chart` as an .sm can hold it.
Timing smTimingOf(const Song& song, ChartIndex chart)
{
    const GameTiming game = song.gameTimingOf(chart);
    Timing sm = song.timing;
    if (song.offsetOf(chart) != song.offsetOf({})) {
        sm.offset = song.offsetOf(chart);
    }
    for (const SegmentKind kind : timingKinds) {
        sm.lists[kind] = infoOf(kind).inSm ? song.timingOf(chart).lists[kind] : SegmentList();
    }
    spellWarps(game, WarpSpelling::NegativeStops, sm);
    return sm;
}

/// Says which note would move under the timing, or nothing.
QString firstMovedNote(const Song& song, const GameTiming& after)
{
    for (const std::size_t index : song.playableCharts()) {
        const GameTiming before = song.gameTimingOf(index);
        if (before.tempo() == after.tempo()) {
            continue;
        }
        QString moved;
        forEachInOrder(song.charts[index].notes, allRows, [&](const Note& note, std::size_t) {
            for (const Row row : {note.row, note.lastRow()}) {
                const Seconds move = after.tempo().timeAt(row) - before.tempo().timeAt(row);
                if (moved.isEmpty() && std::abs(move.value) > smallestMove.value) {
                    moved = Text::tr("the note at beat %1 of %2 would move by %3 ms")
                                .arg(showBeat(row), describeChart(song.charts[index], song.format()),
                                     showNumber(move.value * 1000, 1));
                }
            }
        });
        if (!moved.isEmpty()) {
            return moved;
        }
    }
    return {};
}

GameTiming playedInSm(const Timing& timing)
{
    return {timing, timing.offset.value_or(Seconds()), Format::Sm};
}

/// All charts of an .sm share one timing. Takes the first chart's that keeps every note's time.
Timing sharedTiming(const Song& song)
{
    const std::vector<std::size_t> playable = song.playableCharts();
    if (playable.empty()) {
        return smTimingOf(song, {});
    }
    QString refusal;
    for (const std::size_t chart : playable) {
        Timing timing = smTimingOf(song, chart);
        const QString reason = firstMovedNote(song, playedInSm(timing));
        if (reason.isEmpty()) {
            return timing;
        }
        // Tried with the song's timing, the chart that is named is one with a timing of its own.
        refusal = refusal.isEmpty() || !song.hasOwnTiming(chart) ? reason : refusal;
    }
    throw Failure("would-move-notes",
                  Text::tr("An .sm cannot hold this timing: %1. Keep the song as an .ssc.").arg(refusal));
}

void listTimingLosses(ConversionDraft& draft, const Song& song, ChartIndex chart, const GameTiming& after)
{
    const GameTiming before = song.gameTimingOf(chart);
    for (const SegmentKind kind : timingKinds) {
        const bool setsTimes = kind == Bpm || kind == Stop || kind == Delay || kind == Warp;
        if (!setsTimes && before[kind] != after[kind] && (infoOf(kind).inSm || isNotable(before[kind], kind))) {
            draft.addLoss(infoOf(kind).inSm
                              ? Text::tr("%1 segments that differ between charts are lost.").arg(infoOf(kind).name)
                              : Text::tr("%1 segments are lost.").arg(infoOf(kind).name));
        }
    }
    if (!chart) {
        const auto isMoved = [&](const Segment& change) {
            return std::abs((before.tempo().timeAt(change.beat) - after.tempo().timeAt(change.beat)).value) >
                   smallestMove.value;
        };
        if (std::ranges::any_of(song.timing.lists[Background], isMoved)) {
            draft.addLoss(Text::tr("Background changes move in time, since they now follow the charts’ timing."));
        }
        return;
    }
    std::vector<Row> changed;
    forEachInOrder(song.charts[*chart].notes, allRows, [&](const Note& note, std::size_t) {
        if (before.isJudged(note) != after.isJudged(note)) {
            changed.push_back(note.row);
        }
    });
    if (!changed.empty() && changed.front() == changed.back()) {
        draft.addLoss(Text::tr("In %1, the notes on beat %2 change between judged and not judged.")
                          .arg(describeChart(song.charts[*chart], song.format()), showBeat(changed.front())));
    } else if (!changed.empty()) {
        draft.addLoss(Text::tr("In %1, notes between beats %2 and %3 change between judged and not judged (%4 in all).")
                          .arg(describeChart(song.charts[*chart], song.format()), showBeat(changed.front()),
                               showBeat(changed.back()), QString::number(changed.size())));
    }
}

void convertChart(ConversionDraft& draft, std::size_t index)
{
    const ChartLayout& text = draft.layout().charts[index];
    draft.replaceChartHead(text, QString("#%1:").arg(QString::fromStdString(text.notes.name)) +
                                     QString("\n     :").repeated(smChartFields.size()));
    Chart& chart = draft.song().charts[index];
    // An .sm would lose a first measure that has no lines.
    if (const std::string_view notes = skipFiller(text.noteData);
        chart.type && notes.starts_with(',') && !text.noteData.starts_with(',')) {
        draft.splicer().replace(notes.substr(0, 0),
                                std::string(chart.type->columns, '0').append(draft.splicer().lineEndingAt(notes)));
    }
    const QString difficulty = difficultyOf(chart, Format::Ssc);
    const QString description = chart.tags.value("DESCRIPTION");
    Tags header;
    for (const char* name : smChartFields) {
        header.set({name, chart.tags.value(name).simplified()});
    }
    header.set({"DESCRIPTION", description});
    header.set({"DIFFICULTY", difficulty});
    for (const Tag& tag : chart.tags) {
        const bool servesAsIt = (tag.name == "CREDIT" || tag.name == "CHARTNAME") && tag.value == description;
        const bool isSongs = tag.value == draft.song().tags.value(tag.name) && tag.name != "CREDIT";
        if (!header.find(tag.name) && !tag.value.trimmed().isEmpty() && !servesAsIt && !isSongs) {
            draft.addLoss(Text::tr("The charts’ own #%1 is lost.").arg(tag.name));
        }
    }
    chart.tags = header;
    chart.version = currentVersion;
    if (!chart.type && chart.timing) {
        draft.addLoss(Text::tr("The timing of %1 is lost.").arg(describeChart(chart, Format::Sm)));
    }
    chart.timing.reset();
    if (difficultyOf(chart, Format::Sm) != difficulty) {
        draft.addLoss(Text::tr("A Hard chart described as “%1” becomes Challenge.").arg(description));
    }
}

void convertSongTags(ConversionDraft& draft)
{
    draft.removeIgnoredTags(draft.layout().songTags);
    for (const SimfileTag& tag : draft.layout().songTags) {
        if (tag.name == "VERSION" || (tag.list && !infoOf(*tag.list).inSm)) {
            draft.splicer().remove(tag);
        }
    }
    draft.song().tags.remove("VERSION");
    for (const TagInfo& info : knownTags(TagLevel::Song)) {
        const QString value = draft.song().tags.value(info.name);
        if (!info.inSm && !value.isEmpty() && parseNumber(value) != 0) {
            draft.addLoss(Text::tr("The game ignores #%1 in an .sm.").arg(info.name));
        }
    }
}

} // namespace

Conversion convertToSm(const Song& song)
{
    const Timing timing = sharedTiming(song);
    ConversionDraft draft(song);
    const GameTiming after = playedInSm(timing);
    listTimingLosses(draft, song, {}, after);
    for (const std::size_t chart : song.playableCharts()) {
        listTimingLosses(draft, song, chart, after);
    }
    std::map<std::size_t, QString> overrides;
    Transaction takeOut(draft.song());
    for (const std::size_t chart : song.playableCharts()) {
        if (const QString text = feet::overrideTextOf(song, chart); !text.isEmpty()) {
            overrides[chart] = text;
            feet::clearOverrides(takeOut, chart);
        }
    }
    for (std::size_t index = 0; index < song.charts.size(); ++index) {
        convertChart(draft, index);
    }
    convertSongTags(draft);
    draft.song().timing = timing;
    Conversion conversion = draft.finish(Format::Sm);
    Transaction putBack(conversion.song);
    for (const auto& [chart, text] : overrides) {
        feet::setOverrides(putBack, chart, text);
    }
    return conversion;
}

} // namespace footwork
