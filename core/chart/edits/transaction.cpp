#include "core/chart/edits/transaction.h"

#include <ranges>

namespace footwork {
namespace {

/// A step that swaps `value` with the part of the song that `locate` finds.
template <class Locate, class Value>
auto swapping(Locate locate, Value value)
{
    return [locate, held = std::move(value)](Song& song) mutable { std::swap(locate(song), held); };
}

/// A step that swaps `items` with the run `old` of the list that `locate` finds.
template <class Locate, class Item>
auto patching(Song& current, Locate locate, std::span<const Item> old, std::vector<Item> items)
{
    return [locate, index = old.data() - locate(current).data(), count = std::ssize(old),
            held = std::move(items)](Song& song) mutable {
        std::vector<Item>& list = locate(song);
        const auto first = list.begin() + index;
        std::vector<Item> taken(std::make_move_iterator(first), std::make_move_iterator(first + count));
        const auto common = std::min(count, std::ssize(held));
        const auto rest = std::move(held.begin(), held.begin() + common, first);
        list.insert(list.erase(rest, first + count), std::make_move_iterator(held.begin() + common),
                    std::make_move_iterator(held.end()));
        count = std::ssize(held);
        held = std::move(taken);
    };
}

Timing& timingOf(Song& song, ChartIndex owner)
{
    return const_cast<Timing&>(song.timingOf(owner));
}

} // namespace

void Transaction::undo()
{
    std::ranges::for_each(std::views::reverse(m_steps), [&](auto& step) { step(*m_song); });
}

void Transaction::redo()
{
    std::ranges::for_each(m_steps, [&](auto& step) { step(*m_song); });
}

void Transaction::replaceNotes(std::size_t chart, std::size_t column, std::span<const Note> old, NoteColumn items)
{
    if (!std::ranges::equal(old, items)) {
        const auto locate = [=](Song& s) -> NoteColumn& { return s.charts.at(chart).notes.at(column); };
        run(Aspect::Notes, patching(*m_song, locate, old, std::move(items)));
    }
}

void Transaction::replaceSegments(ChartIndex owner, SegmentKind kind, std::span<const Segment> old, SegmentList items)
{
    if (!std::ranges::equal(old, items)) {
        const auto locate = [=](Song& s) -> SegmentList& { return timingOf(s, owner).lists[kind]; };
        run(Aspect::Timing, patching(*m_song, locate, old, std::move(items)));
    }
}

void Transaction::replaceCharts(std::span<const Chart> old, std::vector<Chart> items)
{
    run(allAspects, patching(*m_song, [](Song& s) -> std::vector<Chart>& { return s.charts; }, old, std::move(items)));
}

void Transaction::setOffset(ChartIndex owner, Seconds offset)
{
    if (offset != m_song->offsetOf(owner)) {
        run(Aspect::Timing,
            swapping([=](Song& s) -> auto& { return timingOf(s, owner).offset; }, std::optional(offset)));
    }
}

void Transaction::setOwnTiming(std::size_t chart, std::optional<Timing> timing)
{
    if (timing != m_song->charts.at(chart).timing) {
        run({Aspect::Timing, Aspect::Tags},
            swapping([=](Song& s) -> auto& { return s.charts.at(chart).timing; }, std::move(timing)));
    }
}

void Transaction::setTags(ChartIndex owner, Tags tags)
{
    if (tags != m_song->tagsOf(owner)) {
        run(Aspect::Tags,
            swapping([=](Song& s) -> Tags& { return owner ? s.charts.at(*owner).tags : s.tags; }, std::move(tags)));
    }
}

void Transaction::setSong(Song song)
{
    run(allAspects, swapping([](Song& s) -> Song& { return s; }, std::move(song)));
}

void Transaction::run(Aspects aspects, std::function<void(Song&)> step)
{
    m_steps.emplace_back(std::move(step))(*m_song);
    m_aspects |= aspects;
}

} // namespace footwork
