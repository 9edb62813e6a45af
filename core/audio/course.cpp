#include "core/audio/course.h"

#include <algorithm>
#include <cmath>

namespace footwork {

Seconds Course::positionAfter(Seconds time) const
{
    const Seconds position = start + (time - elapsed) * rate;
    if (loop) {
        return Seconds(wrapped(position.value, {loop->begin.value, loop->end.value}));
    }
    return std::min(position, std::max(start, end));
}

double wrapped(double position, Range<double> loop)
{
    return position < loop.end ? position : loop.begin + std::fmod(position - loop.begin, loop.length());
}

} // namespace footwork
