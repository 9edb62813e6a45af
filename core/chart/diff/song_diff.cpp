#include "core/chart/diff/song_diff.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/diff/note_diff.h"
#include "core/chart/diff/timing_diff.h"
#include "core/chart/difficulty.h"
#include "core/chart/formats/layout.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

void append(Differences& to, Differences more)
{
    std::ranges::move(more, std::back_inserter(to));
}

/// What the game takes from a tag; empty for one that it works out for itself.
QString meaningOf(const Song& song, ChartIndex chart, const QString& name)
{
    const QString value = song.tagsOf(chart).value(name);
    const TagInfo* info = findTagInfo(name, chart ? TagLevel::Chart : TagLevel::Song);
    if (name == "RADARVALUES" || name == "VERSION" || name == "STEPSTYPE") {
        return {};
    }
    if (chart && name == "DIFFICULTY") {
        return difficultyOf(song.charts[*chart], song.format());
    }
    if (chart && song.format() == Format::Sm && (name == "CHARTNAME" || name == "CREDIT")) {
        return song.tagsOf(chart).value("DESCRIPTION");
    }
    const std::optional<double> number = info && info->isNumber() ? parseNumber(value) : std::nullopt;
    return number ? showNumber(*number) : value.trimmed();
}

Differences diffTags(const Song& before, const Song& after, const PartDiff& part)
{
    std::set<QString> names;
    for (const Tags* tags : {&before.tagsOf(part.before), &after.tagsOf(part.after)}) {
        std::ranges::transform(*tags, std::inserter(names, names.end()), &Tag::name);
    }
    const auto quoted = [](const QString& value) {
        constexpr qsizetype longest = 80;
        return value.size() > longest ? value.left(longest).simplified() + "…" : value.simplified();
    };
    Differences found;
    for (const QString& name : names) {
        const QString old = meaningOf(before, part.before, name);
        const QString now = meaningOf(after, part.after, name);
        if (old.isEmpty() != now.isEmpty()) {
            const QString message = old.isEmpty() ? Text::tr("#%1 set to “%2”") : Text::tr("#%1 removed: “%2”");
            found.push_back({DifferenceKind::Tag, message.arg(name, quoted(old + now))});
        } else if (old != now) {
            found.push_back(
                {DifferenceKind::Tag, Text::tr("#%1 changed from “%2” to “%3”").arg(name, quoted(old), quoted(now))});
        }
    }
    return found;
}

/// Of a chart whose type the game does not know, which is never read into notes.
QByteArray noteTextOf(const Song& song, const Chart& chart)
{
    const Layout layout = layoutOf(song.source->bytes, song.format());
    return chart.origin ? QByteArray::fromStdString(unescape(layout.charts.at(*chart.origin).noteData)).simplified()
                        : QByteArray();
}

bool isSameType(const Chart& a, const Chart& b)
{
    return a.type == b.type && (a.type || a.tags.value("STEPSTYPE") == b.tags.value("STEPSTYPE"));
}

/// For each later chart, the earlier one that it most likely came from.
std::vector<ChartIndex> matchCharts(const Song& before, const Song& after)
{
    using Test = std::function<bool(const Chart&, const Chart&)>;
    const Test inSameSlot = [&](const Chart& a, const Chart& b) {
        return difficultyOf(a, before.format()) == difficultyOf(b, after.format());
    };
    const Test haveSameNotes = [](const Chart& a, const Chart& b) {
        return noteCount(a.notes) > 0 && a.notes == b.notes;
    };
    const std::initializer_list<Test> tests{
        [&](const Chart& a, const Chart& b) { return inSameSlot(a, b) && haveSameNotes(a, b); },
        haveSameNotes,
        [&](const Chart& a, const Chart& b) { return inSameSlot(a, b) && descriptionOf(a) == descriptionOf(b); },
        inSameSlot,
        [](const Chart& a, const Chart& b) { return likenessOf(a.notes, b.notes) > 0.5; },
    };
    std::vector<ChartIndex> matches(after.charts.size());
    std::vector<bool> isTaken(before.charts.size());
    for (const Test& test : tests) {
        for (std::size_t now = 0; now < matches.size(); ++now) {
            for (std::size_t old = 0; old < isTaken.size() && !matches[now]; ++old) {
                if (!isTaken[old] && isSameType(before.charts[old], after.charts[now]) &&
                    test(before.charts[old], after.charts[now])) {
                    matches[now] = old;
                    isTaken[old] = true;
                }
            }
        }
    }
    return matches;
}

