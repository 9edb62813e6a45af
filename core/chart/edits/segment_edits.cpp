#include "core/chart/edits/segment_edits.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/formats/picture_reader.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

QString objectionToTexts(const Segment& segment, SegmentKind kind, const Source& source)
{
    const std::vector<FieldInfo>& fields = infoOf(kind).fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const QString text = segment.texts.value(static_cast<qsizetype>(i));
        const bool isFile = fields[i].type == FieldType::File;
        if ((text.contains(',') || text.contains('=')) &&
            !(isFile && namesWithSeparators(source.folder).contains(text))) {
            return isFile
                       ? Text::tr("A name with a comma or an equals sign works only for a file in the song’s folder.")
                       : Text::tr("The game cannot read a comma or an equals sign here.");
        }
        if (!isTiming(kind) && (text.contains('\n') || text.contains('\r'))) {
            return Text::tr("The game cannot read a line break here.");
        }
        source.encoding.encode(text);
    }
    return kind == Label && segment.texts.value(0).isEmpty() ? Text::tr("A label needs a name.") : QString();
}

/// Whether a file would give the number back. What is pasted may hold any.
bool canHold(const FieldInfo& field, double number)
{
    if (field.type == FieldType::Real) {
        return fitsFloat(number);
    }
    return number == std::trunc(number) &&
           (field.type == FieldType::Choice
                ? number >= 0 && number < static_cast<double>(field.choices.size())
                : number >= std::numeric_limits<int>::min() && number <= std::numeric_limits<int>::max());
}

QString objectionToNumbers(const Segment& segment, SegmentKind kind)
{
    for (std::size_t index = 0; const FieldInfo& field : infoOf(kind).fields) {
        if (!canHold(field, segment.numbers.at(index++))) {
            return Text::tr("The game cannot read this value for “%1”.").arg(field.name);
        }
    }
    return {};
}

void validate(const Segment& segment, SegmentKind kind, const Song& song, bool staysInPlace)
{
    QString objection = objectionTo(segment, kind, song.format());
    if (isTiming(kind) && segment.row < Row(0) && !staysInPlace) {
        objection = Text::tr("It cannot come before beat 0.");
    } else if (kind == Tickcount && (segment.value() < 0 || segment.value() > rowsPerBeat)) {
        objection = Text::tr("The game takes from 0 to 48 ticks a beat.");
    } else if (kind == Bpm && segment.value() < 0 && segment.row <= Row(0) && objection.isEmpty()) {
        objection = Text::tr("The game ignores a negative starting tempo. Use a negative stop.");
    } else if (objection.isEmpty()) {
        objection = infoOf(kind).isTextual() ? objectionToTexts(segment, kind, *song.source)
                                             : objectionToNumbers(segment, kind);
    }
    if (!objection.isEmpty()) {
        throw refusal(Text::tr("%1: %2").arg(infoOf(kind).name, objection));
    }
}

SegmentList merged(const SegmentList& kept, const SegmentList& added, SegmentKind kind, Format format)
{
    const auto displaces = [&](const Segment& a, const Segment& b) {
        return isTiming(kind) ? a.row == b.row : a.isOnBeatOf(b) && (kind != Foreground || a == b);
    };
    SegmentList result;
    result.reserve(kept.size() + added.size());
    auto next = added.begin();
    for (const Segment& old : kept) {
        next = std::find_if(next, added.end(), [&](const Segment& s) { return s.row >= old.row; });
        const auto later = std::find_if(next, added.end(), [&](const Segment& s) { return s.row > old.row; });
        if (std::none_of(next, later, [&](const Segment& s) { return displaces(s, old); })) {
            result.push_back(old);
        }
    }
    const auto oldCount = std::ssize(result);
    for (const Segment& segment : added) {
        // An .sm can have a stop and a negative stop on one row.
        if (std::ssize(result) > oldCount && displaces(segment, result.back()) && !isRawTempo(kind, format)) {
            result.pop_back();
        }
        result.push_back(segment);
    }
    std::ranges::inplace_merge(result, result.begin() + oldCount, {}, &Segment::beat);
    return result;
}

/// `items` are to replace the first `count` of the list.
void keepStateAtStart(SegmentList& items, const SegmentList& list, std::size_t count, SegmentKind kind)
{
    const bool startedAtZero = list.empty() || list.front().row <= Row(0);
    const std::span<const Segment> remaining = items.empty() ? std::span(list).subspan(count) : items;
    if (remaining.empty() ? kind == Bpm && !list.empty() : remaining.front().row > Row(0) && startedAtZero) {
        items.insert(items.begin(), kind == Bpm && !list.empty() ? list.front() : infoOf(kind).standard);
    }
}

} // namespace

