#include "core/chart/edits/chart_edits.h"

#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/difficulty.h"
#include "core/chart/new_song.h"

namespace footwork {
namespace {

QString freeDifficulty(const Song& song, const StepsType* type)
{
    for (const char* name : {"Medium", "Hard", "Challenge", "Easy", "Beginner"}) {
        if (!isSlotTaken(song, type, name)) {
            return name;
        }
    }
    return "Edit";
}

std::size_t insertChart(Transaction& edit, std::size_t index, Chart chart)
{
    edit.replaceCharts(std::span(edit.song().charts).subspan(index, 0), {std::move(chart)});
    return index;
}

} // namespace

std::size_t addChart(Transaction& edit, const StepsType& type)
{
    return insertChart(edit, edit.song().charts.size(), emptyChart(type, freeDifficulty(edit.song(), &type)));
}

std::size_t duplicateChart(Transaction& edit, std::size_t chart)
{
    Chart copy = edit.song().charts.at(chart);
    copy.tags.set({"DIFFICULTY", freeDifficulty(edit.song(), copy.type)});
    feet::keepingOverrides(edit, [&](QStringList& entries) {
        const auto index = static_cast<qsizetype>(chart);
        entries.insert(index, entries.value(index));
        insertChart(edit, chart + 1, std::move(copy));
    });
    return chart + 1;
}

void deleteChart(Transaction& edit, std::size_t chart)
{
    feet::keepingOverrides(edit, [&](QStringList& entries) {
        edit.replaceCharts({&edit.song().charts.at(chart), 1}, {});
        entries.removeAt(static_cast<qsizetype>(chart));
    });
}

} // namespace footwork
