#pragma once

#include "core/theme/dialect.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <functional>

namespace footwork::theme {

enum class AssetKind { Graphic, Font, Animation, Sound, Other };

/// A group, and then the groups that it falls back on.
using GroupChain = std::function<QStringList(const QString& group)>;

/// The game takes any file that starts with a name. A name that is only guessed must be all of the file's, hints
/// aside, or `score` would find `score frame`.
enum class NameMatch { Start, Whole };

struct FoundFile {
    QString path;    ///< Empty if there is none.
    QString problem; ///< What the game would complain of: an ambiguous name, or a redirect that leads nowhere.
};

/// Finds the files of a chain of themes as the game does, and never one outside their folders. It remembers the
/// folders' contents, so make a new one to see new files. For one thread at a time.
class ThemeFiles {
public:
    /// The top theme comes first. Folders that do not exist are left out. Only `resolve` looks in the `others`.
    ThemeFiles(const QStringList& folders, Dialect dialect, const QStringList& others = {});

    Dialect dialect() const { return m_dialect; }
    const QStringList& folders() const { return m_folders; }
    /// The themes' folders, and then the others.
    const QStringList& roots() const { return m_roots; }

    /// The file for `Group element`, after redirects. Of several matches it gives the shortest.
    FoundFile find(AssetKind kind, const QString& group, const QString& element, const GroupChain& chain = {},
                   NameMatch match = NameMatch::Start) const;
    /// By a whole name, as a redirect or a font's `import` gives it.
    FoundFile findNamed(AssetKind kind, const QString& name, const GroupChain& chain = {}) const;
    /// A name as an actor's file gives it: relative to a folder, in any case, and whole or only the start of one.
    FoundFile resolve(const QString& folder, const QString& name) const;
    /// The file or folder with exactly those names, in any case. Empty if there is none inside the folders.
    QString entryAt(QString folder, const QStringList& steps) const;
    /// Whether the path exists and, links followed, lies in one of the folders.
    bool isInside(const QString& path) const;

private:
    /// Without following a redirect.
    FoundFile search(AssetKind kind, const QString& group, const QString& element, const GroupChain& chain,
                     NameMatch match) const;
    QStringList matches(const QString& theme, AssetKind kind, const QString& name, NameMatch match) const;
    /// In any case; a name that is `start` itself comes first.
    QStringList namesStarting(const QString& folder, const QString& start) const;

    QStringList m_folders;
    QStringList m_roots;
    Dialect m_dialect;
    mutable QHash<QString, QMultiMap<QString, QString>> m_listings; ///< Each by the name in lower case.
    mutable QHash<QString, bool> m_insides;
};

/// Whether it is a folder or a Lua file, of which the game makes a tree of actors.
bool holdsActors(const QString& path);

/// The likely file name of an actor's element: `GradeFrameP1` gives `grade frame p1`.
QString guessElementName(const QString& actorName);

} // namespace footwork::theme
