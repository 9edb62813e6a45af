#include "core/chart/play/judge.h"

namespace footwork {

Judge::Judge(const NoteGrid& notes, const GameTiming& timing, Range<Row> rows, const JudgingRules& rules)
    : m_lanes(notes.size()), m_score(rules)
{
    TempoMap::Walker heads(timing.tempo());
    std::optional<Row> stepRow;
    forEachInOrder(notes, rows, [&](const Note& note, std::size_t column) {
        if (!timing.isJudged(note)) {
            return;
        }
        if (note.type != NoteType::Mine) {
            if (std::exchange(stepRow, note.row) != note.row) {
                m_steps.emplace_back();
            }
            ++m_steps.back().waiting;
        }
        const Seconds due = heads.timeAt(note.row);
        const Seconds tail = hasTail(note.type) ? timing.tempo().timeAt(note.lastRow()) : due;
        m_lanes[column].targets.push_back({note.row, note.type, due, tail, m_steps.size() - 1, Fate::Waiting, {}});
        m_lastTail = std::max(m_lastTail.value_or(tail), tail);
    });
}

void Judge::press(std::size_t column, Seconds time)
{
    advance(time);
    Lane& lane = m_lanes.at(column);
    lane.isDown = true;
    for (std::size_t index = lane.first; index < lane.targets.size() && lane.targets[index].due <= time + widest();
         ++index) {
        lane.targets[index].touched = std::max(time, lane.targets[index].due);
    }
    // A step goes to the nearest note, even one that it can do nothing for.
    Target* target = nearestIn(lane, time);
    if (!target || target->type == NoteType::Lift) {
        return;
    }
    if (target->type != NoteType::Mine) {
        hit(*target, time);
    } else if (std::abs((time - target->due).value) <= m_score.rules().mine.value * m_rate) {
        settle(*target, Grade::MineHit, target->due);
    }
}

void Judge::release(std::size_t column, Seconds time)
{
    advance(time);
    Lane& lane = m_lanes.at(column);
    if (Target* target = nearestIn(lane, time);
        std::exchange(lane.isDown, false) && target && target->type == NoteType::Lift) {
        hit(*target, time);
    }
}

void Judge::advance(Seconds time)
{
    for (Lane& lane : m_lanes) {
        std::vector<Target>& targets = lane.targets;
        for (std::size_t index = lane.first; index < targets.size() && targets[index].due <= time; ++index) {
            follow(targets[index], lane.isDown, time);
        }
        while (lane.first < targets.size() && targets[lane.first].fate >= Fate::Cleared) {
            ++lane.first;
        }
    }
    m_now = time;
}

bool Judge::isCleared(std::size_t column, Row row) const
{
    const auto here = column < m_lanes.size() ? itemsOn(m_lanes[column].targets, row) : std::span<const Target>();
    return !here.empty() && here.front().fate == Fate::Cleared;
}

std::optional<Seconds> Judge::end() const
{
    return m_lastTail ? std::optional(*m_lastTail + widest()) : std::nullopt;
}

Judge::Target* Judge::nearestIn(Lane& lane, Seconds time) const
{
    Target* nearest = nullptr;
    const auto distanceTo = [time](const Target& target) { return std::abs((time - target.due).value); };
    for (std::size_t index = lane.first; index < lane.targets.size() && lane.targets[index].due <= time + widest();
         ++index) {
        Target& target = lane.targets[index];
        if (target.fate == Fate::Waiting && (!nearest || distanceTo(target) < distanceTo(*nearest))) {
            nearest = &target;
        }
    }
    return nearest;
}

void Judge::hit(Target& target, Seconds time)
{
    target.fate = hasTail(target.type) ? Fate::Holding : Fate::Cleared;
    settleStep(target, (time - target.due) * (1 / m_rate));
}

void Judge::settleStep(const Target& target, std::optional<Seconds> error)
{
    Step& step = m_steps[target.step];
    step.isMissed = step.isMissed || !error;
    if (--step.waiting == 0) {
        const bool isHit = error && !step.isMissed;
        m_score.add({isHit ? m_score.rules().gradeOf(*error) : Grade::Miss, target.due, isHit ? error : std::nullopt});
    }
}

void Judge::settle(Target& target, Grade grade, Seconds time)
{
    target.fate = grade == Grade::LetGo ? Fate::Failed : Fate::Cleared;
    m_score.add({grade, time, {}});
}

/// For a note that is due, with the panel as it has been since the last call.
void Judge::follow(Target& target, bool isDown, Seconds time)
{
    if (target.fate == Fate::Holding) {
        const bool isRoll = target.type == NoteType::Roll;
        target.touched = isDown && !isRoll ? time : target.touched;
        const Seconds lost = target.touched + (isRoll ? m_score.rules().roll : m_score.rules().hold) * m_rate;
        if (lost < std::min(time, target.tail)) {
            settle(target, Grade::LetGo, lost);
        } else if (time >= target.tail) {
            settle(target, Grade::Held, target.tail);
        }
    } else if (target.fate != Fate::Waiting) {
        return;
    } else if (target.type == NoteType::Mine && isDown && target.due > m_now) {
        settle(target, Grade::MineHit, target.due);
    } else if (time > target.due + widest()) {
        target.fate = Fate::Failed;
        if (hasTail(target.type)) {
            settle(target, Grade::LetGo, target.due);
        }
        if (target.type != NoteType::Mine) {
            settleStep(target, std::nullopt);
        }
    }
}

} // namespace footwork
