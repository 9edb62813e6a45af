#include "core/chart/analysis/foot_overrides.h"

#include "core/chart/analysis/step_rows.h"
#include "core/chart/difficulty.h"
#include "core/text/numbers.h"

namespace footwork::feet {
namespace {

constexpr const char* chartTag = "FOOTWORKFEET";
constexpr std::array footLetters{'L', 'R'};
constexpr qsizetype mostColumns = 8;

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

/// Such as `4.25=R---`. One that cannot be read has no feet.
Override readEntry(QByteArrayView entry)
{
    const qsizetype equals = entry.indexOf('=');
    const QByteArrayView number = entry.first(std::max<qsizetype>(equals, 0)).trimmed();
    const NumberPrefix beat = readNumberPrefix({number.begin(), number.end()});
    if (!beat.value || !beat.rest.empty()) {
        return {};
    }
    Override read{toRow(Beat(*beat.value))};
    const QByteArrayView cells = entry.sliced(equals + 1).trimmed();
    for (qsizetype column = 0; column < std::min(cells.size(), mostColumns); ++column) {
        for (const Foot foot : bothFeet) {
            if (cells[column] == footLetters.at(foot)) {
                read.feet.at(foot) |= panelOf(static_cast<std::size_t>(column));
            }
        }
    }
    return read;
}

/// Leaves out the feet whose notes are gone.
QString textOf(const Overrides& overrides, const NoteGrid& notes)
{
    std::vector<std::span<const Note>> waiting(notes.begin(), notes.end());
    std::string text;
    for (const auto& [row, feet] : overrides) {
        std::string cells(notes.size(), '-');
        for (std::size_t column = 0; column < notes.size(); ++column) {
            std::span<const Note>& rest = waiting[column];
            while (!rest.empty() && rest.front().row < row) {
                rest = rest.subspan(1);
            }
            const Foot foot = feet[Left] & panelOf(column) ? Left : Right;
            if ((feet.at(foot) & panelOf(column)) && !rest.empty() && rest.front().row == row) {
                cells[column] = footLetters.at(foot);
            }
        }
        if (cells.find_first_not_of('-') != std::string::npos) {
            text += text.empty() ? "" : ",";
            text.append(formatNumber(roundTo(toBeat(row).value, 3))).append(1, '=').append(cells);
        }
    }
    return QString::fromStdString(text);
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

void store(Transaction& edit, std::size_t chart, const Overrides& overrides)
{
    const QString text = textOf(overrides, edit.song().notesOf(chart));
    const bool isSm = edit.song().format() == Format::Sm;
    setOrRemove(edit, {}, songTagFor(edit.song(), chart), isSm ? text : QString());
    setOrRemove(edit, chart, chartTag, isSm ? QString() : text);
}

void assign(Overrides& overrides, const NoteGrid& notes, std::optional<Foot> foot)
{
    const Overrides old = std::exchange(overrides, {});
    auto next = old.begin();
    forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
        for (; next != old.end() && next->row <= note.row; ++next) {
            overrides.push_back(*next);
        }
        if (overrides.empty() || overrides.back().row != note.row) {
            overrides.push_back({note.row});
        }
        for (const Foot each : bothFeet) {
            Panels& panels = overrides.back().feet.at(each);
            panels = each == foot && needsFoot(note.type) ? panels | panelOf(column) : panels & ~panelOf(column);
        }
    });
    overrides.insert(overrides.end(), next, old.end());
}

NoteGrid notesGivenTo(Foot foot, NoteGrid notes, const Overrides& overrides)
{
    for (std::size_t column = 0; column < notes.size(); ++column) {
        auto next = overrides.begin();
        std::erase_if(notes[column], [&](const Note& note) {
            next = std::find_if(next, overrides.end(), [&](const Override& set) { return set.row >= note.row; });
            return next == overrides.end() || next->row != note.row || (next->feet.at(foot) & panelOf(column)) == 0;
        });
    }
    return notes;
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
    const QByteArray bytes = text.toLatin1().toUpper();
    Overrides entries;
    for (const QLatin1String entry : QLatin1String(bytes).tokenize(QLatin1Char(','))) {
        if (const Override read = readEntry({entry.data(), entry.size()}); read.feet != FootPanels{}) {
            entries.push_back(read);
        }
    }
    if (!std::ranges::is_sorted(entries, {}, &Override::row)) {
        std::ranges::sort(entries, {}, &Override::row);
    }
    Overrides overrides;
    for (const Override& entry : entries) {
        if (overrides.empty() || overrides.back().row != entry.row) {
            overrides.push_back({entry.row});
        }
        for (const Foot foot : bothFeet) {
            overrides.back().feet.at(foot) |= entry.feet.at(foot);
        }
    }
    return overrides;
}

void overrideFeet(Transaction& edit, std::size_t chart, const NoteGrid& notes, std::optional<Foot> foot)
{
    Overrides overrides = readOverrides(overrideTextOf(edit.song(), chart));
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
    store(edit, chart, readOverrides(text));
}

void moveOverrides(Transaction& edit, std::size_t chart, const NoteGrid& old, const NoteMove& move, bool mirrors)
{
    const Overrides before = readOverrides(overrideTextOf(edit.song(), chart));
    if (before.empty() || noteCount(old) == 0) {
        return;
    }
    Overrides after = before;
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