void putInBars(Differences& differences, const Bars& bars)
{
    std::ranges::stable_sort(differences, {}, [](const Difference& d) { return d.rows.value_or(allRows).begin; });
    for (Difference& difference : differences) {
        if (const std::optional<Range<Row>> rows = difference.rows) {
            const int first = bars.at(rows->begin).number;
            const int last = bars.at(rows->end - Row(1)).number;
            difference.bars = {first, last + 1};
            const QString place =
                first == last ? Text::tr("Bar %1").arg(first) : Text::tr("Bars %1–%2").arg(first).arg(last);
            difference.message.prepend(place + ": ");
        }
    }
}

PartDiff diffSongItself(const Song& before, const Song& after)
{
    PartDiff part{Text::tr("Song")};
    const GameTiming timing = after.gameTimingOf({});
    part.differences = diffTags(before, after, part);
    append(part.differences, diffTiming(before.gameTimingOf({}), timing));
    for (const SegmentKind layer : pictureKinds) {
        append(part.differences, diffSegments(before.timing.lists[layer], after.timing.lists[layer], layer));
    }
    putInBars(part.differences, timing.bars());
    return part;
}

PartDiff diffChart(const Song& before, std::size_t oldIndex, const Song& after, std::size_t newIndex)
{
    const Chart& old = before.charts[oldIndex];
    const Chart& now = after.charts[newIndex];
    PartDiff part{describeChart(now, after.format()), oldIndex, newIndex};
    Differences& found = part.differences = diffTags(before, after, part);
    const GameTiming oldTiming = before.gameTimingOf(oldIndex);
    const GameTiming timing = after.gameTimingOf(newIndex);
    if (old.timing || now.timing) {
        append(found, diffTiming(oldTiming, timing));
    }
    Differences notes =
        now.type && old.notes != now.notes ? diffNotes(old.notes, now.notes, *now.type, timing.bars()) : Differences();
    // Notes that moved to other beats never had the old timing's times there.
    const auto shifted = std::ranges::find(notes, DifferenceKind::NotesShifted, &Difference::kind);
    const Row end = shifted != notes.end() && shifted->rows ? shifted->rows->begin : allRows.end;
    if (std::optional<Difference> sync = diffNoteTimes(now.notes, end, oldTiming.tempo(), timing.tempo())) {
        found.push_back(std::move(*sync));
    }
    append(found, std::move(notes));
    if (!now.type && noteTextOf(before, old) != noteTextOf(after, now)) {
        found.push_back({DifferenceKind::NotesRetyped, Text::tr("The notes differ; this type’s cannot be compared")});
    }
    putInBars(found, timing.bars());
    return part;
}

PartDiff wholeChart(const Song& song, std::size_t index, DifferenceKind kind)
{
    const bool isAdded = kind == DifferenceKind::ChartAdded;
    const std::size_t count = noteCount(song.charts[index].notes);
    const QString message = isAdded ? Text::tr("Chart added, with %n notes", nullptr, static_cast<int>(count))
                                    : Text::tr("Chart removed, with %n notes", nullptr, static_cast<int>(count));
    PartDiff part{describeChart(song.charts[index], song.format())};
    (isAdded ? part.after : part.before) = index;
    part.differences.push_back({kind, message, {}, count});
    return part;
}

} // namespace

std::vector<PartDiff> diffSongs(const Song& before, const Song& after)
{
    std::vector<PartDiff> parts{diffSongItself(before, after)};
    const std::vector<ChartIndex> matches = matchCharts(before, after);
    for (std::size_t now = 0; now < matches.size(); ++now) {
        const ChartIndex old = matches[now];
        parts.push_back(old ? diffChart(before, *old, after, now) : wholeChart(after, now, DifferenceKind::ChartAdded));
    }
    for (std::size_t old = 0; old < before.charts.size(); ++old) {
        if (std::ranges::count(matches, ChartIndex(old)) == 0) {
            parts.push_back(wholeChart(before, old, DifferenceKind::ChartRemoved));
        }
    }
    std::erase_if(parts, [](const PartDiff& part) { return part.differences.empty(); });
    return parts;
}

const char* nameOf(DifferenceKind kind)
{
    constexpr std::array names{"tag",         "chart-added",   "chart-removed",  "timing",
                               "background",  "sync",          "notes-added",    "notes-removed",
                               "notes-moved", "notes-retyped", "notes-mirrored", "notes-shifted"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace footwork
