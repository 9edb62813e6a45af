#include "core/chart/generators/pattern_search.h"

#include "core/chart/analysis/cheapest_path.h"
#include "core/chart/edits/refusal.h"
#include "core/text/text.h"

#include <bit>

// A pattern is the cheapest path through random costs. Faults cost so much more that chance never outweighs one.
namespace footwork::feet {
namespace {

constexpr Cost faultUnit = 1'000'000;
constexpr int brokenLimit = 5000;
constexpr int awkward = 2000;
constexpr int slight = 20;
/// After a rest this long either foot will do.
constexpr Gap fullRest = 1000;

struct Dancer {
    Stance stance;
    Panels steps = 0;
    bool isJack = false;
    std::array<int, 2> repeats{};
    /// The tail of the last loose note that each foot took.
    std::array<Row, 2> busyUntil{Row(-1), Row(-1)};
    Row row;
    bool wasLoose = false;
    /// In the row's measure.
    int candles = 0;
    int crossovers = 0;

    /// The rest is history, of which the search keeps only the best for each stance.
    friend bool operator==(const Dancer& a, const Dancer& b) { return a.stance == b.stance && a.steps == b.steps; }
};

/// SplitMix64's mixing, so that a seed gives the same pattern on every machine.
std::uint64_t scrambled(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// The foot that takes one of a slot's loose notes.
Foot footFor(std::size_t note, const Slot& slot, const Stance& stance)
{
    if (slot.loose.size() == 2) {
        return bothFeet.at(note);
    }
    return stance.hasStepped[Left] ? Left : Right;
}

/// The slot's row, with the loose notes that this dancer has placed so far.
StepRow rowFor(const Dancer& dancer, const Slot& slot)
{
    StepRow row = slot.row;
    row.previousSteps = dancer.steps;
    for (const Foot foot : bothFeet) {
        row.held |= dancer.busyUntil[foot] > row.row ? dancer.stance.feet[foot] : 0;
        row.heldLately |= dancer.busyUntil[foot] > dancer.row ? dancer.stance.feet[foot] : 0;
    }
    return row;
}

Dancer advanced(Dancer dancer, const Stance& stance, const StepRow& row, Techs techs)
{
    if (dancer.row.value / rowsPerMeasure != row.row.value / rowsPerMeasure) {
        dancer.candles = dancer.crossovers = 0;
    }
    dancer.candles += techs.testFlag(Tech::Candle) && row.gap <= longestLink ? 1 : 0;
    dancer.crossovers += techs.testFlag(Tech::Crossover) ? 1 : 0;
    dancer.isJack = techs.testFlag(Tech::Jack) && row.gap <= longestLink;
    for (const Foot foot : bothFeet) {
        if (stance.hasStepped[foot] && !techs.testFlag(Tech::Jack)) {
            dancer.repeats[foot] = stance.feet[foot] == dancer.stance.feet[foot] ? dancer.repeats[foot] + 1 : 1;
        }
    }
    dancer.stance = stance;
    dancer.steps = row.steps;
    dancer.row = row.row;
    return dancer;
}

/// What makes a step unfit for a plain pattern, whatever the limits.
int faultsOfPosture(const Stance& from, const Stance& to, const StepRow& row, Techs techs)
{
    constexpr double easyReach = 2.3;
    constexpr Gap slowestCrossover = 400;
    const bool isJump = to.hasStepped[Left] && to.hasStepped[Right];
    const double apart = distanceBetween(to.feet[Left], to.feet[Right]);
    const bool isTooCrossed = to.crossing() > 0 && (to.crossing() > 1 || apart < 1.4 || isJump || row.heldLately ||
                                                    row.gap > slowestCrossover || isSpin(from, to));
    int faults = apart == 0 || apart > easyReach || isTooCrossed || techs.testFlag(Tech::Bracket) ? awkward : 0;
    for (const Foot foot : bothFeet) {
        faults += distanceBetween(from.feet[foot], to.feet[foot]) > easyReach ? awkward / 4 : 0;
        faults += to.feet[foot] & row.held & ~from.feet[foot] ? brokenLimit : 0;
        faults += to.feet[foot] & (row.mines | (isJump ? from.feet[otherThan(foot)] : 0)) ? slight : 0;
    }
    return faults;
}

class Search {
public:
    Search(std::size_t columns, const PatternRules& rules, Taste taste)
        : m_columns(columns), m_rules(rules), m_taste(taste)
    {
        for (std::size_t column = 0; column < columns; ++column) {
            for (const Panels earlier : m_stepsOfSize[1]) {
                m_stepsOfSize[2].push_back(earlier | panelOf(column));
            }
            m_stepsOfSize[1].push_back(panelOf(column));
        }
    }

    template <class Offer>
    void expand(const Slot& slot, std::size_t index, const Dancer& from, const Offer& offer) const
    {
        StepRow row = rowFor(from, slot);
        if (slot.loose.empty()) {
            offerFixed(from, row, offer);
            return;
        }
        for (const Panels steps : m_stepsOfSize.at(slot.loose.size())) {
            if (!(steps & row.held)) {
                row.steps = steps;
                offerLoose(slot, index, from, row, offer);
            }
        }
    }

private:
    /// Notes that stay are danced as the analysis would. The first of them must also keep the rules.
    template <class Offer>
    void offerFixed(const Dancer& from, const StepRow& row, const Offer& offer) const
    {
        // Enough for a crossover that is forced on these notes to cost more than a jack.
        constexpr int weight = 4;
        for (const FootPanels cover : waysToCover(row.steps | row.held)) {
            const Stance stance = from.stance.after(row, cover);
            const Techs techs = techsOf(from.stance, stance, row);
            Dancer to = advanced(from, stance, row, techs);
            to.wasLoose = false;
            to.isJack = to.isJack && from.wasLoose;
            const int faults = from.wasLoose ? faultsOfFlow(to, row, techs) : 0;
            offer(to, (Cost{effortOf(from.stance, stance, row)} * weight + faults) * faultUnit);
        }
    }

    template <class Offer>
    void offerLoose(const Slot& slot, std::size_t index, const Dancer& from, const StepRow& row,
                    const Offer& offer) const
    {
        for (const FootPanels cover : waysToCover(row.steps | row.held)) {
            const Stance stance = from.stance.after(row, cover);
            if (!hasRoom(slot, from, stance)) {
                continue;
            }
            const Techs techs = techsOf(from.stance, stance, row);
            Dancer to = advanced(from, stance, row, techs);
            to.wasLoose = true;
            for (std::size_t note = 0; note < slot.loose.size(); ++note) {
                to.busyUntil[footFor(note, slot, stance)] = slot.loose[note].note.lastRow();
            }
            const int faults = faultsOfFlow(to, row, techs) + faultsOfPosture(from.stance, stance, row, techs);
            offer(to, faults * faultUnit + whimOf(slot, index, to, techs));
        }
    }

    static bool hasRoom(const Slot& slot, const Dancer& from, const Stance& to)
    {
        Panels tails = 0;
        for (const Foot foot : bothFeet) {
            tails |= from.busyUntil[foot] >= slot.row.row ? from.stance.feet[foot] : 0;
        }
        for (std::size_t note = 0; note < slot.loose.size(); ++note) {
            const Foot foot = footFor(note, slot, to);
            if (!to.hasStepped[foot] || !std::has_single_bit(to.feet[foot]) ||
                !(to.feet[foot] & slot.loose[note].room & ~tails)) {
                return false;
            }
        }
        return true;
    }

    int faultsOfFlow(const Dancer& to, const StepRow& row, Techs techs) const
    {
        int faults = 0;
        if (techs.testAnyFlags({Tech::DoubleStep, Tech::Footswitch})) {
            faults += row.gap < fullRest ? awkward : slight;
        }
        if (techs.testFlag(Tech::Jack)) {
            // A jack is the one way to change feet, and is best where there is most time.
            faults += row.gap < fullRest ? 220 - row.gap / 16 : slight;
        }
        faults += techs.testFlag(Tech::Candle) && to.candles > m_rules.candles ? brokenLimit : 0;
        faults += techs.testFlag(Tech::Crossover) && to.crossovers > m_rules.crossovers ? brokenLimit : 0;
        for (const Foot foot : bothFeet) {
            faults += to.stance.hasStepped[foot] && to.repeats[foot] > m_rules.repeats ? brokenLimit : 0;
        }
        return faults;
    }

    Cost whimOf(const Slot& slot, std::size_t index, const Dancer& to, Techs techs) const
    {
        const std::uint64_t place = (std::uint64_t{m_rules.seed} << 32) + static_cast<std::uint64_t>(to.row.value);
        auto whim = static_cast<double>(scrambled(scrambled(place) + to.steps) % 100);
        if (m_taste == Taste::CloseToOriginal) {
            return static_cast<Cost>(whim + 150 * distanceBetween(to.steps, slot.row.steps));
        }
        // Either foot can take up and down, which would otherwise come up far more often than left and right.
        whim += centreOf(to.steps).y() == 1 ? 0 : 18;
        if (m_columns > 4) {
            // On two pads the dancer is drawn from side to side.
            const double lure = 2.5 + 1.8 * std::sin(static_cast<double>(index + m_rules.seed) / 8);
            whim += 20 * std::abs(centreOf(to.steps).x() - lure);
        }
        return static_cast<Cost>(whim - (techs.testFlag(Tech::Crossover) ? 40 : 0));
    }

    std::size_t m_columns;
    PatternRules m_rules;
    Taste m_taste;
    std::array<std::vector<Panels>, 3> m_stepsOfSize;
};

Choice choiceOf(const Slot& slot, const Dancer& dancer)
{
    Choice choice{{}, dancer.isJack};
    for (std::size_t note = 0; note < slot.loose.size(); ++note) {
        const Panels panel = dancer.stance.feet[footFor(note, slot, dancer.stance)];
        choice.columns.at(note) = static_cast<std::size_t>(std::countr_zero(panel));
    }
    return choice;
}

} // namespace

std::vector<Choice> searchPatterns(std::span<const Slot> slotList, std::size_t columns, const PatternRules& rules,
                                   Taste taste, const Progress& progress)
{
    // A part at a time, which bounds the memory.
    constexpr std::size_t partSize = 1024;
    constexpr std::size_t readAhead = 128;
    const Search search(columns, rules, taste);
    std::vector<Choice> choices;
    for (Dancer dancer{Stance::atStart(columns)}; choices.size() < slotList.size();) {
        const std::size_t first = choices.size();
        progress.throwIfCancelled();
        const std::size_t count = std::min(slotList.size() - first, partSize + readAhead);
        const std::vector<Dancer> path = cheapestPath(
            dancer, count, (awkward - 1) * faultUnit, [&](std::size_t index, const Dancer& from, const auto& offer) {
                search.expand(slotList[first + index], first + index, from, offer);
            });
        if (path.size() < count) {
            throw refusal(Text::tr("The notes around beat %1 leave no room for a pattern.")
                              .arg(showBeat(slotList[first + path.size()].row.row)));
        }
        for (std::size_t index = 0; index < std::min(count, partSize); ++index) {
            dancer = path[index];
            choices.push_back(choiceOf(slotList[first + index], dancer));
        }
    }
    return choices;
}

} // namespace footwork::feet
