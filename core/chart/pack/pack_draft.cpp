#include "core/chart/pack/pack_draft.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>

namespace footwork {

std::string writePackDraft(const Pack& pack)
{
    QCborArray songs;
    for (const PackSong& song : pack.songs) {
        if (song.isModified()) {
            songs += QCborArray{QDir(pack.folder).relativeFilePath(song.savePath), song.saved->packedText,
                                song.current->packedText};
        }
    }
    const QCborArray ini{QByteArray::fromStdString(pack.savedIni.bytes()), QByteArray::fromStdString(pack.ini.bytes())};
    return QCborMap{{"songs", songs}, {"ini", ini}}.toCborValue().toCbor().toStdString();
}

PackDraft readPackDraft(std::string_view bytes)
{
    const QCborValue all = QCborValue::fromCbor(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    PackDraft draft{{}, {all["ini"][0].toByteArray(), all["ini"][1].toByteArray()}};
    for (const QCborArray songs = all["songs"].toArray(); const QCborValue song : songs) {
        draft.songs.insert(song[0].toString(), {song[1].toByteArray(), song[2].toByteArray()});
    }
    return draft;
}

Pack withSongsOf(const PackDraft& draft, Pack pack, const CheckContext& context)
{
    const QDir folder(pack.folder);
    QHash<QString, PackDraft::Texts> gone = draft.songs;
    for (const PackSong& song : pack.songs) {
        gone.remove(folder.relativeFilePath(song.savePath));
    }
    for (const auto& [name, texts] : gone.asKeyValueRange()) {
        const QString path = folder.filePath(name);
        const VersionPointer saved = versionOf(unpacked(texts.saved), path, context);
        pack.songs.push_back({path, path, saved, saved});
    }
    return pack;
}

} // namespace footwork
