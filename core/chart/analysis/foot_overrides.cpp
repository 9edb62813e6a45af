#include "core/chart/analysis/foot_overrides.h"

#include "core/chart/analysis/step_rows.h"
#include "core/chart/difficulty.h"
#include "core/chart/edits/transforms.h"
#include "core/text/numbers.h"

#include <map>

namespace footwork::feet {
namespace {

constexpr const char* chartTag = "FOOTWORKFEET";
constexpr std::array footLetters{'L', 'R'};
constexpr qsizetype mostColumns = 8;

using OverrideMap = std::map<Row, FootPanels>;

/// An .sm's charts have no tags of their own, so there the song has one for each, named after the chart's slot.
QString songTagFor(const Song& song, std::size_t chart)
{
    const auto slotOf = [&](const Chart& c) {
        return QString(c.type ? c.type->name : "") + '-' + difficultyOf(c, song.format());
    };
    const QString slot = slotOf(song.charts.at(chart));
    const auto earlier = std::ranges::count(std::span(song.charts).first(chart), slot, slotOf);
    return QString(chartTag) + '-' + slot.toUpper() + (earlier > 0 ? '-' + QString::number(earlier + 1) : QString());
}

OverrideMap readMap(const QString& text)
{
    OverrideMap overrides;
    for (const QString& entry : text.split(',')) {
        const std::optional<double> beat = parseNumber(entry.section('=', 0, 0).trimmed());
        const QString cells = entry.section('=', 1).trimmed().toUpper().left(mostColumns);
        for (qsizetype column = 0; beat && column < cells.size(); ++column) {
            for (const Foot foot : bothFeet) {
                if (cells[column] == footLetters.at(foot)) {
                    overrides[toRow(Beat(*beat))].at(foot) |= panelOf(static_cast<std::size_t>(column));
                }
            }
        }
    }
    return overrides;
}

/// Leaves out the feet whose notes are gone.
QString textOf(const OverrideMap& overrides, const NoteGrid& notes)
{
    QStringList entries;
    for (const auto& [row, feet] : overrides) {
        QString cells;
        for (std::size_t column = 0; column < notes.size(); ++column) {
            const Foot foot = feet[Left] & panelOf(column) ? Left : Right;
            const bool isSet = (feet.at(foot) & panelOf(column)) && !itemsOn(notes[column], row).empty();
            cells += isSet ? footLetters.at(foot) : '-';
        }
        if (cells.count('-') < cells.size()) {
            entries += showNumber(toBeat(row).value, 3) + '=' + cells;
        }
    }
    return entries.join(',');
}

void setOrRemove(Transaction& edit, ChartIndex owner, const QString& name, const QString& value)
{
    Tags tags = edit.song().tagsOf(owner);
    if (value.isEmpty()) {
        tags.remove(name);
    } else {
        tags.set({name, value});
    }
    edit.setTags(owner, std::move(tags));
}

void store(Transaction& edit, std::size_t chart, const OverrideMap& overrides)
{
    const QString text = textOf(overrides, edit.song().notesOf(chart));
    const bool isSm = edit.song().format() == Format::Sm;
    setOrRemove(edit, {}, songTagFor(edit.song(), chart), isSm ? text : QString());
    setOrRemove(edit, chart, chartTag, isSm ? QString() : text);
}

void assign(OverrideMap& overrides, const NoteGrid& notes, std::optional<Foot> foot)
{
    forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
        for (const Foot each : bothFeet) {
            Panels& panels = overrides[note.row].at(each);
            panels = each == foot && needsFoot(note.type) ? panels | panelOf(column) : panels & ~panelOf(column);
        }
    });
}

NoteGrid notesGivenTo(Foot foot, const NoteGrid& notes, const OverrideMap& overrides)
{
    return filtered(notes, [&](const Note& note, std::size_t column) {
        const auto found = overrides.find(note.row);
        return found != overrides.end() && (found->second.at(foot) & panelOf(column)) != 0;
    });
}

} // namespace

QString overrideTextOf(const Song& song, std::size_t chart)
{
    // An .ssc that was converted from an .sm still has the song's tag.
    const Tag* own = song.tagsOf(chart).find(chartTag);
    return own ? own->value : song.tags.value(songTagFor(song, chart));
}

Overrides readOverrides(const QString& text)
{
    Overrides overrides;
    for (const auto& [row, feet] : readMap(text)) {
        overrides.push_back({row, feet});
    }
    return overrides;
}

void overrideFeet(Transaction& edit, std::size_t chart, const NoteGrid& notes, std::optional<Foot> foot)
{
    OverrideMap overrides = readMap(overrideTextOf(edit.song(), chart));
    if (!foot && overrides.empty()) {
        return;
    }
    assign(overrides, notes, foot);
    store(edit, chart, overrides);
}

void clearOverrides(Transaction& edit, std::size_t chart)
{
    store(edit, chart, {});
}

void setOverrides(Transaction& edit, std::size_t chart, const QString& text)
{
    store(edit, chart, readMap(text));
}

void moveOverrides(Transaction& edit, std::size_t chart, const NoteGrid& old, const NoteMove& move, bool mirrors)
{
    const OverrideMap before = readMap(overrideTextOf(edit.song(), chart));
    if (before.empty() || noteCount(old) == 0) {
        return;
    }
    OverrideMap after = before;
    assign(after, old, std::nullopt);
    assign(after, move(old), std::nullopt);
    for (const Foot foot : bothFeet) {
        assign(after, move(notesGivenTo(foot, old, before)), mirrors ? otherThan(foot) : foot);
    }
    store(edit, chart, after);
}

void keepingOverrides(Transaction& edit, const std::function<void(QStringList&)>& change)
{
    const Song& song = edit.song();
    const bool hasAny = std::ranges::any_of(song.tags, [](const Tag& tag) { return tag.name.startsWith(chartTag); });
    QStringList names;
    QStringList entries;
    for (std::size_t chart = 0; chart < song.charts.size(); ++chart) {
        names += hasAny ? songTagFor(song, chart) : QString();
        entries += hasAny ? song.tags.value(names.back()) : QString();
    }
    change(entries);
    if (!hasAny) {
        return;
    }
    Tags tags = song.tags;
    std::ranges::for_each(names, [&](const QString& name) { tags.remove(name); });
    for (std::size_t chart = 0; const QString& entry : entries) {
        if (const QString name = songTagFor(song, chart++); !entry.isEmpty()) {
            tags.set({name, entry});
        }
    }
    edit.setTags({}, std::move(tags));
}

} // namespace footwork::feet
