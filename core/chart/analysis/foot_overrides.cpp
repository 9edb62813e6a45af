#include "core/chart/analysis/foot_overrides.h"

#include "core/chart/analysis/step_rows.h"
#include "core/chart/difficulty.h"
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
    forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
        for (const Foot each : bothFeet) {
            Panels& panels = overrides[note.row].at(each);
            panels = each == foot && needsFoot(note.type) ? panels | panelOf(column) : panels & ~panelOf(column);
        }
    });
    store(edit, chart, overrides);
}

void clearOverrides(Transaction& edit, std::size_t chart)
{
    store(edit, chart, {});
}

} // namespace footwork::feet
