#include "core/chart/play/rules.h"

#include "core/text/text.h"

#include <cmath>

namespace footwork {

Grade JudgingRules::gradeOf(Seconds error) const
{
    return static_cast<Grade>(std::ranges::lower_bound(windows, Seconds(std::abs(error.value))) - windows.begin());
}

std::span<const JudgingRules> judgingRules()
{
    // In The Groove adds 1.5 ms to each window, which these include.
    static const std::array rules{
        JudgingRules{"ITG",
                     {Seconds(0.023), Seconds(0.0445), Seconds(0.1035), Seconds(0.1365), Seconds(0.1815)},
                     Seconds(0.0715),
                     Seconds(0.3215),
                     Seconds(0.3515),
                     {5, 4, 2, 0, -6, -12, 5, 0, -6},
                     {Text::tr("Fantastic"), Text::tr("Excellent"), Text::tr("Great"), Text::tr("Decent"),
                      Text::tr("Way off"), Text::tr("Miss"), Text::tr("Held"), Text::tr("Let go"), Text::tr("Mine")}},
        JudgingRules{"StepMania 5",
                     {Seconds(0.0225), Seconds(0.045), Seconds(0.09), Seconds(0.135), Seconds(0.18)},
                     Seconds(0.09),
                     Seconds(0.25),
                     Seconds(0.5),
                     {3, 2, 1, 0, 0, 0, 3, 0, -2},
                     {Text::tr("Flawless"), Text::tr("Perfect"), Text::tr("Great"), Text::tr("Good"), Text::tr("Bad"),
                      Text::tr("Miss"), Text::tr("Held"), Text::tr("Let go"), Text::tr("Mine")}}};
    return rules;
}

const JudgingRules& judgingRules(int index)
{
    return judgingRules()[index >= 0 && index < std::ssize(judgingRules()) ? static_cast<std::size_t>(index) : 0];
}

} // namespace footwork
