#include "editor/shell/samples.h"

#include "core/text/files.h"

#include <QDirIterator>

namespace footwork {

QString sampleFolder(const QString& name, const QString& dataFolder)
{
    return dataFolder + "/samples/" + name;
}

QString installSample(const QString& name, const QString& dataFolder)
{
    const QDir source(":/samples/" + name);
    const QDir folder(sampleFolder(name, dataFolder));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QFileInfo copy(folder, source.relativeFilePath(files.next())); !copy.exists()) {
            folder.mkpath(copy.absolutePath());
            writeFile(copy.filePath(), readFile(files.filePath()));
        }
    }
    return folder.path();
}

} // namespace footwork
