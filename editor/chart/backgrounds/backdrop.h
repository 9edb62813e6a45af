#pragma once

#include "editor/chart/backgrounds/background_media.h"

namespace footwork {

/// One frame of the preview's backgrounds and foregrounds.
class Backdrop {
public:
    struct Moment {
        Seconds time;
        Beat beat;
        bool isPlaying = false;
        QSizeF screen{640, 480};
        int pixelHeight = 480;
    };

    Backdrop(const SongBackgrounds& backgrounds, BackgroundMedia& media, const Moment& moment);

    /// The game dims its backgrounds to 70 % unless the player changes that.
    void drawBehind(DrawList& list, bool isDimmed);
    void drawInFront(DrawList& list);

private:
    void draw(DrawList& list, SegmentKind layer, const Showing& showing);
    void drawActor(DrawList& list, const Reel& reel, const Showing& showing, const Tint& tint);
    void drawTrouble(DrawList& list, SegmentKind layer, const QString& text, double opacity) const;
    Still stillOf(const Reel& reel, SegmentKind layer, Seconds age);
    Still movieFrame(const QString& path, int voice, Seconds time, bool loops);
    void prepareNext(SegmentKind layer);

    const SongBackgrounds& m_backgrounds;
    BackgroundMedia& m_media;
    Moment m_moment;
    /// A decoder can be at only one time, so the first to ask in a frame decides.
    std::map<std::pair<QString, int>, Still> m_movieFrames;
};

} // namespace footwork
