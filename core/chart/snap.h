#pragma once

#include "core/chart/beats.h"
#include "core/text/text.h"

#include <array>

namespace footwork {

/// The grids that authors read rhythm by, in lines to a measure: 4ths, 8ths, 12ths and so on.
inline constexpr std::array quantisations{4, 8, 12, 16, 24, 32, 48, 64, 96, 192};

/// The index in `quantisations` of the coarsest grid that the row lies on.
constexpr std::size_t quantisationOf(Row row)
{
    std::size_t index = 0;
    while (row.value % (rowsPerMeasure / quantisations.at(index)) != 0) {
        ++index;
    }
    return index;
}

/// The grid that the cursor and new notes keep to. A line that falls between rows takes the nearest.
class Snap {
public:
    constexpr Snap() = default;
    constexpr explicit Snap(int linesPerMeasure) : m_lines(std::clamp(linesPerMeasure, 1, rowsPerMeasure)) {}

    int linesPerMeasure() const { return m_lines; }
    Beat step() const { return Beat(4.0 / m_lines); }

    /// Such as "16th".
    QString name() const
    {
        const QStringList forms{Text::tr("%1th"), Text::tr("%1st"), Text::tr("%1nd"), Text::tr("%1rd")};
        return forms.value(m_lines % 100 / 10 == 1 ? 0 : m_lines % 10, forms.front()).arg(m_lines);
    }

    Row nearest(Beat beat) const { return rowOf(lineNear(beat)); }

    /// The line that is `steps` lines after the beat, or before it when negative.
    Row stepped(Beat beat, int steps) const
    {
        const double line = lineNear(beat);
        const double lead = (toBeat(rowOf(line)) - beat).value;
        const int direction = steps < 0 ? -1 : 1;
        return rowOf(line + (lead * direction > 1e-6 ? steps - direction : steps));
    }

    Snap finer() const
    {
        const auto next = std::ranges::upper_bound(quantisations, m_lines);
        return next == quantisations.end() ? *this : Snap(*next);
    }

    Snap coarser() const
    {
        const auto same = std::ranges::lower_bound(quantisations, m_lines);
        return same == quantisations.begin() ? *this : Snap(*std::prev(same));
    }

    friend bool operator==(Snap, Snap) = default;

private:
    double lineNear(Beat beat) const { return std::round(beat.value / step().value); }
    Row rowOf(double line) const { return toRow(step() * line); }

    int m_lines = 4;
};

} // namespace footwork
