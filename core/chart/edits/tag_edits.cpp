#include "core/chart/edits/tag_edits.h"

#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/difficulty.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/edits/segment_fields.h"
#include "core/chart/formats/segment_reader.h"
#include "core/chart/formats/song_reader.h"
#include "core/chart/formats/song_writer.h"
#include "core/chart/formats/tag_splicer.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace footwork {
namespace {

TagLevel levelOf(ChartIndex chart)
{
    return chart ? TagLevel::Chart : TagLevel::Song;
}

/// As typed, but with a decimal point.
QString numberText(const QString& value, const QString& name)
{
    typedNumber(value, '#' + name);
    return value.trimmed().replace(',', '.');
}

/// Takes a time as players show it too, such as `1:05.5`.
QString secondsText(const QString& value, const QString& name)
{
    static const QRegularExpression clockTime(R"(^\s*(\d{1,3}):([0-5]\d([.,]\d*)?)\s*$)");
    const QRegularExpressionMatch parts = clockTime.match(value);
    return parts.hasMatch() ? showNumber(parts.captured(1).toInt() * 60 + typedNumber(parts.captured(2), name))
                            : numberText(value, name);
}

/// For the tags that change how the rest of the file is read: changes the text, and reads the song again.
void setInText(Transaction& edit, ChartIndex chart, const Tag& tag)
{
    const Song& song = edit.song();
    const std::string text = writeSong(song);
    const Layout layout = layoutOf(text, song.format());
    const std::string name = tag.name.toStdString();
    const std::optional<SegmentKind> kind = kindOfTag(name);
    const TagList& tags = chart ? layout.charts.at(*chart).tags : layout.songTags;

    TagSplicer splicer(text);
    const SimfileTag* last = kind ? nullptr : findTag(tags, name);
    for (const SimfileTag& candidate : tags) {
        if (kind && candidate.list == kind) {
            if (last) {
                splicer.remove(*last);
            }
            last = &candidate;
        }
    }
    const std::string escaped = escapedValue(tag, song.source->encoding);
    if (last) {
        splicer.setValue(*last, significant(last->value), escaped);
    } else if (chart) {
        splicer.addTag(splicer.chartTagPlace(layout.charts.at(*chart)), kind ? infoOf(*kind).tag : name, escaped);
    } else {
        splicer.addTag(name == "VERSION" ? splicer.textStart() : splicer.songTagPlace(layout),
                       kind ? infoOf(*kind).tag : name, escaped);
    }
    if (!splicer.isEmpty()) {
        edit.setSong(rereadSong(song, splicer.result()).song);
    }
}

void setList(Transaction& edit, ChartIndex chart, SegmentKind kind, const Tag& tag)
{
    const Source& source = *edit.song().source;
    requireSupport(edit.song(), kind);
    if (chart && !isTiming(kind)) {
        throw refusal(Text::tr("#%1 belongs to the song, not to a chart.").arg(tag.name));
    }
    const std::string field = escapedValue(tag, source.encoding);
    ProblemLog log(field);
    ListEntries entries;
    readEntries(field, kind, currentVersion, source, log, entries);
    const SegmentList list = listOf(entries, kind, source.format, log);
    if (const std::vector<Diagnostic> problems = log.finish(); !problems.empty()) {
        throw refusal(problems.front().message);
    }
    if (kind == SegmentKind::Bpm && (list.empty() || list.front().row > Row(0))) {
        throw refusal(Text::tr("#BPMS needs an entry at beat 0, such as 0=120."));
    }
    if (chart) {
        giveOwnTiming(edit, *chart);
    }
    setInText(edit, chart, tag);
}

void setStepsType(Transaction& edit, std::size_t index, const QString& name)
{
    const StepsType* type = findStepsType(name.trimmed());
    const Chart& old = edit.song().charts.at(index);
    if (!type) {
        throw refusal(Text::tr("The game knows no steps type “%1”.").arg(name));
    }
    if (!old.type) {
        setInText(edit, index, {"STEPSTYPE", type->name});
        return;
    }
    const Excerpt notes{old.notes};
    if (std::cmp_greater(notes.columns().end, type->columns)) {
        throw refusal(Text::tr("%1 has only %2 columns. Clear the others first.").arg(type->name).arg(type->columns));
    }
    if (type != old.type) {
        Chart chart = old;
        chart.type = type;
        chart.tags.set({"STEPSTYPE", type->name});
        chart.notes = NoteGrid(type->columns);
        edit.replaceCharts({&old, 1}, {std::move(chart)});
        exchange(edit, {index}, {}, notes);
    }
}

/// The value as the game will read it back. Throws when the game would make nothing of it.
QString normalised(const TagInfo& info, const QString& value)
{
    switch (info.type) {
    case TagType::TrimmedText:
        return value.trimmed();
    case TagType::Time:
        return secondsText(value, info.name);
    case TagType::DisplayBpm: {
        QStringList bounds = value.split(':');
        if (value.trimmed() == "*") {
            return "*";
        }
        if (bounds.size() > 2) {
            throw refusal(Text::tr("#DISPLAYBPM is one number, two with a colon between them, or *."));
        }
        std::ranges::transform(bounds, bounds.begin(),
                               [&](const QString& bound) { return numberText(bound, info.name); });
        return bounds.join(':');
    }
    case TagType::Meter:
        if (value.trimmed().toInt() < 1) {
            throw refusal(Text::tr("The meter must be a whole number from 1."));
        }
        return value.trimmed();
    case TagType::Difficulty:
        if (QString known = namedDifficulty(value.trimmed(), Format::Sm); !known.isEmpty()) {
            return known;
        }
        throw refusal(Text::tr("The difficulty must be one of %1.").arg(difficultyNames().join(", ")));
    default:
        return value;
    }
}

void setPlainTag(Transaction& edit, ChartIndex chart, const QString& name, const QString& value)
{
    const Song& song = edit.song();
    const TagInfo* info = findTagInfo(name, levelOf(chart));
    const Tag* old = song.tagsOf(chart).find(name);
    const bool mustBeNumber = info && info->isNumber();
    if (value.trimmed().isEmpty() && (mustBeNumber || (info && !old))) {
        removeTag(edit, chart, name);
        return;
    }
    if (!info && findTagInfo(name, chart ? TagLevel::Song : TagLevel::Chart)) {
        throw refusal(chart ? Text::tr("#%1 belongs to the song, not to a chart.").arg(name)
                            : Text::tr("#%1 belongs to a chart, not to the song.").arg(name));
    }
    if (song.format() == Format::Sm && (info ? !info->inSm && !value.isEmpty() : chart.has_value())) {
        throw Failure(needsSscCode, chart ? Text::tr("A chart in an .sm has no #%1.").arg(name)
                                          : Text::tr("The game ignores #%1 in an .sm.").arg(name));
    }
    Tag tag{name, info ? normalised(*info, value) : value, info ? info->hasFields() : old && old->hasFields};
    if (chart && song.format() == Format::Sm) {
        tag.value = tag.value.trimmed();
    }
    song.source->encoding.encode(tag.value);
    Tags tags = song.tagsOf(chart);
    tags.set(std::move(tag));
    edit.setTags(chart, std::move(tags));
}

} // namespace

