#include "core/chart/steps_type.h"

#include <algorithm>
#include <array>

namespace footwork {

std::span<const StepsType> stepsTypes()
{
    static constexpr auto types = std::to_array<StepsType>({
        {"dance-single", 4, "4286"},
        {"dance-double", 8, "42864286"},
        {"dance-couple", 8, "42864286"},
        {"dance-routine", 8, "42864286"},
        {"dance-solo", 6, "472896"},
        {"dance-threepanel", 3, "729"},
        {"pump-single", 5, "17593"},
        {"pump-halfdouble", 6, "593175"},
        {"pump-double", 10, "1759317593"},
        {"pump-couple", 10, "1759317593"},
        {"pump-routine", 10, "1759317593"},
        {"bm-single5", 6},
        {"bm-versus5", 6},
        {"bm-double5", 12},
        {"bm-single7", 8},
        {"bm-versus7", 8},
        {"bm-double7", 16},
        {"ds3ddx-single", 8},
        {"ez2-single", 5},
        {"ez2-double", 10},
        {"ez2-real", 7},
        {"kb7-single", 7},
        {"kickbox-human", 4},
        {"kickbox-quadarm", 4},
        {"kickbox-insect", 6},
        {"kickbox-arachnid", 8},
        {"lights-cabinet", 6},
        {"maniax-single", 4},
        {"maniax-double", 8},
        {"para-single", 5},
        {"pnm-five", 5},
        {"pnm-nine", 9},
        {"techno-single4", 4},
        {"techno-single5", 5},
        {"techno-single8", 8},
        {"techno-double4", 8},
        {"techno-double5", 10},
        {"techno-double8", 16},
    });
    return types;
}

const StepsType* findStepsType(const QString& name)
{
    const auto types = stepsTypes();
    const auto found = std::ranges::find_if(
        types, [&](const StepsType& type) { return name.compare(QLatin1String(type.name), Qt::CaseInsensitive) == 0; });
    return found == types.end() ? nullptr : &*found;
}

} // namespace footwork
