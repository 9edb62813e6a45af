#include "core/demo/search/guide.h"

#include "core/demo/run.h"

namespace footwork::demo {

namespace {

/// Comparing where two ninjas are heading makes the faster one count as further on.
Vec aheadOf(const Ninja& ninja)
{
    return ninja.position + ninja.velocity() * 10;
}

} // namespace

Guide::Guide(const Rules& rules, const Route& route) : m_goldFrames(rules.goldFrames())
{
    const Run run(rules.task().level, route.inputs);
    for (const ObjectView& object : rules.start().objects()) {
        const auto isAtDoor = [&](const Ninja& ninja) { return within(ninja.position, object.position, 14); };
        if (object.kind == Kind::LockedDoor && object.target && std::ranges::any_of(run.path(), isAtDoor)) {
            m_neededSwitches.push_back(*object.target);
        } else if (object.kind == Kind::ExitSwitch && rules.task().goal != Goal::Spot) {
            m_neededSwitches.push_back(object.position);
        }
    }
    State state = rules.start();
    std::vector<Event> events;
    int switches = 0;
    const Frame last = std::min(route.verdict.frame, route.spanEnd + Frame(10));
    for (Frame frame = rules.task().span.begin; frame <= last; frame += Frame(1)) {
        if (frame == route.spanEnd) {
            m_spanEnd = state.ninja();
        }
        state.step(playedAt(route.inputs, frame), &events);
        switches += neededAmong(events);
        events.clear();
        const double value = frame.value - static_cast<double>(m_goldFrames) * state.verdict().gold;
        add({state.ninja().position, aheadOf(state.ninja()), value, switches}, rules.task().level.tiles);
    }
}

void Guide::add(const Mark& mark, const Tiles& tiles)
{
    lattice::forEachNear(mark.position, 60, [&](std::size_t index) {
        std::vector<Mark>& marks = m_marks[index];
        const Vec way = lattice::positionOf(index) - mark.position;
        if (tiles.isSolid(mark.position + way * 0.4) || tiles.isSolid(mark.position + way * 0.7)) {
            return;
        }
        // Of the frames of a wait, only the last matters.
        if (!marks.empty() && marks.back().switches == mark.switches && marks.back().value < mark.value &&
            within(marks.back().ahead, mark.ahead, 0.5)) {
            marks.pop_back();
        }
        marks.push_back(mark);
    });
}

std::optional<float> Guide::progress(const State& state, int switches) const
{
    constexpr double none = -1e9;
    const Vec position = state.ninja().position;
    const Vec ahead = aheadOf(state.ninja());
    const double gold = static_cast<double>(m_goldFrames) * state.verdict().gold;
    constexpr double framesPerSquarePixel = 0.01;
    double best = none;
    for (const Mark& mark : m_marks[lattice::indexOf(position)]) {
        const double miss = squared(position - mark.position) + squared(ahead - mark.ahead);
        best = std::max(best, mark.switches <= switches ? mark.value - framesPerSquarePixel * miss : none);
    }
    return best > none ? std::optional(static_cast<float>(best + gold)) : std::nullopt;
}

int Guide::neededAmong(const std::vector<Event>& events) const
{
    return static_cast<int>(std::ranges::count_if(events, [this](const Event& event) {
        return (event.type == Event::Type::DoorSwitch || event.type == Event::Type::ExitSwitch) &&
               std::ranges::find(m_neededSwitches, event.position) != m_neededSwitches.end();
    }));
}

bool Guide::isAtSpanEnd(const Ninja& ninja) const
{
    return m_spanEnd && within(ninja.position, m_spanEnd->position, 8) &&
           within(aheadOf(ninja), aheadOf(*m_spanEnd), 16);
}

} // namespace footwork::demo
