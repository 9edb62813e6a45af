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
    /// About that of the commonest interval, and above 0.
    double highest() const { return m_highest; }
    double relativeAt(double interval) const { return at(interval) / m_highest; }
    /// How well the multiples of a beat's length stand out.
    double salience(double period) const;

private:
    double m_longest;
    double m_binSeconds;
    std::vector<double> m_bins;
    double m_highest = 0;
};

} // namespace footwork
