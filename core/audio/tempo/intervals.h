#pragma once

#include "core/audio/tempo/hits.h"

namespace footwork {

/// How often two hits lie each time apart: their autocorrelation.
class Intervals {
public:
    /// Up to `longest` seconds. `blur` is how many seconds two intervals may differ and still count as the same.
    Intervals(Hits hits, double longest, double blur);

    /// 0 for an interval that is as common as by chance, and 1 when every hit has its like that much later.
    double at(double interval) const;
    /// How well the multiples of a beat's length stand out, up to `reach` seconds.
    double salience(double period, double reach) const;

private:
    double m_binSeconds;
    std::vector<double> m_bins;
};

} // namespace footwork
