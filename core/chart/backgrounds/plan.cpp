#include "core/chart/backgrounds/plan.h"

#include "core/chart/backgrounds/change_edits.h"
#include "core/chart/difficulty.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

constexpr Seconds never(1e9);

/// Edits and lights do not make a song longer.
Seconds lastSecondOf(const Song& song)
{
    const bool hasHint = song.format() == Format::Ssc;
    Seconds last(hasHint ? readNumber(song.tags.value("LASTSECONDHINT").toStdString()) : 0);
    const GameTiming shared = song.gameTimingOf({});
    for (const std::size_t index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        const Row row = extentOf(chart.notes).end - Row(1);
        const bool isEdit = song.charts.size() > 1 && difficultyOf(chart, song.format()) == "Edit";
        if (row > Row(0) && !isEdit && chart.type != findStepsType("lights-cabinet")) {
            last = std::max(last,
                            chart.timing ? song.gameTimingOf(index).tempo().timeAt(row) : shared.tempo().timeAt(row));
        }
    }
    return last;
}

/// The game opens a movie once, and all changes that name it share its clock.
void windMovies(std::vector<Shot>& shots)
{
    QHash<QString, Reel> left;
    for (Shot& shot : shots) {
        for (Reel& reel : shot.reels) {
            if (reel.found.type != BackgroundType::Movie) {
                continue;
            }
            const Reel& before = left[reel.found.path];
            reel.position = shot.effect().rewinds ? Seconds() : before.position;
            reel.rewindCount = before.rewindCount + (shot.effect().rewinds ? 1 : 0);
            reel.loops = before.loops && !shot.effect().endsLooping;
        }
        for (const Reel& reel : shot.reels) {
            (left[reel.found.path] = reel).position += shot.ageAt(shot.times.end);
        }
    }
}

} // namespace

const BackgroundEffect& Shot::effect() const
{
    const BackgroundEffect& named = effectNamed(change.look.effect);
    return reels[0].found.place.isVisualization ? effectNamed("SongBgWithMovieViz") : named;
}

BackgroundPlan::BackgroundPlan(const Song& song, const BackgroundFinder& finder)
    : m_songBackground(finder.songBackground(song.tags.value("BACKGROUND"))), m_end(lastSecondOf(song))
{
    const TempoMap tempo = song.gameTimingOf({}).tempo();
    addShot(Background, tempo.timeAt(Beat(-10'000)), {{{songBackgroundName}}}, finder);
    m_shots[Background].back().isImplied = true;
    for (const SegmentKind layer : pictureKinds) {
        for (const Segment& segment : song.timing.lists[layer]) {
            if (const Change change = changeOf(segment); !isNoSongBackground(change.look.files[0])) {
                addShot(layer, tempo.timeAt(segment.beat), change, finder);
            }
        }
    }
    addReturn(song, tempo, finder);
    for (const SegmentKind layer : pictureKinds) {
        windMovies(m_shots[layer]);
    }
}

std::span<const Shot> BackgroundPlan::shotsIn(SegmentKind layer, Range<Seconds> times) const
{
    const std::vector<Shot>& shots = m_shots[layer];
    const auto first =
        std::ranges::upper_bound(shots, times.begin, {}, [](const Shot& shot) { return shot.times.end; });
    return {first, std::ranges::upper_bound(first, shots.end(), times.end, {},
                                            [](const Shot& shot) { return shot.times.begin; })};
}

std::vector<Showing> BackgroundPlan::showingsAt(SegmentKind layer, Seconds time) const
{
    const std::span<const Shot> current = shotsIn(layer, {time, time});
    if (current.empty()) {
        return {};
    }
    const Shot* shot = current.data();
    std::vector<Showing> showings{{shot, shot->ageAt(time), shot->ageAt(time)}};
    if (const Shot* old = shot == m_shots[layer].data() ? shot : shot - 1; old->change.look != shot->change.look) {
        // The old background's rate also sets the pace at which it leaves.
        const Seconds oldAge = old->ageAt(old->times.end);
        if (const auto departure = departureOf(shot->change.transition, old->ageAt(time) - oldAge)) {
            showings.push_back({old, old->ageAt(time), oldAge, *departure});
        }
    }
    return showings;
}

const FoundBackground* BackgroundPlan::found(SegmentKind layer, const QString& name) const
{
    const auto entry = m_found[layer].find(name);
    return entry == m_found[layer].end() ? nullptr : &*entry;
}

void BackgroundPlan::addShot(SegmentKind layer, Seconds time, const Change& change, const BackgroundFinder& finder)
{
    Shot shot{{std::min(time, never), never}, change};
    for (std::size_t i = 0; i < shot.reels.size(); ++i) {
        const QString& name = change.look.files.at(i);
        if (name == songBackgroundName && layer != Foreground) {
            m_found[layer][name] = {m_songBackground, backgroundTypeOf(QFileInfo(m_songBackground))};
        } else if (!name.isEmpty() && !isSpecialName(name) && !found(layer, name)) {
            m_found[layer][name] = finder.find(name, layer);
        }
        shot.reels.at(i) = {name, m_found[layer].value(name)};
    }
    std::vector<Shot>& shots = m_shots[layer];
    if (layer != Foreground && !shots.empty()) {
        shots.back().times.end = shot.times.begin;
        // One that a warp skips is never shown.
        if (shots.back().times.empty()) {
            shots.pop_back();
        }
    }
    shots.push_back(std::move(shot));
}

void BackgroundPlan::addReturn(const Song& song, const TempoMap& tempo, const BackgroundFinder& finder)
{
    const SegmentList& changes = song.timing.lists[Background];
    if (changes.empty() || !returnsToSongBackground(song) || m_songBackground.isEmpty() ||
        changes.back().beat - Beat(0.0001) >= tempo.beatAt(m_end) ||
        m_shots[Background].back().reels[0].found.path == m_songBackground) {
        return;
    }
    addShot(Background, std::max(m_end, m_shots[Background].back().times.begin), {{{songBackgroundName}}}, finder);
    m_shots[Background].back().isImplied = true;
}

} // namespace footwork
