#include "editor/shell/document.h"

#include <QDir>

#include <ranges>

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

QString Document::label() const
{
    return m_labelParts == 0 ? tabName() : m_path.section(u'/', -m_labelParts);
}

void Document::tellApartFrom(const std::vector<const Document*>& open)
{
    m_labelParts = 0;
    for (const Document* other : open) {
        if (other->path() != m_path && other->tabName() == tabName()) {
            const QStringList own = m_path.split(u'/');
            const QStringList theirs = other->path().split(u'/');
            const auto shared =
                std::ranges::mismatch(std::views::reverse(own), std::views::reverse(theirs)).in1 - own.rbegin();
            m_labelParts = std::max(m_labelParts, static_cast<int>(shared) + 1);
        }
    }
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
