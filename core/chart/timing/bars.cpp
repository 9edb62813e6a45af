#include "core/chart/timing/bars.h"

namespace footwork {
namespace {

int wholeRows(double rows)
{
    return static_cast<int>(std::clamp<double>(rows, 1, farthestRow.value));
}

} // namespace

Bars::Bars(const SegmentList& signatures)
{
    for (const Segment& signature : signatures) {
        // The first time signature applies from beat 0, wherever it is written.
        const Row start = m_runs.empty() ? Row(0) : signature.row;
        const int number = m_runs.empty() ? 0 : at(start - Row(1)).number + 1;
        const double noteValue = signature.numbers[1];
        m_runs.push_back({start, number, wholeRows(rowsPerMeasure * signature.value() / noteValue),
                          wholeRows(rowsPerMeasure / noteValue)});
    }
}

Bar Bars::at(Row row) const
{
    const Run& run = inForceAt(m_runs, row);
    const auto index = static_cast<int>(std::floor(static_cast<double>((row - run.row).value) / run.barRows));
    const Row begin = run.row + Row(index * run.barRows);
    const Row end = begin + Row(run.barRows);
    const bool isLast = &run == &m_runs.back();
    return {run.firstNumber + index, {begin, isLast ? end : std::min(end, std::next(&run)->row)}, Row(run.pulseRows)};
}

Row Bars::startOf(int number) const
{
    const Run& run = *(std::ranges::upper_bound(m_runs.begin() + 1, m_runs.end(), number, {}, &Run::firstNumber) - 1);
    const double row = run.row.value + static_cast<double>(number - run.firstNumber) * run.barRows;
    return Row(static_cast<int>(std::clamp<double>(row, -farthestRow.value, farthestRow.value)));
}

} // namespace footwork
