#include "core/chart/pack/pack_edits.h"

#include "core/chart/checks/song_check.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/song_writer.h"
#include "core/chart/pack/pack_draft.h"
#include "core/parallel.h"
#include "core/text/text.h"

#include <QDir>

#include <numeric>

namespace footwork {
namespace {

/// Makes the changes of tags and offset that lie between two versions.
void redo(Transaction& edit, const SongVersion& from, const SongVersion& to)
{
    for (const Tags* tags : {&from.tags, &to.tags}) {
        for (const Tag& tag : *tags) {
            if (from.tags.value(tag.name) != to.tags.value(tag.name)) {
                setTag(edit, {}, tag.name, to.tags.value(tag.name));
            }
        }
    }
    shiftOffsets(edit, to.offset - from.offset);
}

void redo(PackIni& ini, const PackIni& from, const PackIni& to)
{
    for (const PackKey& key : packKeys()) {
        if (to.value(key.name) != from.value(key.name)) {
            ini.setValue(key.name, to.value(key.name));
        }
    }
}

} // namespace

void PackChange::swapInto(Pack& pack)
{
    QHash<QString, PackSong*> byPath;
    for (PackSong& song : pack.songs) {
        byPath.insert(song.savePath, &song);
    }
    for (Swap& swap : songs) {
        if (PackSong* song = byPath.value(swap.savePath); song && song->current->packedText == swap.from->packedText) {
            // If it was read again since, the other version's problems are out of date too.
            song->stamp = song->current == swap.from ? song->stamp : PackSong::Stamp();
            swap.from = std::exchange(song->current, swap.to);
            song->hasConflict = song->hasConflict && song->isModified();
        }
        std::swap(swap.from, swap.to);
    }
    if (pack.ini == iniFrom) {
        pack.ini = iniTo;
    }
    std::swap(iniFrom, iniTo);
}

PackEdits::Songs PackEdits::allSongs() const
{
    Songs songs(m_pack.songs.size());
    std::iota(songs.begin(), songs.end(), 0);
    return songs;
}

PackChange PackEdits::setTag(const Songs& songs, const QString& name, const QString& value) const
{
    return editSongs(songs, [&](const PackSong& song, Transaction& edit) {
        try {
            footwork::setTag(edit, {}, name, value);
        } catch (const Failure& failure) {
            // An .sm copy does without what only an .ssc can hold.
            if (!song.isTwin || failure.diagnostic().code != needsSscCode) {
                throw;
            }
        }
    });
}

PackChange PackEdits::setIniValue(const QString& key, const QString& value) const
{
    PackChange change{{}, m_pack.ini, m_pack.ini};
    change.iniTo.setValue(key, value);
    return change;
}

PackChange PackEdits::convertSongs(const Songs& songs, SyncConvention to) const
{
    const SyncConvention from = to == SyncConvention::Null ? SyncConvention::Itg : SyncConvention::Null;
    return editSongs(songs, [&](const PackSong&, Transaction& edit) { convertSync(edit, from, to); });
}

PackChange PackEdits::convertPack(SyncConvention to) const
{
    const PackIni ini = setIniValue(syncOffsetKey, nameOf(to)).iniTo;
    PackChange change = convertSongs(m_pack.ini.sync() == to ? Songs() : allSongs(), to);
    change.iniTo = ini;
    return change;
}

PackChange PackEdits::fix(const Diagnostic& problem) const
{
    const std::vector<Splice> splices = problem.fix.value_or(Fix()).splices;
    const auto song = std::ranges::find(m_pack.songs, problem.file, &PackSong::savePath);
    if (song == m_pack.songs.end()) {
        return {{}, m_pack.ini, PackIni(applySplices(m_pack.ini.bytes(), splices))};
    }
    return editTexts({static_cast<std::size_t>(song - m_pack.songs.begin())},
                     [&](const PackSong&, const Song& read) { return applySplices(read.source->bytes, splices); });
}

PackChange PackEdits::fixAll() const
{
    Songs songs = allSongs();
    std::erase_if(
        songs, [&](std::size_t i) { return std::ranges::none_of(m_pack.songs[i].current->problems, hasCertainFix); });
    PackChange change =
        editTexts(songs, [&](const PackSong&, const Song& read) { return mendSong(read, m_context).text; });
    change.iniTo =
        PackIni(mend(m_pack.ini.bytes(), [](const std::string& text) { return PackIni(text).problems(); }).text);
    return change;
}

PackChange PackEdits::carryOver(const Pack& earlier) const
{
    Songs songs = allSongs();
    std::erase_if(songs, [&](std::size_t index) { return !earlier.songs.at(index).hasConflict; });
    PackChange change = editSongs(songs, [&](const PackSong& song, Transaction& edit) {
        const PackSong& old = earlier.songs.at(static_cast<std::size_t>(&song - m_pack.songs.data()));
        redo(edit, *old.saved, *old.current);
    });
    redo(change.iniTo, earlier.savedIni, earlier.ini);
    return change;
}

PackChange PackEdits::recover(const PackDraft& draft) const
{
    const auto nameOf = [this](const PackSong& song) { return QDir(m_pack.folder).relativeFilePath(song.savePath); };
    Songs songs = allSongs();
    std::erase_if(songs, [&](std::size_t index) { return !draft.songs.contains(nameOf(m_pack.songs[index])); });
    PackChange change = editTexts(songs, [&](const PackSong& song, Song read) {
        const PackDraft::Texts texts = draft.songs.value(nameOf(song));
        const std::string saved = unpacked(texts.saved);
        std::string edited = unpacked(texts.current);
        if (edited.empty()) {
            throw refusal(Text::tr("Its unsaved edits could not be read."));
        }
        // A save that was cut short has written some of them.
        if (read.source->bytes == saved || read.source->bytes == edited) {
            return edited;
        }
        Transaction edit(read);
        redo(edit, *versionOf(saved, song.savePath, m_context), *versionOf(edited, song.savePath, m_context));
        return writeSong(read);
    });
    const PackIni savedIni(draft.ini.saved.toStdString());
    const PackIni editedIni(draft.ini.current.toStdString());
    if (change.iniTo == savedIni) {
        change.iniTo = editedIni;
    } else {
        redo(change.iniTo, savedIni, editedIni);
    }
    return change;
}

PackChange PackEdits::editTexts(const Songs& songs, const TextEdit& edit) const
{
    using Result = std::variant<VersionPointer, Diagnostic>;
    const auto work = [&](std::size_t index) -> Result {
        const PackSong& song = m_pack.songs.at(index);
        try {
            if (song.current->packedText.isEmpty()) {
                throw refusal(song.current->isReadable ? Text::tr("Open the song and save it as an .ssc first.")
                                                       : Text::tr("It cannot be read as a song."));
            }
            const std::string old = song.current->text();
            std::string text = edit(song, readingOf(old, song.savePath).song);
            return text == old ? nullptr : versionOf(std::move(text), song.savePath, m_context);
        } catch (const Failure& failure) {
            return Diagnostic{Severity::Warning, failure.diagnostic().code, failure.diagnostic().message, song.path};
        }
    };
    PackChange change{{}, m_pack.ini, m_pack.ini};
    const auto take = [&](std::size_t index, const Result& result) {
        if (const auto* cause = std::get_if<Diagnostic>(&result)) {
            change.refusals.push_back(*cause);
        } else if (const auto& version = std::get<VersionPointer>(result)) {
            change.songs.push_back({m_pack.songs[index].savePath, m_pack.songs[index].current, version});
        }
    };
    forEachInParallel(songs, work, take, m_progress);
    return change;
}

PackChange PackEdits::editSongs(const Songs& songs,
                                const std::function<void(const PackSong&, Transaction&)>& edit) const
{
    return editTexts(songs, [&](const PackSong& entry, Song song) {
        if (!entry.current->isReadable) {
            throw refusal(Text::tr("It cannot be read as a song."));
        }
        Transaction transaction(song);
        edit(entry, transaction);
        return writeSong(song);
    });
}

Pack withConflictsReloaded(Pack pack, const CheckContext& context)
{
    for (PackSong& song : pack.songs) {
        if (song.hasConflict) {
            const bool isTwin = song.isTwin;
            song = loadPackSong(song.path, context);
            song.isTwin = isTwin;
        }
    }
    if (std::exchange(pack.hasIniConflict, false)) {
        pack.ini = pack.savedIni = loadPackIni(pack.folder);
    }
    return pack;
}

} // namespace footwork
