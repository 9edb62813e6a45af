#pragma once

#include "core/chart/play/rules.h"

#include <optional>
#include <vector>

namespace footwork {

struct Judgement {
    Grade grade;
    /// In the music: when the step was due, or the hold ended.
    Seconds time;
    /// Of a step that was hit, in real time. Late is positive.
    std::optional<Seconds> error;
};

struct Accuracy {
    Seconds mean;
    /// The standard deviation.
    Seconds spread;
};

/// What has been judged so far. A jump is one step.
class Score {
public:
    explicit Score(const JudgingRules& rules) : m_rules(&rules) {}

    void add(const Judgement& judgement);

    const JudgingRules& rules() const { return *m_rules; }
    const std::vector<Judgement>& judgements() const { return m_judgements; }
    int count(Grade grade) const { return m_counts.at(static_cast<std::size_t>(grade)); }
    int combo() const { return m_combo; }
    /// Of the points that could have been had by now, from 0 to 100, cut to two decimals as the games do.
    double percent() const;
    /// Nothing until a step has been hit.
    std::optional<Accuracy> accuracy() const;

private:
    const JudgingRules* m_rules;
    std::vector<Judgement> m_judgements;
    std::array<int, gradeCount> m_counts{};
    int m_combo = 0;
    qint64 m_points = 0;
    qint64 m_possible = 0;
};

} // namespace footwork
