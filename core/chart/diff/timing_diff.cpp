#include "core/chart/diff/timing_diff.h"

#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

/// Less is the rounding of written numbers.
constexpr double leastShift = 0.00005;

QString valuesOf(const Segment& segment, SegmentKind kind)
{
    const KindInfo& info = infoOf(kind);
    QStringList values = segment.texts;
    for (std::size_t i = 0; !info.isTextual() && i < info.fields.size(); ++i) {
        values += showNumber(segment.numbers.at(i));
    }
    while (values.size() > 1 && values.back().isEmpty()) {
        values.pop_back();
    }
    return info.nature == Nature::Pause ? Text::tr("%1 s").arg(values.join('=')) : values.join('=');
}

/// Either may be null.
QString describeChange(const Segment* before, const Segment* after, SegmentKind kind)
{
    const Segment& either = after ? *after : *before;
    const QString what = Text::tr("%1 at beat %2").arg(infoOf(kind).name, showNumber(either.beat.value, 3));
    if (before && after) {
        return Text::tr("%1 changed from %2 to %3").arg(what, valuesOf(*before, kind), valuesOf(*after, kind));
    }
    return (after ? Text::tr("%1 added: %2") : Text::tr("%1 removed: %2")).arg(what, valuesOf(either, kind));
}

QString shiftText(double seconds)
{
    return (seconds > 0 ? Text::tr("%1 ms later") : Text::tr("%1 ms earlier"))
        .arg(showNumber(std::abs(seconds) * 1000, 1));
}

} // namespace

Differences diffSegments(const SegmentList& before, const SegmentList& after, SegmentKind kind)
{
    constexpr std::size_t mostListed = 12;
    const DifferenceKind group = isTiming(kind) ? DifferenceKind::Timing : DifferenceKind::Background;
    const SegmentList removed = without(before, after);
    const SegmentList added = without(after, before);
    Differences found;
    const auto add = [&](const Segment* old, const Segment* now, Row row) {
        const bool mayBeListed = found.size() < mostListed;
        found.push_back({group, mayBeListed ? describeChange(old, now, kind) : QString(), rowsThrough(row, row)});
    };
    for (const Segment& now : added) {
        const std::span<const Segment> old = itemsOn(removed, now.row);
        add(old.empty() ? nullptr : old.data(), &now, now.row);
    }
    for (const Segment& old : removed) {
        if (itemsOn(added, old.row).empty()) {
            add(&old, nullptr, old.row);
        }
    }
    if (found.size() <= mostListed) {
        return found;
    }
    const auto [first, last] = std::ranges::minmax(
        found | std::views::transform([](const Difference& d) { return d.rows.value_or(allRows).begin; }));
    const QString message = Text::tr("#%1: %n entries added, %2 removed and %3 changed", nullptr,
                                     static_cast<int>(found.size() - removed.size()))
                                .arg(infoOf(kind).tag)
                                .arg(found.size() - added.size())
                                .arg(added.size() + removed.size() - found.size());
    return {{group, message, rowsThrough(first, last), found.size()}};
}

Differences diffTiming(const GameTiming& before, const GameTiming& after)
{
    Differences found;
    if (showNumber(before.offset().value) != showNumber(after.offset().value)) {
        found.push_back(
            {DifferenceKind::Timing, Text::tr("Offset changed from %1 to %2")
                                         .arg(showNumber(before.offset().value), showNumber(after.offset().value))});
    }
    const auto onRows = [](SegmentList list, SegmentKind kind) {
        for (Segment& segment : list) {
            segment = infoOf(kind).nature == Nature::Span
                          ? segmentAt(segment.row, roundTo(toBeat(segment.length()).value, 3))
                          : segment.movedTo(segment.row);
        }
        return list;
    };
    for (const SegmentKind kind : timingKinds) {
        std::ranges::move(diffSegments(onRows(before[kind], kind), onRows(after[kind], kind), kind),
                          std::back_inserter(found));
    }
    return found;
}

std::optional<Difference> diffNoteTimes(const NoteGrid& notes, Row end, const TempoMap& before, const TempoMap& after)
{
    TempoMap::Walker old(before);
    TempoMap::Walker now(after);
    std::size_t count = 0;
    Range<Row> rows;
    double least = std::numeric_limits<double>::infinity();
    double most = -least;
    forEachInOrder(notes, {allRows.begin, end}, [&](const Note& note, std::size_t) {
        if (const double shift = (now.timeAt(note.row) - old.timeAt(note.row)).value; std::abs(shift) >= leastShift) {
            rows = rowsThrough(count++ == 0 ? note.row : rows.begin, note.row);
            least = std::min(least, shift);
            most = std::max(most, shift);
        }
    });
    if (count == 0) {
        return std::nullopt;
    }
    const double farthest = std::abs(least) > std::abs(most) ? least : most;
    const QString message = most - least < leastShift
                                ? Text::tr("the timing makes %n notes come %1", nullptr, static_cast<int>(count))
                                : Text::tr("the timing makes %n notes come up to %1", nullptr, static_cast<int>(count));
    return Difference{DifferenceKind::Sync, message.arg(shiftText(farthest)), rows, count, Seconds(farthest)};
}

} // namespace footwork
