#include "core/demo/record_diff.h"

#include "core/demo/demo_text.h"
#include "core/demo/level.h"
#include "core/demo/record_moves.h"
#include "core/text/text.h"
#include "core/text/views.h"

#include <set>

namespace footwork::demo {
namespace {

/// A record, with the text that it lies in.
struct Version {
    std::string_view text;
    const Record& record;

    std::string_view operator[](Span Record::* field) const { return trim(slice(text, record.*field)); }
};

std::size_t tilesChanged(const Tiles& before, const Tiles& after)
{
    std::size_t count = 0;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            count += static_cast<std::size_t>(before.number({column, row}) != after.number({column, row}));
        }
    }
    return count;
}

void addCount(QStringList& changes, const char* message, std::size_t count)
{
    if (count > 0) {
        changes += Text::tr(message, nullptr, static_cast<int>(count));
    }
}

QStringList levelChanges(std::string_view oldText, std::string_view newText)
{
    const std::optional<Level> before = readLevel(oldText).level;
    const std::optional<Level> after = readLevel(newText).level;
    QStringList changes;
    if (before && after) {
        std::multiset<std::string_view> gone;
        for (const Placement& object : before->objects) {
            gone.insert(slice(oldText, object.source));
        }
        std::size_t come = 0;
        for (const Placement& object : after->objects) {
            come += static_cast<std::size_t>(gone.extract(slice(newText, object.source)).empty());
        }
        const std::size_t changed = std::min(come, gone.size());
        addCount(changes, QT_TRANSLATE_N_NOOP("footwork::Text", "%Ln tile(s) changed"),
                 tilesChanged(before->tiles, after->tiles));
        addCount(changes, QT_TRANSLATE_N_NOOP("footwork::Text", "%Ln object(s) added"), come - changed);
        addCount(changes, QT_TRANSLATE_N_NOOP("footwork::Text", "%Ln object(s) removed"), gone.size() - changed);
        addCount(changes, QT_TRANSLATE_N_NOOP("footwork::Text", "%Ln object(s) moved, changed or replaced"), changed);
    }
    return changes.isEmpty() ? QStringList(Text::tr("The level's text changed")) : changes;
}

QString demoChange(std::string_view oldText, std::string_view newText)
{
    if (oldText.empty() || newText.empty()) {
        return oldText.empty() ? Text::tr("Demo added") : Text::tr("Demo removed");
    }
    const std::optional<Inputs> before = readDemo(oldText).inputs;
    const std::optional<Inputs> after = readDemo(newText).inputs;
    if (!before || !after || before == after) {
        return Text::tr("The demo string changed");
    }
    return Text::tr("The demo differs from frame %1").arg(std::ranges::mismatch(*before, *after).in1 - before->begin());
}

QStringList changesBetween(Version before, Version after, const Encoding& encoding)
{
    QStringList changes;
    for (const auto& [field, message] : {std::pair(&Record::name, Text::tr("Name changed from “%1” to “%2”")),
                                         {&Record::author, Text::tr("Author changed from “%1” to “%2”")},
                                         {&Record::type, Text::tr("Type changed from “%1” to “%2”")}}) {
        if (before[field] != after[field]) {
            changes += message.arg(encoding.decode(before[field]), encoding.decode(after[field]));
        }
    }
    if (before[&Record::level] != after[&Record::level]) {
        changes += levelChanges(before[&Record::level], after[&Record::level]);
    }
    if (before[&Record::demo] != after[&Record::demo]) {
        changes += demoChange(before[&Record::demo], after[&Record::demo]);
    }
    return changes;
}

} // namespace

QStringList describeRecordChanges(std::string_view before, std::string_view after, const Encoding& encoding)
{
    constexpr qsizetype mostLines = 300;
    const std::vector<Record> oldRecords = findRecords(before).records;
    const std::vector<Record> newRecords = findRecords(after).records;
    const RecordMoves origins = movesBetween(after, newRecords, before, oldRecords);
    QStringList lines;
    const auto add = [&](Version version, std::size_t index, const QStringList& changes) {
        const QString name = encoding.decode(version[&Record::name]);
        lines += name.isEmpty() ? Text::tr("Level %1").arg(index + 1) : name.simplified();
        for (const QString& change : changes) {
            lines += "  " + change.simplified();
        }
    };
    std::vector<bool> isKept(oldRecords.size());
    for (std::size_t index = 0; index < newRecords.size() && lines.size() < mostLines; ++index) {
        const Version now{after, newRecords[index]};
        if (const std::optional<std::size_t> origin = origins[index]) {
            isKept[*origin] = true;
            if (const Version old{before, oldRecords[*origin]}; old[&Record::whole] != now[&Record::whole]) {
                add(now, index, changesBetween(old, now, encoding));
            }
        } else {
            add(now, index, {Text::tr("Level added")});
        }
    }
    for (std::size_t index = 0; index < oldRecords.size() && lines.size() < mostLines; ++index) {
        if (!isKept[index]) {
            add({before, oldRecords[index]}, index, {Text::tr("Level removed")});
        }
    }
    return lines.size() < mostLines ? lines : lines << "…";
}

} // namespace footwork::demo
