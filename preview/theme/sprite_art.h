#pragma once

#include "core/theme/assets/frame_sheet.h"
#include "core/theme/assets/sprite_file.h"
#include "preview/theme/actor_art.h"

namespace footwork::theme {

/// One frame of a picture at a time, cropped and faded.
class SpriteArt : public ActorArt {
public:
    SpriteArt(QImage picture, const FrameSheet& sheet, SpriteFile file = {});

    QSizeF size() const override { return m_sheet.frameSize(); }
    void draw(DrawList& list, const Pose& pose, double opacity) const override;

private:
    QRectF sourceOf(const SpriteLook& look) const;

    QImage m_picture;
    FrameSheet m_sheet;
    SpriteFile m_file;
};

} // namespace footwork::theme
