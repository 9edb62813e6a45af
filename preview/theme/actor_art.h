#pragma once

#include "core/theme/actors/pose.h"
#include "core/theme/assets/theme_files.h"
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
    /// `opacity` thins every pass, for onion skins.
    virtual void draw(DrawList& list, const Pose& pose, double opacity) const = 0;
};

using SharedArt = std::shared_ptr<const ActorArt>;

/// A picture, with the hints in its name, or a `.sprite` file. Throws a Failure, also for the graphics that are not
/// shown: movies, models, scripts and folders.
SharedArt pictureArt(const QString& path, Dialect dialect);

/// Text in the bitmap font at `fontPath`; a pose's `settext` goes before `text`. Throws a Failure.
SharedArt textArt(const QString& text, const QString& fontPath, const ThemeFiles& files);

/// A box with a label, which shows which way is up. It is pale, so that colours show on it. Needs a QGuiApplication.
SharedArt placeholderArt(const QString& label, QSizeF size = {160, 64});

/// Text in the system's font, for a theme whose own font cannot be used. Needs a QGuiApplication.
SharedArt plainTextArt(const QString& text);

} // namespace footwork::theme
