#pragma once

#include "core/theme/actors/pose.h"
#include "core/theme/assets/art.h"
#include "preview/draw_list.h"

#include <memory>

namespace footwork::theme {

/// What an actor shows. Loading reads files, so keep it for as long as the choice stands.
class ActorArt {
public:
    virtual ~ActorArt() = default;

    /// Unzoomed: the size to make the actor with.
    virtual QSizeF size() const = 0;
    /// The pose as it is drawn, for outlines and hit tests. Text takes its size from `settext`, wrapping and
    /// `maxwidth`.
    virtual Pose fitted(const Pose& pose) const { return pose; }
    /// Reads now whatever drawing with that look would have to.
    virtual void prepare(const Look& /*look*/) const {}
    /// `opacity` thins every pass, for onion skins.
    virtual void draw(DrawList& list, const Pose& pose, double opacity) const = 0;
};

using SharedArt = std::shared_ptr<const ActorArt>;

/// Throws a Failure.
using PictureReader = std::function<QImage(const QString& path)>;

/// Throws a Failure if its picture cannot be read. Text keeps the reader, for the sheets that later words need.
SharedArt artOf(const Art& art, const PictureReader& read);

/// A picture, with the hints in its name, or a `.sprite` file. Throws a Failure, also for the graphics that are not
/// shown: movies, models, scripts and folders.
SharedArt pictureArt(const QString& path, Dialect dialect);

/// Text that has a bitmap font.
SharedArt textArt(const Art& art, PictureReader read);

/// A box with a label, which shows which way is up. It is pale, so that colours show on it. Needs a QGuiApplication.
SharedArt placeholderArt(const QString& label, QSizeF size = {160, 64});

/// Text in the system's font, for a theme whose own font cannot be used. Needs a QGuiApplication.
SharedArt plainTextArt(const QString& text);

/// The pose of a text of that size, squeezed by `maxwidth` and `maxheight`.
Pose fittedTo(Pose pose, QSizeF size);

} // namespace footwork::theme
