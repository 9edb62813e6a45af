#include "core/text/files.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QDir>
#include <QSaveFile>

namespace footwork {
namespace {

Failure unreadable(const QString& path, const QString& cause)
{
    return {"unreadable", Text::tr("The file cannot be read: %1.").arg(cause), path};
}

void checkSize(const QString& path, qint64 size)
{
    if (size > largestFile) {
        throw Failure("too-large", Text::tr("The file is larger than the limit of %1 MB.").arg(largestFile >> 20),
                      path);
    }
}

} // namespace

std::string readFile(const QString& path)
{
    if (const QFileInfo info(path); !info.isFile() && info.exists()) {
        throw unreadable(path, Text::tr("it is not an ordinary file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw unreadable(path, file.errorString());
    }
    const qint64 size = file.size();
    checkSize(path, size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (file.read(bytes.data(), size) != size) {
        throw unreadable(path, file.errorString());
    }
    return bytes;
}

std::string readStandardInput(const QString& name)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) {
        throw unreadable(name, input.errorString());
    }
    std::string text;
    for (QByteArray chunk; !(chunk = input.read(65536)).isEmpty();) {
        text += chunk.toStdString();
        checkSize(name, std::ssize(text));
    }
    return text;
}

void writeFile(const QString& path, std::string_view bytes)
{
    const auto failure = [&](const QString& cause) {
        return Failure("unwritable", Text::tr("The file cannot be written: %1.").arg(cause), path);
    };
    // The system would let an administrator write over it.
    if (const QFileInfo old(path);
        old.exists() && !old.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)) {
        throw failure(Text::tr("it is read-only"));
    }
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Flushing first matters: Qt 6.4 commits a file whose last buffer did not fit on the disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() || !file.commit()) {
        throw failure(QFileInfo(path).dir().exists() ? file.errorString() : Text::tr("its folder is not there"));
    }
}

QString withSuffix(const QString& path, const QString& suffix)
{
    const QString old = QFileInfo(path).suffix();
    return (old.isEmpty() ? path + '.' : path.chopped(old.size())) + suffix;
}

} // namespace footwork
