#include "editor/shell/keeping/draft_slot.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUuid>

namespace footwork {
namespace {

/// Without the suffixes, the latest first.
QStringList stemsIn(const QString& folder, const QStringList& patterns)
{
    QStringList stems;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Time)) {
        stems += file.dir().filePath(file.baseName());
    }
    stems.removeDuplicates();
    return stems;
}

/// QSaveFile names its copy after the file, with six letters more. So may a user, but hardly in the midst of a save.
void removeCopiesOf(const QFileInfo& saved, const QDateTime& startedAt)
{
    constexpr int longestSaveSeconds = 5;
    const QFileInfo target(saved.isSymLink() ? saved.symLinkTarget() : saved.filePath());
    const QRegularExpression name('^' + QRegularExpression::escape(target.fileName()) + R"(\.[A-Za-z]{6}$)");
    for (QDirIterator files(target.path(), QDir::Files | QDir::Hidden); files.hasNext();) {
        if (const QFileInfo file = files.nextFileInfo(); name.match(file.fileName()).hasMatch() &&
                                                         file.lastModified() >= startedAt &&
                                                         file.lastModified() < startedAt.addSecs(longestSaveSeconds)) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace

std::shared_ptr<DraftSlot> DraftSlot::createIn(const QString& folder)
{
    return std::make_shared<DraftSlot>(folder + '/' + QUuid::createUuid().toString(QUuid::Id128));
}

std::vector<std::shared_ptr<DraftSlot>> DraftSlot::claimIn(const QString& folder,
                                                           const std::function<bool(const Draft&)>& isWanted)
{
    std::vector<std::shared_ptr<DraftSlot>> claimed;
    for (const QString& stem : stemsIn(folder, {"*.draft"})) {
        auto slot = std::make_shared<DraftSlot>(stem);
        if (const std::optional<Draft> header = slot->readHeader(); header && isWanted(*header) && slot->lock()) {
            claimed.push_back(std::move(slot));
        }
    }
    return claimed;
}

void DraftSlot::tidyAfterSavesIn(const QString& folder)
{
    for (const QString& stem : stemsIn(folder, {"*.saving", "*.lock"})) {
        DraftSlot slot(stem);
        if (QFile note(slot.savingFile()); slot.lock() && note.open(QIODevice::ReadOnly)) {
            for (const QByteArray& path : note.readAll().split('\0')) {
                removeCopiesOf(QFileInfo(QString::fromUtf8(path)), QFileInfo(note).lastModified());
            }
            note.remove();
        }
    }
}

DraftSlot::DraftSlot(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") {}

void DraftSlot::write(const Draft& draft)
{
    if (!m_lock.isLocked()) {
        QDir().mkpath(QFileInfo(m_stem).path());
        lock();
    }
    writeDraft(draftFile(), draft);
}

void DraftSlot::erase() const
{
    QFile::remove(draftFile());
}

void DraftSlot::noteSaving(const QStringList& paths) const
{
    if (QFile note(savingFile()); paths.isEmpty()) {
        note.remove();
    } else if (QDir().mkpath(QFileInfo(m_stem).path()) && note.open(QIODevice::WriteOnly)) {
        note.write(paths.join(u'\0').toUtf8());
    }
}

bool DraftSlot::lock()
{
    // The system refuses to remove the lock of a living owner. Its age and process number prove nothing.
    m_lock.setStaleLockTime(0);
    return m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock());
}

} // namespace footwork
