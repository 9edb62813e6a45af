#pragma once

#include "core/chart/backgrounds/lookup.h"

namespace footwork {

/// A file that a tag names.
struct NamedFile {
    QString tag;
    ChartIndex chart;
    QString name;
    QString path; ///< As it is spelt on disk; empty when the game finds none.

    bool isMusic() const { return tag == "MUSIC"; }
};

/// The files that a song names, and those that the game looks for by itself. For one thread at a time.
class SongFiles {
public:
    /// The song's own folder takes the place of that in `search`.
    explicit SongFiles(const Song& song, const BackgroundSearch& search = {});

    const BackgroundSearch& search() const { return m_finder.search(); }
    const QString& folder() const { return search().songFolder; }
    /// Music, art, lyrics, keysounds and instrument tracks.
    const std::vector<NamedFile>& named() const { return m_named; }
    /// What the background and foreground changes name, each name once in a layer.
    std::vector<NamedFile> backgrounds() const;

    /// The file of one of the song's tags, or else the one that the game takes in its place. Empty when there is none.
    QString fileFor(const QString& tag) const;
    /// The paths of the folder's files with one of these suffixes, by name.
    QStringList withSuffix(const QStringList& suffixes) const;
    QStringList ofType(BackgroundType type) const;

private:
    void addTagsOf(ChartIndex chart);
    QString find(const QString& name) const;
    QString guess(const QString& tag) const;
    QStringList pathsWhere(const std::function<bool(QStringView name)>& isWanted) const;

    const Song& m_song;
    BackgroundFinder m_finder;
    std::vector<NamedFile> m_named;
    mutable std::optional<QStringList> m_names;
};

/// Of the sound files that StepMania 5.1 plays.
const QStringList& gameSoundSuffixes();

} // namespace footwork
