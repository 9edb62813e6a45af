#include "core/text/bounds.h"

#include "core/text/files.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace footwork {

std::string readFileUpTo(const QString& path, int megabytes)
{
    if (QFileInfo(path).size() > qint64{megabytes} << 20) {
        throw Failure("too-large", Text::tr("A file of this kind may have at most %1 MB.").arg(megabytes), path);
    }
    return readFile(path);
}

void requireAtMost(qsizetype count, qsizetype most, const QString& sentence)
{
    if (count > most) {
        throw Failure("too-large", sentence.arg(most));
    }
}

Failure outOfMemory(const QString& path)
{
    return {"out-of-memory", Text::tr("There is not enough memory."), path};
}

} // namespace footwork
