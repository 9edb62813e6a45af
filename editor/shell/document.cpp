#include "editor/shell/document.h"

#include <QDir>

namespace footwork {

Document::Document(const QString& path, bool isNew)
    : m_path(QFileInfo(path).absoluteFilePath()), m_isNew(isNew), m_writtenAt(QFileInfo(path).lastModified())
{
    if (isNew) {
        m_history.resetClean();
    }
}

QString Document::name() const
{
    return QFileInfo(m_path).fileName();
}

QString Document::savePath() const
{
    const QFileInfo file(m_path);
    return file.suffix().toLower() == suffix() ? m_path : file.dir().filePath(file.completeBaseName() + '.' + suffix());
}

bool Document::hasChangedOnDisk() const
{
    const QFileInfo file(m_path);
    return file.exists() && file.lastModified() != m_writtenAt;
}

void Document::saveAs(const QString& path)
{
    write(path);
    const QFileInfo file(path);
    m_writtenAt = file.lastModified();
    m_isNew = false;
    m_path = file.absoluteFilePath();
    m_history.setClean();
    emit saved();
}

void Document::setProblems(std::vector<Diagnostic> problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

} // namespace footwork
