#pragma once

#include "core/chart/song.h"

#include <QFlags>

#include <functional>

namespace footwork {

enum class Aspect { Notes = 1, Timing = 2, Tags = 4, Charts = 8 };
using Aspects = QFlags<Aspect>;
constexpr Aspects allAspects{Aspect::Notes, Aspect::Timing, Aspect::Tags, Aspect::Charts};

/// The one way to change a song. Each step swaps a part of it for a new value at once, and keeps the old one,
/// so that undoing and redoing are the same swap. An edit that is refused throws a Failure; the caller then undoes it.
class Transaction {
public:
    explicit Transaction(Song& song) : m_song(&song) {}

    const Song& song() const { return *m_song; }
    bool isEmpty() const { return m_steps.empty(); }
    /// What the steps touch.
    Aspects aspects() const { return m_aspects; }

    void undo();
    void redo();

    /// Replaces `old`, a part of the list in question, with `items`.
    void replaceNotes(std::size_t chart, std::size_t column, std::span<const Note> old, NoteColumn items);
    void replaceSegments(ChartIndex owner, SegmentKind kind, std::span<const Segment> old, SegmentList items);
    void replaceCharts(std::span<const Chart> old, std::vector<Chart> items);

    void setOffset(ChartIndex owner, Seconds offset);
    void setOwnTiming(std::size_t chart, std::optional<Timing> timing);
    void setTags(ChartIndex owner, Tags tags);
    void setSong(Song song);

private:
    void run(Aspects aspects, std::function<void(Song&)> step);

    Song* m_song;
    std::vector<std::function<void(Song&)>> m_steps;
    Aspects m_aspects;
};

} // namespace footwork
