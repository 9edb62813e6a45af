#include "core/chart/beats.h"

#include "core/text/numbers.h"

namespace footwork {

QString showBeat(Row row)
{
    return showNumber(toBeat(row).value, 3);
}

} // namespace footwork