void setTag(Transaction& edit, ChartIndex chart, const QString& name, const QString& value)
{
    const QString upper = name.mid(name.startsWith('#') ? 1 : 0).toUpper();
    if (!isValidTagName(upper) && !edit.song().tagsOf(chart).find(name)) {
        throw refusal(Text::tr("“%1” is not a tag’s name: use letters, digits, _ and -.").arg(name));
    }
    if (const std::optional<SegmentKind> kind = kindOfTag(upper.toStdString())) {
        setList(edit, chart, *kind, {upper, value});
    } else if (upper == "OFFSET" || (upper == "VERSION" && edit.song().format() == Format::Ssc)) {
        const Tag tag{upper, numberText(value, upper)};
        if (chart && upper == "OFFSET") {
            giveOwnTiming(edit, *chart);
        }
        setInText(edit, chart, tag);
    } else if (isStructuralTag(upper.toStdString())) {
        throw refusal(Text::tr("#%1 holds a chart, and cannot be set as text.").arg(upper));
    } else if (chart && upper == "STEPSTYPE") {
        feet::keepingOverrides(edit, [&](QStringList&) { setStepsType(edit, *chart, value); });
    } else if (chart && std::ranges::count(smChartFields, upper) > 0) {
        feet::keepingOverrides(edit, [&](QStringList&) { setPlainTag(edit, chart, upper, value); });
    } else {
        setPlainTag(edit, chart, isValidTagName(upper) ? upper : name, value);
    }
}

std::pair<QString, QString> splitTypedTag(const QString& text)
{
    const QString tag = text.trimmed();
    return {tag.section(':', 0, 0), tag.chopped(tag.endsWith(';') ? 1 : 0).section(':', 1)};
}

void removeTag(Transaction& edit, ChartIndex chart, const QString& name)
{
    const bool isChartField = chart && std::ranges::count(smChartFields, name) > 0;
    if (edit.song().tagsOf(chart).find(name) && (isChartField || name == "VERSION")) {
        throw refusal(Text::tr("#%1 cannot be removed.").arg(name));
    }
    Tags tags = edit.song().tagsOf(chart);
    tags.remove(name);
    edit.setTags(chart, std::move(tags));
}

void applyFix(Transaction& edit, std::string_view text, const Fix& fix)
{
    edit.setSong(rereadSong(edit.song(), applySplices(text, fix.splices)).song);
}

} // namespace footwork
