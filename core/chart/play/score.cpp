#include "core/chart/play/score.h"

#include <cmath>

namespace footwork {

void Score::add(const Judgement& judgement)
{
    const Grade grade = judgement.grade;
    m_judgements.push_back(judgement);
    ++m_counts.at(static_cast<std::size_t>(grade));
    m_points += m_rules->pointsFor(grade);
    if (grade <= Grade::Miss) {
        m_possible += m_rules->pointsFor(Grade::W1);
        m_combo = grade <= Grade::W3 ? m_combo + 1 : 0;
    } else if (grade != Grade::MineHit) {
        m_possible += m_rules->pointsFor(Grade::Held);
    }
}

double Score::percent() const
{
    const qint64 hundredths = std::max<qint64>(m_points, 0) * 10'000 / std::max<qint64>(m_possible, 1);
    return static_cast<double>(hundredths) / 100;
}

std::optional<Accuracy> Score::accuracy() const
{
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (const Judgement& judgement : m_judgements) {
        if (judgement.error) {
            ++count;
            sum += judgement.error->value;
            squares += judgement.error->value * judgement.error->value;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    const double mean = sum / count;
    return Accuracy{Seconds(mean), Seconds(std::sqrt(std::max(squares / count - mean * mean, 0.0)))};
}

} // namespace footwork
