#include "editor/chart/backgrounds/filmstrip.h"

#include <QPainter>

namespace footwork {
namespace {

struct Strip {
    QPainter& painter;
    const Scene& scene;
    const SongBackgrounds& backgrounds;
    BackgroundMedia& media;
    SegmentKind layer;

    void paintLane() const
    {
        const auto [early, late] = scene.visibleTimes();
        if (layer != SegmentKind::Foreground) {
            for (const Shot& shot : backgrounds.plan().shotsIn(layer, {early, late})) {
                paintShot(shot, shot.times.end);
            }
            return;
        }
        for (const Shot& shot : backgrounds.plan().shots(layer)) {
            const MediaFacts* facts = backgrounds.factsOf(shot.reels[0].found.path);
            const Seconds shown = facts && isActor(shot.reels[0].found.type) ? facts->length : Seconds();
            const Seconds end =
                shot.times.begin + (backgrounds.troubleWith(shot.reels[0]).isEmpty() ? shown : Seconds(2));
            if (shot.times.begin <= late && end >= early) {
                paintShot(shot, end);
            }
        }
    }

    void paintShot(const Shot& shot, Seconds end) const
    {
        const FieldLayout::Lane& lane = scene.layout.lanes[layer];
        const double start = scene.axis.yOf(shot.times.begin);
        const QRect area = scene.band(lane.left + 1, lane.width - 2, start, scene.axis.yOf(end));
        const Reel& reel = shot.reels[0];
        if (area.height() < 4) {
            return;
        }
        if (!backgrounds.troubleWith(reel).isEmpty()) {
            const QColor colour = reel.name == randomName ? scene.colours.faintText : QColor(0xe0566b);
            painter.fillRect(area, QBrush(colour, Qt::BDiagPattern));
        } else if (!reel.found.path.isEmpty()) {
            painter.save();
            painter.setClipRect(area);
            // What the game adds by itself is fainter than what the author placed.
            painter.setOpacity(shot.isImplied ? 0.35 : 1);
            paintFrames(shot, area & QRect({}, scene.layout.size), start);
            painter.restore();
        }
    }

    /// Frames are counted from the shot's start, so that they keep their pictures as the lane scrolls.
    void paintFrames(const Shot& shot, const QRect& area, double start) const
    {
        const QSize size(area.width(), area.width() * 3 / 4);
        const double pitch = (size.height() + 1) * scene.axis.direction();
        const auto [first, last] = std::minmax({(area.top() - start) / pitch, (area.bottom() - start) / pitch});
        for (qint64 index = std::max<qint64>(std::llround(std::floor(first)), 0);
             !area.isEmpty() && static_cast<double>(index) <= last; ++index) {
            const double y = start + static_cast<double>(index) * pitch;
            const QPixmap picture = media.thumbnail(shot.reels[0].found, timeInFile(shot, scene.axis.timeAt(y)),
                                                    size * painter.device()->devicePixelRatioF());
            const QRect frame(QPoint(area.left(), qRound(pitch > 0 ? y : y - size.height())), size);
            if (picture.isNull() || picture.hasAlphaChannel()) {
                painter.fillRect(frame, Qt::black);
            }
            painter.drawPixmap(frame, picture);
        }
    }

    Seconds timeInFile(const Shot& shot, Seconds time) const
    {
        const Reel& reel = shot.reels[0];
        const MediaFacts* facts = backgrounds.factsOf(reel.found.path);
        const Seconds position =
            reel.position + (layer == SegmentKind::Foreground ? time - shot.times.begin : shot.ageAt(time));
        if (reel.found.type != BackgroundType::Movie) {
            return position;
        }
        if (!facts) {
            return {};
        }
        return reel.loops ? Seconds(std::fmod(position.value, facts->length.value)) : std::min(position, facts->length);
    }
};

} // namespace

void paintFilmstrips(QPainter& painter, const Scene& scene, const SongBackgrounds& backgrounds, BackgroundMedia& media)
{
    for (const SegmentKind layer : pictureKinds) {
        if (scene.layout.lanes[layer].isWide) {
            Strip{painter, scene, backgrounds, media, layer}.paintLane();
        }
    }
}

} // namespace footwork
