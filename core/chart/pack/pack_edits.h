#pragma once

#include "core/chart/pack/pack.h"

namespace footwork {

struct PackDraft;

/// One edit of a pack. Making it and taking it back are the same swap.
struct PackChange {
    struct Swap {
        QString savePath;
        VersionPointer from;
        VersionPointer to;
    };

    std::vector<Swap> songs;
    PackIni iniFrom;
    PackIni iniTo;
    /// Why each song that was left out could not be edited.
    std::vector<Diagnostic> refusals;

    bool isEmpty() const { return songs.empty() && iniFrom == iniTo; }
    /// Changes the pack, and turns into the way back. A file that was reloaded in between is left alone.
    void swapInto(Pack& pack);
};

/// Works out edits on all cores. Songs are given by their indices, and the pack itself stays as it is.
class PackEdits {
public:
    using Songs = std::vector<std::size_t>;

    PackEdits(const Pack& pack, const CheckContext& context, Progress& progress)
        : m_pack(pack), m_context(context), m_progress(progress)
    {
    }

    Songs allSongs() const;

    PackChange setTag(const Songs& songs, const QString& name, const QString& value) const;
    /// Throws a Failure to refuse.
    PackChange setIniValue(const QString& key, const QString& value) const;
    /// Takes songs from the other convention to this one.
    PackChange convertSongs(const Songs& songs, SyncConvention to) const;
    /// The same for all songs, and has Pack.ini say so.
    PackChange convertPack(SyncConvention to) const;
    /// Makes the fix of a current problem of a song or of Pack.ini.
    PackChange fix(const Diagnostic& problem) const;
    PackChange fixAll() const;
    /// The unsaved tags and offsets of `earlier`, a pack with conflicts, put on this one's fresh copies of those files.
    PackChange carryOver(const Pack& earlier) const;
    /// Makes a draft's edits again. A file that has changed since gets only its tags and offset.
    PackChange recover(const PackDraft& draft) const;

private:
    using TextEdit = std::function<std::string(const PackSong&, Song)>;

    PackChange editTexts(const Songs& songs, const TextEdit& edit) const;
    PackChange editSongs(const Songs& songs, const std::function<void(const PackSong&, Transaction&)>& edit) const;

    const Pack& m_pack;
    const CheckContext& m_context;
    Progress& m_progress;
};

/// The pack with the files that have conflicts read again, and their unsaved edits dropped.
Pack withConflictsReloaded(Pack pack, const CheckContext& context);

} // namespace footwork
