#include "editor/shell/document.h"

#include "core/text/files.h"

#include <QDir>
#include <QScopeGuard>

#include <ranges>

namespace footwork {
namespace {

/// False too if it cannot be read. It is read in pieces, since finding memory for a large file takes longer than
/// reading.
bool fileHolds(const QString& path, QByteArrayView bytes)
{
    constexpr qsizetype pieceSize = 65'536;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() != bytes.size()) {
        return false;
    }
    for (qsizetype at = 0; at < bytes.size(); at += pieceSize) {
        if (file.read(pieceSize) != bytes.sliced(at, std::min(pieceSize, bytes.size() - at))) {
            return false;
        }
    }
    return true;
}

} // namespace

Contents contentsOf(const QString& file)
{
    return {QFileInfo(file).suffix().toLower(), readFile(file)};
}

Encoding encodingOf(const Contents& contents)
{
    return contents.encoding.isEmpty() ? Encoding::of(contents.bytes) : Encoding(contents.encoding);
}

Document::Document(const QString& path, bool isNew) : m_path(QFileInfo(path).absoluteFilePath()), m_isNew(isNew)
{
    connect(&m_history, &QUndoStack::indexChanged, this, [this] {
        if (m_history.command(0) != m_outdatedStep) {
            m_outdatedStep = nullptr; // It was undone, and another edit has taken its place.
        }
    });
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
    if (!hasOwnFile() || !QFileInfo::exists(m_path)) {
        return false;
    }
    // The bytes decide: a file's time can stay as it changes, and change as it stays.
    return isBehindDisk() || !fileHolds(m_path, *m_bytesOnDisk);
}

void Document::loadFromDisk()
{
    Contents contents = contentsOf(m_path);
    restore(contents, tr("Load changes from the disk"));
    m_bytesOnDisk = std::make_shared<const std::string>(std::move(contents.bytes));
    m_outdatedStep = nullptr;
    m_history.setClean();
}

void Document::saveAs(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    {
        emit saving(replacedBySaving(absolute));
        const auto ending = qScopeGuard([this] { emit savingEnded(); });
        m_bytesOnDisk = write(path);
    }
    m_outdatedStep = nullptr;
    m_isNew = false;
    m_path = absolute;
    m_history.setClean();
    emit saved();
}

std::vector<Replaced> Document::replacedBySaving(const QString& path) const
{
    try {
        const SharedBytes base = baseBytes();
        const bool isSeen = base && fileHolds(path, *base);
        const SharedBytes bytes = isSeen ? base : std::make_shared<const std::string>(readFile(path));
        return {{path, QFileInfo(path).lastModified(), [bytes] { return *bytes; }, !isSeen}};
    } catch (const Failure&) {
        return {{path}};
    }
}

Encoding Document::encodingFor(const Contents& other, const Encoding& present, std::string_view bytes)
{
    return other.encoding.isEmpty() && Encoding::of(bytes) != present ? present : encodingOf(other);
}

void Document::setProblems(std::vector<Diagnostic> problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

} // namespace footwork
