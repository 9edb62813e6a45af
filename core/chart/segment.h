#pragma once

#include "core/chart/by_row.h"

#include <QStringList>

#include <array>
#include <optional>

namespace footwork {

enum class SegmentKind {
    Bpm,
    Stop,
    Delay,
    Warp,
    TimeSignature,
    Tickcount,
    Combo,
    Speed,
    Scroll,
    Fake,
    Label,
    Background,
    Overlay,
    Foreground,
};

constexpr std::size_t segmentKindCount = 14;

inline constexpr auto allKinds = [] {
    std::array<SegmentKind, segmentKindCount> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds.at(i) = static_cast<SegmentKind>(i);
    }
    return kinds;
}();

/// The kinds that a chart can have its own lists of. Background changes always belong to the song.
inline constexpr auto timingKinds = std::span(allKinds).first<static_cast<std::size_t>(SegmentKind::Background)>();

constexpr bool isTiming(SegmentKind kind)
{
    return kind < SegmentKind::Background;
}

/// One entry of a timing list or of a layer of background changes.
struct Segment {
    Beat beat; ///< As written. The game rounds it to `row`, except for background changes and in an .sm's warps.
    Row row;
    std::array<double, 3> numbers{};
    QStringList texts; ///< A label's name, or the fields of a background change.

    double value() const { return numbers[0]; }
    /// Of a warp or a fake span.
    Row length() const { return toRow(Beat(value())); }
    /// The first row after a warp or a fake span.
    Row endRow() const { return row + length(); }

    Segment movedTo(Beat to) const { return {to, toRow(to), numbers, texts}; }
    Segment movedTo(Row to) const { return {toBeat(to), to, numbers, texts}; }

    /// 4.333 and 4.333333 are the same beat.
    bool isOnBeatOf(const Segment& other) const
    {
        return row == other.row && std::abs((beat - other.beat).value) < 0.001;
    }

    friend bool operator==(const Segment& a, const Segment& b)
    {
        return a.isOnBeatOf(b) && a.numbers == b.numbers && a.texts == b.texts;
    }
};

inline Segment segmentAt(Row row, double value)
{
    return {toBeat(row), row, {value}};
}

/// Sorted by beat.
using SegmentList = std::vector<Segment>;

template <class T>
class PerKind {
public:
    T& operator[](SegmentKind kind) { return m_values.at(static_cast<std::size_t>(kind)); }
    const T& operator[](SegmentKind kind) const { return m_values.at(static_cast<std::size_t>(kind)); }
    friend bool operator==(const PerKind&, const PerKind&) = default;

private:
    std::array<T, segmentKindCount> m_values{};
};

using SegmentLists = PerKind<SegmentList>;

inline std::size_t segmentCount(const SegmentLists& lists)
{
    std::size_t count = 0;
    for (const SegmentKind kind : allKinds) {
        count += lists[kind].size();
    }
    return count;
}

/// Timing as it is written. GameTiming is what the game makes of it.
struct Timing {
    /// Beat 0 falls at minus this. Without one a chart takes the song's, and the song 0.
    std::optional<Seconds> offset;
    SegmentLists lists;

    friend bool operator==(const Timing&, const Timing&) = default;
};

} // namespace footwork
