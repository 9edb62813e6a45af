#pragma once

#include "core/chart/backgrounds/effects.h"
#include "core/chart/backgrounds/lookup.h"

namespace footwork {

/// A file as one change plays it.
struct Reel {
    QString name;
    FoundBackground found;
    /// Where a movie stands when the change begins. It goes on from where it was left, unless it is rewound.
    Seconds position;
    int rewindCount = 0; ///< Up to and including this change.
    bool loops = true;
};

/// A change, placed in the music.
struct Shot {
    Range<Seconds> times; ///< A foreground's has no end: its script says how long it lasts.
    Change change;
    std::array<Reel, 2> reels;
    /// The song's own background, which the game adds before the first change and after the last note.
    bool isImplied = false;

    const BackgroundEffect& effect() const;
    /// How long it has run by then, at its rate.
    Seconds ageAt(Seconds time) const { return std::max((time - times.begin) * change.rate, Seconds()); }
};

/// A shot at one moment.
struct Showing {
    const Shot* shot;
    Seconds age;
    Seconds movieAge; ///< A movie stands still while it leaves.
    Departure departure;
};

/// What the game shows when, on each layer. Making it reads folders.
class BackgroundPlan {
public:
    BackgroundPlan() = default;
    BackgroundPlan(const Song& song, const BackgroundFinder& finder);

    const std::vector<Shot>& shots(SegmentKind layer) const { return m_shots[layer]; }
    /// The shots that overlap the times, on a background layer.
    std::span<const Shot> shotsIn(SegmentKind layer, Range<Seconds> times) const;
    /// Back to front, on a background layer.
    std::vector<Showing> showingsAt(SegmentKind layer, Seconds time) const;

    /// Empty if the song has none.
    const QString& songBackground() const { return m_songBackground; }
    /// The time of the last note, as the game counts it.
    Seconds end() const { return m_end; }
    /// What a name that the layer uses led to, or null.
    const FoundBackground* found(SegmentKind layer, const QString& name) const;

private:
    void addShot(SegmentKind layer, Seconds time, const Change& change, const BackgroundFinder& finder);
    void addReturn(const Song& song, const TempoMap& tempo, const BackgroundFinder& finder);

    PerKind<std::vector<Shot>> m_shots;
    PerKind<QHash<QString, FoundBackground>> m_found;
    QString m_songBackground;
    Seconds m_end;
};

} // namespace footwork
