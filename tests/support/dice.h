#pragma once

#include "core/chart/beats.h"

#include <QByteArrayList>
#include <QRandomGenerator>

#include <array>

namespace footwork {

/// `usual`, or more if FOOTWORK_SEEDS asks for more.
inline int seedCount(int usual)
{
    return std::max(qEnvironmentVariableIntValue("FOOTWORK_SEEDS"), usual);
}

/// Random choices that a seed repeats.
class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    std::size_t index(std::size_t size) { return static_cast<std::size_t>(below(static_cast<qsizetype>(size))); }
    bool oneIn(int chances) { return below(chances) == 0; }
    QByteArray pick(const QByteArrayList& choices) { return choices[below(choices.size())]; }

    template <class Choices>
    auto among(const Choices& choices)
    {
        return *std::next(std::begin(choices), below(std::ssize(choices)));
    }

    Row row()
    {
        const int step = among(std::array{48, 48, 24, 16, 12, 1});
        return Row(below(20 * rowsPerBeat / step) * step);
    }

private:
    QRandomGenerator m_random;
};

} // namespace footwork
