#include "editor/shell/keeping/draft.h"

#include "core/text/files.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace footwork {
namespace {

constexpr int formatVersion = 1;

std::optional<Draft> readHeader(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QJsonObject json = QJsonDocument::fromJson(file.readLine()).object();
    if (json["version"].toInt() != formatVersion || json["size"].toInteger() != file.bytesAvailable()) {
        return std::nullopt;
    }
    return Draft{json["path"].toString(),
                 json["isNew"].toBool(),
                 json["base"].toString().toLatin1(),
                 QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
                 json["workInHand"].toObject(),
                 {json["format"].toString(), {}, json["encoding"].toString().toLatin1()}};
}

} // namespace

QByteArray digestOf(std::string_view bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

void writeDraft(const QString& file, const Draft& draft)
{
    const QJsonObject json{{"version", formatVersion},
                           {"path", draft.path},
                           {"isNew", draft.isNew},
                           {"base", QString::fromLatin1(draft.baseDigest)},
                           {"time", draft.time.toUTC().toString(Qt::ISODateWithMs)},
                           {"workInHand", draft.workInHand},
                           {"format", draft.contents.format},
                           {"encoding", QString::fromLatin1(draft.contents.encoding)},
                           {"size", static_cast<qint64>(draft.contents.bytes.size())}};
    writeFile(file, QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n' + draft.contents.bytes);
}

std::optional<Draft> readDraft(const QString& file)
{
    QFile opened(file);
    std::optional<Draft> draft = readHeader(opened);
    if (draft) {
        draft->contents.bytes = opened.readAll().toStdString();
    }
    return draft;
}

std::optional<Draft> readDraftHeader(const QString& file)
{
    QFile opened(file);
    return readHeader(opened);
}

} // namespace footwork
