#pragma once

#include "core/chart/play/score.h"
#include "core/chart/timing/game_timing.h"

namespace footwork {

/// Judges steps as the game does. Times are the music's, and never go back.
class Judge {
public:
    /// Of the notes that start in `rows`, those that the game judges.
    Judge(const NoteGrid& notes, const GameTiming& timing, Range<Row> rows, const JudgingRules& rules);

    /// The music's, which stretches the windows over more or less of it.
    void setRate(double rate) { m_rate = rate; }
    void press(std::size_t column, Seconds time);
    void release(std::size_t column, Seconds time);
    /// Settles what time alone decides: misses, holds, and mines under a foot.
    void advance(Seconds time);

    const Score& score() const { return m_score; }
    /// Whether the note was hit, and for a hold also held to its end.
    bool isCleared(std::size_t column, Row row) const;
    /// When all has been judged. Nothing if there is nothing to judge.
    std::optional<Seconds> end() const;

private:
    enum class Fate { Waiting, Holding, Cleared, Failed };

    struct Target {
        Row row;
        NoteType type;
        Seconds due;
        Seconds tail;
        std::size_t step; ///< Its index in `m_steps`, unless it is a mine.
        Fate fate = Fate::Waiting;
        Seconds touched;
    };

    struct Lane {
        std::vector<Target> targets;
        std::size_t first = 0; ///< All before it are settled.
        bool isDown = false;
    };

    /// The notes of one row, which get the grade of the last to be hit.
    struct Step {
        int waiting = 0;
        bool isMissed = false;
    };

    Target* nearestIn(Lane& lane, Seconds time) const;
    void hit(Target& target, Seconds time);
    void settleStep(const Target& target, std::optional<Seconds> error);
    void settle(Target& target, Grade grade, Seconds time);
    void follow(Target& target, bool isDown, Seconds time);
    Seconds widest() const { return m_score.rules().windows.back() * m_rate; }

    std::vector<Lane> m_lanes;
    std::vector<Step> m_steps;
    Score m_score;
    double m_rate = 1;
    Seconds m_now{-std::numeric_limits<double>::infinity()};
    std::optional<Seconds> m_lastTail;
};

} // namespace footwork
