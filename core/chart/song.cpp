#include "core/chart/song.h"

namespace footwork {

const NoteGrid& Song::notesOf(ChartIndex chart) const
{
    static const NoteGrid none;
    return chart ? charts.at(*chart).notes : none;
}

const Timing& Song::timingOf(ChartIndex chart) const
{
    if (!chart) {
        return timing;
    }
    const std::optional<Timing>& own = charts.at(*chart).timing;
    return own ? *own : timing;
}

Seconds Song::offsetOf(ChartIndex chart) const
{
    return timingOf(chart).offset.value_or(timing.offset.value_or(Seconds()));
}

QString Song::musicOf(ChartIndex chart) const
{
    const QString own = tagsOf(chart).value("MUSIC");
    return own.isEmpty() ? tags.value("MUSIC") : own;
}

std::vector<std::size_t> Song::playableCharts() const
{
    std::vector<std::size_t> playable;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        if (charts[index].type) {
            playable.push_back(index);
        }
    }
    return playable;
}

} // namespace footwork