const SegmentList& segmentsFor(const Song& song, ChartIndex chart, SegmentKind kind)
{
    return song.timingOf(isTiming(kind) ? chart : std::nullopt).lists[kind];
}

void changeSegments(Transaction& edit, Target target, SegmentKind kind, const SegmentList& removed,
                    const SegmentList& added)
{
    if (removed.empty() && added.empty()) {
        return;
    }
    const Song& song = edit.song();
    requireSupport(song, kind);
    const bool staysInPlace = removed.size() == 1 && added.size() == 1 && removed[0].beat == added[0].beat;
    for (const Segment& segment : added) {
        validate(segment, kind, song, staysInPlace);
    }
    const ChartIndex owner = isTiming(kind) ? prepareTimingOwner(edit, target) : std::nullopt;
    const SegmentList& list = song.timingOf(owner).lists[kind];
    const SegmentList& some = removed.empty() ? added : removed;
    const SegmentList& others = added.empty() ? removed : added;
    const auto old = itemsIn(list, rowsThrough(std::min(some.front().row, others.front().row),
                                               std::max(some.back().row, others.back().row)));
    SegmentList items(old.begin(), old.end());
    if (const auto place = staysInPlace ? std::ranges::find(items, some.front()) : items.end(); place != items.end()) {
        *place = added.front();
    } else {
        items = merged(without(items, removed), added, kind, song.format());
    }
    if (infoOf(kind).nature == Nature::State && old.data() == list.data()) {
        keepStateAtStart(items, list, old.size(), kind);
    }
    edit.replaceSegments(owner, kind, old, std::move(items));
    if (owner && segmentCount(song.timingOf(owner).lists) == 0) {
        edit.setOwnTiming(*owner, std::nullopt);
    }
}

ChartIndex prepareTimingOwner(Transaction& edit, Target target)
{
    if (target.chart && target.wantsOwnTiming) {
        giveOwnTiming(edit, *target.chart);
    }
    return edit.song().hasOwnTiming(target.chart) ? target.chart : std::nullopt;
}

void changeOffset(Transaction& edit, Target target, Seconds offset)
{
    if (offset != edit.song().offsetOf(target.chart)) {
        edit.setOffset(prepareTimingOwner(edit, target), offset);
    }
}

bool canHaveOwnTiming(const Song& song)
{
    return song.format() == Format::Ssc && song.version >= splitTimingVersion;
}

void giveOwnTiming(Transaction& edit, std::size_t chart)
{
    const Song& song = edit.song();
    if (song.hasOwnTiming(chart)) {
        return;
    }
    if (!canHaveOwnTiming(song)) {
        throw Failure(needsSscCode, Text::tr("A chart can have timing of its own only in a current .ssc."));
    }
    Timing copy{song.offsetOf({})};
    for (const SegmentKind kind : timingKinds) {
        copy.lists[kind] = song.timing.lists[kind];
        if (copy.lists[kind].empty() && infoOf(kind).nature == Nature::State) {
            copy.lists[kind] = {infoOf(kind).standard};
        }
    }
    edit.setOwnTiming(chart, std::move(copy));
}

void requireSupport(const Song& song, SegmentKind kind)
{
    if (song.format() == Format::Sm && !infoOf(kind).inSm) {
        throw Failure(needsSscCode, Text::tr("An .sm cannot hold %1 segments.").arg(infoOf(kind).name));
    }
    if (kind == Warp && song.version < splitTimingVersion) {
        throw Failure(needsSscCode, Text::tr("This .ssc is of an old version, in which a warp means something else."));
    }
}

Segment suggestedSegment(const Song& song, ChartIndex chart, SegmentKind kind, Row row)
{
    const SegmentList& list = segmentsFor(song, chart, kind);
    if (kind == Label) {
        return Segment{{}, {}, {}, {Text::tr("Label")}}.movedTo(row);
    }
    const bool continues = infoOf(kind).nature == Nature::State && !list.empty();
    return (continues ? inForceAt(list, row) : infoOf(kind).standard).movedTo(row);
}

Segment spanOver(Range<Row> rows)
{
    return segmentAt(rows.begin, roundTo(toBeat(rows.length()).value, 6));
}

} // namespace footwork
