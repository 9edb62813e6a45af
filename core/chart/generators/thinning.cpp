#include "core/chart/generators/thinning.h"

#include "core/chart/analysis/step_rows.h"
#include "core/chart/difficulty.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/snap.h"

#include <numeric>

namespace footwork::feet {
namespace {

struct Step {
    Row row;
    Seconds time;
    /// 0 for the first beat of a bar, and more for weaker ones.
    std::size_t weakness;
    QVarLengthArray<std::pair<std::size_t, Note>, 2> notes;
};

constexpr std::size_t weakestBeat = 2;

std::size_t weaknessOf(Row row, const Bars& bars)
{
    const Range<Row> bar = bars.at(row).rows;
    const Row offset = row - bar.begin;
    if (offset == Row(0)) {
        return 0;
    }
    const std::size_t grid = quantisationOf(offset);
    return grid == 0 && offset * 2 == bar.length() ? 1 : weakestBeat + grid;
}

std::vector<Step> stepsOf(const Groundwork& chart)
{
    std::vector<Step> steps;
    TempoMap::Walker walker(chart.timing.tempo());
    forEachInOrder(chart.notes, allRows, [&](const Note& note, std::size_t column) {
        if (needsFoot(note.type) && chart.timing.isJudged(note.row)) {
            if (steps.empty() || steps.back().row != note.row) {
                steps.push_back({note.row, walker.timeAt(note.row), weaknessOf(note.row, chart.timing.bars())});
            }
            steps.back().notes.push_back({column, note});
        }
    });
    return steps;
}

/// The indices of the steps that remain when the stronger ones go first, and none may come within `gap` of another.
std::vector<std::size_t> spacedOut(const std::vector<Step>& steps, Seconds gap)
{
    std::vector<std::size_t> kept;
    for (std::size_t weakness = 0; weakness < weakestBeat + quantisations.size(); ++weakness) {
        const std::vector<std::size_t> stronger = std::exchange(kept, {});
        auto next = stronger.begin();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const auto isClearOf = [&](std::size_t other) {
                return std::abs((steps[other].time - steps[index].time).value) >= gap.value;
            };
            if (next != stronger.end() && *next == index) {
                kept.push_back(*next++);
            } else if (steps[index].weakness == weakness && (kept.empty() || isClearOf(kept.back())) &&
                       (next == stronger.end() || isClearOf(*next))) {
                kept.push_back(index);
            }
        }
    }
    return kept;
}

std::vector<Step> strongestOf(const std::vector<Step>& steps, double share, const Progress& progress)
{
    // Steps of a millisecond keep the gap clear of the rounding errors in the times.
    const auto gapOf = [](int milliseconds) { return Seconds((milliseconds + 0.123) / 1000); };
    const auto keepsTooMany = [&](int milliseconds) {
        progress.throwIfCancelled();
        return static_cast<double>(spacedOut(steps, gapOf(milliseconds)).size()) >
               share * static_cast<double>(steps.size());
    };
    std::vector<int> gaps(16'000);
    std::iota(gaps.begin(), gaps.end(), 0);
    std::vector<Step> kept;
    const auto least = std::partition_point(gaps.begin(), gaps.end() - 1, keepsTooMany);
    std::ranges::transform(spacedOut(steps, gapOf(*least)), std::back_inserter(kept),
                           [&](std::size_t index) { return steps[index]; });
    return kept;
}

/// Jumps stay only on beats with time around them, hands become jumps, and a hold ends before the next step.
NoteGrid simplified(std::vector<Step> steps, std::size_t columns)
{
    constexpr Seconds timeForJump(0.3);
    constexpr Row release(rowsPerBeat / 2);
    NoteGrid notes(columns);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Step& step = steps[index];
        const Step* next = index + 1 < steps.size() ? &steps[index + 1] : nullptr;
        const bool mayJump = step.weakness <= weakestBeat && (!next || next->time - step.time >= timeForJump) &&
                             (index == 0 || step.time - steps[index - 1].time >= timeForJump);
        std::ranges::stable_sort(step.notes, std::greater(), [](const auto& placed) { return placed.second.length; });
        step.notes.resize(std::min<qsizetype>(step.notes.size(), mayJump ? 2 : 1));
        for (auto [column, note] : step.notes) {
            if (next && note.lastRow() >= next->row) {
                note = stretched(note, note.row, std::max(note.row, next->row - release));
            }
            notes[column].push_back(note);
        }
    }
    return notes;
}

QString freeDifficultyBelow(const Song& song, const Chart& original)
{
    const QStringList& names = difficultyNames();
    for (qsizetype index = names.indexOf(difficultyOf(original, song.format())); index-- > 0;) {
        if (!isSlotTaken(song, original.type, names[index])) {
            return names[index];
        }
    }
    return names.back();
}

} // namespace

Thinned thinChart(const Groundwork& chart, double share, const std::optional<PatternRules>& rules,
                  const Progress& progress)
{
    const std::vector<Step> steps = stepsOf(chart);
    if (steps.empty()) {
        throw refusal(Text::tr("This chart has no steps to thin."));
    }
    std::vector<Step> kept = strongestOf(steps, share, progress);
    Thinned thinned{{}, static_cast<double>(kept.size()) / static_cast<double>(steps.size())};
    thinned.notes = simplified(std::move(kept), chart.notes.size());
    if (rules) {
        thinned.notes =
            fillRhythm({thinned.notes, chart.timing, {}}, thinned.notes, *rules, progress, Taste::CloseToOriginal)
                .notes;
    }
    return thinned;
}

std::size_t addThinnedChart(Transaction& edit, std::size_t original, const Thinned& thinned)
{
    const Song& song = edit.song();
    Chart chart = song.charts.at(original);
    // A first guess for the author to correct: half the steps give about 60 % of the meter.
    const int meter = meterOf(chart);
    const auto lower = static_cast<int>(std::lround(meter * std::pow(thinned.share, 0.7)));
    const QString difficulty = freeDifficultyBelow(song, chart);
    chart.tags.set({"METER", QString::number(std::max(1, std::min(lower, meter - 1)))});
    chart.tags.set({"DIFFICULTY", difficulty});
    chart.tags.set({"RADARVALUES"});
    // The game tells edits apart by their descriptions, and lets some descriptions name the difficulty.
    chart.tags.set({"DESCRIPTION", QString("Thinned to %1%").arg(std::lround(thinned.share * 100))});
    chart.notes = thinned.notes;
    chart.origin.reset();
    keepingOverrides(edit, [&](QStringList& entries) {
        edit.replaceCharts(std::span(song.charts).subspan(original + 1, 0), {std::move(chart)});
        entries.insert(static_cast<qsizetype>(original) + 1, QString());
    });
    clearOverrides(edit, original + 1);
    return original + 1;
}

} // namespace footwork::feet
