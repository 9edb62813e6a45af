#include "core/chart/sync_convention.h"

#include "core/text/numbers.h"

namespace footwork {

QString nameOf(SyncConvention convention)
{
    return convention == SyncConvention::Itg ? "ITG" : "NULL";
}

std::optional<SyncConvention> syncConventionNamed(const QString& name)
{
    for (const SyncConvention convention : {SyncConvention::Null, SyncConvention::Itg}) {
        if (name.compare(nameOf(convention), Qt::CaseInsensitive) == 0) {
            return convention;
        }
    }
    return std::nullopt;
}

void shiftOffsets(Transaction& edit, Seconds amount)
{
    if (amount == Seconds()) {
        return;
    }
    const Song& song = edit.song();
    // Rounded, so that 0.1 + 0.009 is written as 0.109.
    const auto shift = [&](ChartIndex owner) {
        edit.setOffset(owner, Seconds(roundTo((song.offsetOf(owner) + amount).value, 9)));
    };
    for (std::size_t chart = 0; chart < song.charts.size(); ++chart) {
        if (song.hasOwnTiming(chart) && song.timingOf(chart).offset) {
            shift(chart);
        }
    }
    shift({});
}

} // namespace footwork
