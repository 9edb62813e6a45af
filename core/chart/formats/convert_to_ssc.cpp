#include "core/chart/difficulty.h"
#include "core/chart/formats/conversion_draft.h"
#include "core/chart/formats/segment_writer.h"
#include "core/chart/formats/song_reader.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

void setVersion(ConversionDraft& draft)
{
    const std::string version = formatNumber(currentVersion);
    const auto update = [&](const TagList& list, Tags& tags) {
        for (const SimfileTag& tag : list) {
            if (tag.name == "VERSION") {
                draft.splicer().setValue(tag, tag.value, version);
                tags.set({"VERSION", QString::fromStdString(version)});
            }
        }
    };
    for (std::size_t index = 0; index < draft.layout().charts.size(); ++index) {
        update(draft.layout().charts[index].tags, draft.song().charts[index].tags);
    }
    update(draft.layout().songTags, draft.song().tags);
    if (!draft.song().tags.find("VERSION")) {
        draft.splicer().addTag(draft.splicer().textStart(), "VERSION", version);
        draft.song().tags.set({"VERSION", QString::fromStdString(version)});
    }
}

void reframeSmTags(ConversionDraft& draft)
{
    const Source& old = *draft.song().source;
    const Source target{{}, Format::Ssc, old.encoding, old.folder};
    for (const SimfileTag& tag : draft.layout().songTags) {
        if (tag.name == "NOTEDATA") {
            draft.splicer().remove(tag);
        }
        if (tag.list && tag.name == "FREEZES") {
            draft.splicer().replace(tag.text.substr(1, tag.text.find_first_of(":;") - 1), "STOPS");
        }
        if (tag.list && isTiming(*tag.list)) {
            draft.splicer().setValue(tag, tag.field(0), withoutSkippedEntries(tag.field(0), *tag.list, target));
        }
    }
}

void convertSmCharts(ConversionDraft& draft)
{
    for (std::size_t index = 0; index < draft.layout().charts.size(); ++index) {
        const ChartLayout& text = draft.layout().charts[index];
        draft.replaceChartHead(text, QString("#NOTEDATA:;\n#%1:").arg(QString::fromStdString(text.notes.name)));
        // Commas at the start count for nothing in an .sm, but would end an empty measure in an .ssc.
        const std::string_view notes = skipFiller(text.noteData);
        draft.splicer().replace(notes.substr(0, notes.find_first_not_of(',')), "");
        Chart& chart = draft.song().charts[index];
        chart.tags.set({"DIFFICULTY", difficultyOf(chart, Format::Sm)});
        if (chart.tags.value("METER").isEmpty()) {
            chart.tags.set({"METER", QString::number(meterOf(chart))});
        }
        if (chart.type) {
            chart.tags.set({"STEPSTYPE", chart.type->name});
        }
        chart.tags.set({"CHARTNAME", descriptionOf(chart)});
        chart.tags.set({"CREDIT", descriptionOf(chart)});
    }
}

void convertSmTiming(Song& song)
{
    const GameTiming game = song.gameTimingOf({});
    for (const SegmentKind kind : {SegmentKind::Bpm, SegmentKind::Stop, SegmentKind::Warp}) {
        song.timing.lists[kind] = game[kind];
    }
    if (game.offset() != song.offsetOf({})) {
        song.timing.offset = Seconds(roundTo(game.offset().value, 9));
    }
}

void upgradeCharts(ConversionDraft& draft)
{
    for (std::size_t index = 0; index < draft.layout().charts.size(); ++index) {
        draft.removeIgnoredTags(draft.layout().charts[index].tags);
        Chart& chart = draft.song().charts[index];
        if (chart.version < chartNameVersion && chart.tags.find("DESCRIPTION")) {
            chart.tags.set({"CHARTNAME", chart.tags.value("DESCRIPTION")});
            chart.tags.set({"DESCRIPTION", {}});
        }
    }
}

/// An empty number means nothing in an .sm, but stops StepMania 5.1 from loading an .ssc.
Song withoutEmptyNumbers(Song song)
{
    for (;;) {
        std::vector<Splice> splices;
        for (const Diagnostic& problem : rereadSong(song, song.source->bytes).problems) {
            if (problem.code == "not-a-number" && problem.fix) {
                splices.insert(splices.end(), problem.fix->splices.begin(), problem.fix->splices.end());
            }
        }
        if (splices.empty()) {
            return song;
        }
        song = rereadSong(song, applySplices(song.source->bytes, splices)).song;
    }
}

} // namespace

Conversion convertToSsc(const Song& song)
{
    ConversionDraft draft(song);
    setVersion(draft);
    draft.removeIgnoredTags(draft.layout().songTags);
    if (song.format() == Format::Sm) {
        reframeSmTags(draft);
        convertSmCharts(draft);
        convertSmTiming(draft.song());
    } else {
        upgradeCharts(draft);
    }
    Conversion conversion = draft.finish(Format::Ssc);
    conversion.song = withoutEmptyNumbers(std::move(conversion.song));
    return conversion;
}

} // namespace footwork
