#include "core/demo/search/archive.h"

namespace footwork::demo {

Archive::Archive(const Rules& rules) : m_rules(rules)
{
    const State& start = rules.start();
    const Input last = inputAt(rules.prefix(), start.verdict().frame);
    add({.camp = std::make_shared<Camp>(Camp{start, {}, last, -1, m_ticket}), .position = start.ninja().position});
}

void Archive::offer(std::uint64_t key, const std::shared_ptr<const Camp>& camp, const Burst& burst, int length,
                    Deeds deeds, Vec position, bool isAirborne)
{
    const int frame = camp->state.verdict().frame.value + length;
    const auto known = m_nicheByKey.constFind(key);
    if (known == m_nicheByKey.cend()) {
        m_nicheByKey.insert(key, static_cast<int>(m_niches.size()));
        add({camp, burst, length, deeds, frame, position, isAirborne});
    } else if (frame < niche(*known).yieldsBefore) {
        niche(*known) = {camp, burst, length, deeds, frame, position, isAirborne};
    }
}

void Archive::add(Niche niche)
{
    const auto next = static_cast<int>(m_stages.size());
    const int stage = m_stageByDeeds.value(niche.deeds.signature, next);
    if (stage == next) {
        m_stageByDeeds.insert(niche.deeds.signature, stage);
        m_stages.emplace_back();
        m_ranks[niche.deeds.count].emplace(0, stage);
    }
    m_stages[static_cast<std::size_t>(stage)].unqueued.push_back(static_cast<int>(m_niches.size()));
    m_niches.push_back(std::move(niche));
}

Stage& Archive::chooseStage(Lane& lane)
{
    auto rank = m_ranks.rbegin();
    if (!lane.chance(0.5)) {
        const auto ranks = static_cast<int>(m_ranks.size());
        std::advance(rank, lane.below(lane.chance(0.5) ? ranks : std::min(ranks, 3)));
    }
    Stage::Queue& stages = rank->second;
    const auto [times, index] = stages.top();
    stages.pop();
    stages.emplace(times + 1, index);
    m_stagesChosen += times == 0 ? 1 : 0;
    return m_stages[static_cast<std::size_t>(index)];
}

std::shared_ptr<const Camp> Archive::campAt(Niche& niche, Lane& lane)
{
    if (niche.length > 0) {
        auto camp = std::make_shared<Camp>(*niche.camp);
        for (const Input input : std::span(niche.burst).first(static_cast<std::size_t>(niche.length))) {
            camp->state.step(input);
            camp->lastInput = input;
        }
        lane.spend(niche.length);
        m_legs.push_back({camp->leg, std::exchange(niche.length, 0), niche.burst});
        camp->leg = static_cast<int>(m_legs.size()) - 1;
        camp->deeds = niche.deeds;
        niche.camp = std::move(camp);
    }
    return niche.camp;
}

Inputs Archive::inputsTo(const Camp& camp) const
{
    Inputs inputs = m_rules.prefix();
    inputs.resize(static_cast<std::size_t>(camp.state.verdict().frame.value) + 1);
    auto end = inputs.end();
    for (int index = camp.leg; index >= 0;) {
        const Leg& leg = m_legs[static_cast<std::size_t>(index)];
        end = std::copy_backward(leg.burst.begin(), leg.burst.begin() + leg.length, end);
        index = leg.previous;
    }
    return inputs;
}

bool Archive::isFull() const
{
    // With what the tables and the allocator add.
    const auto camps = static_cast<std::size_t>(m_ticket.use_count()) * (m_rules.start().bytes() + 256);
    const std::size_t stages = m_stages.size() * 2 * sizeof(Stage) + m_stagesChosen * lattice::size * sizeof(float);
    return camps + stages + m_niches.size() * (sizeof(Niche) + 64) + m_legs.size() * sizeof(Leg) > m_rules.memory();
}

} // namespace footwork::demo
