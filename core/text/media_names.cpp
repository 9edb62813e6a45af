#include "core/text/media_names.h"

namespace footwork {
namespace {

bool endsInOneOf(const QStringList& suffixes, QStringView name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot >= 0 && suffixes.contains(name.sliced(dot + 1), Qt::CaseInsensitive);
}

} // namespace

const QStringList& pictureSuffixes()
{
    static const QStringList suffixes{"png", "jpg", "jpeg", "gif", "bmp"};
    return suffixes;
}

const QStringList& movieSuffixes()
{
    static const QStringList suffixes{"avi", "f4v", "flv", "mkv", "mp4", "mpeg", "mpg", "mov", "ogv", "webm", "wmv"};
    return suffixes;
}

bool isPictureName(QStringView name)
{
    return endsInOneOf(pictureSuffixes(), name);
}

bool isMovieName(QStringView name)
{
    return endsInOneOf(movieSuffixes(), name);
}

} // namespace footwork
