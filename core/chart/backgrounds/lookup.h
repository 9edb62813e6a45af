#pragma once

#include "core/chart/song.h"
#include "core/text/diagnostic.h"

#include <QFileInfo>
#include <QHash>

// Finds the files that background and foreground changes name, in the game's order.
namespace footwork {

enum class LookupOrder { StepMania5, StepMania39 };

struct BackgroundSearch {
    QString songFolder;
    /// Holds RandomMovies and BGAnimations. When empty, `gameFolderOf` the song.
    QString gameFolder;
    LookupOrder order = LookupOrder::StepMania5;

    friend bool operator==(const BackgroundSearch&, const BackgroundSearch&) = default;
};

/// `GAME` for a song in `GAME/Songs/GROUP/SONG`; empty for a song that lies anywhere else.
QString gameFolderOf(const QString& songFolder);

/// Each path from the song's folder, or else from the game's.
QStringList shortPlaces(QStringList paths, const BackgroundSearch& search);

enum class BackgroundType { Picture, Movie, Animation, Script, Other };

/// By the name's ending, as in the game. Any folder is an animation.
BackgroundType backgroundTypeOf(const QFileInfo& file);
BackgroundType typeOfFileNamed(QStringView name);

/// One step of the game's search.
struct BackgroundPlace {
    enum class Takes { Files, Folders, FoldersByStart };

    QString folder;
    Takes takes = Takes::Files;
    bool isInSong = true;
    /// In 3.9, a movie from here is added to the song's background.
    bool isVisualization = false;
};

struct FoundBackground {
    QString path; ///< As it is spelt on disk; empty when there is none.
    BackgroundType type = BackgroundType::Other;
    BackgroundPlace place;
    /// The paths that were looked at in vain, in order. A folder's ends in `/`.
    QStringList tried;
};

/// Ignores letter case, as the game does on every system. It remembers the folders' contents, so make a new one to
/// see new files. For one thread at a time.
class BackgroundFinder {
public:
    explicit BackgroundFinder(BackgroundSearch search);

    /// With the game's folder filled in, if it is known.
    const BackgroundSearch& search() const { return m_search; }
    std::vector<BackgroundPlace> placesFor(SegmentKind layer) const;

    /// For a name that is not special.
    FoundBackground find(const QString& name, SegmentKind layer) const;
    /// The file or folder of this name, from the song's folder alone. Empty when there is none.
    QString pathInSong(const QString& name) const { return find(name, SegmentKind::Foreground).path; }
    /// The file that BACKGROUND names, or else the picture that the game would guess. Empty when there is none.
    QString songBackground(const QString& backgroundTag) const;
    /// The shortest name under which the game finds this very file or folder, if there is one.
    std::optional<QString> nameOf(const QString& path, SegmentKind layer) const;

private:
    /// The last step of `name` may end in `*`.
    QString match(const QString& folder, const QString& name, bool wantsFolder) const;
    const QStringList& namesIn(const QString& folder) const;

    BackgroundSearch m_search;
    mutable QHash<QString, QStringList> m_listings;
};

struct NamedBackground {
    SegmentKind layer = SegmentKind::Background;
    Segment change; ///< The first that names it.
    QString name;
};

/// The files that the changes name, each once in a layer.
std::vector<NamedBackground> namedBackgrounds(const Song& song);

struct MissingBackground : NamedBackground {
    /// `background-missing`, with every place that was tried. It has no file or line yet.
    Diagnostic problem;
};

/// One entry for each name that a layer cannot find.
std::vector<MissingBackground> missingBackgrounds(const Song& song, const BackgroundSearch& search);

} // namespace footwork
