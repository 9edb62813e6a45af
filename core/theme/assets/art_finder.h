#pragma once

#include "core/theme/actors/pose.h"
#include "core/theme/assets/art.h"
#include "core/theme/assets/asset_cache.h"
#include "core/theme/assets/file_guesses.h"

namespace footwork::theme {

using ArtPointer = std::shared_ptr<const Art>;

/// Finds and measures what actors show. It never fails, but ends at a box. For one thread at a time.
class ArtFinder {
public:
    /// The theme may be null. It and the cache must outlast the finder. `others` are further folders to load from.
    ArtFinder(const Theme* theme, Dialect dialect, AssetCache& cache, const QStringList& others = {});

    const ThemeFiles& files() const { return m_files; }
    /// The group, and then those that it falls back on.
    QStringList chainOf(const QString& group) const;
    /// The theme's file for `Group element`, through the group's fallbacks.
    FoundFile find(AssetKind kind, const QString& group, const QString& element,
                   NameMatch match = NameMatch::Start) const;

    /// Likewise by a whole name, as a redirect gives it.
    FoundFile findNamed(AssetKind kind, const QString& name) const;

    /// A picture, `.sprite` file or movie.
    ArtPointer graphic(const FoundFile& file, const QString& label);
    /// In the font at that path, or else in `Common normal`, or else in the system's.
    ArtPointer text(const QString& words, QString font);
    /// The metrics do not say what an element shows, so this guesses from its name. A script or a folder gives a box
    /// that has its path.
    ArtPointer element(const Element& element, const QString& label, const ArtChoice& choice, int chosen = 0);

    static ArtPointer quad();
    static ArtPointer box(const QString& label, const QString& why, QSizeF size = {160, 64});

private:
    std::pair<FoundFile, FileGuess> guess(AssetKind kind, const Element& element,
                                          const std::vector<FileGuess>& guesses) const;
    Art picture(const QString& path) const;

    const Theme* m_theme;
    AssetCache* m_cache;
    ThemeFiles m_files;
    mutable QHash<QString, QStringList> m_chains;
    QHash<QString, ArtPointer> m_graphics;
    QHash<QString, std::shared_ptr<const BitmapFont>> m_fonts;
};

/// Unzoomed. Text in the system's font is only estimated.
QSizeF sizeOfText(const Art& art, const TextLook& look);

/// What it says: the words of `settext`, or else its own.
QString wordsOf(const Art& art, const TextLook& look);

} // namespace footwork::theme
